"""A player: one identity across games, which is a name and a token."""

import hmac
import re
import secrets
from collections.abc import Generator
from contextlib import closing, suppress
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from domain.table.seating import check_text
from domain.table.times import rfc3339
from eventstore import EventStore, Unavailable
from service import access, clock
from service.errors import Unauthorized
from service.idempotency import Attempt, first_time

T = TypeVar("T")

ID_LENGTH = 16
TOKEN = re.compile(rf"player_([a-z2-7]{{{ID_LENGTH}}})_[a-z2-7]*")


class Player(msgspec.Struct):
    """An identity across games."""

    id: str
    name: str
    created: str


class NewPlayer(Player):
    """Keep the token: the server holds only its digest, and has no other way to know you."""

    token: Annotated[str, Meta(description="Opens `/me`, and acts for every seat that you take with it.")]


class Profile(access.Identity, frozen=True):
    """A player, as stored."""

    name: str
    created: int
    digest: str

    def shown(self) -> Player:
        return Player(self.id, self.name, rfc3339(self.created))


def is_players(token: str | None) -> bool:
    return bool(token and TOKEN.fullmatch(token))


class Players:
    def __init__(self, store: EventStore) -> None:
        self._store = store
        self._players = store.players

    def create(self, name: str, who: str, attempt: Attempt) -> NewPlayer:
        """The id derives from the key, so a retry finds the first player. An expired key gives another."""
        check_text("A name", name)
        secret = access.unguessable(attempt.key)
        created = first_time(self._store, attempt.by(who, "player"), clock.now())
        player = access.signed(secret.encode(), f"player:{who}:{created}")[:ID_LENGTH]
        fresh = Profile(player, secrets.token_bytes(32), name, created, "")
        if self._give_token(fresh, _token(fresh, secret), was=None):
            return _with_token(fresh, secret)
        return _with_token(self._profile(player), secret)

    def holder_of(self, token: str | None) -> Profile:
        profile = self._profile(_named_in(token))
        if not hmac.compare_digest(profile.digest, access.digest(token or "")):
            raise _unknown()
        return profile

    def replace_token(self, token: str | None, attempt: Attempt) -> NewPlayer:
        """The new token derives from the old one and the key, so a retry is known by what it would be given."""
        profile = self._profile(_named_in(token))
        new = _with_token(profile, f"{access.unguessable(attempt.key)}\n{token}")
        if not hmac.compare_digest(profile.digest, access.digest(new.token)):
            profile = self.holder_of(token)
            if not self._give_token(profile, new.token, was=profile):
                raise _unknown()
        return new

    def delete(self, player: Profile) -> None:
        self._players.delete(player.id)

    def while_valid(self, token: str | None, batches: Generator[T]) -> Generator[T]:
        """End a stream when the player's token is replaced. Any other token is the stream's own to watch."""
        with closing(batches), suppress(Unauthorized):
            for batch in batches:
                with suppress(Unavailable):
                    if is_players(token):
                        self.holder_of(token)
                yield batch

    def _profile(self, player: str) -> Profile:
        if stored := self._players.profile(player):
            return msgspec.msgpack.decode(stored, type=Profile)
        raise _unknown()

    def _give_token(self, profile: Profile, token: str, *, was: Profile | None) -> bool:
        stored = msgspec.msgpack.encode(replace(profile, digest=access.digest(token)))
        return self._players.set_profile(profile.id, stored, was=msgspec.msgpack.encode(was) if was else None)


def _token(profile: Profile, secret: str) -> str:
    return f"player_{profile.id}_{access.mint(profile.key, secret, 'player')}"


def _with_token(profile: Profile, secret: str) -> NewPlayer:
    return NewPlayer(profile.id, profile.name, rfc3339(profile.created), _token(profile, secret))


def _named_in(token: str | None) -> str:
    if token is None:
        raise Unauthorized("Send a player's token, as `Authorization: Bearer TOKEN`.", code="token_required")
    if found := TOKEN.fullmatch(token):
        return found[1]
    raise Unauthorized("That is not a player's token. `POST /v1/players` gives one.")


def _unknown() -> Unauthorized:
    return Unauthorized("That token has been replaced, or its player has been deleted.")
