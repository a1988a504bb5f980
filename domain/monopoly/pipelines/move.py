"""G16: moving a token square by square."""

from domain.kernel import Flow
from domain.monopoly.hooks import Game, Hooks
from domain.monopoly.hooks.contexts import Journey, Landing, Moment
from domain.monopoly.model.board import GO, SIZE
from domain.monopoly.model.events.movement import Moved
from domain.monopoly.pipelines import landing

TWO_LAPS = list(range(SIZE)) * 2


def move(game: Game, journey: Journey) -> Flow[None]:
    seat = journey.seat
    origin = journey.square = game.players[seat].position
    if game.listeners[Hooks.on_leave]:
        yield from game.step(Hooks.on_leave, Moment(seat, origin))
    if journey.backwards or game.listeners[Hooks.on_pass] or game.listeners[Hooks.skips]:
        yield from _walk(game, journey)
    else:
        _stride(journey)
    if game.listeners[Hooks.on_arrive]:
        yield from game.step(Hooks.on_arrive, journey)
    game.emit(
        Moved(
            seat, origin, journey.square, "backwards" if journey.backwards else "forwards", rule=journey.rule
        )
    )
    yield from landing.land(
        game, Landing(seat, journey.square, journey.laps, journey.passed, journey.multiplier)
    )


def _stride(journey: Journey) -> None:
    """M2 in one go, since nothing could stop the token on its way."""
    end = journey.square + journey.steps
    journey.passed = TWO_LAPS[journey.square + 1 : end + 1]
    journey.laps, journey.square, journey.steps = end // SIZE, end % SIZE, 0


def _walk(game: Game, journey: Journey) -> Flow[None]:
    """M2. A ride costs no steps, and passes nothing but GO."""
    direction, may_skip = -1 if journey.backwards else 1, bool(game.listeners[Hooks.skips])
    while journey.steps and not journey.stop:
        square = journey.square = (journey.square + direction) % SIZE
        journey.stepped = journey.riding_to is None
        if square == journey.riding_to:
            journey.riding_to = None
        elif square != GO and (not journey.stepped or (may_skip and game.skips(journey.seat, square))):
            continue
        journey.steps -= journey.stepped
        journey.laps += square == GO and not journey.backwards
        journey.passed.append(square)
        if journey.steps:
            yield from game.step(Hooks.on_pass, journey)


def steps_to(game: Game, seat: int, destination: int) -> int:
    """How many steps forwards a square is, leaving out those that the player skips."""
    origin = game.players[seat].position
    distance = (destination - origin - 1) % SIZE + 1
    if not game.listeners[Hooks.skips]:
        return distance
    return sum(not game.skips(seat, (origin + step) % SIZE) for step in range(1, distance + 1))


def next_of(game: Game, seat: int, origin: int, squares: tuple[int, ...]) -> int:
    """The first of these squares that the player would reach going forwards."""
    reachable = [square for square in squares if not game.skips(seat, square)]
    return min(reachable, key=lambda square: (square - origin - 1) % SIZE)
