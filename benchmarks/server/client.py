"""A load generator that costs little, because it shares the cores with the server that it measures."""

import asyncio
import re
from itertools import count
from typing import Any, Self
from urllib.parse import urlsplit

import msgspec

CONTENT_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)
SEATS = [{"name": name} for name in ("Ann", "Bob", "Cy", "Di")]
SLOW_CLOCKS = {"turn_seconds": 3600, "answer_seconds": 3600, "interval_seconds": 3600, "closing_seconds": 0}
EAGER = ("buy", "build", "use")

_keys = count()


class Option(msgspec.Struct):
    command: dict[str, Any]


class Prompt(msgspec.Struct):
    seat: int
    default: dict[str, Any]
    options: list[Option]


class View(msgspec.Struct):
    seq: int
    status: str
    prompts: list[Prompt]


class Result(msgspec.Struct):
    game: View


class MinimalResult(msgspec.Struct):
    prompts: list[Prompt]


class Connection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    @classmethod
    async def open(cls, url: str) -> Self:
        return cls(*await asyncio.open_connection("127.0.0.1", urlsplit(url).port))

    def send(self, route: str, body: object = None, token: str | None = None, headers: str = "") -> None:
        head = f"{route} HTTP/1.1\r\nHost: localhost\r\n{headers}"
        content = b"" if body is None else msgspec.json.encode(body)
        if token:
            head += f"Authorization: Bearer {token}\r\n"
        if content:
            head += f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
            head += f"Idempotency-Key: {next(_keys):032}\r\n" if token else ""
        self.writer.write(head.encode() + b"\r\n" + content)

    async def request(
        self, route: str, body: object = None, token: str | None = None, headers: str = ""
    ) -> bytes:
        self.send(route, body, token, headers)
        head = await self.reader.readuntil(b"\r\n\r\n")
        length = CONTENT_LENGTH.search(head)
        content = await self.reader.readexactly(int(length[1])) if length else b""
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"{route} {body}: {content.decode()}")
        return content

    def close(self) -> None:
        self.writer.close()


class Game:
    """Four seats of Powers Monopoly, played with the token that holds them all."""

    def __init__(self, connection: Connection, created: dict[str, Any], view: View) -> None:
        self.connection, self.view = connection, view
        self.id, self.token = created["id"], created["token"]
        self.seat_tokens = [seat["token"] for seat in created["seats"]]
        self.path = f"/v1/games/{self.id}"

    @classmethod
    async def create(cls, connection: Connection, scenario: object = None, **options: object) -> Self:
        body = {
            "ruleset": "powers-monopoly",
            "seats": SEATS,
            "options": SLOW_CLOCKS | options,
            "scenario": scenario,
        }
        created = msgspec.json.decode(await connection.request("POST /v1/games", body))
        view = await connection.request(f"GET /v1/games/{created['id']}", token=created["token"])
        return cls(connection, created, msgspec.json.decode(view, type=View))

    async def move(self, eager: tuple[str, ...] = EAGER) -> None:
        """Buy, build or use a power if that is listed, and otherwise take the default."""
        prompt = self.view.prompts[0]
        command = next((o.command for o in prompt.options if o.command["type"] in eager), prompt.default)
        try:
            await self._send(command)
        except RuntimeError as error:
            if "limit_reached" not in str(error):
                raise
            await self._send(prompt.default)  # In a shortage it orders houses, but never bids for them.

    async def resign(self) -> None:
        """Each seat that is asked anything resigns if it can, until one is left."""
        while self.view.status != "finished":
            prompt = self.view.prompts[0]
            try:
                await self._send({"type": "resign", "as": prompt.seat})
            except RuntimeError:
                await self._send(prompt.default)

    async def _send(self, command: dict[str, Any]) -> None:
        reply = await self.connection.request(f"POST {self.path}/commands", command, self.token)
        self.view = msgspec.json.decode(reply, type=Result).game


class MinimalGame(Game):
    """Played from minimal replies. Its token holds every seat, so the game is over once it is asked nothing."""

    async def _send(self, command: dict[str, Any]) -> None:
        route, prefer = f"POST {self.path}/commands", "Prefer: return=minimal\r\n"
        reply = await self.connection.request(route, command, self.token, prefer)
        prompts = msgspec.json.decode(reply, type=MinimalResult).prompts
        self.view = View(self.view.seq + 1, "playing" if prompts else "finished", prompts)
