"""A2 and G15: rolling the dice."""

from domain.kernel import Flow
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.contexts import Journey, Throw
from domain.monopoly.model.events.movement import DiceHidden, DiceRolled, DoublesRolled
from domain.monopoly.pipelines import jail, move

DOUBLES_TO_JAIL = 3


def roll(game: Game, seat: int) -> Flow[None]:
    """T5: roll, move and land."""
    game.start_chain()
    player, throw = game.players[seat], Throw(seat, "move")
    if game.listeners[Hooks.before_roll]:
        yield from game.step(Hooks.before_roll, throw)
    yield from _throw(game, throw)
    if player.bankrupt:
        return
    if game.listeners[Hooks.total_roll]:
        yield from game.step(Hooks.total_roll, throw)
    total = game.chain.total = throw.total
    if player.in_jail:
        moves = yield from jail.roll_out(game, throw)
    else:
        moves = not throw.doubles or (yield from _count_doubles(game, seat))
        if moves and game.listeners[Hooks.direct_roll]:
            yield from game.step(Hooks.direct_roll, throw)
    if moves:
        mover = seat if throw.mover is None else throw.mover
        yield from move.move(game, Journey(mover, total, "A2", mover == seat, throw.backwards))


def throw_for_rent(game: Game, seat: int) -> Flow[int]:
    """The fresh throw for a utility, which has only R3, R5 and R6."""
    throw = Throw(seat, "rent")
    yield from _throw(game, throw)
    return throw.total


def _throw(game: Game, throw: Throw) -> Flow[None]:
    """R3 to R6, again for as long as the throw is cancelled."""
    while game.in_play(throw.seat):
        throw.dice = game.chance.dice(throw.count)
        throw.claim, throw.stop = None, False
        game.emit(DiceRolled(throw.seat, () if throw.secret else throw.dice, throw.purpose, rule="A2"))
        if throw.secret:
            game.emit(DiceHidden(throw.seat, throw.dice, seen_by=(throw.seat,), rule="G15"))
        if game.listeners[Hooks.after_throw]:
            yield from game.step(Hooks.after_throw, throw)
        if not throw.stop:
            return


def _count_doubles(game: Game, seat: int) -> Flow[bool]:
    """R8. Whether the player still moves."""
    count = yield from game.number(seat, "count of doubles", game.state.turn.doubles + 1)
    game.emit(DoublesRolled(seat, count, rule="A2"))
    if count < DOUBLES_TO_JAIL:
        return True
    yield from jail.send(game, seat, "doubles")
    return False
