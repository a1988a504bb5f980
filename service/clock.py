"""The one place where the wall clock is read."""

import time


def now() -> int:
    return time.time_ns() // 1_000_000


def give_way() -> None:
    """An API process switches between requests only when one waits, so long work must do so now and then."""
    time.sleep(0.001)
