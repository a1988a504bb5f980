"""A record: one command and all that it caused. Nothing in it is ever changed."""

from typing import Literal

import msgspec

from domain.kernel import Command, Draw, Event, Move
from domain.table.signature import Signature


class StoredPrompt(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """What is stored of an open prompt. Its options are worked out on demand."""

    id: str
    seat: int
    kind: str
    step: str
    deadline: int | None
    extended: bool


class Grant(msgspec.Struct, frozen=True, omit_defaults=True):
    """What the holder of a token may do. Only the token's digest is kept."""

    digest: str
    role: Literal["player", "invite", "arbiter"]
    seats: tuple[int, ...] = ()
    player: str | None = None
    """Set on the grant through which a player's own token acts in this game."""


class Labels(msgspec.Struct, frozen=True, array_like=True):
    """What its creator calls a game."""

    title: str | None = None
    tags: tuple[str, ...] = ()


class Private(msgspec.Struct, frozen=True, omit_defaults=True):
    """The server's own part of a record. It is stored, but never hashed, shown or exported."""

    seed: bytes | None = None
    granted: tuple[Grant, ...] = ()
    revoked: tuple[str, ...] = ()
    host: str | None = None
    """The player who created the game. Like `labels`, it is only on the first record."""
    labels: Labels | None = None


class Record(msgspec.Struct, frozen=True, gc=False):
    """It is in no cycle, so the garbage collector is spared a walk over every log in memory."""

    seq: int
    time: int
    seat: int | None
    """Who acted, or whose time ran out. None for the server and the arbiter."""
    holding: tuple[int, ...]
    """All the seats that the sender held, if the command counted for several."""
    command: Command
    secret: bool
    """Whether only `seat` may see the command."""
    prompt: str | None
    """The prompt that the command answered."""
    events: tuple[Event, ...]
    prompts: tuple[StoredPrompt, ...]
    """The rules' prompts that are open afterwards."""
    parent: int
    """The record whose position this one carries on from: the one before, or an undo's target."""
    rest: bool
    counter: int
    """How many fair values the game had drawn before this record."""
    draws: tuple[Draw, ...]
    moves: tuple[Move, ...]
    """All that the rules were fed, standing answers included. Like `draws`, secret until the end."""
    private: Private | None = None
    signature: Signature | None = None
