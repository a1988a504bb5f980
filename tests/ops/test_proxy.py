"""The manual's nginx block, in a real nginx, in front of a real server."""

import re
from contextlib import closing
from http.client import HTTPConnection
from types import SimpleNamespace

import httpx
import pytest

from eventstore.embedded.child import Child
from eventstore.embedded.programs import Program
from service.auditing import LONGEST_SECONDS
from tests.api.support import messages
from tests.ops.games import Game
from tests.support.manual import block
from tests.support.processes import Server
from tests.support.waiting import eventually, free_port

NGINX = Program(("nginx",), 1, "nginx", "1.30")
SPEED = 30
"""So many seconds of the manual's pass in one of the test's, for nginx and for the client alike."""
DEFAULT_READ_SECONDS = 60
AROUND = """
daemon off;
master_process off;
user {user};
pid {folder}/pid;
events {{}}
http {{
    access_log off;
    {temporary}
    proxy_read_timeout {default}s;
    server {{
        listen 127.0.0.1:{port};
        {block}
    }}
}}
"""
BLOCK = block("deployment.md", "nginx")


def configuration(folder, port, upstream):
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    assert BLOCK.count("proxy_pass") == BLOCK.count("http://127.0.0.1:8000") == 1
    text = AROUND.format(
        folder=folder,
        user=f"{folder.owner()} {folder.group()}",
        port=port,
        temporary="".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds),
        default=DEFAULT_READ_SECONDS,
        block=BLOCK.replace("http://127.0.0.1:8000", upstream),
    )
    return re.sub(r"(?<=_timeout )(\d+)s", lambda seconds: f"{int(seconds[1]) * 1000 // SPEED}ms", text)


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("nginx"), free_port()
    settings = {"HOUSERULES_PROXIES": "1", "HOUSERULES_RATE_LIMIT": "50/day"}
    with (
        Server(folder / "data", **settings) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as http,
    ):
        (folder / "nginx.conf").write_text(configuration(folder, port, server.url))
        nginx = Child([NGINX.path(), "-e", "stderr", "-c", folder / "nginx.conf"])
        try:
            eventually(lambda: http.get("/healthz").is_success, ignoring=httpx.ConnectError)
            yield SimpleNamespace(http=http, port=port, server=server)
        finally:
            nginx.stop()


def status(proxy, path, source="127.0.0.1", **headers):
    """The path goes as it is written, where httpx would tidy it."""
    with closing(HTTPConnection("127.0.0.1", proxy.port, 60, (source, 0))) as connection:
        connection.request("GET", path, headers=headers)
        return connection.getresponse().status


@pytest.mark.parametrize("path", ["/metrics", "/metrics/", "//metrics", "/%6detrics", "/metrics?a=b"])
def test_no_spelling_of_the_metrics_is_public(proxy, path):
    assert status(proxy, path) == 403
    assert proxy.server.http.get("/metrics").is_success


def test_the_longest_poll_outlasts_nginxs_own_timeout(proxy):
    game = Game(proxy)

    assert game.get("/records", after=1, wait=DEFAULT_READ_SECONDS // SPEED + 1)["records"] == []


def test_the_proxy_waits_for_the_longest_audit():
    assert int(re.search(r"proxy_read_timeout (\d+)s", BLOCK)[1]) > LONGEST_SECONDS


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
def test_a_stream_is_passed_on_as_it_comes(proxy, encoding):
    game = Game(proxy)
    with proxy.http.stream(
        "GET", f"{game.path}/stream?after=1", headers={"Accept-Encoding": encoding}
    ) as stream:
        game.play(1)

        assert stream.headers.get("Content-Encoding", "identity") == encoding
        assert next(messages(stream.iter_lines()))[0] == 2


def test_an_export_over_nginxs_own_limit_reaches_the_audit(proxy):
    reply = proxy.http.post("/v1/audits", content=b"not an export\n" * 100_000)

    assert reply.json()["code"] == "unreadable_export"


def test_a_client_is_counted_by_its_own_address_whatever_it_claims(proxy):
    claims = [f'"{number}' for number in range(51)]

    statuses = [status(proxy, "//v1/keys", "127.0.0.2", **{"X-Forwarded-For": claim}) for claim in claims]

    assert statuses == [200] * 50 + [429]
    assert status(proxy, "/v1/keys") == 200
