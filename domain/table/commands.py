"""The commands that every game has."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from domain.kernel import Accept, Command, StandingAnswer, since
from domain.kernel.match import Correct, Hear, Start
from domain.kernel.standing import Choice, Topic
from domain.kernel.typed import typed

ENTROPY = "Entropy"

Name = Annotated[str, Meta(min_length=1, max_length=40), typed("A name")]
Entropy = Annotated[
    str, Meta(max_length=256, description="Any text. It is mixed into the dice."), typed(ENTROPY)
]
Hex32 = Annotated[str, Meta(pattern="^[0-9a-f]{64}$", min_length=64, max_length=64)]
Commitment = Annotated[
    Hex32 | None,
    since(2),
    Meta(
        description="In place of `entropy`: the SHA-256 of 32 secret bytes, to `reveal` once all are seated."
    ),
]
Key = Annotated[
    Hex32 | None, since(2), Meta(description="An Ed25519 public key, which must sign the seat's commands.")
]
Word = Annotated[str, Meta(max_length=40)]
Seq = Annotated[int, Meta(ge=1, description="The number of a record.")]
Strategy = Literal["standard", "random"]
Successor = Literal["bot", "invite", "forfeit"]
Host = Literal["arbiter", "creator"]
Credential = Literal["token", "invite"]

ENDED_BY_ARBITER = "the arbiter has ended it"


class SeatRequest(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A named seat is the creator's, one with `bot` is a bot's, and an empty one waits for a guest."""

    name: Name | None = None
    bot: Strategy | None = None
    entropy: Entropy = ""
    commitment: Commitment = None
    key: Key = None


class Create(Command, frozen=True, tag="create"):
    """Open a table."""

    ruleset: str
    seats: tuple[SeatRequest, ...]
    options: dict[str, Any]


class Join(Command, frozen=True, tag="join"):
    """Take an empty seat."""

    name: Name
    entropy: Entropy = ""
    commitment: Commitment = None
    key: Key = None


class Reveal(Command, frozen=True, tag="reveal"):
    """Show the 32 bytes behind your `commitment`, in hex. Null lets the game start without them."""

    value: Hex32 | None


class Rekey(Command, frozen=True, tag="rekey"):
    """Sign with another key from now on, or with none. Unless the old key signs this, the audit flags it."""

    key: Hex32 | None


class Leave(Command, frozen=True, tag="leave"):
    """Give up your seat before the game starts."""


class HandToBot(Command, frozen=True, tag="hand_to_bot"):
    """Let a bot play your seat. Null takes it back."""

    bot: Strategy | None = "standard"


class ReplaceToken(Command, frozen=True, tag="replace_token"):
    """Retire a token that has leaked."""


class Reissue(Command, frozen=True, tag="reissue"):
    """A host issues a new token or invite for a seat that has lost its own."""

    seat: Annotated[int, Meta(ge=0)]
    what: Credential
    by: Host


class Chat(Command, frozen=True, tag="chat"):
    """Say something to the table."""

    text: Annotated[str, Meta(min_length=1, max_length=500), typed("A message")]


class SetStandingAnswer(Command, frozen=True, tag="standing_answer"):
    """Answer a kind of question in advance, in private: give `kind` and `answer`, or else a `preset`."""

    kind: Annotated[Word | None, Meta(description="The `kind` of prompt to answer.")] = None
    answer: Annotated[
        Word | None,
        Meta(description="A command type, `default` for what a timeout would do, or `ask`. Null forgets."),
    ] = None
    power: Annotated[Word | None, Meta(description="Only prompts about this power.")] = None
    seat: Annotated[
        Annotated[int, Meta(ge=0, le=7)] | None, Meta(description="Only prompts about this player.")
    ] = None
    preset: Annotated[
        Literal["recommended", "none"] | None, Meta(description="Add the recommended set, or forget all.")
    ] = None
    topic: Topic = None
    choice: Choice = None

    per_step = 60

    def collective(self) -> bool:
        return True

    def single(self) -> StandingAnswer:
        return StandingAnswer(self.kind or "", self.answer, self.power, self.seat, self.topic, self.choice)


class Choose(Command, frozen=True, tag="choose"):
    """Short for the command of one of a prompt's options."""

    option: Word


class Undo(Command, frozen=True, tag="undo"):
    """Go back to just after record `to`: alone if only your own harmless moves are lost, else by vote."""

    to: Seq


class Dispute(Command, frozen=True, tag="dispute"):
    """Have a record decided again, and propose going back to just before it, or else a `correction`."""

    record: Seq
    reason: Annotated[str, Meta(min_length=1, max_length=500), typed("A reason")]
    correction: dict[str, Any] | None = None


class Pause(Command, frozen=True, tag="pause"):
    """Ask the table to stop the clocks."""


class Resume(Command, frozen=True, tag="resume"):
    """Start the clocks again."""


class ReplaceSeat(Command, frozen=True, tag="replace_seat"):
    """Ask that a seat which is away, or still empty, go to a `bot`, to a guest by `invite`, or `forfeit`."""

    seat: Annotated[int, Meta(ge=0, le=7)]
    successor: Successor = msgspec.field(name="with")


class EndGame(Command, frozen=True, tag="end_game"):
    """The arbiter ends the game, which is scored as it stands."""


class Vote(Command, frozen=True, tag="vote"):
    """Answer a request to undo, correct or pause. Whoever asked or agreed may still vote against."""

    approve: bool


class Timeout(Command, frozen=True, tag="timeout"):
    """A clock ran out."""


class Extend(Command, frozen=True, tag="extend"):
    """The server noticed a deadline too late, so the players get their time again."""


class Abandon(Command, frozen=True, tag="abandon"):
    """The server ends a game that cannot go on."""

    reason: str


SEAT_COMMANDS: tuple[type[Command], ...] = (
    Choose,
    Accept,
    Chat,
    SetStandingAnswer,
    Leave,
    HandToBot,
    Undo,
    Dispute,
    Pause,
    Resume,
    Vote,
)
"""What a seat may post, besides its ruleset's commands."""

SERVER_COMMANDS: tuple[type[Command], ...] = (Create, Join, ReplaceToken, Timeout, Extend, Abandon)
"""What only the server writes into a record."""

MOVE_COMMANDS: tuple[type[Command], ...] = (Start, Hear, Correct)
"""What only the table feeds to the rules."""
