"""A small game of Monopoly for tests that read like rulebook examples.

Ann plays first. Dice and cards are whatever the test says they are. After every command the table checks
what must always hold: the events alone give the state, each has a sentence, and someone is being asked.
"""

from collections import defaultdict
from contextlib import contextmanager

import msgspec
import pytest

from domain import registry
from domain.kernel import CommandSet, FairChance, Move, Refusal, Said
from domain.kernel.match import Hear, Start
from domain.monopoly.model.board import GROUPS
from domain.monopoly.model.cards import DECK_OF
from tests.monopoly.conservation import Books
from tests.table.harness import as_json

PURPLE, LIGHT_BLUE, PINK, ORANGE = (GROUPS[each] for each in ("dark_purple", "light_blue", "pink", "orange"))
RED, YELLOW, GREEN, DARK_BLUE = (GROUPS[each] for each in ("red", "yellow", "green", "dark_blue"))
MEDITERRANEAN, BALTIC, ORIENTAL, CONNECTICUT, NEW_YORK, ILLINOIS = 1, 3, 6, 9, 19, 24
PACIFIC, PARK_PLACE, BOARDWALK = 31, 37, 39
HOTEL = 5
POWER_TRADING = {"power_trading": True}


def player(at=None, owns=(), powers=(), **setup):
    """`owns` lists squares, and what `built` and `mortgaged` give. The rest is as in a scenario."""
    deeds = [each if isinstance(each, dict) else {"square": each} for each in owns]
    return {"position": at, "powers": list(powers), **setup}, deeds


def built(squares, houses):
    return [
        {"square": each, "buildings": houses} for each in ([squares] if isinstance(squares, int) else squares)
    ]


def mortgaged(*squares):
    return [{"square": each, "mortgaged": True} for each in squares]


def table(options=None, version=None, **players):
    """A game of Powers Monopoly in which only the powers named are in play."""
    return Table(registry.ruleset("powers-monopoly", version or Table.usual_version), players, options)


def classic(options=None, version=1, **players):
    return Table(registry.ruleset("monopoly", version), players, options)


def gives(giver, taker, **goods):
    return {"from": giver.seat, "to": taker.seat, **goods}


@contextmanager
def refused(saying=None, rule=None):
    with pytest.raises(Refusal, match=saying) as refusal:
        yield
    assert rule in (None, refusal.value.rule)


class LoadedChance(FairChance):
    def __init__(self):
        super().__init__(b"table")
        self.coming = defaultdict(list)

    def scripted(self, what, candidates):
        if not self.coming[what]:
            return None
        assert self.coming[what][0] in candidates
        return self.coming[what].pop(0)

    def pick(self, what, candidates):
        return self.scripted(what, candidates) or super().pick(what, candidates)


class Table:
    usual_version = 1

    def __init__(self, ruleset, players, options):
        self.ruleset, self.commands, self.chance = ruleset, CommandSet(ruleset.commands), LoadedChance()
        self.names, self.log = [name.title() for name in players], []
        self.seats = [Seat(self, seat) for seat in range(len(players))]
        vars(self).update(zip(players, self.seats, strict=True))
        deeds = [
            {**deed, "owner": seat} for seat, (_, owned) in enumerate(players.values()) for deed in owned
        ]
        position = {"first": 0, "players": [setup for setup, _ in players.values()], "properties": deeds}
        scenario = msgspec.convert(position, ruleset.scenario)
        settings = msgspec.convert(options or {}, ruleset.options)
        ruleset.check_setup(len(players), settings, scenario)
        self.match = ruleset.match(settings, self.names, self.chance, scenario=scenario)
        self.names = self.match.game.names
        self.state, self._folded = self.match.game.state, ruleset.initial_state(len(players), settings)
        self._books = Books(len(players))
        self.make(Move(None, None, Start()))

    def make(self, move):
        self.match.make(move)
        events = self.match.take_events()
        self._books.check(self.state, events)
        for event in events:
            assert event.tell(self.names)
            event.apply(self._folded)
            self.log.append(event)
        assert self.ruleset.load_state(as_json(self.state)) == self._folded
        assert self.match.ending or self.match.prompts
        for prompt in self.match.prompts:
            assert prompt.text() and self.match.game.legal_options(prompt)

    def coming(self, what, *outcomes):
        """Fix the next outcomes of "dice", "chance", "community_chest" or a power's own draw."""
        self.chance.coming[what] += outcomes

    def time_out(self):
        """Every open question gets its default."""
        for seat in [prompt.seat for prompt in self.match.prompts]:
            self.seats[seat].time_out()

    def pass_turns_until(self, seat):
        """The others' turns go by with a harmless roll from where they stand to Jail, Just Visiting."""
        while (self.match.prompts[0].seat, self.match.prompts[0].kind) != (seat.seat, "roll"):
            waiting = self.seats[self.match.prompts[0].seat]
            waiting.idle_roll() if waiting.asked == "roll" else waiting.time_out()

    @property
    def asked(self):
        """Who is being asked what: `{"Bob": "zap"}`."""
        return {self.names[prompt.seat]: prompt.kind for prompt in self.match.prompts}

    @property
    def story(self):
        return [event.tell(self.names) for event in self.log]

    @property
    def winners(self):
        return [self.names[seat] for seat in self.match.ending.winners] if self.match.ending else []

    def events(self, type):
        return [as_json(event) for event in self.log if event.__struct_config__.tag == type]

    def effects(self, kind):
        return [each for each in as_json(self.state.effects) if each["kind"] == kind]

    def view(self, *seats):
        return as_json(self.match.game.view([each.seat for each in seats]))

    def owner(self, square):
        owner = self.state.owner(square)
        return None if owner is None else self.seats[owner]

    def buildings(self, square):
        return self.state.deed(square).buildings

    def is_mortgaged(self, square):
        return self.state.deed(square).mortgaged


class Seat:
    """One player: their commands, and every field of theirs in the state (`cash`, `position`, `zaps`...)."""

    def __init__(self, table, seat):
        self.table, self.seat = table, seat

    def __getattr__(self, field):
        return getattr(self.table.state.players[self.seat], field)

    def __repr__(self):
        return self.table.names[self.seat]

    @property
    def deeds(self):
        return [deed.square for deed in self.table.state.deeds_of(self.seat)]

    @property
    def prompt(self):
        return next((prompt for prompt in self.table.match.prompts if prompt.seat == self.seat), None)

    @property
    def asked(self):
        """The kind of this player's open question or, if a power asks it, that power. None without one."""
        prompt = self.prompt
        return prompt and (prompt.power if prompt.kind in ("power", "response") else prompt.kind)

    @property
    def options(self):
        return [as_json(option.command) for option in self.table.match.game.legal_options(self.prompt)]

    @property
    def labels(self):
        return [option.label for option in self.table.match.game.legal_options(self.prompt)]

    @property
    def actions(self):
        return [as_json(option.command) for option in self.table.match.actions(self.seat)]

    def power(self, id):
        """What this player's power remembers, secrets included."""
        return next(
            each
            for each in as_json(self.table.state.powers)
            if (each["id"], each["holder"]) == (id, self.seat)
        )

    def send(self, type, **fields):
        command = self.table.commands.parse(as_json({"type": type, **fields}))
        prompts = enumerate(self.table.match.prompts)
        index = next((at for at, each in prompts if each.seat == self.seat and each.takes(command)), None)
        self.table.make(Move(self.seat, index, command))

    def time_out(self):
        match = self.table.match
        self.table.make(Move(self.seat, match.prompts.index(self.prompt), match.game.default(self.prompt)))

    def chat(self, text):
        if self.table.match.would_hear(self.seat, text):
            self.table.make(Move(self.seat, None, Hear(text)))
        else:
            self.table.log.append(Said(self.seat, text, rule="table"))

    def roll(self, *dice):
        self.table.coming("dice", *dice)
        self.send("roll")

    def idle_roll(self):
        """From GO to Just Visiting, or a failed roll in Jail."""
        assert self.position == 0 or self.in_jail, f"{self} has no harmless roll from {self.position}"
        self.roll(4, 6)

    def draw(self, *cards):
        for card in cards:
            self.table.coming(DECK_OF[card], card)
        self.send("draw")

    def use(self, power, **choices):
        self.send("use", power=power, **choices)

    def build(self, *squares, **source):
        self.send("build", squares=squares, **source)

    def sell(self, *squares):
        self.send("sell", squares=squares)

    def mortgage(self, square):
        self.send("mortgage", square=square)

    def unmortgage(self, square):
        self.send("unmortgage", square=square)

    def bid(self, amount):
        self.send("bid", amount=amount)

    def offer(self, *transfers):
        self.send("offer_trade", transfers=transfers)

    def buy(self):
        self.send("buy")

    def decline(self):
        self.send("decline")

    def accept(self):
        self.send("accept")

    def refuse(self):
        self.send("refuse")

    def pass_(self):
        self.send("pass")

    def zap(self):
        self.send("zap")

    def end_turn(self):
        self.send("end_turn")

    def resign(self):
        self.send("resign")

    def hand_over(self, power, taker):
        """Give a power away, in a game with `POWER_TRADING`."""
        self.offer(gives(self, taker, powers=[power]))
        taker.accept()
