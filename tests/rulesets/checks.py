"""What must hold in any game of any ruleset. Each check takes a `Playthrough`; `check_all` runs them all."""

import re
from collections import defaultdict
from random import Random

import jsonschema
import msgspec

from api.routes.play import read_command
from api.validation import Malformed
from domain.kernel import Refusal
from domain.table import history as past
from domain.table.catalog import all_events
from domain.table.version_limits import check_command
from records import codec
from records.audit import audit
from records.narration import records_of
from records.parsing import read_export
from tests.rulesets.playthrough import repeat
from tests.rulesets.secrets import secrets_are_kept

SENTENCE = re.compile(r"[A-Z0-9$\"“].*[.!?\"”)]", re.DOTALL)
LEFTOVERS = re.compile(r"\bNone\b|[{}]|<\w+ object|  ")


def resuming_changes_nothing(run):
    """A server that restarts before every command shows the same views and writes the same log."""
    restarted = run.afresh()
    for moment in run.moments:
        assert restarted.reload().view(run.seats) == moment.view, (
            f"the view after record {moment.seq} differs"
        )
        repeat(restarted, moment)
    assert restarted.log == run.game.log, "the logs differ"


def events_alone_give_the_state(run):
    """Also once stored, and once the state has been through JSON, as it has in a fork."""
    table = run.game.table
    stored = [
        codec.decode(codec.encode(entry, table.ruleset)).record for entry in run.game.recorder.entries()
    ]
    history = past.MemoryHistory(stored)
    folded = past.game_state(table.state, past.ancestry(history, past.stretch_to(history, run.game.seq)))
    assert folded == table.match.game.state, "the state holds something that no event put there"
    assert table.ruleset.load_state(msgspec.json.decode(msgspec.json.encode(folded))) == folded


def every_record_is_read_back(run):
    """From the store whole, and from an export with all that an export holds."""
    game = run.game
    for entry in game.recorder.entries():
        assert codec.decode(codec.encode(entry, game.table.ruleset)) == entry, f"record {entry.record.seq}"
    ended = run.copy_at(run.moments[-1])
    ended.recorder.keep(ended.table.abandon("the test is over", ended.now))
    for ours, read in zip(ended.log, records_of(read_export(ended.export())), strict=True):
        assert (read.command, read.events, read.moves) == (ours.command, ours.events, ours.moves)


def the_audit_is_clean(run):
    assert_audits_clean(run.game)


def undo_restores_the_position(run, tries=4):
    """Play goes on from there, and the undo can be undone."""
    moments = [each for each in run.moments if each.view["status"] == "playing"]
    random = Random(0)
    pairs = [sorted(random.choices(moments, k=2), key=lambda each: each.seq) for _ in range(tries)]
    game = run.copy_at(moments[-1])
    for earlier, later in pairs:
        if earlier.view["state"] == later.view["state"]:
            continue
        game = run.copy_at(later)
        for target in (earlier, later):
            game.send(run.seats, "undo", to=target.seq)
            _assert_position(game, run, target)
            game.play(3)
            if game.status == "finished":
                break
    assert_audits_clean(game)


def what_is_listed_fits_a_request(run):
    """Every listed command, without exception, gets through the API's validation."""
    ruleset = run.game.table.ruleset
    commands = (option["command"] for moment in run.moments for _, option in _listed(moment.view))
    for body in {repr({**command, "prompt": None}): command for command in commands}.values():
        try:
            posted = read_command(body, ruleset)
            check_command(ruleset, posted.command)
        except (Malformed, Refusal) as refusal:
            raise AssertionError(f"{body} is listed, and cannot be posted: {refusal}") from refusal


def what_is_listed_is_legal(run, each_kind=3):
    """Every kind of listed command is posted a few times, and at its longest, each to its own copy of the table."""
    by_kind = defaultdict(list)
    for moment in run.moments:
        for kind, option in _listed(moment.view):
            by_kind[kind].append((moment, option))
    for listed in by_kind.values():
        longest = max(listed, key=lambda each: len(repr(each[1]["command"])))
        for moment, option in (longest, *Random(0).sample(listed, min(each_kind, len(listed)))):
            if "schema" in option:
                jsonschema.Draft202012Validator.check_schema(option["schema"])
            try:
                run.copy_at(moment).send(run.seats, **option["command"])
            except Refusal as refusal:
                raise AssertionError(
                    f"after record {moment.seq}, {option} is refused: {refusal}"
                ) from refusal


def someone_is_always_asked(run):
    kinds = run.game.table.ruleset.prompt_kinds
    for view in (moment.view for moment in run.moments if moment.view["status"] == "playing"):
        assert view["prompts"], f"nobody is asked after record {view['seq']}"
        assert len({prompt["id"] for prompt in view["prompts"]}) == len(view["prompts"])
        for prompt in view["prompts"]:
            assert prompt["options"] and prompt["kind"] in kinds, prompt
            _assert_sentence(prompt["text"])


def every_event_tells_a_sentence(run):
    table = run.game.table
    declared = all_events(table.ruleset)
    for event in (event for record in run.game.log for event in record.events):
        assert type(event) in declared and event.rule, event
        _assert_sentence(event.tell(table.state.names))
    assert table.ruleset.sketch(table.match.game.view(()), table.state.names)


CHECKS = (
    resuming_changes_nothing,
    events_alone_give_the_state,
    every_record_is_read_back,
    the_audit_is_clean,
    undo_restores_the_position,
    what_is_listed_fits_a_request,
    what_is_listed_is_legal,
    someone_is_always_asked,
    every_event_tells_a_sentence,
    secrets_are_kept,
)


def check_all(run):
    for check in CHECKS:
        check(run)


def _listed(view):
    for prompt in view["prompts"]:
        yield (prompt["kind"], prompt["power"], "default"), {"command": prompt["default"]}
        for option in prompt["options"]:
            yield (prompt["kind"], prompt["power"], *_shape(option["command"])), option
    for action in view["actions"]:
        yield (view["status"], *_shape(action["command"])), action


def _shape(command):
    return command["type"], command.get("power"), *command


def _assert_position(game, run, moment):
    """Standing answers are the table's and outlive an undo, so they may already have played on from there."""
    if game.log[-1].moves:
        return
    shown = game.view(run.seats)
    assert shown["state"] == moment.view["state"], f"undo to {moment.seq} gives another state"
    assert _questions(shown) == _questions(moment.view), f"undo to {moment.seq} asks other questions"
    assert game.reload().view(run.seats) == shown


def _questions(view):
    return [
        (prompt["seat"], prompt["text"], [option["label"] for option in prompt["options"]])
        for prompt in view["prompts"]
    ]


def assert_audits_clean(game):
    if game.status != "finished":
        game.recorder.keep(game.table.abandon("the test is over", game.now))
    report = audit(game.export())
    assert report.verdict == "valid", report


def _assert_sentence(text):
    assert SENTENCE.fullmatch(text) and not LEFTOVERS.search(text), f"not a sentence: {text!r}"
