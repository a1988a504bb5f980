"""Deals so one-sided that whoever judges a game should hear of them. They decide nothing."""

from collections.abc import Callable, Sequence

import msgspec

from domain.kernel.events import Event


class Gift(msgspec.Struct, frozen=True):
    """What a seat gave and got in one deal, each in words."""

    seat: int
    gave: str
    got: str


GiftWatch = Callable[[Event], Sequence[Gift]]
"""Is shown a game's events in order, and answers each with the gifts that it completes."""
