"""Keeps what later versions added out of a game of an earlier one."""

from typing import Any

import msgspec

from domain import registry
from domain.kernel import Command, Invalid, Options, Ruleset, Told, phrase
from domain.kernel.since import later_fields
from domain.table.commands import Dispute


def check_fields(ruleset: Ruleset, raw: Any, shape: type[Any], within: str = "") -> None:
    """Refuse a field that this version lacks, and say which version to ask for."""
    for path, added in later_fields(raw, shape, ruleset.table_version).items():
        having = [
            each.version for each in registry.versions(ruleset.id).values() if each.table_version >= added
        ]
        remedy = f" Ask for version {min(having)} when you create the game." if having else ""
        raise Invalid(
            phrase(
                "field.too_new",
                "Version {version} of {ruleset} has no `{field}`.{first_version}",
                version=ruleset.version,
                ruleset=Told(ruleset.id, ruleset.name),
                field=within + path,
                first_version=Told(min(having, default=None), remedy),
            )
        )


def check_command(ruleset: Ruleset, command: Command) -> None:
    if len(raw := msgspec.to_builtins(command)) > 1:  # Most have only a type.
        check_fields(ruleset, raw, type(command))
    if isinstance(command, Dispute) and ruleset.correction:
        check_fields(ruleset, command.correction, ruleset.correction, "correction.")


def options_as_json(ruleset: Ruleset, options: Options) -> dict[str, Any]:
    """Every option that this version has, defaults included."""
    filled: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(options))
    later = later_fields(filled, ruleset.options, ruleset.table_version)
    return {name: value for name, value in filled.items() if name not in later}
