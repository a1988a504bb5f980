"""A table in memory, driven the way the API drives one: JSON commands in, JSON views out."""

import hashlib
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from bots.registry import strategy
from bots.situation import Situation
from domain.kernel import Refusal
from domain.table.catalog import postable_commands
from domain.table.commands import Chat, Create, Join, SeatRequest
from domain.table.history import MemoryHistory
from domain.table.record import Private
from domain.table.table import Caller, Table
from domain.table.times import milliseconds
from domain.table.view import view
from records.keys import Keyring
from records.present import Reader
from records.recorder import Recorder

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
NOON = milliseconds("2027-01-01T12:00:00Z")
KEYRING = Keyring(b"k" * 32)
ARBITER = Caller(arbiter=True)


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def caller(who):
    """A seat, a tuple of seats, None for a spectator, or `ARBITER`."""
    if isinstance(who, Caller):
        return who
    return Caller(() if who is None else who if isinstance(who, tuple) else (who,))


def sit(ruleset, seats=2, *, scenario=None, seed=0, version=None, **options):
    """Open a table. `seats` is a number of people, or a list as in `POST /games`."""
    wanted = [{"name": name} for name in NAMES[:seats]] if isinstance(seats, int) else seats
    command = Create(ruleset, msgspec.convert(wanted, tuple[SeatRequest, ...]), options)
    secret = hashlib.sha256(b"%d" % seed).digest()
    return Sitting(Recorder.create(f"game-{seed}", command, secret, NOON, scenario, version), seed)


def fork(source, at, seats=None):
    history = MemoryHistory()
    table, record = Table.fork(f"fork-{at}", source.table, at, seats, Private(b"f" * 32), history, source.now)
    recorder = Recorder(table, history)
    recorder.keep(record)
    return Sitting(recorder)


def everyone(game):
    return tuple(range(len(game.table.state.seats)))


class Sitting:
    def __init__(self, recorder, seed=0):
        self.recorder, self.random, self.now = recorder, Random(seed), recorder.table.state.time

    @property
    def table(self):
        return self.recorder.table

    @property
    def log(self):
        return self.recorder.history.log

    @property
    def seq(self):
        return self.table.state.seq

    @property
    def status(self):
        return self.table.state.status

    def send(self, who, type, **fields):
        """`send(0, "bid", amount=5)`, or `send(0, **option["command"])`."""
        prompt, seat = fields.pop("prompt", None), fields.pop("as", None)
        command = postable_commands(self.table.ruleset).parse({"type": type, **fields})
        return self.recorder.execute(replace(caller(who), acting=seat), command, self.now, prompt)

    def join(self, seat, name, entropy=""):
        return self.recorder.keep(self.table.join(seat, Join(name, entropy), self.now))

    def wait(self, seconds):
        """Let time pass with a worker watching, so each deadline is met exactly. Gives the new records."""
        until, records = self.now + round(seconds * 1000), []
        while (deadline := self.table.deadline()) is not None and deadline <= until:
            self.now = max(self.now, deadline)
            records += self.recorder.tick(self.now)
        self.now = until
        return records

    def step(self, bot="random"):
        """A bot answers one of the open prompts, whoever holds the seat."""
        asked = self.random.choice(self.table.open_prompts())
        if asked.index is None:
            command = asked.prompt.default()
        else:
            situation = Situation(self.table.match.game, asked.prompt, self.random)
            command = strategy(self.table.state.ruleset, bot)(situation).repeats()[0]
        who = ARBITER if asked.prompt.seat < 0 else caller(asked.prompt.seat)
        return self.recorder.keep(self.table.execute(who, command, self.now, asked.id))

    def improvise(self, bot="random"):
        """A `step` or, now and then, something that nobody was asked for: a word, or an unasked action."""
        seat, match = self.random.choice(everyone(self)), self.table.match
        if self.status == "playing" and self.random.random() < 0.12:
            unasked = [option.command for option in match.actions(seat)]
            unasked += [Chat("Hm")] if match.may_speak(seat) else []
            if harmless := [each for each in unasked if each.type_name() not in ("resign", "fed_up")]:
                return self.recorder.execute(caller(seat), self.random.choice(harmless), self.now)
        return self.step(bot)

    def play(self, commands=100_000, bot="random"):
        """Bots play so many commands, or to the end. A game with `max_rounds` is sure to have one."""
        for _ in range(commands):
            if self.status == "finished":
                break
            self.step(bot)
        return self

    def reload(self):
        """Forget the table, and get it back from the log, as another process would."""
        self.recorder.table = Table.restore(self.recorder.history, self.seq)
        return self

    def view(self, who=None, at=None):
        table = self.table if at is None else Table.restore(self.recorder.history, at)
        return as_json(view(table, caller(who), self.now))

    def records(self, who=None):
        reader = Reader(self.table.state, caller(who).seats)
        return [as_json(reader.view(entry)) for entry in self.recorder.entries()]

    def export(self, who=None):
        return self.recorder.export(KEYRING, caller(who).seats)


def refused(game, who, type, **fields):
    """The refusal that a command meets. It must leave the table exactly as it was."""
    game.recorder.tick(game.now)
    before = msgspec.msgpack.encode((game.table.state, game.table.match.game.state))
    with pytest.raises(Refusal) as refusal:
        game.send(who, type, **fields)
    assert msgspec.msgpack.encode((game.table.state, game.table.match.game.state)) == before
    return refusal.value


def kinds(record):
    return [event.__struct_config__.tag for event in record.events]
