from typing import Annotated, Literal

import msgspec
import pytest
from msgspec import Meta

from domain.kernel import Command, CommandSet, Invalid
from domain.kernel.stored import read_back, unpacker

Small = Annotated[int, Meta(ge=1, le=3)]


class Leg(msgspec.Struct, frozen=True, array_like=True):
    size: Small


class Walk(Command, frozen=True, tag="walk"):
    start: Small = msgspec.field(name="from")
    legs: Annotated[tuple[Leg, ...], Meta(max_length=1)] = ()
    word: Annotated[str, Meta(max_length=2)] | None = None
    gait: Literal["slow", "fast"] = "slow"
    later: Small | msgspec.UnsetType = msgspec.UNSET


class Rest(Command, frozen=True, tag="rest"):
    pass


class Diary(msgspec.Struct):
    days: dict[str, list[Walk | Rest]] = {}
    before: "Diary | None" = None


LONG = Walk(9, (Leg(0), Leg(7)), "far")


def test_a_value_past_every_limit_comes_back_as_itself():
    diary = Diary({"monday": [Rest(), LONG]}, Diary())

    assert read_back(msgspec.to_builtins(diary), Diary) == diary
    assert unpacker(Diary)(msgspec.msgpack.encode(diary)) == diary


def test_a_request_must_keep_to_the_limits_that_a_logged_command_need_not():
    commands, raw = CommandSet([Walk]), msgspec.to_builtins(LONG)

    assert commands.read_back(raw) == LONG
    with pytest.raises(Invalid, match="<= 3"):
        commands.parse(raw)


@pytest.mark.parametrize("change", [{"from": "9"}, {"gait": "hop"}, {"to": 1}, {"legs": [[]]}])
def test_types_and_the_names_of_fields_still_hold(change):
    with pytest.raises(Invalid):
        CommandSet([Walk]).read_back(msgspec.to_builtins(LONG) | change)
