"""RFC 6902 patches from one JSON document to the next.

They are made from the encoded documents, so a part that has not changed costs one comparison of bytes. The
`jsonpatch` package takes over ten times as long on a view, and its patches are no shorter.
"""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, Raw

_encode = msgspec.json.Encoder().encode
_members = msgspec.json.Decoder(dict[str, Raw]).decode
_items = msgspec.json.Decoder(list[Raw]).decode

OBJECT, ARRAY = b"{["


class PatchOperation(msgspec.Struct):
    """One step of an RFC 6902 patch. A `remove` has no `value`."""

    op: Literal["add", "remove", "replace"]
    path: Annotated[str, Meta(description="A JSON Pointer into the view.")]
    value: Any = UNSET


def patch(before: bytes, after: bytes) -> bytes:
    """Both are objects, with no space before them."""
    return _encode(list(_in_object(_members(before), _members(after), "")))


def _changes(before: Raw, after: Raw, path: str) -> list[PatchOperation]:
    """Changes to the parts of a value, or a new value if that is shorter."""
    if before == after:
        return []
    whole = [PatchOperation("replace", path, after)]
    kinds = {memoryview(before)[0], memoryview(after)[0]}
    if kinds == {OBJECT}:
        parts = list(_in_object(_members(before), _members(after), path))
    elif kinds == {ARRAY}:
        parts = list(_in_array(_items(before), _items(after), path))
    else:
        return whole
    return whole if len(parts) > 1 and len(_encode(whole)) <= len(_encode(parts)) else parts


def _in_object(before: dict[str, Raw], after: dict[str, Raw], path: str) -> Iterator[PatchOperation]:
    for name in before:
        if name not in after:
            yield PatchOperation("remove", _pointer(path, name))
    for name, value in after.items():
        if name not in before:
            yield PatchOperation("add", _pointer(path, name), value)
        elif before[name] != value:
            yield from _changes(before[name], value, _pointer(path, name))


def _in_array(before: list[Raw], after: list[Raw], path: str) -> Iterator[PatchOperation]:
    """A shared ending is set aside, so that one item coming or going does not change all after it."""
    while before and after and before[-1] == after[-1]:
        del before[-1], after[-1]
    for index, (old, new) in enumerate(zip(before, after, strict=False)):
        yield from _changes(old, new, f"{path}/{index}")
    for _ in before[len(after) :]:
        yield PatchOperation("remove", f"{path}/{len(after)}")
    for index in range(len(before), len(after)):
        yield PatchOperation("add", f"{path}/{index}", after[index])


def _pointer(path: str, name: str) -> str:
    return f"{path}/{name.replace('~', '~0').replace('/', '~1')}"
