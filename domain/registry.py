"""Every version of every game that the platform hosts. A game is imported when it is first needed."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Literal

from domain.kernel import Invalid, Ruleset, Told, phrase
from domain.kernel.words import listed

RULESETS = {
    "powers-monopoly": "domain.monopoly.ruleset:WITH_POWERS",
    "monopoly": "domain.monopoly.ruleset:CLASSIC",
    "sorry-democrat": "domain.sorry.ruleset:VERSIONS",
    "politricks": "domain.politricks.ruleset:VERSIONS",
}
"""Each line names a `Ruleset` class, or a tuple with a class for each version."""

Version = int | Literal["latest"] | None


def ruleset(name: str, version: Version = None) -> Ruleset:
    """With no `version` this is the first, so that no program meets new rules without asking for them."""
    known = versions(name)
    if version is None or version == "latest":
        version = min(known) if version is None else max(known)
    if version not in known:
        raise Invalid(
            phrase(
                "ruleset.unknown_version",
                "This release has no version {version} of {ruleset}. It has {known}.",
                version=version,
                ruleset=name,
                known=Told(list(known), listed(map(str, known))),
            ),
            code="unknown_ruleset",
        )
    return known[version]


def version_named(text: str | None) -> Version:
    """From a query string or a command line."""
    if text is None:
        return None
    if text == "latest":
        return "latest"
    if not text.isdecimal() or len(text) > 9:
        raise Invalid(
            phrase("ruleset.bad_version", "A version is a number, or `latest`."), code="unknown_ruleset"
        )
    return int(text)


def versions(name: str) -> Mapping[int, Ruleset]:
    if name not in RULESETS:
        raise Invalid(
            phrase(
                "ruleset.unknown",
                "There is no ruleset {given:quoted}. There are: {known:list}.",
                given=name,
                known=list(RULESETS),
            ),
            code="unknown_ruleset",
        )
    return _load(RULESETS[name])


def rulesets(version: Version = None) -> list[Ruleset]:
    """One version of each game."""
    return [ruleset(name, version) for name in RULESETS]


def every_version() -> list[Ruleset]:
    """The oldest first."""
    return sorted(
        (each for name in RULESETS for each in versions(name).values()), key=lambda each: each.version
    )


@cache
def _load(line: str) -> dict[int, Ruleset]:
    module, _, attribute = line.partition(":")
    named = getattr(import_module(module), attribute)
    return {each.version: each() for each in (named if isinstance(named, tuple) else (named,))}
