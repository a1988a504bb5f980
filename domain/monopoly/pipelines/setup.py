"""A1: starting a game, from the usual position or a scenario's."""

from collections import Counter

from domain.kernel import Flow, Invalid, Told, phrase
from domain.kernel.words import listed
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.contexts import Start
from domain.monopoly.model.board import GO, GO_TO_JAIL, HOTELS, HOUSES, JAIL, STARTING_CASH, Board, group_of
from domain.monopoly.model.cards import DECK_OF, JAIL_CARDS
from domain.monopoly.model.editions import US
from domain.monopoly.model.events.movement import JailCardMoved
from domain.monopoly.model.events.property import BuildingsSet, DeedMoved, Mortgaged
from domain.monopoly.model.events.turns import FirstPlayerChosen, PlayerPlaced
from domain.monopoly.model.rules import Rules
from domain.monopoly.model.settings import DeedSetup, MonopolyScenario, PlayerSetup
from domain.monopoly.model.state import Stock
from domain.monopoly.pipelines import dealing, turn

RULE = "scenario"


def begin(game: Game, scenario: MonopolyScenario) -> Flow[None]:
    for seat, player in enumerate(scenario.players):
        _place_player(game, seat, player)
    for deed in scenario.properties:
        _place_deed(game, deed)
    if game.rules.powers:
        dealing.deal(game, scenario)
    first = game.chance.pick("first", game.state.alive()) if scenario.first is None else scenario.first
    game.emit(FirstPlayerChosen(first, rule="A1"))
    with_cash = [seat for seat, player in enumerate(scenario.players) if player.cash is not None]
    yield from game.step(Hooks.at_start, Start(with_cash, [deed.square for deed in scenario.properties]))
    yield from turn.next_turn(game)


def _place_player(game: Game, seat: int, player: PlayerSetup) -> None:
    cash = STARTING_CASH if player.cash is None else player.cash
    position = JAIL if player.in_jail else player.position or GO
    game.emit(PlayerPlaced(seat, cash, position, player.in_jail, player.jail_rolls, player.zaps, rule=RULE))
    for card in player.jail_cards:
        game.emit(JailCardMoved(card, None, seat, rule=RULE))


def _place_deed(game: Game, deed: DeedSetup) -> None:
    if deed.owner is None:
        return
    game.emit(DeedMoved(deed.square, None, deed.owner, rule=RULE))
    if deed.buildings:
        game.emit(BuildingsSet(deed.square, deed.buildings, rule=RULE))
    if deed.mortgaged:
        game.emit(Mortgaged(deed.owner, deed.square, rule=RULE))


def check(rules: Rules, board: Board, seats: int, scenario: MonopolyScenario) -> None:
    """Refuse a position that play could not reach."""
    named = [scenario.first, len(scenario.players) - 1, *(deed.owner for deed in scenario.properties)]
    if any(seat is not None and seat >= seats for seat in named):
        raise Invalid(
            phrase(
                "scenario.unknown_seat",
                "The scenario names a seat that the game lacks: its seats are 0 to {last}.",
                last=seats - 1,
            )
        )
    for seat, player in enumerate(scenario.players):
        _check_player(rules, board, seat, player)
    _check_cards(scenario)
    for square, count in Counter(deed.square for deed in scenario.properties).items():
        if count > 1:
            raise Invalid(
                board.phrase("scenario.square_twice", "The scenario lists {square} twice.", square=square)
            )
    built = Stock()
    for deed in scenario.properties:
        _check_deed(board, deed)
        built.add(deed.buildings)
        if deed.buildings and not rules.scenario_may_break_layout:
            _check_group(board, deed, scenario)
    if built.houses > HOUSES or built.hotels > HOTELS:
        raise Invalid(
            phrase(
                "scenario.too_many_buildings",
                "There are only {houses} houses and {hotels} hotels.",
                houses=HOUSES,
                hotels=HOTELS,
            ),
            rule="A8",
        )


def _check_player(rules: Rules, board: Board, seat: int, player: PlayerSetup) -> None:
    if player.in_jail and player.position not in (None, JAIL):
        raise Invalid(
            phrase(
                "scenario.jailed_elsewhere",
                "Seat {seat:number} is in Jail, so its position must be {position}.",
                seat=seat,
                position=JAIL,
            )
        )
    if player.jail_rolls and not player.in_jail:
        raise Invalid(
            phrase(
                "scenario.rolls_without_jail",
                "Seat {seat:number} has failed Jail rolls but is not in Jail.",
                seat=seat,
            )
        )
    if not rules.powers and (player.powers or player.zaps):
        raise Invalid(
            phrase(
                "scenario.no_powers",
                "Classic Monopoly has no powers or Zaps; use the ruleset `powers-monopoly`.",
            )
        )
    if not rules.scenario_may_break_layout and player.position == GO_TO_JAIL:
        raise Invalid(
            board.phrase(
                "scenario.cannot_stand",
                "Seat {seat:number} cannot stand on {square}.",
                seat=seat,
                square=GO_TO_JAIL,
            )
        )


def _check_cards(scenario: MonopolyScenario) -> None:
    held = [card for player in scenario.players for card in player.jail_cards]
    if len(set(held)) < len(held) or not set(held) <= set(JAIL_CARDS):
        raise Invalid(
            phrase(
                "scenario.bad_jail_cards",
                "The Jail cards are {known}, and there is one of each.",
                known=Told(JAIL_CARDS, listed(JAIL_CARDS)),
            )
        )
    for deck, cards in (("chance", scenario.chance), ("community_chest", scenario.community_chest)):
        for card in cards:
            if DECK_OF.get(card) != deck:
                raise Invalid(
                    US.phrase(
                        "scenario.unknown_card",
                        "There is no {deck} card {given:quoted}.",
                        deck=deck,
                        given=card,
                    )
                )


def _check_deed(board: Board, deed: DeedSetup) -> None:
    square = board[deed.square]
    if not square.price:
        raise Invalid(
            phrase(
                "scenario.not_a_property",
                "{square} (square {index}) is not a property.",
                square=Told(square.index, square.name),
                index=square.index,
            )
        )
    if deed.owner is None and (deed.buildings or deed.mortgaged):
        raise Invalid(
            phrase(
                "scenario.no_owner",
                "{square} needs an owner before it can be built on or mortgaged.",
                square=Told(square.index, square.name),
            )
        )
    if deed.buildings and (deed.mortgaged or square.kind != "street"):
        raise Invalid(
            phrase(
                "scenario.cannot_build",
                "{square} cannot have buildings: only an unmortgaged street can.",
                square=Told(square.index, square.name),
            ),
            rule="A8",
        )


def _check_group(board: Board, deed: DeedSetup, scenario: MonopolyScenario) -> None:
    given = {each.square: each for each in scenario.properties}
    for square in group_of(deed.square):
        other = given.get(square, DeedSetup(square))
        if other.owner != deed.owner or other.mortgaged or other.buildings < deed.buildings - 1:
            raise Invalid(
                board.phrase(
                    "scenario.bad_group",
                    "Buildings on {square} need its whole group: unmortgaged, one owner's, evenly built.",
                    square=deed.square,
                ),
                rule="A8",
            )
