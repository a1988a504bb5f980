"""A11: what a trade may contain."""

from collections.abc import Iterator, Sequence

from domain.kernel import Illegal, Invalid, Option, Prompt, Refusal, Told, phrase
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.contexts import Payment
from domain.monopoly.hooks.power import own_powers
from domain.monopoly.model.board import MOST_DOLLARS
from domain.monopoly.model.commands import OfferTrade, Transfer, Transfers
from domain.monopoly.model.schemas import fields, schema_of
from domain.monopoly.model.words import terms
from domain.monopoly.pipelines import mortgage, payment

SCHEMA = fields(transfers=schema_of(Transfers))


def parties(transfers: Sequence[Transfer]) -> list[int]:
    return sorted({seat for transfer in transfers for seat in (transfer.giver, transfer.taker)})


def powers_are_traded(game: Game) -> bool:
    return game.rules.powers_may_be_traded and game.power_options.power_trading


def cash_leg(transfer: Transfer) -> Payment:
    return Payment(transfer.giver, transfer.taker, "trade", "A11", "voluntary", amount=transfer.cash)


def check_proposal(game: Game, seat: int, transfers: Sequence[Transfer]) -> None:
    for transfer in transfers:
        game.state.check_seat(max(transfer.giver, transfer.taker))
        if transfer.giver == transfer.taker:
            raise Invalid(phrase("trade.to_oneself", "A transfer must go from one player to another."))
    if not any(each.cash or each.squares or each.jail_cards or each.powers for each in transfers):
        raise Invalid(phrase("trade.empty", "A trade must move something."))
    if seat not in parties(transfers):
        raise Illegal(
            phrase("trade.not_a_party", "You can propose only a trade that you are part of."), rule="A11"
        )
    check(game, transfers)


def is_possible(game: Game, transfers: Sequence[Transfer]) -> bool:
    try:
        check(game, transfers)
    except Refusal:
        return False
    return True


def check(game: Game, transfers: Sequence[Transfer]) -> None:
    """Everything must be there to give, all at once."""
    seats = parties(transfers)
    for seat in seats:
        if not game.in_play(seat):
            raise Illegal(game.phrase("trade.bankrupt", "{seat} is bankrupt.", seat=seat), rule="A11")
        cash, squares, powers = _given_by(seat, transfers)
        if not _has_cash(game, seat, cash):
            raise Illegal(
                game.phrase("cash.lacking", "{seat} does not have {amount}.", seat=seat, amount=cash),
                rule="A11",
            )
        _check_deeds(game, seat, squares)
        _check_powers(game, seat, powers)
    if any(transfer.jail_cards for transfer in transfers):
        jail_cards(game, transfers)
    for effect in game.listeners[Hooks.blocks_deal]:
        if reason := effect.blocks_deal(game, seats):
            raise Illegal(reason, rule=effect.rule)


def _given_by(seat: int, transfers: Sequence[Transfer]) -> tuple[int, list[int], list[str]]:
    """The cash, deeds and powers."""
    cash = 0
    squares: list[int] = []
    powers: list[str] = []
    for transfer in transfers:
        if transfer.giver == seat:
            cash += transfer.cash
            squares += transfer.squares
            powers += transfer.powers
    return cash, squares, powers


def _has_cash(game: Game, seat: int, cash: int) -> bool:
    return cash <= game.players[seat].cash or payment.can_pay(game, cash_leg(Transfer(seat, seat, cash)))


def _check_deeds(game: Game, seat: int, squares: Sequence[int]) -> None:
    for square in squares:
        if squares.count(square) > 1:
            raise Invalid(game.phrase("trade.square_twice", "{square} is in the trade twice.", square=square))
        mortgage.own_deed(game, seat, square, "A11")
        if game.state.has_built_in_group(seat, square):
            raise Illegal(
                game.phrase(
                    "trade.built_on",
                    "The buildings in its group must be sold before {square} is traded.",
                    square=square,
                ),
                rule="A11",
            )
        game.check_unlocked(square, "trade")


def _check_powers(game: Game, seat: int, powers: Sequence[str]) -> None:
    if powers and not powers_are_traded(game):
        raise Illegal(phrase("trade.no_powers", "Powers cannot be traded in this game."), rule="G9")
    for power in powers:
        if powers.count(power) > 1 or all(own.id != power for own in own_powers(game.state, seat)):
            raise Illegal(
                game.phrase(
                    "trade.not_their_power",
                    "{seat} does not have {given:quoted} of their own to give.",
                    seat=seat,
                    given=power,
                ),
                rule="G9",
            )


def jail_cards(game: Game, transfers: Sequence[Transfer]) -> list[tuple[str, Transfer]]:
    """Each Jail card that moves. Those named by id are set aside before those given as a number."""
    hands = {transfer.giver: list(game.players[transfer.giver].jail_cards) for transfer in transfers}
    moving = []
    for transfer in sorted(transfers, key=lambda each: isinstance(each.jail_cards, int)):
        hand, wanted = hands[transfer.giver], transfer.jail_cards
        for card in [*hand, None, None][:wanted] if isinstance(wanted, int) else wanted:
            if card is None or card not in hand:
                raise Illegal(
                    game.phrase(
                        "trade.not_their_card", "{seat} does not have that Jail card.", seat=transfer.giver
                    ),
                    rule="A11",
                )
            hand.remove(card)
            moving.append((card, transfer))
    return moving


def sample_offer(game: Game, prompt: Prompt) -> list[Option]:
    """One legal offer, to carry the schema: the list price for another player's deed, or else a gift."""
    return _first_legal(game, prompt, _plausible_offers(game, prompt.seat))


def _plausible_offers(game: Game, seat: int) -> Iterator[tuple[Transfer, ...]]:
    state, others = game.state, game.state.others(seat)
    for other in others:
        for deed in state.deeds_of(other):
            price = game.board[deed.square].price
            if not deed.buildings and _has_cash(game, seat, price):
                yield Transfer(seat, other, price), Transfer(other, seat, squares=(deed.square,))
    for other in others:
        yield (Transfer(seat, other, 1),)
        yield (Transfer(other, seat, 1),)


def sample_sale(game: Game, prompt: Prompt, cash: int) -> list[Option]:
    seat, others = prompt.seat, game.state.others(prompt.seat)
    goods = [(deed.square,) for deed in game.state.deeds_of(seat)] + [()]
    sales = (
        (Transfer(seat, other, squares=squares), Transfer(other, seat, min(cash, MOST_DOLLARS)))[
            not squares :
        ]
        for squares in goods
        for other in others
    )
    return _first_legal(game, prompt, sales)


def _first_legal(game: Game, prompt: Prompt, trades: Iterator[tuple[Transfer, ...]]) -> list[Option]:
    for transfers in trades:
        if game.allows(prompt, command := OfferTrade(transfers)):
            return [
                Option(
                    game.phrase(
                        "trade.propose",
                        "Propose a trade, such as: {transfers}",
                        transfers=Told(transfers, terms),
                    ),
                    command,
                    SCHEMA,
                )
            ]
    return []
