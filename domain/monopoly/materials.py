"""What a frontend needs to draw the game: the board, the cards, and each power's text."""

import inspect
import re
import sys
from typing import Any

import msgspec

from domain.monopoly.hooks.power import Power, power_classes
from domain.monopoly.model.board import Board, Square
from domain.monopoly.model.cards import Card
from domain.monopoly.model.editions import US
from domain.monopoly.model.rules import Rules


class PowerText(msgspec.Struct, frozen=True):
    """A power's entry in the rulebook. In examples, Ann holds it; numbers in brackets are squares."""

    id: str
    name: str
    when: str
    rule: str
    rulings: str
    asks: str
    secret: str
    zap: str
    example: str
    once_per_lap: bool


class MonopolyDecks(msgspec.Struct, frozen=True):
    """The cards of each deck, in no particular order."""

    chance: tuple[Card, ...]
    community_chest: tuple[Card, ...]


class MonopolyMaterials(msgspec.Struct, frozen=True):
    """The board, the cards and the powers."""

    board: tuple[Square, ...]
    cards: MonopolyDecks
    powers: tuple[PowerText, ...]


def materials(rules: Rules, board: Board) -> MonopolyMaterials:
    powers = tuple(power_text(power, board) for power in power_classes(rules).values())
    decks: dict[str, tuple[Card, ...]] = {
        deck: tuple(board.cards[card.id] for card in cards) for deck, cards in board.decks.items()
    }
    return MonopolyMaterials(board.squares, MonopolyDecks(**decks), powers)


def power_text(power: type[Power], board: Board = US) -> PowerText:
    """From the docstring of the power's module, with the paragraphs that later versions have revised."""
    tag = str(power.__struct_config__.tag)
    lineage = [
        each for each in power.__mro__[::-1] if issubclass(each, Power) and each.__struct_config__.tag == tag
    ]
    parts: dict[str, Any] = {}
    for text in (sys.modules[lineage[0].__module__].__doc__ or "", *(each.revised_text for each in lineage)):
        parts |= _paragraphs(inspect.cleandoc(text))
    parts = {part: board.worded(text) for part, text in parts.items()}
    return PowerText(tag, tag.replace("_", " ").title(), **parts, once_per_lap=power.once_per_lap)


def _paragraphs(text: str) -> dict[str, str]:
    """A first line that says when, then paragraphs that open with "Rule:", "Zap:" and so on."""
    parts = ["When", *re.split(r"^(Rule|Rulings|Asks|Secret|Zap|Example): ", text, flags=re.M)]
    return {key.lower(): _unwrapped(each) for key, each in zip(parts[::2], parts[1::2], strict=True) if each}


def _unwrapped(text: str) -> str:
    """Lines are joined, except that each item of a list starts a new one."""
    return "\n- ".join(" ".join(item.split()) for item in text.split("\n- "))
