"""Schemathesis against the real server. SCHEMATHESIS_EXAMPLES and SCHEMATHESIS_SEED make a longer, other run."""

import os
import subprocess
import sys
from pathlib import Path

from tests.api.support import Client

CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
)
AFTER_THE_END = (
    "stream_records|list_records|fork_game|rematch|export_game|get_summary|get_finding|replace_token"
)
"""These get a finished game: its stream ends, it can be forked, and losing its token does no harm."""


def test_no_request_gets_a_fault_or_a_reply_that_differs_from_the_document(server, tmp_path):
    with Client(base_url=server.url, timeout=60, trust_env=False) as client:
        playing, finished = client.open("powers-monopoly", 3), client.finished_game()
        waiting = client.open("powers-monopoly", [{}] * 8, visibility="public")
    (tmp_path / "schemathesis.toml").write_text(f"""
        headers = {{ Authorization = "Bearer {playing.token}" }}
        parameters = {{ game_id = "{playing.id}" }}
        [[operations]]
        include-operation-id-regex = "^({AFTER_THE_END})$"
        headers = {{ Authorization = "Bearer {finished.token}" }}
        parameters = {{ game_id = "{finished.id}" }}
        [[operations]]
        include-operation-id-regex = "^(join_game|create_invite)$"
        headers = {{ Authorization = "Bearer {waiting.token}" }}
        parameters = {{ game_id = "{waiting.id}" }}
    """)
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"]
    command += ["--checks", ",".join(CHECKS), "--phases", "examples,fuzzing", "--request-timeout", "60"]
    command += ["--max-examples", os.environ.get("SCHEMATHESIS_EXAMPLES", "10")]
    command += [
        "--seed",
        os.environ.get("SCHEMATHESIS_SEED", "1"),
        "--suppress-health-check",
        "all",
        "--no-shrink",
    ]

    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    print(done.stdout)
    assert done.returncode == 0, done.stderr
