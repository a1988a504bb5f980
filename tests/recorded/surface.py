"""What a program can name outside the API: commands and flags, settings, and what `domain` offers."""

import inspect

import click
import msgspec

from cli.main import main
from domain import kernel, registry
from service.settings import Settings


def commands():
    yield from _flags("houserules", main)
    for name in main.list_commands(click.Context(main)):
        yield f"houserules {name}"
        yield from _flags(f"houserules {name}", main.get_command(click.Context(main), name))


def _flags(prefix, command):
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    for each in command.params:
        spellings = [f"argument {arguments.index(each) + 1}"] if each in arguments else each.opts
        for spelling in (*spellings, *each.secondary_opts):
            yield f"{prefix} {spelling}"
            yield from (f"{prefix} {spelling} {choice}" for choice in getattr(each.type, "choices", ()))
            yield from [f"{prefix} {spelling} may be left out"] * (not each.required)


def settings():
    return (f"setting {field.name}" for field in msgspec.structs.fields(Settings))


def python_names():
    yield "registry.RULESETS"
    for name in ("ruleset", "rulesets"):
        yield from _offered(f"registry.{name}", getattr(registry, name))
    for name in kernel.__all__:
        yield from _offered(f"kernel.{name}", getattr(kernel, name))


def _offered(name, value):
    yield name
    if inspect.isfunction(value):
        for place, each in enumerate(inspect.signature(value).parameters.values()):
            yield f"{name}({'*' if each.kind is each.KEYWORD_ONLY else place}: {each.name})"
    elif inspect.isclass(value) and value.__module__.startswith("domain."):
        ours = [each for each in value.__mro__ if each.__module__.startswith("domain.")]
        for member in {member for each in ours for member in (*vars(each), *inspect.get_annotations(each))}:
            if member == "__init__" or not member.startswith("_"):
                found = getattr(value, member, None)
                yield from _offered(f"{name}.{member}", found if inspect.isfunction(found) else None)


def listing():
    return {*commands(), *settings(), *python_names()}
