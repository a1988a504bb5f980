"""Two games that differ only in one of Ann's secrets look the same to everyone else, until the rules tell."""

import json
import re
from random import Random

import pytest

from domain.kernel import GameEnded, Refusal
from domain.monopoly.catalog import POWERS
from domain.monopoly.model.cards import DECKS
from domain.monopoly.model.events.powers import PowerUsed, SecretLearned, Zapped
from records.present import Reader
from tests.monopoly.pairs.players import CHAT, Choice, carry_out, choose, listed_for, unasked_for
from tests.monopoly.pairs.positions import SEATS, middle_game
from tests.monopoly.pairs.trial import reloaded
from tests.table.harness import as_json, sit

ANN = 0
ONLOOKERS = (None, 1, 2, 3)
HASH = re.compile(r"\b[0-9a-f]{32,}\b")
KEEPERS = ("terrorist", "schizoid", "gambler", "waiter", "dealer", "silencer")
GAMES, COMMANDS = 4, 25


class Twins:
    def __init__(self, power, seed, scripts=({}, {})):
        self.random = Random(f"{power} {seed}")
        bystanders = self.random.sample([each for each in POWERS if each not in KEEPERS], 2)
        hands = [[power] if power else [], bystanders, [], [] if "seeker" in bystanders else ["seeker"]]
        scenario = middle_game(self.random, hands)
        scenario["players"][ANN] = {"powers": hands[ANN]}
        version = 1 if seed == 1 else 2
        self.games = [
            sit("powers-monopoly", SEATS, scenario=scenario | each, seed=seed, version=version)
            for each in scripts
        ]

    def until_ann_is_asked(self, kind):
        while not any(
            (each.prompt.seat, each.prompt.kind) == (ANN, kind) for each in self.games[0].table.open_prompts()
        ):
            self.both(Choice(None, None))

    def both(self, choice):
        return self.each(choice, choice)

    def each(self, *choices):
        """Whether the secret is still meant to be one."""
        outcomes = [_outcome(game, choice) for game, choice in zip(self.games, choices, strict=True)]
        records = [record for outcome in outcomes if isinstance(outcome, list) for record in outcome]
        if any(map(_reveals, records)):
            return False
        if choices[0].seat != ANN:
            assert isinstance(outcomes[0], list) or outcomes[0] == outcomes[1], "the refusals differ"
        for seat in ONLOOKERS:
            one, other = (_seen_by(game, seat) for game in self.games)
            assert one == other, f"seat {seat} can tell the games apart after record {self.games[0].seq}"
        return True

    def ann_sends(self, *commands):
        return self.each(*(Choice(ANN, command) for command in commands))

    def play_on(self, *, until_a_card=False):
        """At random, with Ann doing only what she could do in both games."""
        for _ in range(COMMANDS):
            choice = choose(self.games[0], self.random)
            if choice.seat == ANN and not self._open_to_ann_in_both(choice.command):
                continue
            if until_a_card and any(
                each.prompt.kind == "card" for each in self.games[0].table.open_prompts()
            ):
                return
            if not self.both(choice):
                return
            self._probe()

    def _open_to_ann_in_both(self, command):
        game = self.games[1]
        listed = unasked_for(game, ANN) + [
            each for asked in game.table.open_prompts() for each in listed_for(game, asked)
        ]
        return command in [each for each, _ in listed]

    def _probe(self):
        """Guesses that the server might answer differently if it knew better."""
        seat = self.random.randrange(1, SEATS)
        guess = self.random.choice(
            [
                {"type": "use", "power": self.random.choice(KEEPERS), "square": 24, "seat": seat},
                {"type": "undo", "to": 1},
                {"type": "dispute", "record": self.random.randint(2, self.games[0].seq), "reason": "Hm."},
            ]
        )
        copies = [reloaded(game) for game in self.games]
        outcomes = [_outcome(game, Choice(seat, guess)) for game in copies]
        assert isinstance(outcomes[0], list) or outcomes[0] == outcomes[1], f"the refusals of {guess} differ"
        assert _seen_by(copies[0], seat) == _seen_by(copies[1], seat), f"{guess} tells the games apart"


def _outcome(game, choice):
    try:
        return carry_out(game, choice)
    except Refusal as refusal:
        return refusal.code, refusal.rule, refusal.detail


def _reveals(record):
    def reveals(event):
        fired = isinstance(event, PowerUsed) and event.power == "silencer"
        turned_up = isinstance(event, Zapped) and event.power == "waiter"
        return fired or turned_up or event.discloses or isinstance(event, GameEnded | SecretLearned)

    answered_at_once = len(record.moves) > 1 and record.command.type_name() != "timeout"
    return answered_at_once or any(map(reveals, record.events))


def _seen_by(game, seat):
    reader = Reader(game.table.state, () if seat is None else (seat,))
    latest = [as_json(reader.view(entry)) for entry in game.recorder.entries()[-3:]]
    return HASH.sub("#", json.dumps([game.view(seat), latest], indent=0))


def use(power, **choices):
    return {"type": "use", "power": power, **choices}


@pytest.mark.parametrize("seed", range(GAMES))
def test_the_bomb(seed):
    twins = Twins("terrorist", seed)
    squares = twins.random.sample(range(40), 2)

    assert twins.ann_sends(
        use("terrorist", square=squares[0]), use("terrorist", square=squares[1] if seed else None)
    )
    twins.play_on()


@pytest.mark.parametrize("seed", range(GAMES))
def test_the_condition(seed):
    twins = Twins("schizoid", seed)
    hard = [{"kind": "hotels", "number": 6}, {"kind": "at", "squares": [seed]}]

    assert twins.ann_sends(use("schizoid", condition=hard), use("schizoid"))
    twins.play_on()


@pytest.mark.parametrize("seed", range(GAMES))
def test_the_silencers_aim(seed):
    twins = Twins("silencer", seed)
    other_aim = use("silencer", seat=2, triggers=["bid"]) if seed % 2 else use("silencer")

    assert twins.ann_sends(use("silencer", seat=1, triggers=["build"]), other_aim)
    assert twins.both(Choice(1, CHAT)) and twins.both(Choice(2, CHAT))
    twins.play_on()


@pytest.mark.parametrize("seed", [0, 2])
def test_the_silencers_aim_while_its_holder_is_being_asked(seed):
    twins = Twins("silencer", seed)
    assert twins.both(Choice(ANN, use("silencer", choice="on")))
    assert twins.ann_sends(use("silencer", seat=1), use("silencer", seat=2))

    assert twins.both(Choice(1, CHAT))
    assert twins.both(Choice(ANN, {"type": "pass", "prompt": twins.games[0].table.open_prompts()[0].id}))
    twins.play_on()


@pytest.mark.parametrize("seed", range(GAMES))
def test_the_hidden_dice(seed):
    twins = Twins("gambler", seed, [{"dice": [4, 6]}, {"dice": [1, 1 + seed % 6]}])
    twins.until_ann_is_asked("roll")
    twins.both(Choice(ANN, {"type": "roll"}))
    twins.until_ann_is_asked("power")
    twins.both(Choice(ANN, use("gambler")))
    twins.until_ann_is_asked("power")

    assert twins.both(Choice(ANN, use("gambler", amount=10)))
    for seat in range(1, SEATS):
        twins.both(Choice(seat, {"type": "pass"}))
    assert twins.both(Choice(1, CHAT))
    twins.play_on()


@pytest.mark.parametrize("seed", range(GAMES))
def test_the_held_card(seed):
    """A card that others draw later cannot be the held one, so the comparison ends there."""
    cards = Random(seed).sample(DECKS["chance"], 2)
    twins = Twins("waiter", seed, [{"dice": [3, 4], "chance": [card.id]} for card in cards])
    twins.until_ann_is_asked("power")

    assert twins.both(Choice(ANN, use("waiter")))
    twins.play_on(until_a_card=True)


@pytest.mark.parametrize("seed", range(GAMES))
def test_the_dealers_rejected_card(seed):
    cards = Random(seed).sample([card.id for card in DECKS["chance"] if card.id != "ch_loan"], 2)
    twins = Twins("dealer", seed, [{"dice": [3, 4], "chance": ["ch_loan", card]} for card in cards])
    twins.until_ann_is_asked("power")

    assert twins.both(Choice(ANN, use("dealer", card="ch_loan")))
    twins.play_on(until_a_card=True)


@pytest.mark.parametrize("seed", range(GAMES))
def test_standing_answers(seed):
    twins = Twins(None, seed)
    one = {"type": "standing_answer", "preset": "recommended"}
    other = {"type": "standing_answer", "kind": "zap", "answer": "zap", "seat": 2}

    assert twins.ann_sends(one, other)
    twins.play_on()


def test_a_leak_would_be_noticed(monkeypatch):
    monkeypatch.setattr(POWERS["terrorist"], "shown_to", lambda power, seats: power)

    with pytest.raises(AssertionError, match="can tell the games apart"):
        Twins("terrorist", 0).ann_sends(use("terrorist", square=1), use("terrorist", square=2))
