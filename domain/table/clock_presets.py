"""The option `clocks`, which sets them all at once, and the default that follows from them."""

from typing import Any

from domain.kernel import Options

HOUR = 3600
DAY = 24 * HOUR

CLOCKS = ("turn_seconds", "answer_seconds", "interval_seconds", "closing_seconds", "arbiter_seconds")
PRESETS: dict[str | None, tuple[int | None, ...]] = {
    "none": (None, None, None, 120, None),
    "quick": (30, 15, 45, 30, 300),
    "standard": (120, 30, 180, 120, 900),
    "post": (DAY, DAY, DAY, DAY, 2 * DAY),
}

LEAST_ABSENCE_SECONDS = 300


def preset(options: Options) -> dict[str, Any]:
    return dict(zip(CLOCKS, PRESETS[options.clocks], strict=True)) if options.clocks else {}


def absence_seconds(options: Options) -> int:
    if options.absence_seconds:
        return options.absence_seconds
    return DAY if options.turn_seconds is None else max(LEAST_ABSENCE_SECONDS, options.turn_seconds)
