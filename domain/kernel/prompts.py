"""Prompts are the one mechanism for legal moves, validation, timeouts, bots and the web table."""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from typing import Any, Literal, TypeAlias, TypeVar

import msgspec

from domain.kernel.commands import Command
from domain.kernel.errors import Illegal
from domain.kernel.phrases import Phrase, Told, Words, as_phrase, phrase

T = TypeVar("T")

Clock = Literal["turn", "answer", "interval", "pace"]
"""Which of the game's settings times a prompt. At "pace", a timeout is just the game playing itself."""


class Shown(msgspec.Struct, frozen=True):
    """An option's words and command as JSON. Many views share it, so none may change it."""

    label: str
    code: str
    values: dict[str, Any]
    command: dict[str, Any]


class Option:
    """A command that is legal as it stands. If it is open-ended, `schema` describes the fields to vary."""

    __slots__ = ("_shown", "command", "schema", "words")

    def __init__(self, label: Words, command: Command, schema: Mapping[str, Any] | None = None) -> None:
        self.words = label
        self.command = command
        self.schema = schema
        self._shown: Shown | None = None

    @property
    def label(self) -> str:
        return str(self.words)

    @property
    def shown(self) -> Shown:
        """Most of what a view lists is the very options that the last one did."""
        if self._shown is None:
            said, command = as_phrase(self.words), msgspec.to_builtins(self.command)
            self._shown = Shown(self.label, said.code, said.plain_values(), command)
        return self._shown

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Option):
            return NotImplemented
        return (self.command, self.label, self.schema) == (other.command, other.label, other.schema)

    def __hash__(self) -> int:
        return hash(self.label)

    def __repr__(self) -> str:
        return f"Option({self.label!r}, {self.command!r}, {self.schema!r})"


class Preview(msgspec.Struct, frozen=True):
    """What a command would do: a `label` for the button that sends it, and the particulars."""

    label: str
    text: str = ""


class Prompt:
    """A question to one seat. Who is asked, and its `text`, are public; its options and default are not."""

    __slots__ = ()

    seat: int
    kind: str
    power: str | None = None
    topic: str | None = None
    """Which of its power's questions this is, if not the main one. A standing answer covers only its own."""
    about: int | None = None
    """The other player whom the question concerns."""
    facts: Mapping[str, Any] | None = None
    """The public numbers in `text`, for programs: a `square`, an `amount`."""
    secret: bool = False
    """Whether the answer is hidden from the other seats."""
    clock: Clock = "answer"
    seconds: int | None = None
    """A limit set by the rules. It applies even when the clock is off."""
    step: str = ""
    """Prompts of one step share one time budget, which asking again does not refill."""
    anyone: bool = False
    """Whether it makes no difference which of the seats asked gives the answer."""

    @property
    def shows_absence(self) -> bool:
        """Whether a timeout counts towards absence. It must not for a question that another seat can put at will."""
        return self.clock == "turn" and not self.anyone

    def phrase(self) -> Phrase:
        """The question. A subclass gives this, or else a plain `text`."""
        if type(self).text is Prompt.text:
            raise NotImplementedError
        return as_phrase(self.text())

    def text(self) -> str:
        return str(self.phrase())

    def options(self) -> Iterable[Option]:
        """What to offer. Those that `check` refuses are left out for the reader."""
        raise NotImplementedError

    def default(self) -> Command:
        """What a timeout answers."""
        raise NotImplementedError

    def takes(self, command: Command) -> bool:
        """Whether this sort of command answers this prompt, legally or not."""
        raise NotImplementedError

    def check(self, command: Command) -> None:
        """Refuse a command that this prompt takes, unless it is legal."""

    def hides(self, command: Command) -> bool:
        """Whether this answer is hidden from the other seats."""
        return self.secret

    def meant(self, command: Command) -> Command:
        """The command in full, if it leaves out what goes without saying."""
        return command


class Question(Prompt):
    """The common prompt: a short list of options, or an open-ended one and a `check` to judge it.

    A `text` that is costly to put into words can be a function, which is called only if somebody reads it.
    """

    def __init__(
        self,
        seat: int,
        kind: str,
        text: Words | Callable[[], Words],
        options: Sequence[Option],
        default: Command,
        *,
        rule: str | None = None,
        check: Callable[[Any], None] | None = None,
        power: str | None = None,
        topic: str | None = None,
        about: int | None = None,
        facts: Mapping[str, Any] | None = None,
        secret: bool = False,
    ) -> None:
        self.seat, self.kind, self.power, self.about = seat, kind, power, about
        self.topic, self.facts, self.secret = topic, facts, secret
        self._text, self._options, self._default = text, options, default
        self._rule, self._check = rule or power, check

    def phrase(self) -> Phrase:
        return as_phrase(self._text() if callable(self._text) else self._text)

    def options(self) -> Iterable[Option]:
        return self._options

    def default(self) -> Command:
        return self._default

    def takes(self, command: Command) -> bool:
        kind = type(command)
        return kind is type(self._default) or kind in [type(option.command) for option in self._options]

    def check(self, command: Command) -> None:
        if self._check:
            self._check(command)
        elif command != self._default and command not in [option.command for option in self._options]:
            labels = "; ".join(option.label for option in self._options)
            choices = Told([option.command for option in self._options], labels)
            why = phrase(
                "command.not_a_choice", "That is not one of the choices: {choices}.", choices=choices
            )
            raise Illegal(why, rule=self._rule)


class Ask(msgspec.Struct, frozen=True, gc=False):
    """What a flow yields. `rest` means that only the top loop is waiting, so the state tells all."""

    prompts: Sequence[Prompt]
    rest: bool = False


class Answer(msgspec.Struct, frozen=True, gc=False):
    prompt: Prompt
    command: Command


Flow: TypeAlias = Generator[Ask, Answer | None, T]
"""A stretch of the rules that may stop to ask. It is sent None when it should work its prompts out again."""
