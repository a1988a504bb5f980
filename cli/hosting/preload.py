"""Readies a process that will run for long, so that no player waits for what it can do beforehand."""

import gc

from bots.registry import strategy
from domain import registry

COLLECTION_THRESHOLDS = (10_000, 2, 2)
"""Fewer young collections than Python's, but as many full ones: only those free an evicted table."""


def warm_up() -> None:
    for name in registry.RULESETS:
        registry.ruleset(name)
        strategy(name, "standard")
    gc.freeze()
    gc.set_threshold(*COLLECTION_THRESHOLDS)
