"""Wording that the games share."""

import unicodedata
from collections.abc import Iterable

BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def is_control(char: str) -> bool:
    """Whether a character in a player's text could forge a line, or reorder its neighbours."""
    return unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in BIDI_CONTROLS


def listed(items: Iterable[str]) -> str:
    *first, last = list(items) or ["nothing"]
    return f"{', '.join(first)} and {last}" if first else last


def spoken(name: str) -> str:
    """An id, such as a power's, as a sentence has it."""
    return name.replace("_", " ")
