"""docs/tutorial.md is run as it is written, and must print what it says."""

import os
import re
import subprocess
import textwrap
from pathlib import Path

import pytest
from playwright.sync_api import expect

from eventstore.embedded.programs import Program

ROOT = Path(__file__).parents[2]
LIVE = ROOT / "examples" / "live.html"
BLOCKS = re.findall(r"^```(\w+)\n(.*?)^```", (ROOT / "docs" / "tutorial.md").read_text(), re.M | re.S)
TOOLS = (Program(("curl",), 7, "curl", "8"), Program(("jq",), 1, "jq", "1"))
CUT = "----"


def blocks(language):
    return [text for kind, text in BLOCKS if kind == language]


@pytest.fixture(scope="module")
def printed(server):
    """What each shell block prints, when all are typed into one shell."""
    script = f"echo {CUT}\n".join(blocks("sh")).replace("http://127.0.0.1:8000", server.url)
    path = os.pathsep.join([*(str(tool.path().parent) for tool in TOOLS), os.environ["PATH"]])
    environment = {"PATH": path}
    done = subprocess.run(["bash", "-euc", script], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.split(f"{CUT}\n")


def test_each_command_prints_what_the_page_shows(printed):
    assert [output for output in printed if "Token: " not in output] == blocks("text")


def test_the_javascript_on_the_page_is_that_of_the_example():
    assert len(blocks("js")) == 3
    assert [part for part in blocks("js") if textwrap.indent(part, "  ") not in LIVE.read_text()] == []


def meet_a_restart(page):
    """The first stream and the next two tickets fail, as they do behind a proxy while the server restarts."""
    down = {"status": 502, "headers": {"Access-Control-Allow-Origin": "*"}, "body": "Bad Gateway"}

    def go_down(stream):
        page.route("**/tickets", lambda route: route.fulfill(**down), times=1)
        page.route("**/tickets", lambda route: route.abort("connectionrefused"), times=1)
        stream.fulfill(**down)

    page.route("**/stream?*", go_down, times=1)


def test_the_example_page_plays_the_game_live_from_the_disk(server, printed, browser):
    with browser.new_page() as page:
        page.goto(LIVE.as_uri())
        meet_a_restart(page)
        page.get_by_label("Server").fill(server.url)
        for label, value in re.findall(r"^(Game|Token): (\w+)$", "".join(printed), re.M):
            page.get_by_label(label).fill(value)
        page.get_by_role("button", name="Sit down").click()

        page.get_by_role("button", name="End turn").click()

        expect(page.locator("#log")).to_contain_text("Bob rolls", timeout=60_000)
