from tests.api.support import ok, refused


def test_a_games_materials_are_its_rulesets_on_its_own_board(api):
    game = api.open(version=2, board={"base": "uk", "names": {"39": "Our House"}, "currency": "€"})

    own, usual = ok(game.get("/materials")), ok(api.get("/v1/rulesets/monopoly?version=2"))

    assert [square["name"] for square in own["board"][37:]] == ["Park Lane", "Super Tax", "Our House"]
    assert (own["currency"], own["board"][38]["tax"], own["income_tax_rate"]) == ("€", 100, None)
    assert {"Advance to Our House.", "Poor tax: pay €15."} <= {
        card["text"] for card in own["cards"]["chance"]
    }
    assert (own.keys(), own["id"], own["version"]) == (usual.keys(), "monopoly", 2)
    assert (usual["board"][39]["name"], usual["editions"]["uk"]["names"][39]) == ("Boardwalk", "Mayfair")


def test_a_game_with_no_choice_of_board_has_its_rulesets_materials(api):
    game = api.open("sorry-democrat", 4)

    assert ok(game.get("/materials")) == ok(api.get("/v1/rulesets/sorry-democrat"))
    refused(api.get("/v1/games/nowhere/materials"), 404, "no_such_game")


def test_records_a_fork_and_a_rematch_keep_the_board(api):
    game = api.open(version=2, board="uk", scenario={"first": 0, "dice": [1, 2]})
    game.send(0, "roll")
    game.send(0, "buy")
    game.send(1, "resign")

    told = [event["text"] for record in ok(game.get("/records"))["records"] for event in record["events"]]
    assert "Ann pays the Bank £60 for the deed on Whitechapel Road." in told
    for path, body in (("/forks", {"at": 2}), ("/rematch", {})):
        other = ok(game.post(path, game.token, body))
        assert ok(api.get(f"/v1/games/{other['id']}/materials"))["currency"] == "£"
