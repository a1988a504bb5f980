"""The questions that powers ask."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import msgspec

from domain.kernel import Command, Invalid, Option, Pass, Question, Words, phrase
from domain.monopoly.model.commands import Use

PASS = Pass()
NO = Option(phrase("no", "No"), PASS)
SWITCH_POSITIONS = ("on", "off")


class PowerQuestion(Question):
    """A question on a power's behalf: of kind "power" to its holder, or "response" to anyone else."""

    def takes(self, command: Command) -> bool:
        if command is self._default:
            return True
        if isinstance(command, Use) and (command.power != self.power or command.choice in SWITCH_POSITIONS):
            return False
        return super().takes(command)

    def check(self, command: Command) -> None:
        """A given `check` judges only `use` commands: any other that the question takes is legal."""
        if self._check is None:
            super().check(command)
        elif isinstance(command, Use):
            _check_fields(command, self._options)
            self._check(command)

    def meant(self, command: Command) -> Command:
        """A `use` may leave choices out if only one option fits. With none at all, it is the default `use`."""
        if command == self._default or not isinstance(command, Use):
            return command
        offered = [self.default(), *[option.command for option in self.options()]]
        if command in offered:
            return command
        command = msgspec.structs.replace(command, take=tuple(sorted(command.take)))
        given = msgspec.to_builtins(command).items()
        fitting = [each for each in offered if given <= msgspec.to_builtins(each).items()]
        if len(set(fitting)) == 1 or (fitting[:1] == offered[:1] and command == type(command)(command.power)):
            return fitting[0]
        return command


def question(
    seat: int,
    kind: str,
    power: str,
    text: Words,
    options: Sequence[Option],
    default: Command,
    check: Callable[[Any], None] | None = None,
    *,
    about: int | None = None,
    facts: Mapping[str, Any] | None = None,
    secret: bool = False,
    topic: str | None = None,
) -> PowerQuestion:
    details: dict[str, Any] = {"about": about, "facts": facts, "secret": secret, "topic": topic}
    return PowerQuestion(seat, kind, text, options, default, power=power, check=check, **details)


def _check_fields(command: Use, options: Sequence[Option]) -> None:
    """Whatever a `use` holds may be announced, so it may hold only the fields that the options show."""
    if any(command is option.command for option in options):
        return
    shown = {field for option in options for field in msgspec.to_builtins(option.command)}
    shown.update(field for option in options if option.schema for field in option.schema["properties"])
    for field in msgspec.to_builtins(command):
        if field in Use.__struct_fields__ and field not in shown:
            raise Invalid(
                phrase(
                    "power.unknown_field",
                    "This use of {power} takes no `{field}`.",
                    power=command.power,
                    field=field,
                )
            )
