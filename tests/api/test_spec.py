"""The OpenAPI document is complete, and true."""

import json
import re
from pathlib import Path

import jsonschema_rs
import pytest
import schemathesis
import yaml
from click.testing import CliRunner

from api.app import routed_app
from api.codes import STATUS_OF
from api.spec.components import GLOSSARY
from api.spec.document import document
from cli.openapi import openapi
from domain.monopoly.catalog import POWERS
from tests.api.support import Game, messages, ok
from tests.rulesets.playthrough import Playthrough

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def spec():
    return document(routed_app()[1])


@pytest.fixture(scope="module")
def check(spec):
    """Stricter than the document: a field that it does not list fails too."""
    closed = json.loads(json.dumps(spec["components"]))
    for name, schema in closed["schemas"].items():
        if "allOf" in schema:
            schema["unevaluatedProperties"] = False
        elif "properties" in schema and name not in ("JsonSchema", "PromptFields"):
            schema["additionalProperties"] = False
            schema["properties"] |= {"salt": {}} if name.endswith("Command") else {}
    cases = [
        {"if": {"required": [name]}, "then": {"properties": {name: ref(name)}}} for name in closed["schemas"]
    ]
    validator = jsonschema_rs.Draft202012Validator({"components": closed, "allOf": cases})
    return lambda name, value: validator.validate({name: value})


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def parts(value, path=""):
    if isinstance(value, dict):
        yield path, value
        for key, inner in value.items():
            yield from parts(inner, f"{path}/{key}") if key != "examples" else ()
    elif isinstance(value, list):
        for inner in value:
            yield from parts(inner, path)


def test_the_document_is_valid_openapi_3_1(spec):
    schemathesis.openapi.from_dict(spec).validate()

    targets = {part["$ref"] for _, part in parts(spec) if "$ref" in part}
    named = {f"#/components/{kind}/{name}" for kind, names in spec["components"].items() for name in names}
    assert spec["openapi"].startswith("3.1")
    assert targets <= named


def test_nothing_is_a_bare_object(spec):
    found = dict(parts(spec))
    bare = [path for path, part in found.items() if part.get("type") == "object" and len(part) == 1]
    untyped = [path for path, part in parts(spec) if part.get("$ref") == ref("Json")["$ref"]]

    assert bare == []
    free_form = ("/JsonSchema/", "/values/", "/PatchOperation/")
    assert [path for path in untyped if not any(each in path for each in free_form)] == []


def test_every_command_event_prompt_and_state_has_a_description_and_a_valid_example(spec, check):
    schemas = spec["components"]["schemas"]
    shapes = [
        name for name in schemas if name.endswith(("Command", "Event")) and "properties" in schemas[name]
    ]
    unions = (schemas["PromptView"]["oneOf"], schemas["GameState"]["anyOf"])
    shapes += [member["$ref"].rpartition("/")[2] for union in unions for member in union]

    assert len(shapes) > 100
    assert [name for name in shapes if not {"description", "examples"} <= set(schemas[name])] == []
    for name, schema in schemas.items():
        for example in schema.get("examples", ()):
            check(name, example)


def test_the_glossary_has_no_word_for_a_field_that_is_gone(spec):
    used = {
        (path.rpartition("/")[2], part.get("description"))
        for path, part in parts(spec)
        if "/properties/" in path and isinstance(part.get("description"), str)
    }
    glossary = yaml.safe_load(GLOSSARY.read_bytes())

    assert [entry for fields in glossary.values() for entry in fields.items() if entry not in used] == []


def test_every_error_code_in_the_source_is_listed():
    sources = [
        path for layer in ("api", "domain", "records", "service") for path in (ROOT / layer).rglob("*.py")
    ]
    pattern = re.compile(r'(?:code ?= ?|problem\()"(\w+)"')

    used = {code for path in sources for code in pattern.findall(path.read_text())}

    assert used - {"refused"} | {"malformed_request"} == set(STATUS_OF)


@pytest.mark.parametrize(
    ("ruleset", "seats", "options"),
    [
        ("powers-monopoly", 4, {"max_rounds": 8}),
        ("monopoly", 3, {"max_rounds": 10}),
        ("sorry-democrat", 4, {"max_rounds": 25}),
        ("politricks", 1, {"max_rounds": 3}),
    ],
)
def test_every_reply_and_event_of_a_whole_game_fits_the_document(api, check, ruleset, seats, options):
    game = api.open(ruleset, seats, closing_seconds=60, **options)
    check("RulesetDetail", ok(api.get(f"/v1/rulesets/{ruleset}")))
    check("NewGame", game.created)

    for number, reply in enumerate(game.play(5000)):
        check("CommandResult", reply)
        if number == 5:
            check("CommandResult", game.send(0, "dispute", record=3, reason="Really?"))
            while prompts := [each for each in game.view(game.token)["prompts"] if each["kind"] == "vote"]:
                check("CommandResult", ok(game.post("/commands", game.token, prompts[0]["default"])))
            break
    check("Records", ok(game.get("/records")))
    for reply in game.play(5000):
        check("CommandResult", reply)

    assert game.view()["status"] == "finished"
    for _, message in messages(game.get("/stream", view=1).iter_lines()):
        check("StreamMessage", message)
    check("Finding", ok(game.get("/records/1/finding")))
    fork = Game(api, ok(game.post("/forks", body={"at": 9})))
    for reply in fork.play(5000):
        check("CommandResult", reply)
    assert fork.view()["status"] == "finished"
    check("Records", ok(fork.get("/records")))


@pytest.mark.parametrize("first", range(0, len(POWERS), 13))
def test_what_each_power_shows_to_its_holder_and_to_others_fits_the_document(check, first):
    powers = list(POWERS)[first : first + 13]
    played = Playthrough("powers-monopoly", 7, 250, deal=[powers[seat::7] for seat in range(7)])

    for moment in played.moments:
        check("View", moment.view)
    check("View", played.game.view())
    for record in (*played.game.records(), *played.game.records(played.seats)):
        check("RecordView", record)


def test_the_command_writes_the_document_and_notices_when_it_is_stale(tmp_path):
    file = tmp_path / "openapi.yaml"

    def run(*options):
        return CliRunner().invoke(openapi, [str(file), *options])

    assert [run().exit_code, run("--check").exit_code] == [0, 0]
    file.write_text(file.read_text().replace("send_command", "post_command"))
    assert "out of date" in run("--check").output


def test_a_minimal_reply_fits_the_document(api, check):
    game = api.open(scenario={"first": 0, "dice": [1, 2]})
    headers = game.headers(0) | {"Prefer": "return=minimal"}

    check("MinimalResult", ok(api.post(f"{game.url}/commands", json={"type": "roll"}, headers=headers)))
