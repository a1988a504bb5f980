"""Reading back what was stored. A shape's `Meta` limits are for requests, and are no part of the stored format.

The rules also make commands and events of their own, which no limit has met, and a limit may change. So what
breaks one is read as a twin of its shape that has none, and then rebuilt as the shape itself.
"""

from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

import msgspec

T = TypeVar("T")


def read_back(raw: Any, shape: type[T]) -> T:
    """Like `msgspec.convert`, it insists on the types and the names of fields."""
    try:
        return msgspec.convert(raw, shape)
    except msgspec.ValidationError:
        value: T = _rebuilt(msgspec.convert(raw, _twin_type(shape)))
        return value


def unpacker(shape: type[T]) -> Callable[[bytes], T]:
    """The same, from MessagePack. Keep the result: hashing a union of all events costs more than a read."""
    decode = msgspec.msgpack.Decoder(shape).decode

    def unpack(data: bytes) -> T:
        try:
            return decode(data)
        except msgspec.ValidationError:
            return read_back(msgspec.msgpack.decode(data), shape)

    return unpack


def _unlimited(shape: Any, within: frozenset[Any] = frozenset()) -> Any:
    origin, parts = get_origin(shape), get_args(shape)
    if origin is Annotated:
        return _unlimited(parts[0], within)
    if isinstance(origin or shape, type(msgspec.Struct)) and shape not in within:
        return _twin(shape, within | {shape})
    if origin in (None, Literal):
        return shape
    return (Union if origin is UnionType else origin)[tuple(_unlimited(part, within) for part in parts)]


_twin_type: Callable[[Any], Any] = cache(_unlimited)


def _twin(shape: Any, within: frozenset[Any]) -> type[msgspec.Struct]:
    original = get_origin(shape) or shape
    config = original.__struct_config__
    fields = msgspec.structs.fields(shape)
    return msgspec.defstruct(
        original.__name__,
        [(each.name, _unlimited(each.type, within), _default(each)) for each in fields],
        rename={each.name: each.encode_name for each in fields},
        namespace={"twin_of": original},
        kw_only=True,
        frozen=True,
        tag=config.tag,
        tag_field=config.tag_field,
        array_like=config.array_like,
        forbid_unknown_fields=config.forbid_unknown_fields,
    )


def _default(field: msgspec.structs.FieldInfo) -> Any:
    made = field.default_factory
    return field.default if made is msgspec.NODEFAULT else msgspec.field(default_factory=made)


def _rebuilt(value: Any) -> Any:
    """A Struct's constructor checks nothing."""
    if hasattr(value, "twin_of"):
        return value.twin_of(**_rebuilt(msgspec.structs.asdict(value)))
    if isinstance(value, dict):
        return {key: _rebuilt(item) for key, item in value.items()}
    if type(value) in (list, tuple, set, frozenset):
        return type(value)(map(_rebuilt, value))
    return value
