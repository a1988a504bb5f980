"""Long logs of version 1, written past the door, as the first release could have stored them."""

from domain.monopoly.model.commands import RaiseHand, Roll
from domain.table.commands import Chat, Dispute, Undo
from domain.table.table import Caller
from service import clock

ANN, BOB, BOTH = (0,), (1,), (0, 1)
A_DOLLAR = {"transfers": [{"from": None, "to": 0, "cash": 1}]}


def append(service, game_id, commands):
    """`commands` is given the table, and yields who sends what."""
    with service.tables.read(game_id) as game:
        for seats, command in commands(game.table):
            game.commit(game.table.execute(Caller(seats, seats[0]), command, clock.now()))


def opened(api, **options):
    """Ann is to roll, and will be asked whether to buy Baltic Avenue."""
    return api.open(
        scenario={"first": 0, "dice": [1, 2], "players": [{"cash": 10_000}] * 2}, undo_limit=None, **options
    )


def written(api, commands, **options):
    game = opened(api, **options)
    append(api.service, game.id, commands)
    return game


def defaults(records):
    """Nobody buys anything, and the cash that they start with lasts."""

    def commands(table):
        for _ in range(records):
            prompt = table.open_prompts()[0].prompt
            yield (prompt.seat,), table.match.game.default(prompt)

    return commands


def hands_raised(records, seats=BOB):
    def commands(table):
        for number in range(records):
            yield seats, RaiseHand(("always", "never")[number % 2])

    return commands


def hands_raised_and_undone(records):
    """Each undo goes to the one before, so the line of parents passes by every snapshot of a move."""

    def commands(table):
        for _ in range(records // 2):
            yield BOB, RaiseHand()
            yield BOB, Undo(table.state.seq - 1)

    return commands


def snapshots_dodged(records):
    """The store keeps the last snapshot of each hundred records. An undo then goes to just before it."""

    def commands(table):
        for number in range(records):
            seq, raised = table.state.seq + 1, RaiseHand(("always", "never")[number % 2])
            yield BOTH if seq % 100 == 0 else BOB, Undo(seq - 30) if seq % 100 == 0 else raised

    return commands


def chat(records):
    return lambda table: [(BOB, Chat("Hurry up"))] * records


def corrections(count):
    return lambda table: [(BOTH, Dispute(2, "A dollar short", A_DOLLAR))] * count


def undos(count):
    def commands(table):
        target = table.state.seq
        yield BOB, RaiseHand()
        yield from [(BOTH, Undo(target))] * count

    return commands


def roll(table):
    return [(ANN, Roll())]


def in_turn(*parts):
    return lambda table: (each for part in parts for each in part(table))
