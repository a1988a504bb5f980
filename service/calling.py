"""One signed call to a webhook, as the Standard Webhooks specification describes it."""

import base64
import hmac
import socket
import ssl
from contextlib import closing, suppress
from functools import cache
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from threading import Timer
from time import monotonic
from typing import NamedTuple
from urllib.parse import urlsplit

from service import clock
from service.origins import PORTS

SECONDS = 5
"""For the whole call, however slowly the answer drips in."""


class Answer(NamedTuple):
    status: int | None
    detail: str
    retry_after: int = 0

    @property
    def taken(self) -> bool:
        return self.status is not None and 200 <= self.status < 300


def call(url: str, secret: bytes, message_id: str, body: bytes) -> Answer:
    """No redirect is followed, and no body is read. `http.client` caps the number and length of headers."""
    parts, end = urlsplit(url), monotonic() + SECONDS
    address = str(parts.hostname), PORTS[parts.scheme] if parts.port is None else parts.port
    connection = (
        HTTPSConnection(*address, timeout=SECONDS, context=_tls())
        if parts.scheme == "https"
        else HTTPConnection(*address, timeout=SECONDS)
    )
    target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
    try:
        with closing(connection):
            connection.connect()
            watchdog = Timer(end - monotonic(), _hang_up, [connection.sock])
            watchdog.daemon = True
            watchdog.start()
            try:
                connection.request("POST", target, body, _headers(secret, message_id, body))
                with connection.getresponse() as response:
                    if monotonic() >= end:  # Headers that the watchdog has cut short can look whole.
                        raise TimeoutError
                    return _answer(response.status, response.getheader("Retry-After", ""))
            finally:
                watchdog.cancel()
    except (OSError, HTTPException) as error:
        return Answer(
            None, f"The receiver gave no answer in {SECONDS} s." if monotonic() >= end else _why(error)
        )


def _headers(secret: bytes, message_id: str, body: bytes) -> dict[str, str]:
    timestamp = str(clock.now() // 1000)
    signature = hmac.digest(secret, f"{message_id}.{timestamp}.".encode() + body, "sha256")
    return {
        "Content-Type": "application/json",
        "User-Agent": "Houserules",
        "webhook-id": message_id,
        "webhook-timestamp": timestamp,
        "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
    }


def _answer(status: int, retry_after: str) -> Answer:
    detail = f"The receiver answered {status}." + " Redirects are not followed." * (300 <= status < 400)
    return Answer(status, detail, int(retry_after[:9]) if retry_after.isdecimal() else 0)


def _why(error: OSError | HTTPException) -> str:
    """Never in the receiver's own words, which its player may have no right to read."""
    if isinstance(error, OSError):
        return f"The receiver cannot be reached: {error.strerror or 'it hung up'}."
    return "The receiver's answer is not HTTP, or its headers are too large."


def _hang_up(connection: socket.socket) -> None:
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()
