"""Versions of a ruleset, side by side in one process."""

import pytest

from domain import registry
from records.audit import audit
from tests.api.support import ok, refused


def audited(game):
    return audit(game.get("/export").content)


@pytest.mark.parametrize("name", registry.RULESETS)
def test_both_versions_are_played_in_turns_and_audit_under_their_own_rules(api, name):
    seats = registry.ruleset(name).seats[0]
    games = [api.open(name, seats, version=version, max_rounds=2) for version in (None, "latest")]

    plays = [game.play(5000) for game in games]
    while [reply for play in plays if (reply := next(play, None))]:
        pass

    assert [(game.view()["status"], game.view()["version"]) for game in games] == [
        ("finished", 1),
        ("finished", 2),
    ]
    assert [(report.verdict, report.version) for report in map(audited, games)] == [
        ("valid", 1),
        ("valid", 2),
    ]


@pytest.mark.parametrize("version", [1, 2])
def test_a_fork_and_a_rematch_keep_the_version(api, version):
    game = api.finished_game(version=version)

    sequels = [ok(game.post("/forks", body={"at": 1})), ok(game.post("/rematch", game.token, {}))]

    assert [ok(api.get(f"/v1/games/{each['id']}"))["version"] for each in sequels] == [version, version]


@pytest.mark.parametrize(("query", "version"), [("", 1), ("?version=1", 1), ("?version=latest", 2)])
def test_a_ruleset_is_described_in_the_version_asked_for(api, query, version):
    described = ok(api.get(f"/v1/rulesets/monopoly{query}"))

    assert (described["version"], described["versions"]) == (version, [1, 2])


@pytest.mark.parametrize("version", ["3", "0", "newest", "²", "9" * 5000])
def test_a_version_that_does_not_exist_has_no_description(api, version):
    refused(api.get("/v1/rulesets/monopoly", params={"version": version}), 404, "no_such_ruleset")


def test_a_game_of_an_unknown_version_is_refused_with_the_versions_that_there_are(api):
    reply = api.post("/v1/games", json={"ruleset": "monopoly", "version": 3, "seats": [{}, {}]})

    assert "It has 1 and 2." in refused(reply, 422, "unknown_ruleset")["detail"]


@pytest.mark.parametrize("name", registry.RULESETS)
def test_each_option_that_version_1_lacks_is_refused_with_the_version_to_ask_for(api, name):
    first, latest = (ok(api.get(f"/v1/rulesets/{name}?version={each}")) for each in (1, "latest"))
    added = {option: value for option, value in latest["options"].items() if option not in first["options"]}
    assert added
    assert first["options_schema"]["properties"].keys() == first["options"].keys()

    for option, value in added.items():
        body = {"ruleset": name, "seats": [{}] * first["min_seats"], "options": {option: value}}
        detail = refused(api.post("/v1/games", json=body), 422, "invalid")["detail"]
        assert f"has no `options.{option}`. Ask for version 2" in detail
