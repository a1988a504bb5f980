"""A player's webhooks: adding, listing and deleting them."""

import base64
import hmac
from itertools import islice
from typing import Annotated

import msgspec
from msgspec import Meta

from domain.kernel import Illegal, Invalid
from domain.table.times import rfc3339
from eventstore import EventStore
from eventstore.notices import Notices, Pending
from eventstore.players import MOST_WEBHOOKS
from service import access, clock
from service.errors import NotFound
from service.idempotency import Attempt, first_time
from service.origins import origin_of
from service.player_games import PAGE, Filter, GamesOf

ID_LENGTH = 16


class WebhookFailure(msgspec.Struct, frozen=True):
    """`status` is the receiver's, and null if it gave no answer."""

    time: str
    status: int | None
    detail: str


class Webhook(msgspec.Struct):
    """An address that is told when a game waits for you, or has ended."""

    id: str
    url: str
    created: str
    pending: Annotated[int, Meta(description="How many notices it has yet to take.")]
    failures: Annotated[int, Meta(description="How many calls have failed since the last that did not.")]
    last_failure: WebhookFailure | None
    disabled: Annotated[bool, Meta(description="The receiver answered 410, and is called no more.")]


class NewWebhook(msgspec.Struct):
    """Keep the secret, which is not shown again. It verifies each call, as Standard Webhooks describes."""

    id: str
    url: str
    secret: str


class Webhooks(msgspec.Struct):
    """Yours, the oldest first."""

    webhooks: list[Webhook]


class Receiver(msgspec.Struct, frozen=True):
    """A webhook, as stored."""

    url: str
    secret: bytes
    created: int
    failures: int = 0
    last_failure: WebhookFailure | None = None
    disabled: bool = False

    def packed(self) -> bytes:
        return msgspec.msgpack.encode(self)


def unpack(stored: bytes) -> Receiver:
    return msgspec.msgpack.decode(stored, type=Receiver)


class WebhooksOf:
    def __init__(self, store: EventStore, player: access.Identity) -> None:
        self._store = store
        self._player = player.id
        self._key = player.key

    def add(self, url: str, origins: tuple[str, ...], attempt: Attempt) -> NewWebhook:
        _check_allowed(url, origins)
        secret = access.unguessable(attempt.key)
        created = first_time(self._store, attempt.by(self._player, "webhook"), clock.now())
        webhook = access.mint(self._key, secret, f"webhook {created}")[:ID_LENGTH]
        receiver = Receiver(url, hmac.digest(self._key, f"secret:{webhook}".encode(), "sha256"), created)
        added = self._store.players.set_webhook(self._player, webhook, receiver.packed(), was=None)
        if not added and webhook not in self._store.players.webhooks(self._player):
            raise Illegal(f"A player has at most {MOST_WEBHOOKS} webhooks.", code="too_many_webhooks")
        if added:
            self._tell_what_waits(webhook)
        return NewWebhook(webhook, url, f"whsec_{base64.b64encode(receiver.secret).decode()}")

    def list(self) -> Webhooks:
        found = {name: unpack(stored) for name, stored in self._store.players.webhooks(self._player).items()}
        return Webhooks(
            [self._shown(*each) for each in sorted(found.items(), key=lambda each: each[1].created)]
        )

    def delete(self, webhook: str) -> None:
        while True:
            stored = self._store.players.webhooks(self._player).get(webhook)
            if stored is None:
                raise NotFound("You have no webhook with that id.", code="no_such_webhook")
            if self._store.players.set_webhook(self._player, webhook, None, was=stored):
                return self._notices(webhook).drop()

    def _tell_what_waits(self, webhook: str) -> None:
        notices, now = self._notices(webhook), clock.now()
        waiting = GamesOf(self._store, self._player).all(Filter(waiting=True))
        while page := list(islice(waiting, PAGE)):
            notices.add(
                {
                    Pending(card.id, str(each.notice), now)
                    for card in page
                    for each in card.awaits(self._player)
                }
            )
            clock.give_way()
        notices.call_at(now)

    def _shown(self, webhook: str, receiver: Receiver) -> Webhook:
        url, _, created, *health = msgspec.structs.astuple(receiver)
        return Webhook(webhook, url, rfc3339(created), self._notices(webhook).count(), *health)

    def _notices(self, webhook: str) -> Notices:
        return Notices(self._store.router, self._player, webhook)


def _check_allowed(url: str, origins: tuple[str, ...]) -> None:
    try:
        origin = origin_of(url)
    except ValueError as error:
        raise Invalid(f"`url` cannot be used. {error}.") from error
    if origin not in origins:
        raise Invalid(
            f"This server does not call {origin}. Its operator can add it to HOUSERULES_WEBHOOK_ORIGINS.",
            code="origin_not_allowed",
        )
