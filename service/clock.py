"""The one place where the wall clock is read."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

AT_A_TIME = 50


def now() -> int:
    return time.time_ns() // 1_000_000


def give_way() -> None:
    """An API process switches between requests only when one waits, so long work must do so now and then."""
    time.sleep(0.001)


def giving_way(items: Iterable[T]) -> Iterator[T]:
    for number, item in enumerate(items, 1):
        yield item
        if number % AT_A_TIME == 0:
            give_way()
