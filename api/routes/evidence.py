"""What lets a game be checked: exports, audits and the signing keys."""

import hashlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import marshmallow
import msgspec
from flask import Response
from marshmallow import fields, validate

from api import caller
from api.bodies import save_uploads
from api.caching import ITS_READER, keeper, tagged
from api.caller import service
from api.operations import Routes, reply
from domain.table.findings import Finding
from domain.table.summary import Summary
from records.export import MEDIA_TYPE
from records.keys import PublicKey
from records.report import Report
from service import clock
from service.auditing import EXPORT, RECEIPTS
from service.idempotency import first_time

routes = Routes("evidence", "Checking a game without trusting the server.")

LINES_PER_WRITE = 100
FILE = {"type": "string", "format": "binary", "description": "An export, under any content type."}
FORM = {
    "type": "object",
    "properties": {
        EXPORT: FILE | {"description": "An export."},
        RECEIPTS: FILE | {"description": "Receipts, or whole replies to commands. They must be in the log."},
    },
    "required": [EXPORT],
}
UPLOAD = {"application/octet-stream": {"schema": FILE}, "multipart/form-data": {"schema": FORM}}


class AuditQuery(marshmallow.Schema):
    key = fields.String(
        validate=validate.Regexp("^[0-9a-f]{64}$", error="Must be 64 hex digits, as /v1/keys lists them."),
        metadata={"description": "The public key that must have signed the export."},
    )


class Keys(msgspec.Struct):
    """The current key first, then the retired ones."""

    keys: list[PublicKey]


@routes.operation(
    "GET /games/<game_id>/export",
    gives={"type": "string", "description": "JSON Lines: a header, each record without `text`, a signature."},
    media_type=MEDIA_TYPE,
    access="reader",
    etag=True,
)
def export_game(game_id: str) -> Response:
    """Export a game

    A finished game's export holds every secret, and the seed. Until then it holds what you may see.
    """
    tag, finished, lines = service().reading.tagged_export(game_id, caller.credentials())
    headers = {"Content-Disposition": f'attachment; filename="{game_id}.jsonl"'}
    return tagged(Response(_chunks(lines), content_type=MEDIA_TYPE, headers=headers), keeper(finished), tag)


@routes.operation("GET /games/<game_id>/summary", gives=Summary, access="reader", refusals=(409,), etag=True)
def get_summary(game_id: str) -> Response:
    """Get a finished game's standings and statistics"""
    return tagged(reply(service().summaries.of(game_id, caller.credentials())), ITS_READER)


@routes.operation("GET /games/<game_id>/records/<int:seq>/finding", gives=Finding, access="reader")
def get_finding(game_id: str, seq: int) -> Response:
    """Decide one record again

    This is the finding that a dispute would get, with nothing paused or appended.
    """
    return reply(service().reading.finding(game_id, caller.credentials(), seq))


@routes.operation(
    "POST /audits",
    gives=Report,
    query=AuditQuery,
    refusals=(400, 413),
    more={"requestBody": {"required": True, "content": UPLOAD}},
)
def audit_export(key: str | None = None) -> Response:
    """Audit an export

    It may come from any server, and may be gzipped or pretty-printed. Send it as the body, or in a form to
    add `receipts`. A forged game is a 200 whose `verdict` is `invalid`. To trust no server at all, run
    `houserules audit` yourself.
    """
    houserules = service()
    houserules.limits.creations.spend(caller.address())
    with TemporaryDirectory() as name:
        folder = Path(name)
        save_uploads(folder, EXPORT, [RECEIPTS], houserules.settings.max_audit_bytes, "max_audit_bytes")
        attempt = caller.attempt([key, *map(_digest, sorted(folder.iterdir()))])
        first_time(houserules.store, attempt.by(caller.address(), "audit"), clock.now())
        return reply(houserules.auditing.audit(folder, key))


@routes.operation("GET /keys", gives=Keys)
def list_keys() -> Response:
    """List the keys that sign exports and receipts"""
    return reply(Keys(service().keyring.public_keys()))


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _chunks(lines: Iterator[bytes]) -> Iterator[bytes]:
    while chunk := b"".join(islice(lines, LINES_PER_WRITE)):
        yield chunk
