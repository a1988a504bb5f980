"""What a Redis URL says about how to connect."""

import re
from typing import Any
from urllib.parse import urlsplit

import redis
from redis.connection import Connection, parse_url

OVERRULED = {
    "protocol",
    "legacy_responses",
    "decode_responses",
    "encoding",
    "encoding_errors",
    "max_connections",
    "timeout",
    "retry_on_timeout",
    "retry_on_error",
    "health_check_interval",
}
"""How replies are read, pooled and retried is settled here, so a URL that other programs share works too."""

SESSION = {"db", "username", "password", "client_name", "lib_name", "lib_version"}
SOCKET = {"socket_timeout", "socket_connect_timeout", "socket_read_size"}
TCP = {"host", "port", "socket_keepalive"}
TLS = {
    "ssl_ca_certs",
    "ssl_ca_data",
    "ssl_ca_path",
    "ssl_cert_reqs",
    "ssl_certfile",
    "ssl_check_hostname",
    "ssl_ciphers",
    "ssl_exclude_verify_flags",
    "ssl_include_verify_flags",
    "ssl_keyfile",
    "ssl_min_version",
    "ssl_password",
    "ssl_validate_ocsp",
    "ssl_validate_ocsp_stapled",
}
TAKEN = {
    "redis": SESSION | SOCKET | TCP,
    "rediss": SESSION | SOCKET | TCP | TLS,
    "unix": SESSION | SOCKET | {"path"},
}


class BadAddress(ValueError):
    """Its text follows the name of the setting. It never quotes the URL, which may hold a password."""


def addresses(urls: str) -> list[dict[str, Any]]:
    """Of one server, or of several nodes of a cluster with commas between them."""
    return [address(url) for url in re.split(r"\s*,\s*(?=rediss?://)", urls)]


def address(url: str) -> dict[str, Any]:
    """The arguments for one of redis-py's connections, with its class as `connection_class`."""
    options = {name: value for name, value in _parsed(url).items() if name not in OVERRULED}
    kind, parts = options.pop("connection_class", Connection), urlsplit(url)
    if unknown := sorted(options.keys() - TAKEN[parts.scheme]):
        raise BadAddress(f"has the option `{unknown[0]}`, which a {parts.scheme}:// address does not take")
    if parts.scheme != "unix" and parts.path.strip("/") and "db" not in options:
        raise BadAddress("must have a database's number after the host, or nothing")
    for name in SOCKET & options.keys():
        if not 0 < options[name] < 2**31:
            raise BadAddress(f"has a bad value for `{name}`")
    try:
        kind(**options)
    except redis.RedisError as error:
        raise BadAddress(f"is refused by redis-py: {error}") from error
    return options | {"connection_class": kind}


def _parsed(url: str) -> dict[str, Any]:
    try:
        return dict(parse_url(url))
    except ValueError as error:
        if option := re.match(r"Invalid value for '(\w+)'", str(error)):
            raise BadAddress(f"has a bad value for `{option[1]}`") from None
        raise BadAddress(
            "must be a redis://, rediss:// or unix:// address, with any password percent-encoded"
        ) from None
