"""The table asks for no more than it needs."""

import pytest

from tests.web.screens import lacks, shows

BALTIC = {"first": 0, "dice": [1, 2]}


def watch(screen):
    requests = []
    screen.page.on("request", lambda request: requests.append(request))
    return requests


def test_the_table_plays_from_patches_and_minimal_replies(screen, new_game):
    game, requests = new_game("monopoly", **BALTIC), watch(screen)
    screen.sit(game, 0).tab("Chat")
    game.send("chat", by=1, text="Your move")
    shows(screen.journal, "Your move")

    screen.press("Roll", "Buy for $60")

    shows(screen.player("Ann"), "$1,440")
    paths = [
        request.url.partition(game.id)[2] for request in requests if f"/v1/games/{game.id}" in request.url
    ]
    commands = [request for request in requests if request.url.endswith("/commands")]
    assert [request.headers["prefer"] for request in commands] == ["return=minimal"] * 2
    assert [path for path in paths if "/stream" in path] == ["/stream?after=1&view=patch"]
    assert "/materials" not in paths


@pytest.mark.parametrize("trouble", ["is stuck", pytest.param("does not fit", marks=pytest.mark.long)])
def test_the_table_recovers_from_a_patch_that(screen, new_game, trouble):
    """The page's first stream is spoilt from its second message on."""
    game = new_game("monopoly", **BALTIC)
    spoilt = r"'\n'" if trouble == "is stuck" else """text.replace('"/seq"', '"/no/such"')"""
    screen.page.add_init_script(f"""
        const Decoder = TextDecoderStream;
        window.TextDecoderStream = function () {{
          window.TextDecoderStream = Decoder;
          const {{ readable, writable }} = new Decoder();
          const transform = (text, next) => next.enqueue(text.includes('"patch"') ? {spoilt} : text);
          return {{ writable, readable: readable.pipeThrough(new TransformStream({{ transform }})) }};
        }};""")
    screen.sit(game, 0).tab("Chat")
    game.send("chat", by=1, text="Your move")
    shows(screen.journal, "Your move")

    screen.press("Roll", "Buy for $60")

    shows(screen.player("Ann"), "$1,440")
    lacks(screen.page.get_by_role("banner"), "Connection lost")
