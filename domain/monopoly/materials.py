"""What a frontend needs to draw the game: the board, the cards, and each power's text."""

import inspect
import re
import sys
from collections.abc import Iterable
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from domain.monopoly.hooks import HouseRule
from domain.monopoly.hooks.power import Power, power_classes
from domain.monopoly.model.board import GROUPS, LUXURY_TAX, Board, Square
from domain.monopoly.model.cards import Card, DeckName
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


class MonopolyEdition(msgspec.Struct, frozen=True):
    """A board that the option `board` can name: its currency, and the names of its squares from 0 to 39."""

    currency: str
    names: tuple[str, ...]


class HouseRuleText(msgspec.Struct, frozen=True):
    """A house rule, as this table has set it. Events name it by its `id`."""

    id: str
    text: str


class MonopolyMaterials(msgspec.Struct, frozen=True):
    """The board, the cards and the powers."""

    board: tuple[Square, ...]
    cards: MonopolyDecks
    powers: tuple[PowerText, ...]
    currency: Annotated[str, Meta(description="The sign that is written before each sum.")]
    group_names: Annotated[dict[str, str], Meta(description="What this board calls each `group`.")]
    income_tax_rate: Annotated[
        int | None,
        Meta(description="The percentage of one's worth that may be paid in place of the flat tax."),
    ]
    house_rules: Annotated[tuple[HouseRuleText, ...], Meta(description="Those that this game uses.")]
    editions: Annotated[
        dict[str, MonopolyEdition],
        Meta(description="The boards to choose from. A game has chosen, so has none."),
    ] = {}


def materials(rules: Rules, board: Board, house_rules: Iterable[HouseRule] = ()) -> MonopolyMaterials:
    def worded(deck: DeckName) -> tuple[Card, ...]:
        return tuple(board.cards[card.id] for card in board.decks[deck])

    return MonopolyMaterials(
        board.squares,
        MonopolyDecks(worded("chance"), worded("community_chest")),
        tuple(power_text(power, board) for power in power_classes(rules).values()),
        board.currency,
        {group: board.colour(group) for group in GROUPS},
        board.income_tax_rate,
        tuple(HouseRuleText(each.id, each.text(board)) for each in house_rules),
    )


def with_editions(rules: Rules) -> MonopolyMaterials:
    """The materials on the usual board, and the boards that a table could have instead."""
    editions = {
        name: MonopolyEdition(board.currency, tuple(square.name for square in board.squares))
        for name, board in rules.boards.items()
    }
    return replace(materials(rules, rules.boards["us"]), editions=editions)


def power_text(power: type[Power], board: Board = US) -> PowerText:
    """From the docstring of the power's module, with the paragraphs that later versions have revised."""
    tag = str(power.__struct_config__.tag)
    lineage = [
        each for each in power.__mro__[::-1] if issubclass(each, Power) and each.__struct_config__.tag == tag
    ]
    parts: dict[str, Any] = _paragraphs(inspect.cleandoc(sys.modules[lineage[0].__module__].__doc__ or ""))
    for each in lineage:
        parts |= _paragraphs(inspect.cleandoc(each.revised_text))
        for old, new in vars(each).get("revised_words", {}).items():
            before, after = parts["rulings"].split(old)  # It must be there exactly once.
            parts["rulings"] = before + new + after
    if (
        board[LUXURY_TAX].tax != US[LUXURY_TAX].tax
        and (usual := US.money(US[LUXURY_TAX].tax)) in parts["example"]
    ):
        parts["example"] += f" (The example takes {US.name(LUXURY_TAX)} to be {usual}.)"
    parts = {part: board.worded(text) for part, text in parts.items()}
    return PowerText(tag, tag.replace("_", " ").title(), **parts, once_per_lap=power.once_per_lap)


def _paragraphs(text: str) -> dict[str, str]:
    """A first line that says when, then paragraphs that open with "Rule:", "Zap:" and so on."""
    parts = ["When", *re.split(r"^(Rule|Rulings|Asks|Secret|Zap|Example): ", text, flags=re.M)]
    return {key.lower(): _unwrapped(each) for key, each in zip(parts[::2], parts[1::2], strict=True) if each}


def _unwrapped(text: str) -> str:
    """Lines are joined, except that each item of a list starts a new one."""
    return "\n- ".join(" ".join(item.split()) for item in text.split("\n- "))
