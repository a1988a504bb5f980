"""ETags, 304s, and who may keep a reply."""

import hashlib

from flask import Response, request

# Whoever keeps a reply must ask before each use: an upgrade changes a ruleset, and an erasure a finished game.
ANYONE = "public, no-cache"
ITS_READER = "private, no-cache"
NOBODY = "no-store"


def keeper(finished: bool) -> str:
    """A running game's replies hold its secrets, and are soon out of date."""
    return ITS_READER if finished else NOBODY


def is_known(tag: str) -> bool:
    return request.if_none_match.contains_weak(tag)


def tagged(response: Response, kept_by: str, tag: str | None = None) -> Response:
    """A 304, if the caller has this reply. The tag is weak, so it holds with and without gzip."""
    tag = tag or hashlib.sha256(response.get_data()).hexdigest()[:32]
    if is_known(tag):
        response = Response(status=304)
    response.set_etag(tag, weak=True)
    response.headers["Cache-Control"] = kept_by
    response.headers["Vary"] = "Accept-Encoding" if kept_by == ANYONE else "Accept-Encoding, Authorization"
    return response
