"""The log holds only what every language reads alike, so that anybody's hash of it is the same."""

from typing import Any

import msgspec

from domain.kernel import Invalid, phrase

LARGEST = 2**53 - 1
DEEPEST = 16


def check_portable(value: Any) -> None:
    """Refuse fractions, huge numbers, broken text and keys that are not ASCII."""
    try:
        _check(msgspec.to_builtins(value), DEEPEST)
    except UnicodeEncodeError as error:
        raise Invalid(
            phrase("json.bad_text", "Text must be valid Unicode, and the names of fields must be ASCII.")
        ) from error
    except RecursionError as error:
        raise Invalid(phrase("json.too_deep", "That is nested too deeply.")) from error


def _check(value: Any, depth: int) -> None:
    if not depth:
        raise RecursionError
    if isinstance(value, str):
        value.encode()
    elif isinstance(value, float) or (isinstance(value, int) and abs(value) > LARGEST):
        raise Invalid(
            phrase(
                "json.bad_number",
                "Numbers must be whole, and no further from 0 than {largest}.",
                largest=LARGEST,
            )
        )
    elif isinstance(value, dict):
        for key, item in value.items():
            str(key).encode("ascii")
            _check(item, depth - 1)
    elif isinstance(value, list | tuple):
        for item in value:
            _check(item, depth - 1)
