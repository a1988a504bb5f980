"""From Structs to named JSON Schemas."""

import inspect
import re
from collections.abc import Iterable, Mapping
from importlib.resources import files
from typing import Any

import msgspec
import yaml
from msgspec import inspect as shapes

from domain.kernel import Command, Event
from domain.kernel.commands import fixed_fields

Schema = dict[str, Any]

PREFIXES = {"domain.kernel": "", "domain.table": "", "records.report": "Audit"}
"""Any other name in `domain` starts with that of its game."""

GLOSSARY = files(__package__) / "glossary.yaml"
TIMES = ("created", "deadline", "expires", "now", "time")


def ref(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def nullable(schema: Schema) -> Schema:
    if isinstance(schema.get("type"), str) and not {"const", "enum", "items"} & set(schema):
        return {**schema, "type": [schema["type"], "null"]}
    return {"anyOf": [schema, {"type": "null"}]}


def one_of(field: str, members: Mapping[str, Schema], description: str) -> Schema:
    """A union that `field` tells apart."""
    mapping = {value: member["$ref"] for value, member in members.items()}
    return {
        "description": description,
        "oneOf": list(members.values()),
        "discriminator": {"propertyName": field, "mapping": mapping},
    }


def constant(value: str) -> Schema:
    return {"type": "string", "const": value}


def pascal(*words: object) -> str:
    return "".join(part[:1].upper() + part[1:] for word in words for part in re.split(r"[\W_]+", str(word)))


def name_of(shape: type[Any], family: str = "") -> str:
    """A member of a family is named after its tag, so that renaming its class breaks no generated client."""
    layer, package, *_ = shape.__module__.split(".")
    prefix = PREFIXES.get(f"{layer}.{package}", pascal(package) if layer == "domain" else "")
    tag = shape.__struct_config__.tag
    if Command in shape.__mro__[1:]:
        name = pascal(tag, *fixed_fields(shape).values(), "command")
    elif Event in shape.__mro__[1:]:
        name = pascal(tag, "event")
    else:
        name = pascal(tag, family) if family else shape.__name__
    return prefix + name.removeprefix(prefix)


class Components:
    """Collects a schema for every Struct that it meets.

    The layers below cannot name a ruleset's shapes, so they leave some fields as `Any` or `dict`.
    `loose_fields` gives those their schemas, by field name.
    """

    def __init__(self, loose_fields: Mapping[str, Schema]) -> None:
        self.schemas: dict[str, Schema] = {}
        self._loose_fields = loose_fields
        self._glossary: dict[str, dict[str, str]] = yaml.safe_load(GLOSSARY.read_bytes())
        self.names: dict[type[Any], str] = {}

    def add(self, name: str, schema: Schema) -> Schema:
        if self.schemas.setdefault(name, schema) != schema:
            raise ValueError(f"Two different schemas are named {name}.")
        return ref(name)

    def struct(self, shape: type[Any], family: str = "") -> Schema:
        """A reference to the Struct's component."""
        if shape not in self.names:
            name = name_of(shape, family)
            if name in self.schemas:
                name += pascal("of", shape.__module__.rpartition(".")[2])
            self.names[shape], self.schemas[name] = name, {}
            self.schemas[name].update(self.body(shape))
        return ref(self.names[shape])

    def resolve(self, reference: Schema) -> Schema:
        return self.schemas[reference["$ref"].rpartition("/")[2]]

    def body(self, shape: type[Any], **replaced: Schema) -> Schema:
        """The Struct's own schema, with other schemas for some of its fields."""
        info = shapes.type_info(shape)
        assert isinstance(info, shapes.StructType)
        described = {"description": inspect.cleandoc(shape.__doc__)} if shape.__doc__ else {}
        if info.array_like:
            return described | self._tuple(field.type for field in info.fields)
        properties = {info.tag_field: constant(str(info.tag))} if info.tag_field else {}
        required = list(properties)
        meanings = self._meanings(shape)
        for field in info.fields:
            name = field.encode_name
            schema = replaced.get(name) or self._field(field)
            properties[name] = schema | _given(description=meanings.get(name))
            if field.required or _always_sent(shape, field):
                required.append(name)
        schema = {**described, "type": "object", "properties": properties, "required": required}
        return schema | {"additionalProperties": False} if info.forbid_unknown_fields else schema

    def _meanings(self, shape: type[Any]) -> dict[str, str]:
        lineage = [
            each for each in reversed(shape.__mro__) if each.__module__.startswith(("domain", "records"))
        ]
        structs = [each for each in lineage if issubclass(each, msgspec.Struct)]
        return {
            name: text for each in structs for name, text in self._glossary.get(name_of(each), {}).items()
        }

    def _field(self, field: shapes.Field) -> Schema:
        schema = self._schema(field.type, field.encode_name)
        # Said in words, since generators take a `default` to mean that a client must send the field.
        if isinstance(field.default, int | str) and field.default != "" and "description" in schema:
            default = msgspec.json.encode(field.default).decode()
            schema = {**schema, "description": f"{schema['description']} Default: {default}."}
        return schema

    def _schema(self, info: shapes.Type, field: str) -> Schema:
        match info:
            case shapes.Metadata():
                return self._schema(info.type, field) | (info.extra_json_schema or {})
            case shapes.StructType() if info.cls in (Command, Event, msgspec.Struct):
                return self._loose(field)
            case shapes.StructType():
                # An event that is kept inside something else lacks the `text` that its component has.
                return self.body(info.cls) if issubclass(info.cls, Event) else self.struct(info.cls)
            case shapes.AnyType() | shapes.RawType() | shapes.DictType(value_type=shapes.AnyType()):
                return self._loose(field)
            case shapes.UnionType():
                union = self._union([each for each in info.types if each != shapes.NoneType()], field)
                return nullable(union) if info.includes_none else union
            case shapes.StrType() if field in TIMES:
                return {"type": "string", "format": "date-time"}
            case shapes.CollectionType():
                limits = _given(minItems=info.min_length, maxItems=info.max_length)
                return {"type": "array", "items": self._schema(info.item_type, field), **limits}
            case shapes.TupleType():
                return self._tuple(info.item_types)
            case shapes.DictType():
                return {"type": "object", "additionalProperties": self._schema(info.value_type, field)}
        return _scalar(info)

    def _union(self, members: list[shapes.Type], field: str) -> Schema:
        """Tagged Structs, such as the powers, become a component that is named after their common base."""
        if len(members) == 1:
            return self._schema(members[0], field)
        tagged = [each for each in members if isinstance(each, shapes.StructType) and each.tag_field]
        if tagged != members or issubclass(tagged[0].cls, Event):
            return {"anyOf": [self._schema(each, field) for each in members]}
        base = next(each for each in tagged[0].cls.__mro__ if all(issubclass(m.cls, each) for m in tagged))
        by_tag = {str(each.tag): self.struct(each.cls, base.__name__) for each in tagged}
        return self.add(
            name_of(base), one_of(str(tagged[0].tag_field), by_tag, f"Any {base.__name__.lower()}.")
        )

    def _loose(self, field: str) -> Schema:
        return dict(self._loose_fields.get(field) or ref("Json"))

    def _tuple(self, members: Iterable[shapes.Type]) -> Schema:
        """Generated clients mishandle `prefixItems`, so the order of a mixed tuple goes unsaid."""
        items = [self._schema(member, "") for member in members]
        distinct = [item for index, item in enumerate(items) if item not in items[:index]]
        item = {"anyOf": distinct} if distinct[1:] else distinct[0]
        return {"type": "array", "items": item, "minItems": len(items), "maxItems": len(items)}


def _always_sent(shape: type[msgspec.Struct], field: shapes.Field) -> bool:
    """Shapes that clients send are closed. The others carry every field, unless they omit defaults."""
    config = shape.__struct_config__
    unset = field.default is msgspec.NODEFAULT and field.default_factory is msgspec.NODEFAULT
    later = isinstance(field.type, shapes.Metadata) and "since" in (field.type.extra or {})
    return not (config.omit_defaults or config.forbid_unknown_fields or unset or later)


def _scalar(info: shapes.Type) -> Schema:
    match info:
        case shapes.BoolType():
            return {"type": "boolean"}
        case shapes.IntType() | shapes.FloatType():
            limits = _given(
                minimum=info.ge, maximum=info.le, exclusiveMinimum=info.gt, exclusiveMaximum=info.lt
            )
            return {"type": "integer" if isinstance(info, shapes.IntType) else "number", **limits}
        case shapes.StrType():
            limits = _given(minLength=info.min_length, maxLength=info.max_length, pattern=info.pattern)
            return {"type": "string", **limits}
        case shapes.LiteralType():
            return _choice(list(info.values))
        case shapes.EnumType():
            return _choice([member.value for member in info.cls])
        case shapes.NoneType():
            return {"type": "null"}
    raise TypeError(f"No JSON Schema is defined for {info}.")


def _choice(values: list[Any]) -> Schema:
    kind = "string" if isinstance(values[0], str) else "integer"
    return {"type": kind, "const": values[0]} if len(values) == 1 else {"type": kind, "enum": values}


def _given(**keywords: Any) -> Schema:
    return {keyword: value for keyword, value in keywords.items() if value is not None}
