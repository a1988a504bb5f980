"""Everything that an operator can set. Each field is the variable `HOUSERULES_` plus its name in capitals."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import msgspec
from msgspec import Meta
from platformdirs import user_data_path

from records.keys import KEY_FILE
from service.origins import bare_origin

PERIODS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400}

Origins = Annotated[tuple[str, ...], "origins"]
Count = Annotated[int, Meta(ge=1)]


class BadSetting(Exception):
    pass


class Rate(msgspec.Struct, frozen=True):
    """So many in each period."""

    count: int
    period: str

    @classmethod
    def parse(cls, text: str) -> Self | None:
        if text.lower() == "off":
            return None
        found = re.fullmatch(rf"([1-9][0-9]{{0,8}}) */ *({'|'.join(PERIODS)})", text.lower())
        if not found:
            raise ValueError("Expected `off`, or a rate such as `600/minute`")
        return cls(int(found[1]), found[2])

    @property
    def seconds(self) -> int:
        return PERIODS[self.period]

    def __str__(self) -> str:
        return f"{self.count}/{self.period}"


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    redis_url: str | None = None
    queue_url: str | None = None
    replicas: Annotated[int, Meta(ge=0)] = 0
    data: Path = msgspec.field(default_factory=lambda: user_data_path("houserules"))
    signing_key: Path | None = None
    archive_url: str | None = None
    archive_after_seconds: Annotated[float, Meta(ge=0, le=10**10)] = PERIODS["day"]

    api_keys: tuple[str, ...] = ()
    cors_origins: tuple[str, ...] = ("*",)
    webhook_origins: Origins = ()
    proxies: Annotated[int, Meta(ge=0)] = 0

    rate_limit: Rate | None = Rate(20_000, "minute")
    create_limit: Rate | None = Rate(600, "minute")
    chat_limit: Rate | None = Rate(60, "minute")
    bot_limit: Rate | None = Rate(500, "second")
    max_body_bytes: Count = 64 * 1024
    max_audit_bytes: Count = 32 * 1024 * 1024
    max_records: Count = 100_000
    max_bot_records: Count = 30_000
    max_streams: Count = 4_000
    max_streams_per_client: Count = 500

    heartbeat_seconds: Annotated[float, Meta(gt=0)] = 15
    stall_seconds: Annotated[float, Meta(gt=0)] = 30
    ticket_seconds: Count = 300
    cached_games: Count = 1_000
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @classmethod
    def from_env(cls, environ: Mapping[str, str] = os.environ) -> Self:
        given = {}
        for field in msgspec.structs.fields(cls):
            name = variable(field.name)
            if text := environ.get(name, "").strip():
                try:
                    given[field.name] = _parsed(text, field.type)
                except ValueError as error:
                    raise BadSetting(f"{name} cannot be {text!r}. {error}.") from error
        return cls(**given)

    def archive_cutoff(self, now: int) -> int:
        """Games that had finished by this time are due for the archive."""
        return now - round(self.archive_after_seconds * 1000)

    @property
    def key_file(self) -> Path:
        return self.signing_key or self.data / KEY_FILE


def variable(field: str) -> str:
    return "REDIS_URL" if field == "redis_url" else f"HOUSERULES_{field.upper()}"


def _parsed(text: str, kind: Any) -> Any:
    if kind == Rate | None:
        return Rate.parse(text)
    if kind in (Path, Path | None):
        return Path(text).expanduser()
    if kind == Origins:
        return tuple(map(bare_origin, _parsed(text, tuple[str, ...])))
    if kind == tuple[str, ...]:
        return () if text.lower() == "off" else tuple(re.findall(r"[^,\s]+", text))
    return msgspec.convert(text, kind, strict=False)
