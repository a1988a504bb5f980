"""Option ids and secret bids over HTTP, where the next request may meet another process."""

import json
import re
from itertools import islice

import pytest

from tests.api.support import messages, refused

ANN, BOB, CY = range(3)


def test_an_option_that_another_seats_move_has_replaced_is_a_409_in_any_process(api, start):
    deeds = [{"square": 1, "owner": ANN}, {"square": 5, "owner": ANN}, {"square": 39, "owner": BOB}]
    game = api.open(scenario={"first": ANN, "dice": [4, 6], "properties": deeds}, version=2)
    for command in ("raise_hand", "roll", "end_turn"):
        game.send(ANN, command)
    swap = [{"from": ANN, "to": BOB, "squares": [5]}, {"from": BOB, "to": ANN, "squares": [39]}]
    game.send(ANN, "offer_trade", transfers=swap)
    prompt = game.prompt(ANN)
    assert (prompt["options"][2]["id"], prompt["options"][2]["command"]["square"]) == ("c", 5)

    game.send(BOB, "accept")

    elsewhere = game.through(start())
    refused(elsewhere.attempt(ANN, "choose", prompt=prompt["id"], option="c"), 409, "illegal")
    assert elsewhere.prompt(ANN)["options"] == game.prompt(ANN)["options"]


@pytest.mark.parametrize(
    ("auction", "bid"), [("open", {"amount": 1, "up_to": 1234}), ("sealed", {"amount": 1234})]
)
def test_a_secret_bid_is_in_no_view_record_or_stream_but_its_owners(api, start, auction, bid):
    game = api.open(seats=3, scenario={"first": ANN, "dice": [1, 2]}, version=2, auction=auction)
    game.send(ANN, "roll")
    game.send(ANN, "decline")
    game.send(BOB, "bid", **bid)
    last, reader = game.send(CY, "bid", amount=50)["record"]["seq"], start(heartbeat_seconds=0.2)

    def shown_to(seat):
        with reader.stream(
            "GET", f"{game.url}/stream", params={"view": 1}, headers=game.headers(seat)
        ) as stream:
            streamed = list(islice(messages(stream.iter_lines()), last))
        parts = game.view(seat), game.records(seat), streamed
        return [bool(re.search(r"\b1,?234\b", json.dumps(part))) for part in parts]

    assert shown_to(BOB) == [True] * 3
    assert shown_to(None) == shown_to(ANN) == shown_to(CY) == [False] * 3
