"""Every phrase that the server can say, found in the source as gettext finds messages."""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

import domain
from service import clock

FOLDERS = (Path(domain.__file__).parent, Path(__file__).parent)


class PhraseBook(msgspec.Struct):
    """A code keeps its meaning and its values. Later releases add codes, and may improve the English."""

    phrases: Annotated[
        dict[str, str],
        Meta(description="By code. A template names each value, as `{name}` or `{name:kind}`."),
    ]


@cache
def phrase_book() -> PhraseBook:
    return PhraseBook(dict(sorted(phrases_in_source())))


def phrases_in_source() -> Iterator[tuple[str, str]]:
    for path in (path for folder in FOLDERS for path in folder.rglob("*.py")):
        if b"phrase(" in (source := path.read_bytes()):
            yield from _phrases(ast.parse(source))
            clock.give_way()


def _phrases(module: ast.Module) -> Iterator[tuple[str, str]]:
    for node in ast.walk(module):
        match node:
            case ast.Call(
                ast.Name("phrase") | ast.Attribute(attr="phrase"),
                [ast.Constant(str(code)), ast.Constant(str(template)), *_],
            ):
                yield code, template
