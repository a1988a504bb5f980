from tests.api.support import ok, refused

WORDS = "Own a purple street"
SCENARIO = {
    "first": 0,
    "players": [{"position": 38, "powers": ["schizoid"]}, {"position": 38, "powers": []}],
    "properties": [{"square": 1, "owner": 0}],
    "dice": [1, 2, 1, 2],
}


def test_the_arbiters_token_reads_sealed_words_and_judges_them(api):
    game = api.open("powers-monopoly", scenario=SCENARIO, version=2, arbiter=True, closing_seconds=0)
    arbiter = game.created["arbiter_token"]
    game.send(0, "use", power="schizoid", words=WORDS)
    for seat, command in ((0, "roll"), (0, "end_turn"), (1, "roll")):
        game.send(seat, command)

    for path in ("", "/records", "/export"):
        assert [WORDS in game.get(path, who).text for who in (0, 1, None, arbiter)] == [
            True,
            False,
            False,
            True,
        ]
    verdict = ok(game.get("", arbiter))["actions"][0]["command"]
    refused(game.post("/commands", 1, verdict), 409, "not_asked")
    view = ok(game.post("/commands", arbiter, verdict))["game"]

    assert (view["status"], view["winners"]) == ("finished", [0])
