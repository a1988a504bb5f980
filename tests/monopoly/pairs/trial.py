"""One random game with a pair of powers, checked after every command."""

from collections import Counter
from copy import copy
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from domain.kernel import GameEnded, Refusal
from domain.monopoly.catalog import POWERS
from domain.monopoly.model.events.powers import PowerUsed
from domain.monopoly.powers.schizoid import ConditionProbed
from domain.table.history import MemoryHistory
from domain.table.table import Table
from records.recorder import Recorder
from tests.monopoly.conservation import Books
from tests.monopoly.pairs.players import Choice, carry_out, choose, listed_for, unasked_for
from tests.monopoly.pairs.positions import SEATS, leaving_room_for, middle_game
from tests.rulesets.checks import LEFTOVERS, assert_audits_clean
from tests.table.harness import sit

PAIRS = list(combinations(POWERS, 2))
HOUSE_RULES = {
    "starting_cash": 310,
    "double_go": True,
    "jackpot": 250,
    "auctions": False,
    "jail_rent": False,
    "deal_deeds": 1,
    "end_at_bankruptcy": 1,
}
WITH_HOUSE_RULES = list(product(POWERS, HOUSE_RULES))
MOST_COMMANDS_IN_A_TURN = 400


class Trial(NamedTuple):
    """A `pair` is two powers, `together` in one hand, or a power and a house rule, `together` with all the others.

    `bystanders` is how many more powers are dealt at random, and `probing` how often other options are tried.
    """

    pair: tuple[str, str]
    together: bool
    seed: int = 0
    commands: int = 30
    bystanders: int = 0
    probing: float = 0.01

    def run(self):
        """How often each power was used, and how often a "house rule" acted."""
        random = Random(repr(self[:3]))
        rules = {
            name: setting
            for name, setting in HOUSE_RULES.items()
            if name == self.pair[1] or (self.together and self.pair[1] in HOUSE_RULES)
        }
        scenario = leaving_room_for(rules, middle_game(random, self._hands(random)))
        game = sit(
            "powers-monopoly",
            SEATS,
            scenario=scenario,
            seed=random.getrandbits(32),
            version="latest",
            power_trading=True,
            house_rules=rules,
        )
        books, turns = Books(SEATS), Counter()
        books.check(_state(game), [event for record in game.log for event in record.events])
        for _ in range(self.commands):
            if game.status != "playing":
                break
            if random.random() < self.probing:
                _post_everything_listed(game, random)
            books.check(_state(game), _play(game, choose(game, random)))
            turns[_state(game).turn.number] += 1
        assert max(turns.values(), default=0) < MOST_COMMANDS_IN_A_TURN, "the game is stuck"
        assert_audits_clean(game)
        return Counter(filter(None, (_use(game, event) for record in game.log for event in record.events)))

    def _hands(self, random):
        hands = [[] for _ in range(SEATS)]
        hands[0].append(self.pair[0])
        if self.pair[1] in POWERS:
            hands[0 if self.together else random.randrange(1, SEATS)].append(self.pair[1])
        for power in random.sample([each for each in POWERS if each not in self.pair], self.bystanders):
            random.choice(hands).append(power)
        return hands


def _use(game, event):
    match event:
        case PowerUsed() | ConditionProbed():  # Schizoid is never announced, since it cannot be Zapped.
            return event.rule
        case GameEnded(reason="richest at the first bankruptcy"):
            return "house rule"
    return "house rule" if any(event.rule == each.id for each in game.table.match.game.house_rules) else None


def _state(game):
    return game.table.match.game.state


def reloaded(game):
    """The same game in another process, which has only the log."""
    history = MemoryHistory()
    history.log, history.snapshots = list(game.log), list(game.recorder.history.snapshots)
    other = copy(game)
    other.recorder = Recorder(Table.restore(history, game.seq), history)
    return other


def _play(game, choice):
    other = reloaded(game)
    try:
        records = carry_out(game, choice)
    except Refusal as refusal:
        assert not choice.listed, f"{choice} is listed, and refused: {refusal}"
        assert _state(game) == _state(other), f"{choice} is refused, and changes the game"
        return []
    assert carry_out(other, choice) == records, f"after a reload, {choice} has another result"
    assert _state(game) == _state(other), f"after a reload, {choice} leaves another state"
    events = [event for record in records for event in record.events]
    sentences = [event.tell(game.table.state.names) for event in events]
    sentences += [asked.prompt.text() for asked in game.table.open_prompts()]
    assert all(event.rule for event in events) and not any(map(LEFTOVERS.search, sentences)), sentences
    return events


def _post_everything_listed(game, random):
    asked = random.choice(game.table.open_prompts())
    seat = asked.prompt.seat
    for command, _ in listed_for(game, asked) + unasked_for(game, seat):
        carry_out(reloaded(game), Choice(seat, command))
