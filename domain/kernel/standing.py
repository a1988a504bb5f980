"""A standing answer, as a seat leaves it and as a ruleset recommends it."""

from collections.abc import Iterable
from typing import Annotated, Self

import msgspec
from msgspec import Meta

from domain.kernel.prompts import Prompt
from domain.kernel.since import since

Word = Annotated[str, Meta(max_length=40)]
Topic = Annotated[
    Word | None,
    since(2),
    Meta(
        description="The prompt's `topic`. With a `power` and no topic, only its main question is answered."
    ),
]
Choice = Annotated[
    Word | None, since(2), Meta(description="Only the option whose command has this `choice`.")
]


class StandingAnswer(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A private instruction to answer a kind of question at once. The most specific one wins."""

    kind: Annotated[str, Meta(max_length=40, description="The `kind` of prompt to answer.")]
    answer: Annotated[
        Word | None,
        Meta(description="A command type, or `default` for what a timeout would do, or `ask`; null forgets."),
    ]
    power: Annotated[Word | None, Meta(description="Only prompts about this power.")] = None
    seat: Annotated[
        Annotated[int, Meta(ge=0, le=7)] | None, Meta(description="Only prompts about this player.")
    ] = None
    topic: Topic = None
    choice: Choice = None

    def covers(self, prompt: Prompt) -> bool:
        return (
            self.kind == prompt.kind
            and self.power in (None, prompt.power)
            and self.seat in (None, prompt.about)
            and self.topic in (None, prompt.topic)
        )

    @classmethod
    def merged(cls, held: Iterable[Self], changes: Iterable[Self]) -> list[Self]:
        """A change replaces the answer to the same questions or, with no `answer`, forgets it."""
        latest = {(each.kind, each.power, each.seat, each.topic): each for each in (*held, *changes)}
        return [each for each in latest.values() if each.answer is not None]
