"""Why a command is turned down. A refusal is always raised before anything has changed."""

from functools import cached_property

from domain.kernel.phrases import Words


class Refusal(Exception):
    """`detail` is a sentence for people. For programs, `code` is its sort and a phrase in `words` its reason."""

    code = "refused"

    def __init__(
        self, detail: Words, *, rule: str | None = None, code: str | None = None, record: int | None = None
    ) -> None:
        super().__init__(detail)
        self.words = detail
        self.rule = rule
        self.record = record
        if code:
            self.code = code

    @cached_property
    def detail(self) -> str:
        return str(self.words)


class Invalid(Refusal):
    """Makes no sense in any position: an unknown power, a square that is not on the board."""

    code = "invalid"


class Illegal(Refusal):
    """Well formed, but the rules do not allow it now."""

    code = "illegal"


class Diverged(Exception):
    """Deciding a record again did not give what the log holds."""

    def __init__(self, detail: str, seq: int | None = None) -> None:
        super().__init__(detail)
        self.detail = detail
        self.seq = seq
