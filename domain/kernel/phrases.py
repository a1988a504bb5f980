"""Options, questions and refusals as a stable code and named values, from which their English is made.

A template names each value, as `{square}` or as `{price:amount}`: the kind of value is what follows the colon,
or else its name. The code and the template are literals, which is how the phrase book finds them.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from string import Formatter
from typing import Any

import msgspec

from domain.kernel.events import Names
from domain.kernel.words import listed, spoken

LISTS = {"seats": "seat", "squares": "square", "powers": "power"}


class Told(msgspec.Struct, frozen=True, gc=False):
    """A value that has an English of its own: the words, or a function of the seats' names and the value."""

    value: Any
    words: str | Callable[[Names, Any], str]


class Lexicon:
    """The English for each kind of value. A game whose values have other kinds subclasses this."""

    def word_for(self, kind: str, value: Any, names: Names) -> str:
        match kind:
            case "seat":
                return names[int(value)]
            case "power":
                return spoken(value)
            case "dollars":
                return f"${value:,}"
            case "quoted":
                return repr(value)
            case "list":
                return ", ".join(map(str, value))
        return str(value)

    def worded(self, text: str) -> str:
        """A template's own words, as this edition of the game has them."""
        return text

    def phrase(self, code: str, template: str, /, **values: Any) -> "Phrase":
        return Phrase(code, template, values, (), self)


PLAIN = Lexicon()


class Phrase(msgspec.Struct, frozen=True, gc=False):
    """`str` gives the English, which is made only if somebody reads it."""

    code: str
    template: str
    values: Mapping[str, Any]
    names: Names = ()
    lexicon: Lexicon = PLAIN

    def __str__(self) -> str:
        text = ""
        for words, name, kind in _parts(self.lexicon, self.template):
            text += words + self._word(name, kind, self.values[name]) if name else words
        return text

    def plain_values(self) -> dict[str, Any]:
        """As JSON. A phrase within a phrase is `{code, values}`."""
        return {name: _plain(value) for name, value in self.values.items()}

    def _word(self, name: str, kind: str, value: Any) -> str:
        if isinstance(value, Told):
            return value.words if isinstance(value.words, str) else value.words(self.names, value.value)
        if hasattr(value, "tell"):
            return str(value.tell(self.names))
        if kind in LISTS:
            return listed(self._word(name, LISTS[kind], each) for each in value)
        if kind == "count":
            return f"{value} {name.removesuffix('s') if value == 1 else name}"
        return self.lexicon.word_for(kind, value, self.names)


Words = str | Phrase
"""A ruleset may use plain text wherever it could use a phrase. A frontend can then only show it as it is."""


def phrase(code: str, template: str, names: Names = (), /, **values: Any) -> Phrase:
    return Phrase(code, template, values, names)


def as_phrase(words: Words) -> Phrase:
    return words if isinstance(words, Phrase) else phrase("verbatim", "{text}", text=words)


@lru_cache(maxsize=4096)
def _parts(lexicon: Lexicon, template: str) -> list[tuple[str, str | None, str]]:
    """Each run of the template's own words, with the name and kind of the value that follows it."""
    parsed = Formatter().parse(template)
    return [(lexicon.worded(words), name, kind or name or "") for words, name, kind, _ in parsed]


def _plain(value: Any) -> Any:
    if isinstance(value, Phrase):
        return {"code": value.code, "values": value.plain_values()}
    return msgspec.to_builtins(value.value if isinstance(value, Told) else value)
