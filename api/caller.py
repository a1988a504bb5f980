"""Who is asking: their address, token, API key and Idempotency-Key."""

import hmac
import re
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any

from flask import current_app, request

from domain.kernel import Invalid
from service import Service, access
from service.errors import Unauthorized
from service.idempotency import Attempt
from service.players import Profile, is_players

LONGEST_KEY = 255
MINIMAL = re.compile(r'(^|,)\s*return\s*=\s*("?)minimal\2\s*($|[,;])', re.IGNORECASE)


def service() -> Service:
    found: Service = current_app.extensions["houserules"]
    return found


def address() -> str:
    """Each proxy adds one to the end of X-Forwarded-For. All before those is the client's, so is not parsed."""
    environ, proxies = request.environ, service().settings.proxies
    if proxies:
        hops = environ.get("HTTP_X_FORWARDED_FOR", "").rsplit(",", proxies)
        if len(hops) >= proxies and (client := hops[-proxies].strip()):
            return _client(client)
    return _client(environ.get("REMOTE_ADDR", ""))


def token() -> str | None:
    """The token for the game that the path names. A player's stands for their link to that game."""
    if known := player():
        return known.token_in((request.view_args or {})["game_id"])
    return bearer()


def player() -> Profile | None:
    """Creating and joining need no token, so they ignore any other Authorization, such as a proxy's."""
    last_word = request.environ.get("HTTP_AUTHORIZATION", "").strip().rpartition(" ")[2]
    return me() if is_players(last_word) else None


def me() -> Profile:
    if "houserules.player" not in request.environ:
        request.environ["houserules.player"] = service().players.holder_of(bearer())
    found: Profile = request.environ["houserules.player"]
    return found


def bearer() -> str | None:
    header = request.environ.get("HTTP_AUTHORIZATION")
    if header is None:
        return None
    scheme, _, value = header.strip().partition(" ")
    if scheme.lower() != "bearer" or not value:
        raise Unauthorized("The header must read `Authorization: Bearer TOKEN`.")
    return str(value.strip())


def credentials() -> access.Credentials:
    if "token" in request.args:
        raise Unauthorized("A token never goes in a URL. Send it as a header, or exchange it for a ticket.")
    return access.Credentials(token(), request.args.get("ticket"))


def host() -> str:
    """Admit a request that opens a game or makes a player, and give the name that its Idempotency-Key is kept under."""
    service().limits.creations.spend(address())
    api_keys = service().settings.api_keys
    if not api_keys:
        return ""
    given = access.digest(request.headers.get("X-API-Key") or bearer() or "")
    if not any(hmac.compare_digest(given, access.digest(key)) for key in api_keys):
        raise Unauthorized("Send one of this server's API keys, as `X-API-Key`.", code="api_key_required")
    return given


def attempt(body: Any = None) -> Attempt:
    key = request.environ.get("HTTP_IDEMPOTENCY_KEY")
    if key is not None and not 0 < len(key) <= LONGEST_KEY:
        raise Invalid(f"An Idempotency-Key has 1 to {LONGEST_KEY} characters.")
    return Attempt(key, body)


def prefers_minimal() -> bool:
    """RFC 7240. A preference that is not understood is ignored."""
    return MINIMAL.search(request.environ.get("HTTP_PREFER", "")) is not None


@lru_cache(maxsize=4096)
def _client(remote: str) -> str:
    """Some proxies add the port. An IPv6 client counts as its /64, which is what one subscriber is given."""
    bare = remote[1:].partition("]")[0] if remote.startswith("[") else remote
    try:
        parsed = ip_address(bare.partition(":")[0] if bare.count(":") == 1 else bare)
    except ValueError:
        return remote
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
    return str(parsed)
