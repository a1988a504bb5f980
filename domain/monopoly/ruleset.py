"""The two rulesets, in each version: classic Monopoly, and the same with powers and Zaps."""

from typing import Any

from domain.kernel import Invalid, Names, Ruleset, StandingAnswer, phrase
from domain.kernel.chance import Script
from domain.kernel.stored import read_back
from domain.monopoly.catalog import AnyEffect, AnyPower, state_under
from domain.monopoly.gifts import Trades
from domain.monopoly.hooks.house_rule import chosen_house_rules
from domain.monopoly.hooks.power import power_classes
from domain.monopoly.materials import MonopolyMaterials, materials, with_editions
from domain.monopoly.model.events.turns import TurnBegan
from domain.monopoly.model.own_board import board_named, check_board
from domain.monopoly.model.prompt_facts import PROMPT_FACTS
from domain.monopoly.model.rules import Rules
from domain.monopoly.model.settings import (
    MonopolyCorrection,
    MonopolyOptions,
    MonopolyScenario,
    PowersOptions,
)
from domain.monopoly.model.state import Player, State
from domain.monopoly.model.words import Wording
from domain.monopoly.pipelines import dealing, setup
from domain.monopoly.referee import Referee
from domain.monopoly.statistics import MonopolyStatistics, MonopolyTally
from domain.monopoly.versions.version_1 import CLASSIC_1, POWERS_1
from domain.monopoly.versions.version_2 import CLASSIC_2, POWERS_2
from domain.monopoly.view import MonopolyView, sketch


class StoredState(State):
    """A position of any version, with the powers' and the effects' own fields."""

    powers: tuple[AnyPower, ...] = ()
    effects: tuple[AnyEffect, ...] = ()


class Monopoly(Ruleset):
    id = "monopoly"
    version = 1
    name = "Monopoly"
    summary = "The US edition from before 2008, by the official rules."
    seats = range(2, 9)

    game = Referee
    state = StoredState
    view = MonopolyView
    options: type[MonopolyOptions] = MonopolyOptions
    scenario = MonopolyScenario
    materials = MonopolyMaterials
    correction = MonopolyCorrection
    rules = CLASSIC_1
    standard_bot = "bots.monopoly"
    turn_event = TurnBegan

    prompt_kinds = {
        "roll": "Your turn, before a roll: manage, leave Jail, or roll.",
        "end_turn": "Your turn, after the last roll: manage, or end it.",
        "interval": "Between turns: manage, then pass.",
        "purchase": "Buy the property that you landed on, or decline.",
        "auction": "Bid, or drop out.",
        "card": "Draw a card.",
        "tax": "Choose how to pay Income Tax.",
        "bail": "After the last failed roll in Jail: pay, or use a card.",
        "debt": "Raise money, or go bankrupt.",
        "trade": "Accept or refuse an offer.",
        "lift": "Lift a mortgage that you have just received, without more interest.",
        "shortage": "Compete for the last houses or hotels.",
    }
    prompt_facts = PROMPT_FACTS
    standing_answers = {
        "card": ("draw",),
        "tax": (),
        "purchase": ("buy", "decline"),
        "auction": ("pass",),
        "trade": ("refuse",),
        "lift": ("pass", "unmortgage"),
        "shortage": ("pass",),
        "interval": ("pass",),
    }
    endings = {
        "everyone else is bankrupt": "last_standing",
        "richest after round": "round_limit",
        "richest at the": "bankruptcy_limit",
        "the secret condition|the arbiter judges": "secret_condition",
    }
    statistics = MonopolyStatistics
    standing_wordings = {
        "card draw": "Always draw my cards",
        "tax default": "Always pay the cheaper tax",
        "purchase buy": "Always buy",
        "purchase decline": "Never buy",
        "auction pass": "Never bid",
        "trade refuse": "Refuse every offer",
        "lift pass": "Never lift at once",
        "lift unmortgage": "Always lift at once",
        "shortage pass": "Never compete for buildings",
        "interval pass": "Always pass between turns",
    }

    def __init__(self) -> None:
        self.events, self.commands = self.rules.events, self.rules.commands
        self.recommended_answers = _recommended_answers(self.rules)
        self._state = state_under(self.rules)

    def initial_state(self, seats: int, options: Any) -> State:
        return self._state([Player() for _ in range(seats)])

    def load_state(self, raw: Any) -> State:
        return read_back(raw, self._state)

    def describe(self) -> MonopolyMaterials:
        return with_editions(self.rules)

    def describe_game(self, options: MonopolyOptions) -> MonopolyMaterials:
        board = board_named(self.rules, options.board)
        return materials(self.rules, board, chosen_house_rules(self.rules, options))

    def wording(self, names: Names, options: MonopolyOptions) -> Wording:
        return Wording(names, board_named(self.rules, options.board))

    def check_setup(self, seats: int, options: MonopolyOptions, scenario: MonopolyScenario | None) -> None:
        scenario = scenario or MonopolyScenario()
        check_board(self.rules, options.board)
        setup.check(self.rules, board_named(self.rules, options.board), seats, scenario)
        for rule in chosen_house_rules(self.rules, options):
            rule.check(seats, scenario)
        if isinstance(options, PowersOptions):
            dealing.check(self.rules, seats, options, scenario)

    def check_standing_answer(self, answer: StandingAnswer) -> None:
        # Classic Monopoly has always accepted the names of powers too.
        if answer.power is not None and answer.power not in (self.rules.powers or POWERS_1.powers):
            raise Invalid(phrase("power.unknown", "There is no power {given:quoted}.", given=answer.power))

    def script(self, scenario: MonopolyScenario) -> Script:
        return {"dice": scenario.dice, "chance": scenario.chance, "community_chest": scenario.community_chest}

    def watch_gifts(self, options: MonopolyOptions) -> Trades:
        return Trades(board_named(self.rules, options.board))

    def tally(self, seats: int) -> MonopolyTally:
        return MonopolyTally(seats)

    def sketch(self, view: MonopolyView, names: Names) -> str:
        return sketch(view, names)


class PowersMonopoly(Monopoly):
    id = "powers-monopoly"
    name = "Powers Monopoly"
    summary = "Monopoly in which everyone breaks the rules in two ways, and Zaps keep them in check."

    options = PowersOptions
    rules = POWERS_1

    prompt_kinds = {
        **Monopoly.prompt_kinds,
        "power": "Use a power of yours, or make the choice that it needs.",
        "response": "Answer a question that a power puts to you.",
        "zap": "Spend a Zap to cancel the use that has just been announced, or pass.",
    }
    standing_answers = {
        **Monopoly.standing_answers,
        "power": ("use", "pass"),
        "response": ("use", "accept", "pass"),
        "zap": ("zap", "pass"),
    }
    standing_wordings = {
        **Monopoly.standing_wordings,
        "power use": "Always use it",
        "power pass": "Never use it",
        "response use": "Always say yes",
        "response accept": "Always say yes",
        "response pass": "Always say no",
        "zap zap": "Always Zap",
        "zap pass": "Never Zap",
    }
    kinds_of_powers = ("power", "response")


class Monopoly2(Monopoly):
    version = 2
    table_version = 2
    summary = "By the official rules or your own, with the names and the money that you know."
    rules = CLASSIC_2


class PowersMonopoly2(PowersMonopoly):
    version = 2
    table_version = 2
    rules = POWERS_2


CLASSIC = (Monopoly, Monopoly2)
WITH_POWERS = (PowersMonopoly, PowersMonopoly2)


def _recommended_answers(rules: Rules) -> tuple[StandingAnswer, ...]:
    powers = power_classes(rules).items()
    return (
        StandingAnswer("card", "draw"),
        StandingAnswer("tax", "default"),
        *(StandingAnswer("zap", "pass", name) for name, power in powers if power.routine),
        *(
            StandingAnswer(kind, "default", name, topic=topic)
            for name, power in powers
            for kind in power.automatic
            for topic in power.automatic_topics
        ),
    )
