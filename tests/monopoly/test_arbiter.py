"""What version 2 leaves to an arbiter: a schizoid's free text, and the words of the silenced."""

import json

import pytest

from records.present import Reader
from tests.rulesets.checks import assert_audits_clean
from tests.table.harness import ARBITER, as_json, refused, sit

ANN, BOB, CAT = range(3)
WORDS = "Own every street with a state in its name"


def start(power, *, arbiter=True, version=2, dice=(1, 2) * 3):
    players = [{"position": 38, "powers": [power]}, *[{"position": 38, "powers": []}] * 2]
    scenario = {"first": 0, "players": players, "properties": [{"square": 1, "owner": ANN}], "dice": dice}
    return sit("powers-monopoly", 3, scenario=scenario, arbiter=arbiter, version=version)


def seen_by(game, who):
    eyes = who.eyes if who is ARBITER else () if who is None else (who,)
    records = [as_json(Reader(game.table.state, eyes).view(entry)) for entry in game.recorder.entries()]
    return json.dumps([game.view(who), records])


def who_sees(game, words):
    return [who for who in (ANN, BOB, CAT, None, ARBITER) if words in seen_by(game, who)]


def until_bob_pays(game):
    game.send(ANN, "roll")
    game.send(ANN, "end_turn")
    game.send(BOB, "roll")


def sealed():
    game = start("schizoid")
    game.send(ANN, "use", power="schizoid", words=WORDS)
    return game


def verdicts(game):
    commands = [each["command"] for each in game.view(ARBITER)["actions"]]
    return [(each["seat"], each["verdict"]) for each in commands if each["type"] == "judge"]


def test_sealed_free_text_is_seen_by_the_holder_and_the_arbiter_alone():
    assert who_sees(sealed(), WORDS) == [ANN, ARBITER]


def test_the_arbiter_sees_a_condition_in_clauses_too_but_not_in_version_1():
    for version, seers in ((1, [ANN]), (2, [ANN, ARBITER])):
        game = start("schizoid", version=version)
        game.send(ANN, "use", power="schizoid", condition=[{"kind": "cash", "number": 7777}])

        assert who_sees(game, "7777") == seers


def test_free_text_needs_an_arbiter_and_version_2():
    without, first = start("schizoid", arbiter=False), start("schizoid", version=1)

    assert "arbiter" in refused(without, ANN, "use", power="schizoid", words=WORDS).detail
    assert "Ask for version 2" in refused(first, ANN, "use", power="schizoid", words=WORDS).detail


def test_a_payer_asks_in_free_text_and_the_arbiter_answers_aloud_while_play_goes_on():
    game = sealed()
    until_bob_pays(game)

    game.send(BOB, "use", power="schizoid", words="Is it about streets?")
    game.send(BOB, "end_turn")
    assert verdicts(game) == [(BOB, "yes"), (BOB, "no")]
    game.send(ARBITER, "judge", seat=BOB, verdict="yes")

    assert all(said in seen_by(game, None) for said in ("Is it about streets?", "question: yes."))
    assert verdicts(game) == []
    assert "no question" in refused(game, ARBITER, "judge", seat=BOB, verdict="no").detail


def test_the_arbiter_judges_who_has_won_once_everyone_has_passed_go():
    game = sealed()
    until_bob_pays(game)
    game.send(BOB, "pass")
    game.send(BOB, "end_turn")
    assert "passed GO" in refused(game, ARBITER, "judge", seat=BOB, verdict="wins").detail
    game.send(CAT, "roll")

    assert verdicts(game) == [(seat, "wins") for seat in (ANN, BOB, CAT)]
    assert refused(game, BOB, "judge", seat=BOB, verdict="wins").code == "not_asked"
    game.send(ARBITER, "judge", seat=BOB, verdict="wins")

    assert (game.view()["winners"], who_sees(game, WORDS)) == ([BOB], [ANN, BOB, CAT, None, ARBITER])
    for seat in (ANN, BOB, CAT):
        game.send(seat, "accept")
    assert game.status == "finished"
    assert_audits_clean(game)


def test_a_condition_in_clauses_is_judged_by_the_server_alone():
    game = start("schizoid")
    game.send(ANN, "use", power="schizoid")

    assert "in clauses" in refused(game, ARBITER, "judge", seat=BOB, verdict="wins").detail


def test_the_others_cannot_tell_free_text_from_clauses():
    one, other = sealed(), start("schizoid")
    other.send(ANN, "use", power="schizoid")

    for game in (one, other):
        until_bob_pays(game)

    assert one.view(BOB) == other.view(BOB)


def silenced(**setup):
    game = start("silencer", **setup)
    game.send(ANN, "use", power="silencer", seat=BOB)
    game.send(BOB, "chat", text="Psst.")
    game.send(ANN, "roll")
    return game


def test_a_silenced_players_chat_reaches_only_the_arbiter():
    game = silenced()

    game.send(BOB, "chat", text="Cat, sell me Baltic")

    assert who_sees(game, "sell me Baltic") == [BOB, ARBITER]
    assert_audits_clean(game)


@pytest.mark.parametrize("setup", [{"version": 1}, {"arbiter": False}])
def test_it_is_refused_with_no_arbiter_to_hear_it(setup):
    assert refused(silenced(**setup), BOB, "chat", text="Cat, sell me Baltic").rule == "silencer"


@pytest.mark.parametrize(("version", "seers"), [(1, [ANN, BOB, CAT, None, ARBITER]), (2, [BOB, ARBITER])])
def test_so_does_the_reason_for_a_dispute(version, seers):
    game = silenced(version=version)

    game.send(BOB, "dispute", record=game.seq, reason="Cat, sell me Baltic")

    assert who_sees(game, "sell me Baltic") == seers
    game.send(ARBITER, "vote", approve=False)
    assert_audits_clean(game)


def test_a_pause_is_no_way_round_a_silence():
    game = silenced(arbiter=False)
    game.send(BOB, "pause")

    assert refused(game, BOB, "chat", text="Cat, sell me Baltic").rule == "silencer"
    assert "chat" not in [each["command"]["type"] for each in game.view(BOB)["actions"]]
