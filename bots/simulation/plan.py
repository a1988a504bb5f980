"""What to simulate. A game depends on the plan and its own number, and on nothing else."""

import hashlib
from collections.abc import Sequence
from typing import Any

import msgspec

from domain import registry
from domain.kernel import Invalid
from domain.table.commands import Create, SeatRequest, Strategy
from domain.table.seating import Setup, opening_events


class Plan(msgspec.Struct, frozen=True):
    ruleset: str
    version: int
    bots: tuple[Strategy, ...]
    seed: str
    options: dict[str, Any]
    exports: bool = False

    def secret(self, purpose: int | str) -> bytes:
        return hashlib.sha256(f"{self.ruleset}:{self.seed}:{purpose}".encode()).digest()

    def creation(self) -> Create:
        return Create(self.ruleset, tuple(SeatRequest(bot=bot) for bot in self.bots), self.options)


def checked_plan(
    ruleset: str,
    bots: Sequence[Strategy],
    seed: str,
    options: dict[str, Any],
    *,
    exports: bool = False,
    version: registry.Version = None,
) -> Plan:
    """Raises the `Refusal` that creating such a game on a server would meet."""
    if options.get("max_minutes") is not None:
        raise Invalid("No time passes in a simulation, so max_minutes could never end it. Use max_rounds.")
    plan = Plan(ruleset, registry.ruleset(ruleset, version).version, tuple(bots), seed, options, exports)
    opening_events(Setup("trial", plan.creation(), version=plan.version), plan.secret(0))
    return plan
