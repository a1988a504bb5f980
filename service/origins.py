"""Origins, spelled one way so that they can be compared."""

import re
from urllib.parse import urlsplit

PORTS = {"http": 80, "https": 443}
URL = re.compile(r"https?://([a-z0-9._-]+|\[[0-9a-f:.]+\])(:\d{1,5})?([/?][!-~]*)?", re.ASCII | re.IGNORECASE)
"""Narrow, so that no two parsers could disagree about the host."""


def origin_of(url: str) -> str:
    if not URL.fullmatch(url):
        raise ValueError("Expected an http or https address in ASCII, with no space, user name or password")
    parts = urlsplit(url)
    host = f"[{parts.hostname}]" if "[" in parts.netloc else parts.hostname
    return f"{parts.scheme}://{host}" + (
        "" if parts.port in (None, PORTS[parts.scheme]) else f":{parts.port}"
    )


def bare_origin(text: str) -> str:
    origin, parts = origin_of(text), urlsplit(text)
    if parts.path.strip("/") or parts.query:
        raise ValueError(f"An origin has no path: write {origin}")
    return origin
