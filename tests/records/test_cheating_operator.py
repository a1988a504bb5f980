"""The operator holds the seed and the server's key, and writes whatever log it likes."""

import json

import pytest
from click.testing import CliRunner

from cli.main import main
from domain.kernel import Refusal
from records.audit import audit
from records.signing import FRESH_FOR
from tests.records.forging import VERIFIER, lines_of, resealed
from tests.records.keyed import ANN, OPERATOR, Player, join, opened, prompt_of, record, started
from tests.support.node import run_node
from tests.table.harness import KEYRING, kinds, refused, sit
from tests.table.shorthand import audited
from tests.table.strangers import NO_CLOCKS, offered, replace_seat


def flags(report):
    """These games are ended early, and so are scored."""
    return {(each.flag, each.seat) for each in report.flags if each.flag != "scored"}


def objection(game):
    """What the audit says, which is the same during the game and after it."""
    running = audit(game.export()).problem
    game.recorder.keep(game.table.abandon("the test is over", game.now))
    finished = audit(game.export()).problem
    assert (running, finished.check, finished.record) == (finished, "actor", game.seq - 1)
    return finished.message


def pinned(game, tmp_path, *pins):
    audited(game)
    (tmp_path / "game.jsonl").write_bytes(game.export())
    result = CliRunner().invoke(
        main, ["audit", str(tmp_path / "game.jsonl"), *(f"--seat-key={each}" for each in pins)]
    )
    return result.exit_code, result.output


def drawn(game):
    return [draw.value for each in game.log for draw in each.draws]


# Commands


def test_a_game_that_a_keyed_seat_really_played_is_valid_and_its_timeouts_are_counted(tmp_path):
    game = started(turn_seconds=30)
    ANN.send(game, "roll", prompt=prompt_of(game, 0)["id"])
    game.wait(30)
    ANN.send(game.reload(), "raise_hand")

    report = audited(game)

    assert [(each.seat, each.key, each.signed, each.timeouts) for each in report.keyed] == [
        (0, ANN.key, 3, 1)
    ]
    assert (flags(report), report.revealed) == (set(), [0])
    assert pinned(game, tmp_path, f"0={ANN.key}", f"game-0:0={ANN.key.upper()}")[0] == 0


def test_it_cannot_invent_a_command():
    game = started()
    record(game, 0, {"type": "roll"})

    assert "need a `signature`" in objection(game)


def test_it_cannot_sign_for_the_seat():
    game = started()
    Player("Op", 0).send(game, "roll")

    assert "did not sign" in objection(game)


@pytest.mark.parametrize("kept_beside", [False, True])
def test_it_cannot_put_a_signature_on_another_command(kept_beside):
    game = started()
    command, signature = ANN.sign(game, "raise_hand")
    record(game, 0, {"type": "roll"}, signature | {"command": command if kept_beside else None})

    assert ("signs another command" if kept_beside else "did not sign") in objection(game)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [({}, "next `counter`"), ({"counter": 3}, "did not sign"), ({"repeat": 1}, "own repeats")],
)
def test_it_cannot_replay_a_command(change, complaint):
    game = started()
    command, signature = ANN.sign(game, "raise_hand", when="always")
    record(game, 0, command, signature)
    record(game, 0, command, signature | change)

    assert complaint in objection(game)


def test_it_cannot_drop_one_command_and_keep_the_next():
    game = started()
    second = ANN.signature(game.view(), game.recorder.entries()[-1].hash, {"type": "roll"}, counter=3)
    record(game, 0, {"type": "roll"}, second)
    game.recorder.keep(game.table.abandon("the test is over", game.now))

    assert "is 2, not 3" in audit(game.export()).problem.message


@pytest.mark.parametrize("named", [True, False])
def test_it_cannot_move_an_answer_to_a_later_question(named):
    game = started(turn_seconds=30)
    _, signature = ANN.sign(game, "roll", **({"prompt": prompt_of(game, 0)["id"]} if named else {}))
    game.wait(4 * 30)
    record(game, 0, {"type": "roll"}, signature)

    assert ("the answer to prompt" if named else "must be signed `after`") in objection(game)


def test_it_cannot_keep_an_unasked_command_for_much_later():
    game = started()
    signed = ANN.sign(game, "raise_hand")
    for _ in range(FRESH_FOR):
        game.send(1, "chat", text="Hm")
    record(game, 0, *signed)

    assert "must be signed `after`" in objection(game)


def test_somebody_else_moving_first_does_not_spoil_a_signature():
    game = started()
    signed = ANN.sign(game, "roll", prompt=prompt_of(game, 0)["id"])
    for _ in range(FRESH_FOR + 1):
        game.send(1, "chat", text="Hm")
    record(game, 0, *signed)

    assert audited(game).keyed[0].signed == 2


def test_it_cannot_move_a_command_to_another_game():
    game, other = started(), started(seed=1)
    record(game, 0, *ANN.sign(other, "roll"))

    assert "did not sign" in objection(game)


def test_it_cannot_rewrite_what_came_before_a_signed_command():
    game = started()
    game.send(1, "chat", text="I will not build")
    ANN.send(game, "roll")
    audited(game)
    header, records, _ = lines_of(game.export())
    records[3]["command"]["text"] = records[3]["events"][0]["message"] = "I may build"

    problem = audit(resealed(header, records, KEYRING), [KEYRING.key]).problem

    assert (problem.check, problem.record) == ("actor", 5)


def test_a_secret_commands_signature_is_hidden_with_it():
    game = started()
    command, signature = ANN.sign(game, "standing_answer", preset="recommended")
    record(game, 0, command, signature)
    ANN.send(game, "roll")

    assert signature["value"] not in json.dumps(game.records(1)) + game.export().decode()
    assert audit(game.export()).problem is None
    assert audited(game).keyed[0].signed == 3
    assert signature["value"] in game.export().decode()


# Keys


def test_a_key_that_the_old_one_signed_for_needs_no_flag(tmp_path):
    game, new = started(), Player("Ann's new phone", 0)
    ANN.send(game, "rekey", key=new.key)
    new.send(game, "roll")

    assert flags(audited(game)) == set()
    assert pinned(game, tmp_path, f"0={ANN.key}")[0] == 0


@pytest.mark.parametrize("key", [OPERATOR.key, None])
def test_swapping_or_removing_the_key_is_flagged_and_breaks_the_pin(tmp_path, key):
    game = started()
    record(game, 0, {"type": "rekey", "key": key})
    record(game, 0, *(Player("Op", 0).sign(game, "roll") if key else [{"type": "roll"}]))

    assert flags(audited(game)) == {("rekeyed", 0)}
    assert pinned(game, tmp_path, f"0={ANN.key}")[0] == 1


def test_a_key_of_its_own_from_the_start_breaks_the_pin_even_if_it_is_handed_back(tmp_path):
    impostor = Player("Op", 0)
    game = sit("monopoly", [{"name": "Ann", "key": impostor.key}, {"bot": "standard"}], version=2)
    impostor.send(game, "rekey", key=ANN.key)

    code, output = pinned(game, tmp_path, f"0={ANN.key}")
    assert (code, "Another key has signed for seat 0" in output) == (1, True)
    assert "Seat 1 has no key" in pinned(game, tmp_path, f"1={ANN.key}")[1]
    assert "has no export" in pinned(game, tmp_path, f"other:0={ANN.key}")[1]
    assert pinned(game, tmp_path, "Ann")[0] == 2


@pytest.mark.parametrize("successor", ["bot", "invite"])
def test_a_handover_that_the_key_did_not_sign_is_flagged(tmp_path, successor):
    game = started(absence_seconds=300, **NO_CLOCKS)
    game.wait(300)
    replace_seat(game, 1, 0, successor)
    if successor == "invite":
        join(game, 0, name="Guest")
    record(game, 0, {"type": "roll"})

    assert ("rekeyed", 0) in flags(audited(game))
    assert pinned(game, tmp_path, f"0={ANN.key}")[0] == 1


def test_a_stand_in_that_the_key_asked_for_moves_but_cannot_speak_for_the_seat():
    game = started()
    ANN.send(game, "hand_to_bot")
    record(game, 0, {"type": "roll"})
    assert flags(audit(game.export())) == {("stand_in", 0)}
    record(game, 0, {"type": "hand_to_bot", "bot": None})

    assert "need a `signature`" in objection(game)


# Dice


def deal(entropy, *, ann=ANN):
    game = sit("powers-monopoly", [ann.request, {}], version=2)
    join(game, 1, name="Op", entropy=entropy)
    return game


def test_joining_last_and_trying_values_shows_nothing_and_chooses_nothing():
    """All that the operator can try out is a game without Ann's entropy, or with a guess at it."""
    rehearsal, real, guess = deal("lucky"), deal("lucky"), deal("lucky", ann=Player("A guess", 0))
    assert (real.status, drawn(real)) == ("waiting", [])
    rehearsal.wait(300)
    Player("A guess", 0).reveal(guess)
    ANN.reveal(real)

    assert drawn(real) not in (drawn(rehearsal), drawn(guess))
    assert flags(audited(real)) == set()
    assert flags(audited(rehearsal)) == {("unrevealed", 0)}


def test_with_plain_entropy_alone_the_report_does_not_vouch_for_the_dice():
    game = sit("monopoly", [{"name": "Ann", "entropy": "mine"}, {}], version=2)
    game.join(1, "Op", "lucky")

    assert any("nobody chose the dice" in each for each in audited(game).not_checked)


def test_having_seen_her_entropy_it_can_neither_change_its_own_nor_sit_down_again():
    game = opened()
    join(game, 1, name="Op", commitment=OPERATOR.request["commitment"])
    ANN.reveal(game)

    assert "is not the seat's `commitment`" in refused(game, 1, "reveal", value="00" * 32).detail
    assert (refused(game, 1, "leave").code, "leave" in offered(game, 1)) == ("already_started", False)
    assert "game_started" in kinds(game.send(1, "reveal", value=None))
    assert flags(audited(game)) == {("unrevealed", 1)}


def test_having_seen_her_entropy_it_cannot_write_its_joining_again():
    honest, again = deal("first try"), deal("one that suits")
    record(again, 0, *ANN.sign(honest, "reveal", value=ANN.value, prompt=prompt_of(honest, 0)["id"]))

    assert "did not sign" in objection(again)


def test_nobody_reveals_before_the_table_is_full_or_twice():
    game = opened(seats=3)
    join(game, 1, **OPERATOR.request)
    assert refused(game, 0, "reveal", value=ANN.value).code == "not_asked"
    join(game, 2, name="Cy")
    asked, revealed = prompt_of(game, 0), ANN.reveal(game)

    again = refused(game.reload(), 0, "reveal", value=ANN.value, prompt=asked["id"])
    assert (again.code, again.detail.endswith(f"record {revealed.seq}.")) == ("prompt_closed", True)
    assert [each["seat"] for each in game.view()["prompts"]] == [1]


def test_a_seat_that_does_not_reveal_holds_the_others_up_only_for_the_time_of_absence():
    game = opened(absence_seconds=600)
    game.wait(1000)
    join(game, 1, name="Op")

    assert game.wait(599) == []
    assert kinds(game.wait(1)[0])[:2] == ["entropy_withheld", "game_started"]


@pytest.mark.parametrize(
    ("seat", "version", "complaint"),
    [
        (ANN.request, 1, "Ask for version 2"),
        (ANN.request | {"entropy": "x"}, 2, "not both"),
        ({"bot": "standard", "key": ANN.key}, 2, "not your own"),
        ({"key": ANN.key}, 2, "not your own"),
    ],
)
def test_a_key_or_a_commitment_that_could_not_work_is_refused(seat, version, complaint):
    with pytest.raises(Refusal, match=complaint):
        sit("monopoly", [seat, {}], version=version)


# Another language


def verdict(game, tmp_path, forge=lambda records: None):
    game.recorder.keep(game.table.abandon("the test is over", game.now))
    header, records, _ = lines_of(game.export())
    forge(records)
    (tmp_path / "game.jsonl").write_bytes(resealed(header, records, KEYRING))
    return run_node(VERIFIER, tmp_path / "game.jsonl", check=False).stdout


def test_the_independent_verifier_follows_keys_commitments_and_stand_ins(tmp_path):
    game, new = deal("lucky"), Player("Ann's new phone", 0)
    ANN.reveal(game)
    ANN.send(game, "rekey", key=new.key)
    new.send(game, "hand_to_bot")

    lines = verdict(game.play(30, "standard"), tmp_path).splitlines()

    assert (lines[0][:5], lines[1:]) == ("valid", [f"seat 0 has key {ANN.key}", f"seat 0 has key {new.key}"])


@pytest.mark.parametrize(
    ("cheat", "complaint"),
    [
        (lambda game, signed: record(game, 0, {"type": "roll"}), "it is not signed"),
        (lambda game, signed: record(game, 0, {"type": "roll"}, signed[1]), "wrong seat signature"),
        (lambda game, signed: [record(game, 0, *signed) for _ in range(2)], "wrong counter"),
        (lambda game, signed: record(game, 0, *signed), "it was signed for another place"),
    ],
)
def test_the_independent_verifier_catches_the_operator_too(tmp_path, cheat, complaint):
    game = started()
    signed = ANN.sign(game, "raise_hand")
    for _ in range(FRESH_FOR if "place" in complaint else 0):
        game.send(1, "chat", text="Hm")
    cheat(game, signed)

    assert verdict(game, tmp_path) == f"record {game.seq - 1}: {complaint}\n"


def test_the_independent_verifier_holds_a_seat_to_its_commitment(tmp_path):
    def reveal_something_else(records):
        records[2]["events"][0]["value"] = "00" * 32

    assert (
        verdict(started(), tmp_path, reveal_something_else)
        == "seat 0 revealed what it had not committed to\n"
    )
