"""Random games, in which each standing answer on offer is posted and must do what a reader of its label expects.

The powers and the kinds of question come from the rulesets, so a new one is covered with no change here.
"""

import inspect
import re
from collections import defaultdict
from contextlib import suppress
from random import Random

import pytest

from domain import registry
from domain.kernel import Refusal, StandingAnswer
from domain.table import standing
from tests.monopoly.pairs.players import carry_out, choose
from tests.monopoly.pairs.positions import SEATS, middle_game
from tests.monopoly.pairs.trial import reloaded
from tests.table.harness import as_json, sit

COMMANDS, LEAST_GAMES, MOST_GAMES, POWERS_IN_A_GAME = 100, 15, 200, 16
HOUSE_RULES = {"double_go": True, "jackpot": 100, "auctions": False, "jail_rent": False}
VARIANTS = {1: [{}], 2: [{}, {"auction": "sealed"}, {"house_rules": HOUSE_RULES}]}

ROLL, BUY, DRAW = (0, "roll"), (0, "buy"), (0, "draw")
WILL_BID = {"form": "will_bid", "square": 3, "amount": 10}
RARE_QUESTIONS = {
    "a tally's order": ([{"powers": ["visa"], "position": 35}, {}], [1, 1, 1, 1, 1, 2], ROLL, BUY, ROLL, BUY, ROLL),
    "a forced card's target": (
        [{"powers": ["waiter"], "position": 20}, {}], [1, 1, 2, 2, 4, 6],
        ROLL, DRAW, (0, "use", {"power": "waiter"}), ROLL, BUY, ROLL,
    ),
    "a spoiled snatch": (
        [{}, {"powers": ["snatcher", "mint"]}, {"zaps": 1}], [1, 2],
        ROLL, (0, "decline"), (1, "use", {"power": "snatcher"}), (2, "pass"), (1, "use", {"power": "mint"}), (2, "zap"),
    ),
    "a deciding dollar": ([{"cash": 60}, {"powers": ["tweak"]}], [1, 2], ROLL, (1, "pass"), (1, "pass"), BUY),
    "free text": (
        [{"powers": ["seeker"]}, {}], [],
        (0, "use", {"power": "seeker", "seat": 1, "question": {"form": "free_text", "words": "Tea?"}}),
    ),
    "keeping a promise": (
        [{"powers": ["seeker"]}, {}], [1, 2],
        (0, "use", {"power": "seeker", "seat": 1, "question": WILL_BID}),
        (1, "use", {"power": "seeker", "choice": "yes"}), ROLL, (0, "decline"),
    ),
}  # fmt: skip
"""Those that random play seldom comes to: the players, the dice, and the commands that lead up to them."""

MEANINGS = {
    "Always draw my cards": "Draw.*",
    "Always buy": "Buy for .*",
    "Never buy": "Decline",
    "Never bid": "Drop out|No bid",
    "Refuse every offer": "Refuse",
    "Always lift at once": "Lift .*|Unmortgage .*",
    "Never lift at once": "Not now",
    "Never compete for buildings": "No",
    "Always pass between turns": "Done",
    "Always Zap": "Zap it",
    "Never Zap": "Let it happen",
}
"""For the wordings that quote no option, the option that a reader would expect."""

TYPES = {
    "Always use it": ("use",),
    "Always say yes": ("use", "accept"),
    "Never use it": ("pass",),
    "Always say no": ("pass",),
}


def meant_by(label, prompt):
    """The command that the label promises, going by its words and the prompt's options alone."""
    wording, options = re.split(r" \(|: “", label)[0], prompt["options"]
    if wording == "Always pay the cheaper tax":
        return min(options, key=lambda each: int(re.sub(r"\D", "", each["label"].split("$")[-1])))["command"]
    if wording in MEANINGS:
        return next(each["command"] for each in options if re.fullmatch(MEANINGS[wording], each["label"]))
    if wording in TYPES:
        ways = [each["command"] for each in options if each["command"]["type"] in TYPES[wording]]
        assert len(ways) == 1 or label.endswith("given a choice, the first"), f"{label}: it hides a choice"
        return ways[0]
    if wording == "Always give the usual answer":
        return prompt["default"]
    return next(each["command"] for each in options if label.startswith(f"Always answer “{each['label']}”"))


def asking_line(game):
    """The line of the rules that has put the open question."""
    flow, line = game.table.match._flows[-1], None
    while inspect.isgenerator(flow):
        if not re.search(r"\b(hooks|kernel)\b", flow.gi_frame.f_globals["__name__"]):
            line = flow.gi_code.co_qualname, flow.gi_frame.f_lineno
        flow = flow.gi_yieldfrom
    return line


def _classes_of(power, ruleset):
    """The power as this version has it, and the effects that it leaves."""
    effects = [each for each in ruleset.rules.effects.values() if each.__module__ == power.__module__]
    return [each for kind in (power, *effects) for each in kind.__mro__ if ".powers." in each.__module__]


class Survey:
    def __init__(self, ruleset):
        self.ruleset, self.random = ruleset, Random(0)
        self.tried, self.offers, self.asked_by = set(), defaultdict(dict), defaultdict(set)
        self.unmet = set(ruleset.standing_answers)
        for name, power in ruleset.rules.powers.items():
            sources = "".join(map(inspect.getsource, _classes_of(power, ruleset)))
            self.unmet |= {name} if re.search(r"self\.(offer|choose|ask)\(|\bquestion\(", sources) else set()
            self.unmet |= {(name, topic) for topic in re.findall(r'topic ?= ?"(\w+)"', sources)}

    def stage(self, players, dice, *commands):
        scenario = {"first": 0, "players": [{"powers": [], **each} for each in players], "dice": dice}
        game = sit(self.ruleset.id, len(players), scenario=scenario, version=self.ruleset.version)
        for seat, kind, *fields in commands:
            game.send(seat, kind, **dict(*fields))
        self._look_at(game, game.table.open_prompts()[0])

    def play(self, seed):
        wanted = {each[0] if isinstance(each, tuple) else each for each in self.unmet}
        powers = sorted(
            self.ruleset.rules.powers, key=lambda name: (name not in wanted, self.random.random())
        )
        hands = [powers[:POWERS_IN_A_GAME][seat::SEATS] for seat in range(SEATS)]
        scenario, version = middle_game(self.random, hands), self.ruleset.version
        for player in [] if powers else scenario["players"]:
            del player["powers"], player["zaps"]
        options = self.random.choice(VARIANTS[version])
        game = sit(self.ruleset.id, SEATS, scenario=scenario, seed=seed, version=version, **options)
        for _ in range(COMMANDS):
            if game.status != "playing":
                break
            for asked in game.table.open_prompts():
                self._look_at(game, asked)
            with suppress(Refusal):
                carry_out(game, choose(game, self.random))

    def _look_at(self, game, asked):
        """Each question is tried once in each shape that it takes."""
        prompt, rules = asked.prompt, game.table.match.game
        if prompt.kind not in self.ruleset.standing_answers:
            return
        question = prompt.kind, prompt.power, prompt.topic
        self.unmet.discard(prompt.kind)
        if prompt.kind in self.ruleset.kinds_of_powers:
            self.unmet -= {prompt.power, (prompt.power, prompt.topic)}
            self.asked_by[question].add(asking_line(game))
        types = [option.command.type_name() for option in rules.legal_options(prompt)]
        shape = frozenset(
            (each, types.count(each) > 1) for each in types if each in ("use", "buy", "unmortgage")
        )
        if (case := (question, shape, rules.default(prompt).type_name())) not in self.tried:
            self.tried.add(case)
            self._post_every_offer(game, asked, question)

    def _post_every_offer(self, game, asked, question):
        view = game.view(asked.prompt.seat)
        shown = next(each for each in view["prompts"] if each["id"] == asked.id)
        offers = [
            each
            for each in view["actions"]
            if each["command"].get("kind") == shown["kind"]
            and each["command"].get("seat") in (None, shown["about"])
        ]
        assert offers, f"no standing answer is offered for: {shown['text']}"
        for offer in offers:
            label, command, other = offer["label"], offer["command"], reloaded(game)
            move = other.send(shown["seat"], **command).moves[0]
            played = {**as_json(move.command), "prompt": asked.id}
            assert (move.seat, played) == (shown["seat"], meant_by(label, shown)), f"{label}: {shown['text']}"
            assert asked.id not in [each.id for each in other.table.open_prompts()]
            if quoted := re.search("“(.*)” now", label):
                assert quoted[1] in [each["label"] for each in shown["options"] if each["command"] == played]
            if "seat" not in command:
                self.offers[question][label] = command
        self._check_earlier_offers(game, asked, shown, question)

    def _check_earlier_offers(self, game, asked, shown, question):
        """One that was left when the question had another shape must keep to its words, or leave it open."""
        for label, command in self.offers[question].items():
            answer = StandingAnswer(**{key: value for key, value in command.items() if key != "type"})
            if played := standing.command_for(game.table.match.game, asked.prompt, answer):
                assert {**as_json(played), "prompt": asked.id} == meant_by(label, shown), label


@pytest.mark.parametrize(
    "ruleset",
    [each for each in registry.every_version() if "monopoly" in each.id],
    ids=lambda each: f"{each.id} {each.version}",
)
def test_every_standing_answer_on_offer_settles_its_question_as_labelled(ruleset):
    survey = Survey(ruleset)

    for scene in RARE_QUESTIONS.values() if ruleset.rules.powers else ():
        survey.stage(*scene)
    for seed in range(MOST_GAMES):
        survey.play(seed)
        if not survey.unmet and seed >= LEAST_GAMES * bool(ruleset.rules.powers):
            break

    assert not survey.unmet
    shared = {question: lines for question, lines in survey.asked_by.items() if len(lines) > 1}
    assert not shared, "a power's second question needs a `topic`, or an answer to the first would cover it"
