"""A program written against the release finds all that it names."""

import gzip
from copy import deepcopy

import pytest
import yaml

from api.app import routed_app
from api.spec.document import document
from domain import registry
from domain.table.catalog import all_events, postable_commands
from tests.recorded import RELEASE, surface
from tests.recorded.installation import KEPT
from tests.recorded.spec_surface import demands, promises
from tests.table.harness import sit


def parsed(text):
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@pytest.fixture(scope="module")
def released():
    return parsed(gzip.decompress((RELEASE / "openapi.yaml.gz").read_bytes()))


def broken(released, later):
    lost = promises(released) - promises(later)
    then, now = demands(released), demands(later)
    needed = {f"{name} now needs {each}" for name in then for each in now.get(name, set()) - then[name]}
    return sorted(lost | needed)


def test_nothing_in_the_released_spec_is_gone_or_newly_required(released):
    _, api = routed_app()

    assert broken(released, document(api)) == []


def test_no_released_command_flag_setting_or_python_name_is_gone():
    released = set((RELEASE / "surface.txt").read_text().splitlines())

    assert sorted(released - surface.listing()) == []


@pytest.mark.parametrize("ruleset", registry.rulesets(1), ids=lambda each: each.id)
def test_version_1_has_no_command_event_or_prompt_that_the_release_lacked(ruleset, released):
    known = {promise.rpartition(".")[2] for promise in promises(released)}
    types = [shape.__struct_config__.tag for shape in (*postable_commands(ruleset), *all_events(ruleset))]

    assert [each for each in types if f"type may be {each!r}" not in known] == []
    assert [each for each in ruleset.prompt_kinds if f"kind may be {each!r}" not in known] == []


@pytest.mark.parametrize("ruleset", registry.rulesets(1), ids=lambda each: each.id)
def test_version_1_shows_the_released_options_and_no_others(ruleset):
    """A client may post them back, to open another game like it."""
    then = KEPT["games"][f"{ruleset.id}, running"]["view"]["options"]

    assert sit(ruleset.id, ruleset.seats[0]).view()["options"].keys() == then.keys()


def schemas(spec):
    return spec["components"]["schemas"]


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda spec: spec["paths"].pop("/v1/keys"), "GET /v1/keys 200"),
        (lambda spec: spec["paths"]["/v1/games"]["get"]["parameters"].pop(), "GET /v1/games query cursor"),
        (lambda spec: schemas(spec)["SeatRequest"]["properties"].pop("entropy"), "SeatRequest.entropy"),
        (lambda spec: schemas(spec)["SeatRequest"].update(required=["name"]), "SeatRequest now needs name"),
        (lambda spec: schemas(spec)["NewGame"]["required"].remove("id"), "NewGame.id is always sent"),
        (
            lambda spec: spec["paths"]["/v1/games"]["get"]["parameters"][1]["schema"]["enum"].pop(),
            "GET /v1/games query status may be 'finished'",
        ),
    ],
)
def test_a_break_is_noticed(released, change, complaint):
    later = deepcopy(released)
    change(later)

    assert complaint in broken(released, later)
