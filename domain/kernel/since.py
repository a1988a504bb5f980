"""Fields that a later version added to a shape which all versions share."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from msgspec import Meta
from msgspec import inspect as shapes

_shape_of: Callable[[Any], shapes.Type] = cache(shapes.type_info)


def since(table_version: int) -> Meta:
    """Marks a field, as `Annotated[T, since(2)]`. Its default must leave earlier versions' play as it was."""
    return Meta(extra={"since": table_version}, extra_json_schema={"x-since-version": table_version})


def later_fields(raw: Any, shape: type[Any], table_version: int) -> dict[str, int]:
    """The path of each field of this JSON that the version lacks, with the version that brought it."""
    return dict(_later(raw, _shape_of(shape), table_version, ""))


def _later(raw: Any, shape: shapes.Type, version: int, path: str) -> Iterator[tuple[str, int]]:
    match shape, raw:
        case shapes.Metadata(extra={"since": added}), _ if added > version:
            yield path, added
        case shapes.Metadata(type=inner), _:
            yield from _later(raw, inner, version, path)
        case shapes.UnionType(types=members), _:
            for member in members:
                yield from _later(raw, member, version, path)
        case shapes.CollectionType(item_type=inner), list() | tuple():
            for index, item in enumerate(raw):
                yield from _later(item, inner, version, f"{path}[{index}]")
        case shapes.StructType(fields=fields, tag_field=key, tag=tag), dict() if raw.get(key, tag) == tag:
            for field in fields:
                if (name := field.encode_name) in raw:
                    yield from _later(raw[name], field.type, version, f"{path}.{name}".lstrip("."))
