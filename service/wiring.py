"""The one place where the use cases are put together."""

from collections.abc import Iterable
from functools import cached_property

from eventstore import EventStore
from records.keys import Keyring
from service.archiving import Archiving
from service.auditing import Auditing
from service.autoplay import Autoplay
from service.creation import Creation
from service.erasing import Erasing
from service.health import Health
from service.limits import Limits
from service.metrics import Metrics
from service.notifying import Notifying
from service.players import Players
from service.playing import Playing
from service.reading import Reading
from service.rebuilding import Rebuilt, rebuild
from service.rematch import Rematches
from service.seating import Seating
from service.settings import BadSetting, Settings
from service.summaries import Summaries
from service.table_cache import TableCache


class Service:
    """Safe to share between threads. Only what signs reads the key, so workers need none."""

    def __init__(self, settings: Settings) -> None:
        if not settings.redis_url:
            raise BadSetting(
                "REDIS_URL is not set. Set it, or use `houserules serve`, which has its own store."
            )
        self.settings = settings
        self.store = EventStore(
            settings.redis_url, replicas=settings.replicas, archive_url=settings.archive_url
        )
        self.health = Health(self.store, settings, lambda: self.keyring)
        self.metrics = Metrics(self.store, self.health)
        self.archiving = Archiving(self.store, self.metrics, settings)
        self.limits = Limits(self.store, settings)
        self.tables = TableCache(self.store, settings)
        self.autoplay = Autoplay(self.tables, self.metrics, settings.max_bot_records)
        self.creation = Creation(self.store, self.tables, settings)
        self.rematches = Rematches(self.store, self.tables, settings)
        self.players = Players(self.store)
        self.notifying = Notifying(self.store, self.metrics, settings.webhook_origins)
        self.erasing = Erasing(self.store, self.tables)
        self.summaries = Summaries(self.store, self.tables)
        self.auditing = Auditing(settings.max_audit_bytes)
        self.seating = Seating(self.tables, self.autoplay, settings.max_records)

    @cached_property
    def keyring(self) -> Keyring:
        return Keyring.load(self.settings.key_file)

    @cached_property
    def playing(self) -> Playing:
        return Playing(
            self.store, self.tables, self.autoplay, self.limits, self.keyring, self.settings.max_records
        )

    @cached_property
    def reading(self) -> Reading:
        return Reading(self.store, self.tables, self.keyring, self.settings)

    def wake(self, game_id: str) -> None:
        """Apply the game's due timeouts and play its bots."""
        self.autoplay.wake(game_id)

    def rebuild(self, games: Iterable[str] | None = None) -> Rebuilt:
        """Make the projections of these games again, or of all."""
        return rebuild(self.store, self.store.games() if games is None else games)

    def close(self) -> None:
        self.metrics.flush()
        self.store.close()
