"""The ids of a prompt's options, which never come to mean another move.

A prompt's first listing is lettered. While the prompt is open, other seats can change what it offers: an option
that is as it was keeps its letter, and any other is named by a digest of itself.
"""

import hashlib
import re
from collections.abc import Sequence
from functools import cache
from string import ascii_lowercase

import msgspec

from domain.kernel import Command, Illegal, Invalid, Match, Option, phrase
from domain.table.clocks import opened_by
from domain.table.history import History
from domain.table.positions import position_at
from domain.table.questions import OpenPrompt, legal_options
from domain.table.state import TableState

_DIGEST_ID = re.compile("_[0-9a-f]{12}")


class Listings:
    """Remembers the first listing of each open prompt, which can always be worked out again from the log."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._first: dict[str, Sequence[Option]] = {}

    def of(self, state: TableState, match: Match, asked: OpenPrompt) -> dict[str, Option]:
        """The legal options, by id."""
        options = legal_options(match, asked)
        first = self._first_listing(state, asked, options)
        if first is options:
            return {option_id(index): option for index, option in enumerate(options)}
        letters = {_content(option): option_id(index) for index, option in enumerate(first)}
        return {letters.get(content := _content(each)) or _digest_id(content): each for each in options}

    def chosen(self, state: TableState, match: Match, asked: OpenPrompt, name: str) -> Command:
        listed = self.of(state, match, asked)
        if name in listed:
            return listed[name].command
        first = self._first_listing(state, asked, [*listed.values()])
        if _DIGEST_ID.fullmatch(name) or name in map(option_id, range(len(first))):
            raise Illegal(
                phrase(
                    "option.gone",
                    "Option {option:quoted} is no longer on offer. Read prompt {prompt} again.",
                    option=name,
                    prompt=asked.id,
                )
            )
        raise Invalid(
            phrase(
                "option.unknown",
                "There is no option {option:quoted}; the last is {last:quoted}.",
                option=name,
                last=next(reversed(listed), None),
            )
        )

    def _first_listing(self, state: TableState, asked: OpenPrompt, now: Sequence[Option]) -> Sequence[Option]:
        if asked.index is None:
            return now
        if asked.id not in self._first:
            opener = opened_by(asked.id) or state.seq
            moved_since = bool(state.recent) and state.recent[-1][0] > opener
            self._first = {each.id: self._first[each.id] for each in state.prompts if each.id in self._first}
            self._first[asked.id] = self._listed_by(opener, asked.id) if moved_since else now
        return self._first[asked.id]

    def _listed_by(self, seq: int, prompt_id: str) -> Sequence[Option]:
        then = position_at(self._history, seq)
        for stored, prompt in zip(then.state.prompts, then.match.prompts, strict=False):
            if stored.id == prompt_id:
                return then.match.game.legal_options(prompt)
        return ()


@cache
def option_id(index: int) -> str:
    """a, b, ... z, aa, ab, ..."""
    rest, letter = divmod(index, 26)
    return (option_id(rest - 1) if rest else "") + ascii_lowercase[letter]


def _content(option: Option) -> bytes:
    """The label counts too: `buy` is another move once its price has changed."""
    return msgspec.json.encode((option.shown.label, option.command))


def _digest_id(content: bytes) -> str:
    return f"_{hashlib.sha256(content).hexdigest()[:12]}"
