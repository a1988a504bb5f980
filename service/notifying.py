"""Telling a webhook what still matters. A notice is worded when it is sent, from the game's card as it is then."""

from contextlib import suppress
from random import uniform
from time import monotonic

import msgspec
from msgspec.structs import replace

from domain.table.times import rfc3339
from eventstore import EventStore
from eventstore.notices import Notices, Pending
from service import access, calling, cards, clock, webhooks
from service.calling import Answer
from service.cards import FINISHED, Card, NoticeType, PlayerGame
from service.metrics import Metrics
from service.origins import origin_of
from service.webhooks import Receiver, WebhookFailure

NOTICES_PER_TURN = 50
TURN_SECONDS = 2
"""No further call is begun after this long, so that a turn ends well within its lease."""
LONGEST_PAUSE_SECONDS = 600
KEPT_FOR = 30 * 24 * 60 * 60 * 1000
GONE = 410


class Notice(msgspec.Struct):
    """The body of a call to a webhook. It holds no token, and nothing that the game keeps secret."""

    type: NoticeType
    timestamp: str
    player: str
    data: PlayerGame


class Notifying:
    def __init__(self, store: EventStore, metrics: Metrics, origins: tuple[str, ...]) -> None:
        self._store = store
        self._metrics = metrics
        self._origins = origins

    def line_for(self, player: str, webhook: str) -> str:
        """The line in which its turn waits: each origin has one, and another for its failing receivers."""
        receiver = self._receiver(player, webhook)
        if receiver is None or (origin := origin_of(receiver.url)) not in self._origins:
            return ""
        return f"{origin} failing" if receiver.failures else origin

    def take_turn(self, player: str, webhook: str) -> None:
        """Send notices until one fails, and set the time of the next turn. Repeating it only repeats calls."""
        notices, receiver = Notices(self._store.router, player, webhook), self._receiver(player, webhook)
        if receiver is None or receiver.disabled:
            notices.drop()
            return notices.call_at(clock.now())
        if receiver.failures:
            notices.drop(raised_by=clock.now() - KEPT_FOR)
        answer, pause = self._send_some(player, webhook, receiver, notices), 0.0
        if answer and (receiver.failures or not answer.taken):
            after = _after(answer, receiver)
            self._store.players.set_webhook(player, webhook, after.packed(), was=receiver.packed())
            pause = 0 if answer.taken or after.disabled else _pause(after.failures, answer.retry_after)
        return notices.call_at(clock.now() + round(pause * 1000))

    def schedule_all(self) -> None:
        """The times of the turns are a projection."""
        for player in self._store.players.ids():
            for webhook in self._store.players.webhooks(player):
                Notices(self._store.router, player, webhook).call_at(clock.now())

    def _send_some(self, player: str, webhook: str, receiver: Receiver, notices: Notices) -> Answer | None:
        """The last answer. Each retry starts one notice further on, so one that is refused blocks no other."""
        batch, answer, end = notices.oldest(NOTICES_PER_TURN), None, monotonic() + TURN_SECONDS
        start = receiver.failures % len(batch) if batch else 0
        for pending in batch[start:] + batch[:start]:
            (card,) = cards.read(self._store, [pending.game], player)
            if card and (cause := _cause(pending, card, player)):
                message_id = "msg_" + access.signed(webhook.encode(), f"{card.id} {cause}")
                answer = self._send(receiver, message_id, _notice(pending, card, player))
                if not answer.taken:
                    break
            notices.strike(pending)
            if monotonic() >= end:
                break
        return answer

    def _send(self, receiver: Receiver, message_id: str, notice: Notice) -> Answer:
        if (origin := origin_of(receiver.url)) not in self._origins:
            return Answer(None, f"This server no longer calls {origin}.")
        answer = calling.call(receiver.url, receiver.secret, message_id, msgspec.json.encode(notice))
        self._metrics.add("webhook_calls", "taken" if answer.taken else "failed")
        return answer

    def _receiver(self, player: str, webhook: str) -> Receiver | None:
        with suppress(KeyError):
            return webhooks.unpack(self._store.players.webhooks(player)[webhook])
        return None


def _cause(pending: Pending, card: Card, player: str) -> str:
    """What the notice is about, which is the same on each retry. Empty if it no longer matters."""
    if pending.kind == FINISHED:
        return FINISHED
    return " ".join(
        f"{each.id}/{each.deadline}" for each in card.awaits(player) if each.notice == pending.kind
    )


def _notice(pending: Pending, card: Card, player: str) -> Notice:
    kind: NoticeType = msgspec.convert(pending.kind, NoticeType)
    return Notice(kind, rfc3339(card.updated), player, card.shown_to(player))


def _after(answer: Answer, receiver: Receiver) -> Receiver:
    if answer.taken:
        return replace(receiver, failures=0)
    failure = WebhookFailure(rfc3339(clock.now()), answer.status, answer.detail)
    return replace(
        receiver, failures=receiver.failures + 1, last_failure=failure, disabled=answer.status == GONE
    )


def _pause(failures: int, asked_for: int) -> float:
    """In seconds. It doubles from one, with jitter so that an outage's retries do not come together."""
    doubled = min(2.0 ** min(failures - 1, 16), LONGEST_PAUSE_SECONDS) * uniform(0.7, 1)
    return max(doubled, min(asked_for, LONGEST_PAUSE_SECONDS))
