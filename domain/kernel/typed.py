"""What people type. From version 2 the rules are given only its digest, so that the words can be erased."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from msgspec import Meta
from msgspec import inspect as shapes

ERASED = "[erased]"
DIGEST = re.compile("#[0-9a-f]{39}")
"""What stands for some words. It is no longer than a name may be."""

_shape_of: Callable[[Any], shapes.Type] = cache(shapes.type_info)


class Typed(NamedTuple):
    what: str
    """What a refusal calls it."""
    blank: str = ERASED
    """What is shown once it is erased. `{}` is its key."""


Swap = Callable[[str, Typed, str], str]
"""From a text, its kind and its key to what takes its place."""


def typed(what: str, blank: str = ERASED) -> Meta:
    """Marks a text in a command or an option, as `Annotated[str, typed("A name")]`. No rule may read it."""
    return Meta(extra={"typed": Typed(what, blank)})


def swap_typed(raw: Any, shape: type[Any], swap: Swap) -> Any:
    """A copy of this JSON, with something else in place of each marked text."""
    return _swapped(raw, _shape_of(shape), swap, "")


def _swapped(raw: Any, shape: shapes.Type, swap: Swap, key: str) -> Any:
    match shape, raw:
        case shapes.Metadata(extra={"typed": kind}), str():
            return swap(raw, kind, key)
        case shapes.Metadata(type=inner), _:
            return _swapped(raw, inner, swap, key)
        case shapes.UnionType(types=members), _:
            for member in members:
                raw = _swapped(raw, member, swap, key)
        case shapes.CollectionType(item_type=inner), list() | tuple():
            return [_swapped(item, inner, swap, key) for item in raw]
        case shapes.DictType(value_type=inner), dict():
            return {name: _swapped(item, inner, swap, name) for name, item in raw.items()}
        case shapes.StructType(fields=fields, tag_field=field, tag=tag), dict() if raw.get(field, tag) == tag:
            given = [(each.encode_name, each.type) for each in fields if each.encode_name in raw]
            return raw | {name: _swapped(raw[name], inner, swap, name) for name, inner in given}
    return raw
