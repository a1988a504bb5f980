"""What sentences call each seat. Labels are worked out from the names on reading, and never stored."""

import re
import unicodedata
from functools import lru_cache
from itertools import count

from domain.kernel.typed import DIGEST

NOT_SEATS = ("the Bank", "Bank", "the arbiter", "the table", "nobody")
"""Whom else the sentences speak of."""

LABEL = re.compile(r"#seat(\d\d?)#")
"""Stands for a seat's label while the names are known only by their digests."""

_BLANKS = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164"
    "\ufeff\uffa0\ufff0-\ufffc\U0001bca0-\U0001bca3\U0001d159\U0001d173-\U0001d17a]"
)
_JOINERS = re.compile("[\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e0fff]")
"""Invisible too, but emoji and some scripts need them, so a label keeps them."""

_LOOKALIKES = str.maketrans(
    "АВЕІЈКМНОРСЅТХУаеіјорсѕхуΑΒΕΖΗΙΚΜΝΟΡΤΥΧον",  # noqa: RUF001
    "ABEIJKMHOPCSTXYaeijopcsxyABEZHIKMNOPTYXov",
)
"""The Cyrillic and Greek letters that are drawn as Latin ones."""


@lru_cache(maxsize=4096)
def labels(names: tuple[str | None, ...]) -> tuple[str, ...]:
    """The first seat with a name keeps it, and one that could be taken for it is numbered: "Ann (2)"."""
    wanted = [_visible(name or "") or f"Seat {seat}" for seat, name in enumerate(names)]
    taken = {look for name in NOT_SEATS for look in _looks(name)}

    def claim(label: str) -> str | None:
        if not taken.isdisjoint(looks := _looks(label)):
            return None
        taken.update(looks)
        return label

    def numbered(name: str) -> str:
        return next(label for number in count(2) if (label := claim(f"{name} ({number})")))

    plain = [claim(name) for name in wanted]
    return tuple(label or numbered(name) for label, name in zip(plain, wanted, strict=True))


@lru_cache(maxsize=4096)
def labels_or_stand_ins(names: tuple[str | None, ...]) -> tuple[str, ...]:
    """Each label depends on all the names, so one digest among them leaves them all to the reader."""
    if any(DIGEST.fullmatch(name or "") for name in names):
        return tuple(f"#seat{seat}#" for seat in range(len(names)))
    return labels(names)


def _visible(name: str) -> str:
    """The name as it appears, or "" if nothing of it does."""
    tidy = unicodedata.normalize("NFC", " ".join(_BLANKS.sub("", name).split()))
    inked = any(unicodedata.category(char)[0] in "LNPS" for char in _JOINERS.sub("", tidy))
    return tidy if inked else ""


def _looks(label: str) -> set[str]:
    """Two labels that share a look differ only in spacing, case, encoding or alphabet."""
    letters = "".join(unicodedata.normalize("NFKD", _JOINERS.sub("", label)).split())
    return {letters.casefold(), letters.translate(_LOOKALIKES).casefold()}
