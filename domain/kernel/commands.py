"""Commands are what a seat asks for. Each shape is defined once, and the API derives its schemas from it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, ClassVar, Literal, get_args, get_origin

import msgspec

from domain.kernel.errors import Invalid
from domain.kernel.phrases import phrase
from domain.kernel.stored import read_back


class Command(
    msgspec.Struct, frozen=True, tag_field="type", omit_defaults=True, forbid_unknown_fields=True, gc=False
):
    """A subclass names its `tag`. Shapes that share a tag tell themselves apart by a `Literal` field."""

    per_step: ClassVar[int | None] = None
    """For an answer that leaves its question open, such as a mortgage: how often a seat may send it in one step."""

    @classmethod
    def type_name(cls) -> str:
        return str(cls.__struct_config__.tag)

    def repeats(self) -> tuple["Command", int]:
        """A command that stands for several records gives the single one, and how many."""
        return self, 1

    def collective(self) -> bool:
        """Whether this is a vote: from a token that holds several seats, it counts for each of them."""
        return False


class Pass(Command, frozen=True, tag="pass"):
    """Let this chance go."""


class Accept(Command, frozen=True, tag="accept"):
    """Agree to what is proposed: a trade, or the result of the game."""


def fixed_fields(shape: type[Command]) -> dict[str, Any]:
    """The fields that have only one possible value, such as the `power` of a particular `use`."""
    return {
        field.encode_name: get_args(field.type)[0]
        for field in msgspec.structs.fields(shape)
        if get_origin(field.type) is Literal and len(get_args(field.type)) == 1
    }


class CommandSet:
    """The commands of one ruleset, and the way from JSON to them."""

    def __init__(self, shapes: Iterable[type[Command]]) -> None:
        self._by_name: dict[str, list[tuple[dict[str, Any], type[Command]]]] = defaultdict(list)
        for shape in dict.fromkeys(shapes):
            self._by_name[shape.type_name()].append((fixed_fields(shape), shape))
        for variants in self._by_name.values():
            variants.sort(key=lambda variant: -len(variant[0]))

    def __iter__(self) -> Iterator[type[Command]]:
        return (shape for variants in self._by_name.values() for _, shape in variants)

    def shape_of(self, raw: Mapping[str, Any]) -> type[Command]:
        """The most specific shape that fits."""
        name = raw.get("type")
        if isinstance(name, str):
            for fixed, shape in self._by_name.get(name, ()):
                if not fixed or all(raw.get(field) == value for field, value in fixed.items()):
                    return shape
        raise Invalid(
            phrase(
                "command.unknown",
                "This game has no command of type {type:quoted}. It has: {known:list}.",
                type=name,
                known=sorted(self._by_name),
            ),
            code="unknown_command",
        )

    def parse(self, raw: Mapping[str, Any]) -> Command:
        """A request, which must keep to its shape's limits."""
        return self._converted(raw, msgspec.convert)

    def read_back(self, raw: Mapping[str, Any]) -> Command:
        """A command from a log, which need not."""
        return self._converted(raw, read_back)

    def _converted(self, raw: Mapping[str, Any], convert: Callable[[Any, type[Command]], Command]) -> Command:
        shape = self.shape_of(raw)
        try:
            return convert(raw, shape)
        except msgspec.ValidationError as error:
            raise Invalid(
                phrase(
                    "command.malformed",
                    "Not a valid `{command}` command: {error}.",
                    command=shape.type_name(),
                    error=str(error),
                )
            ) from error
