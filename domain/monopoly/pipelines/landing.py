"""G17: what happens where a token comes to rest."""

from domain.kernel import Flow
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.contexts import ZAPS_EARNED, Landing, Lap, Moment, Payment
from domain.monopoly.model.board import GO, SALARY
from domain.monopoly.model.events.movement import PassedGo
from domain.monopoly.model.events.powers import ZapEarned
from domain.monopoly.pipelines import card, jail, payment, purchase, rent, tax


def land(game: Game, landing: Landing) -> Flow[None]:
    game.chain.landings += 1
    if game.listeners[Hooks.on_land]:
        yield from game.step(Hooks.on_land, landing)
    if not landing.stop:
        yield from resolve(game, landing)
    yield from game.settled()


def resolve(game: Game, landing: Landing) -> Flow[None]:
    """L3 to L5."""
    player = game.players[landing.seat]
    landing.owner_on_arrival = game.state.owner(landing.square)
    if game.listeners[Hooks.on_reach]:
        yield from game.step(Hooks.on_reach, landing)
    if landing.laps:
        yield from _pass_go(game, landing)
    if not player.bankrupt:
        yield from _square_acts(game, landing)
    if player.position == landing.square and not player.in_jail and not player.bankrupt:
        yield from game.step(Hooks.after_landing, landing)


def _pass_go(game: Game, landing: Landing) -> Flow[None]:
    seat = landing.seat
    for lap in range(1, landing.laps + 1):
        if not game.in_play(seat):
            return
        game.emit(PassedGo(seat, rule="A2"))
        yield from game.step(Hooks.on_new_lap, Moment(seat))
        yield from payment.pay(game, Payment(None, seat, "salary", "A2", amount=SALARY))
        yield from game.step(
            Hooks.after_salary, Lap(seat, ends_on_go=lap == landing.laps and landing.square == GO)
        )
        yield from game.step(Hooks.end_lap, Moment(seat))


def _square_acts(game: Game, landing: Landing) -> Flow[None]:
    seat, square = landing.seat, game.board.squares[landing.square]
    match square.kind:
        case "street" | "railroad" | "utility":
            yield from rent.charge(game, landing)
            if game.state.owner(square.index) is None and game.in_play(seat):
                yield from purchase.offer(game, seat, square.index)
        case "chance" | "community_chest":
            yield from card.draw(game, seat, square.kind)
        case "tax":
            yield from tax.charge(game, seat, square.index)
        case "go_to_jail":
            yield from jail.send(game, seat, "square")
        case "free_parking" if game.rules.free_parking_earns_zap:
            for _ in range((yield from game.number(seat, ZAPS_EARNED, 1))):
                game.emit(ZapEarned(seat, rule="G7"))
