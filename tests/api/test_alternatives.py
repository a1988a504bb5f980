"""A field that takes one of several kinds of value says which, when it is given something else."""

import pytest

from tests.api.support import refused

BOARDS = 'Must be "uk", "us", "us-2008", or an object.'


@pytest.mark.parametrize(
    ("fields", "detail"),
    [
        ({"version": "2"}, '`version`: Must be a whole number, or "latest".'),
        ({"options": {"board": "london"}}, f"`options.board`: {BOARDS}"),
        ({"options": {"board": 5}}, f"`options.board`: {BOARDS}"),
        ({"options": {"board": {"base": "fr"}}}, "`options.board.base`: Must be one of: uk, us, us-2008."),
        (
            {"options": {"board": {"curency": "€"}}},
            "`options.board.curency`: Unknown field. Did you mean `currency`?",
        ),
        ({"options": {"deal": "fair"}}, '`options.deal`: Must be "balanced", "random", or a list.'),
    ],
)
def test_a_refusal_names_the_field_and_what_it_takes(api, fields, detail):
    body = {"ruleset": "powers-monopoly", "version": 2, "seats": [{"name": "Ann"}, {}]} | fields

    assert refused(api.post("/v1/games", json=body), 422, "invalid")["detail"] == detail
