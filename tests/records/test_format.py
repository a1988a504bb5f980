"""The hashes, the dice and the signature, as docs/export.md gives them to a stranger."""

import hashlib
import stat

import pytest
import rfc8785
from hypothesis import given, settings
from hypothesis import strategies as st

from domain import registry
from domain.kernel.chance import chance_key, nth_value
from records import codec
from records.canonical import canonical
from records.keys import KeyProblem, Keyring
from records.statistics import chi_square_tail
from tests.records.forging import VERIFIER, change_a_die, finished, lines_of, resealed, written
from tests.support.node import run_node
from tests.table.harness import KEYRING, sit

portable_values = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**53) + 1, 2**53 - 1) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(st.characters(max_codepoint=127)), inner),
    max_leaves=12,
)


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(portable_values)
def test_canonical_json_is_that_of_rfc_8785(value):
    assert canonical(value) == rfc8785.dumps(value)


def test_every_character_is_written_as_rfc_8785_writes_it():
    text = "".join(chr(point) for point in range(0x11000) if not 0xD800 <= point <= 0xDFFF)

    assert canonical(text) == rfc8785.dumps(text)


def test_the_documented_example_of_chance():
    """Its values were worked out with OpenSSL."""
    key = chance_key(bytes(range(32)), ["", "x"])

    assert key.hex() == "4a088bfc564135eab7f8a7f9016209198a8de3c52440383d4cc336fa7353256b"
    assert [nth_value(key, n, 6) + 1 for n in range(6)] == [4, 3, 4, 1, 2, 2]


@pytest.fixture
def verify(tmp_path):
    def run(export, *key):
        (tmp_path / "game.jsonl").write_bytes(export)
        return run_node(VERIFIER, tmp_path / "game.jsonl", *key, check=False).stdout

    return run


@pytest.mark.parametrize("name", registry.RULESETS)
def test_an_independent_verifier_agrees_with_the_server(name, verify):
    game = finished(name)

    verdict = verify(game.export())

    assert (
        verdict == f"valid: {game.seq} records, {game.table.state.counter} draws, signed by {KEYRING.key}\n"
    )


def test_it_follows_the_players_entropy_and_their_secrets(verify):
    game = sit("pig", [{"name": "Ann", "entropy": "é"}, {}])
    game.join(1, "Bob", "\U0001f3b2")
    game.send(1, "hide", number=3)

    assert verify(game.play().export()).startswith("valid")


def test_it_catches_a_changed_die_however_well_it_is_covered_up(verify):
    header, records, signature = lines_of(finished().export())
    seq = change_a_die(records)
    assert verify(written(header, records, signature)) == f"record {seq}: wrong hash\n"
    assert verify(resealed(header, records)) == f"record {seq}: a die was not drawn\n"

    draw = records[seq - 1]["inputs"]["draws"][0]
    draw["value"] = (draw["value"] + 1) % 6
    assert verify(resealed(header, records)) == f"record {seq}: a draw is not from the seed\n"

    draw["scripted"] = True
    assert verify(resealed(header, records)) == f"record {seq}: a draw is not from the seed\n"


def test_it_can_insist_on_the_servers_key(verify):
    header, records, _ = lines_of(finished().export())

    assert verify(finished().export(), KEYRING.key).startswith("valid")
    assert verify(resealed(header, records), KEYRING.key) == "signed by another key\n"


@pytest.mark.parametrize("reader", [0, 1, None], ids=["its owner", "an opponent", "a spectator"])
def test_anyone_can_check_the_chain_past_a_secret_during_play(reader):
    def digest(value):
        return hashlib.sha256(rfc8785.dumps(value)).hexdigest()

    def sealed(part):
        return part["digest"] if part.get("type") == "secret" else digest(part) if "salt" in part else part

    game = sit("pig", 2)
    game.send(0, "hide", number=7777)
    records, previous = game.play(5).records(reader), None

    assert ("'number': 7777" in str(records)) == (reader == 0)
    for record in records:
        claimed, _ = record.pop("hash"), record.pop("undone")
        assert all(event.pop("text") and event["rule"] for event in record["events"])
        record |= {"command": sealed(record["command"]), "inputs": sealed(record["inputs"])}
        previous = digest(
            {**record, "events": [sealed(each) for each in record["events"]], "previous": previous}
        )
        assert previous == claimed


def test_the_same_secret_twice_has_unrelated_digests():
    game = sit("pig", 2)
    game.send(0, "hide", number=3)
    game.send(0, "hide", number=3)

    _, first, second = game.records()

    assert first["command"] != second["command"]
    assert first["events"] != second["events"]


@pytest.mark.parametrize("name", registry.RULESETS)
def test_a_stored_record_takes_under_450_bytes_on_average(name):
    """The store's own overhead and the snapshots must fit in what is left of 600."""
    game = finished(name)

    sizes = [len(codec.encode(entry, game.table.ruleset)) for entry in game.recorder.entries()]

    assert sum(sizes) / len(sizes) < 450


def test_an_entry_from_a_later_release_is_not_guessed_at():
    with pytest.raises(codec.UnknownCodec, match="Upgrade"):
        codec.decode(b"\x09anything")


def test_the_key_is_made_once_and_kept_private(tmp_path):
    path = tmp_path / "key.json"

    first = Keyring.load_or_create(path)

    assert Keyring.load_or_create(path).key == Keyring.load(path).key == first.key
    assert (stat.S_IMODE(path.stat().st_mode), list(tmp_path.iterdir())) == (0o600, [path])


def test_a_replaced_key_stays_listed_as_retired(tmp_path):
    path = tmp_path / "key.json"
    old = Keyring.load_or_create(path)

    new = Keyring.rotate(path)

    listed = [(each.key, each.retired) for each in Keyring.load(path).public_keys()]
    assert listed == [(new.key, False), (old.key, True)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_key_file_that_windows_has_saved_again_is_the_same_key(tmp_path, encoding):
    key = Keyring.load_or_create(path := tmp_path / "key.json").key
    path.write_text(path.read_text(), encoding)

    assert Keyring.load(path).key == key


def test_a_damaged_or_missing_key_is_never_replaced_silently(tmp_path):
    path = tmp_path / "key.json"
    with pytest.raises(KeyProblem, match="Cannot read"):
        Keyring.load(path)

    path.write_text("{")
    with pytest.raises(KeyProblem, match="backup"):
        Keyring.load_or_create(path)


@pytest.mark.parametrize(("x", "tail"), [(1.145, 0.95), (4.351, 0.5), (11.070, 0.05), (15.086, 0.01)])
def test_the_dice_statistic_matches_the_chi_square_table(x, tail):
    assert chi_square_tail(x) == pytest.approx(tail, abs=0.0005)
