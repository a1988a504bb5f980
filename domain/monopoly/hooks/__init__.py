"""Where powers and house rules meet the pipelines: the hooks, and what each is told."""

from domain.monopoly.hooks.game import Game
from domain.monopoly.hooks.hooks import Hooks, Step
from domain.monopoly.hooks.house_rule import HouseRule
from domain.monopoly.hooks.power import Effect, Power
from domain.monopoly.hooks.questions import NO, PASS, question
from domain.monopoly.hooks.switch import Switchable

__all__ = ["NO", "PASS", "Effect", "Game", "Hooks", "HouseRule", "Power", "Step", "Switchable", "question"]
