"""Marshmallow schemas derived from Structs. They name every mistake in a request at once."""

from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from itertools import islice
from typing import Any, TypeVar

import marshmallow
import msgspec
from marshmallow import fields, validate
from msgspec import inspect as shapes

T = TypeVar("T", bound=msgspec.Struct)

MOST_MISTAKES = 20

SAFE_INTEGER = 2**53 - 1
"""The largest that JavaScript, and so the canonical JSON of a record, holds exactly."""


class Malformed(Exception):
    """What is wrong with a request, by the path of each field, such as `seats[0].name`."""

    def __init__(self, messages: Mapping[Any, Any], within: str = "") -> None:
        self.mistakes = dict(islice(_flattened(messages, within), MOST_MISTAKES))
        super().__init__(" ".join(f"`{path}`: {text}" for path, text in self.mistakes.items()))


def load(shape: type[T], raw: Mapping[str, Any]) -> T:
    return converted(checked(raw, shape), shape)


def checked(raw: Mapping[str, Any], *parts: type[msgspec.Struct], within: str = "") -> dict[str, Any]:
    """The same fields, once they are known to fit these Structs taken together."""
    try:
        loaded: dict[str, Any] = schema_for(*parts).load(raw)
    except marshmallow.ValidationError as error:
        raise Malformed(error.messages_dict, within) from error
    return loaded


def converted(loaded: Mapping[str, Any], shape: type[T]) -> T:
    try:
        return msgspec.convert(loaded, shape)
    except msgspec.ValidationError as error:
        raise Malformed({"body": f"{error}."}) from error


@cache
def schema_for(*parts: type[msgspec.Struct]) -> marshmallow.Schema:
    declared: dict[str, fields.Field[Any]] = {}
    for info in shapes.multi_type_info(parts):
        assert isinstance(info, shapes.StructType)
        declared |= {info.tag_field: fields.Raw()} if info.tag_field else {}
        declared |= {field.encode_name: _field(field.type, required=field.required) for field in info.fields}
    return _Closed.from_dict(declared, name=parts[0].__name__)()


class _Closed(marshmallow.Schema):
    error_messages = {"type": "Must be an object."}

    def load(self, data: Any, **options: Any) -> Any:
        """Only the first few unknown fields are looked at: each costs more than the one before."""
        if isinstance(data, Mapping) and len(data) > len(self.fields) + MOST_MISTAKES:
            kept = {*self.fields, *self._first_unknown(data)}
            data = {name: value for name, value in data.items() if name in kept}
        return super().load(data, **options)

    def handle_error(self, error: marshmallow.ValidationError, data: Any, **_: Any) -> None:
        if isinstance(data, Mapping) and isinstance(error.messages, dict):
            for name in self._first_unknown(data):
                error.messages[name] = [self._unknown(name)]

    def _first_unknown(self, data: Mapping[str, Any]) -> list[str]:
        return sorted(data.keys() - self.fields.keys())[:MOST_MISTAKES]

    def _unknown(self, name: str) -> str:
        if close := get_close_matches(name[:40].lower(), self.fields, n=1):
            return f"Unknown field. Did you mean `{close[0]}`?"
        return f"Unknown field. There are: {', '.join(self.fields) or 'none'}."


class _Integer(fields.Integer):
    """JSON has one kind of number, so 2.0 is an integer. "2" and 2.5 are not."""

    default_error_messages = {"invalid": "Must be a whole number, without quotes."}

    def _deserialize(self, value: Any, *context: Any, **more: Any) -> int:
        whole = int(value) if isinstance(value, float) and value.is_integer() else value
        return super()._deserialize(whole, *context, **more)


class _Boolean(fields.Field[bool]):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> bool:
        if not isinstance(value, bool):
            raise marshmallow.ValidationError("Must be true or false, without quotes.")
        return value


class _List(fields.List[Any]):
    """It reads no item of a list that is too long, and none after the last mistake that can be named."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> list[Any]:
        if not isinstance(value, list | tuple):
            raise self.make_error("invalid")
        for validator in self.validators:
            validator(value)
        items, mistakes, room = [], {}, MOST_MISTAKES
        for index, item in enumerate(value):
            try:
                items.append(self.inner.deserialize(item))
            except marshmallow.ValidationError as error:
                mistakes[index] = error.messages
                room -= sum(1 for _ in _flattened(error.messages, ""))
                if room <= 0:
                    break
        if mistakes:
            raise marshmallow.ValidationError(mistakes)
        return items


class _Either(fields.Field[Any]):
    """A union is checked as its member of the value's kind, so a mistake is named as in any other field."""

    def __init__(self, members: list[shapes.Type], **options: Any) -> None:
        super().__init__(**options)
        self.members = [(_field(each), *kind) for each in members if (kind := _kind(each))]

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        for field, fits, _name in self.members:
            if fits(value):
                return field.deserialize(value)
        raise marshmallow.ValidationError(f"Must be {', or '.join(name for *_, name in self.members)}.")


def _kind(info: shapes.Type) -> tuple[Callable[[Any], bool], str] | None:
    """Whether a value is meant as this type, and what to call it. Other types' unions are left to msgspec."""
    match info:
        case shapes.Metadata():
            return _kind(info.type)
        case shapes.LiteralType(values=values):
            return values.__contains__, ", ".join(f'"{each}"' for each in values)
        case shapes.IntType():
            return (lambda value: isinstance(value, int | float)), "a whole number"
        case shapes.CollectionType():
            return (lambda value: isinstance(value, list | tuple)), "a list"
        case shapes.StructType(array_like=False, tag=None):
            return (lambda value: isinstance(value, Mapping)), "an object"
    return None


def _field(info: shapes.Type, **options: Any) -> fields.Field[Any]:
    match info:
        case shapes.Metadata():
            return _field(info.type, **options)
        case shapes.UnionType():
            members = [each for each in info.types if each != shapes.NoneType()]
            if len(members) > 1 and all(map(_kind, members)):
                return _Either(members, **options, allow_none=info.includes_none)
            only = members[0] if len(members) == 1 else shapes.AnyType()
            return _field(only, **options, allow_none=info.includes_none)
        case shapes.BoolType():
            return _Boolean(**options)
        case shapes.IntType():
            low = -SAFE_INTEGER if info.ge is None else info.ge
            high = SAFE_INTEGER if info.le is None else info.le
            in_range = validate.Range(low, high, error="Must be from {min} to {max}.")
            return _Integer(strict=True, validate=in_range, **options)
        case shapes.StrType():
            return fields.String(validate=_length(info), **options)
        case shapes.LiteralType():
            return fields.Raw(validate=validate.OneOf(info.values), **options)
        case shapes.CollectionType():
            return _List(_field(info.item_type), validate=_length(info), **options)
        case shapes.StructType(array_like=False):
            return fields.Nested(schema_for(info.cls), **options)
        case shapes.DictType():
            return fields.Dict(error_messages={"invalid": "Must be an object."}, **options)
    return fields.Raw(**options)


def _length(info: shapes.StrType | shapes.CollectionType) -> validate.Length | None:
    unlimited = info.min_length is None and info.max_length is None
    return None if unlimited else validate.Length(info.min_length, info.max_length)


def _flattened(messages: Any, path: str) -> Iterator[tuple[str, str]]:
    if not isinstance(messages, Mapping):
        yield path, messages if isinstance(messages, str) else " ".join(map(str, messages))
        return
    for key, inner in messages.items():
        if isinstance(key, int):
            yield from _flattened(inner, f"{path}[{key}]")
        else:
            yield from _flattened(inner, path if key == "_schema" else f"{path}.{key}".lstrip("."))
