"""Tokens, invites and tickets. The log holds only digests, each good for its own seats of one game."""

import base64
import hashlib
import hmac
import secrets

import msgspec

from domain.kernel import Invalid, phrase
from domain.table.record import Grant, Private
from domain.table.state import TableState
from domain.table.table import Caller, NotYours
from service import clock
from service.errors import Unauthorized

SHORTEST_SECRET_KEY = 16
LINK = " link "
"""Starts what a player's token stands for in one game. No bearer can, since it would lose the first space."""


class Credentials(msgspec.Struct, frozen=True):
    """What a caller presents. A spectator presents nothing."""

    token: str | None = None
    ticket: str | None = None


class Identity(msgspec.Struct, frozen=True):
    """A player, as games know them. `key` never leaves the server, and outlasts the player's tokens."""

    id: str
    key: bytes

    def token_in(self, game: str) -> str:
        """From here on it is a token like any other, so nothing else needs to know about players."""
        return LINK + signed(self.key, f"game:{game}")

    def credentials_in(self, game: str) -> Credentials:
        return Credentials(self.token_in(game))


def linked(grant: Grant, player: Identity | None, game: str) -> tuple[Grant, ...]:
    """The grant and, if there is a player, its twin for their token."""
    if player is None:
        return (grant,)
    return grant, msgspec.structs.replace(grant, digest=digest(player.token_in(game)), player=player.id)


def new_seed() -> bytes:
    return secrets.token_bytes(32)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def signed(key: bytes, message: str) -> str:
    """192 bits as text that is safe in a URL, a header and a shell."""
    return base64.b32encode(hmac.digest(key, message.encode(), "sha256")[:24]).decode().rstrip("=").lower()


def unguessable(idempotency_key: str | None) -> str:
    """What new tokens derive from. A retry derives the same ones, so they never need to be stored."""
    if idempotency_key is None:
        return secrets.token_urlsafe()
    if len(idempotency_key) < SHORTEST_SECRET_KEY:
        raise Invalid(
            "This reply holds tokens, so its Idempotency-Key must be unguessable: "
            f"a UUID, or at least {SHORTEST_SECRET_KEY} random characters.",
            code="weak_idempotency_key",
        )
    return idempotency_key


def mint(seed: bytes, secret: str, purpose: str) -> str:
    return signed(seed, f"token:{purpose}:{secret}")


def grant_of(state: TableState, credentials: Credentials) -> Grant | None:
    if credentials.token is not None:
        grant = state.grants.get(digest(credentials.token))
        if grant is None and credentials.token.startswith(LINK):
            return None  # Where a player has no seat, they are a spectator.
        if grant is None:
            raise Unauthorized("That token is not one of this game's, or it has been replaced.")
        if grant.role == "invite":
            raise Unauthorized("That is an invite. Join the game with it, and use the token in the reply.")
        return grant
    return None if credentials.ticket is None else _ticket_holder(state, credentials.ticket)


def required_grant(state: TableState, token: str | None) -> Grant:
    grant = grant_of(state, Credentials(token))
    if grant is None and token:
        raise NotYours("You have no seat in this game.")
    if grant is None:
        raise Unauthorized("Send a seat's token, as `Authorization: Bearer TOKEN`.", code="token_required")
    return grant


def caller_of(grant: Grant | None, acting_as: int | None = None) -> Caller:
    if grant is None:
        return Caller()
    if acting_as is not None and acting_as not in grant.seats:
        raise NotYours(
            phrase("token.not_for_seat", "Your token does not hold seat {seat:number}.", seat=acting_as)
        )
    return Caller(grant.seats, grant.role == "arbiter", acting_as)


def without_seat(state: TableState, seat: int) -> Private:
    """A token loses the seat that is left, and is retired if it has no other."""
    holders = [grant for grant in state.grants.values() if seat in grant.seats]
    narrowed = [
        msgspec.structs.replace(grant, seats=tuple(each for each in grant.seats if each != seat))
        for grant in holders
        if len(grant.seats) > 1
    ]
    return Private(revoked=tuple(grant.digest for grant in holders), granted=tuple(narrowed))


def twin_of(state: TableState, grant: Grant) -> Grant:
    """For a player's link, the grant of the seats' own token, which can be replaced. Any other is its own."""
    twins = (each for each in state.grants.values() if (each.role, each.seats) == (grant.role, grant.seats))
    return next((each for each in twins if not each.player), grant) if grant.player else grant


def ticket(grant: Grant, expires: int) -> str:
    """Signed with the token's digest, so any process can check it and it dies with the token."""
    return f"{expires}.{signed(grant.digest.encode(), f'ticket:{expires}')}"


def _ticket_holder(state: TableState, presented: str) -> Grant:
    stamp = presented.partition(".")[0]
    expires = int(stamp) if stamp.isascii() and stamp.isdigit() and len(stamp) < 20 else 0
    for grant in state.grants.values():
        if grant.role != "invite" and hmac.compare_digest(
            ticket(grant, expires).encode(), presented.encode()
        ):
            if clock.now() >= expires:
                raise Unauthorized("That ticket has expired. Ask for another.", code="ticket_expired")
            return grant
    raise Unauthorized("That ticket is not one of this game's, or its token is retired.", code="bad_ticket")
