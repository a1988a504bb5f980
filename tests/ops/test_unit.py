"""The manual's systemd unit. `.ci/verify-unit` has systemd itself check it."""

import os
import shlex
from configparser import ConfigParser

from tests.ops.games import Game
from tests.support.manual import block
from tests.support.processes import Server

UNIT = ConfigParser()
UNIT.read_string(block("deployment.md", "ini"))


def test_it_starts_for_a_user_with_no_home_on_a_machine_with_no_valkey(tmp_path):
    _, *arguments = shlex.split(UNIT["Service"]["ExecStart"])
    assert arguments == ["serve", "--data", f"/var/lib/{UNIT['Service']['StateDirectory']}"]
    given = dict(each.split("=") for each in shlex.split(UNIT["Service"]["Environment"]))

    with Server(tmp_path, HOME=os.devnull, XDG_CACHE_HOME="", PATH=os.devnull, **given) as server:
        Game(server).play(1)

    assert list(tmp_path.glob("programs/valkey-server-*/bin/valkey-server"))


def test_systemd_never_gives_up_on_it():
    assert UNIT["Unit"]["StartLimitIntervalSec"] == "0"
    assert UNIT["Service"]["Restart"] == "always" and UNIT["Service"].getint("RestartSec") >= 1
