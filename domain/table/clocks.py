"""Ids and deadlines for the rules' prompts. Flows never read the time; it all happens here."""

from collections.abc import Mapping, Sequence

from domain.kernel import Options, Prompt
from domain.table.record import StoredPrompt
from domain.table.state import Parked, TableState

LATE_AFTER = 10_000
"""A deadline first noticed later than this, in milliseconds, is the server's fault."""


def budget(prompt: Prompt, options: Options) -> int | None:
    """The whole time that a prompt gets, in milliseconds."""
    if prompt.clock == "pace":
        return options.pace_milliseconds()
    seconds = options.seconds_on(prompt.clock)
    if seconds is None or (prompt.seconds is not None and prompt.seconds < seconds):
        seconds = prompt.seconds
    return None if seconds is None else seconds * 1000


def prompt_id(seq: int, seat: int, nth: int = 0) -> str:
    return f"p{seq}-{seat}-{nth}" if nth else f"p{seq}-{seat}"


def _fresh_id(seq: int, seat: int, others: Sequence[StoredPrompt]) -> str:
    first, nth = prompt_id(seq, seat), 0
    for each in others:
        nth += each.id.startswith(first)
    return prompt_id(seq, seat, nth) if nth else first


def opened_by(prompt: str) -> int | None:
    """The record that a prompt id derives from."""
    number = prompt.removeprefix("p").partition("-")[0]
    return int(number) if number.isascii() and number.isdigit() and len(number) < 12 else None


def time_left(then: TableState, played: int) -> list[int | None]:
    """What the prompts of an earlier position would have left, had they stayed open until this time of play."""
    now = then.clock_time(then.time) + played - then.played
    return [None if each.deadline is None else each.deadline - now for each in then.prompts]


def _draws_on_bank(prompt: Prompt) -> bool:
    """A question that anyone may answer is no one seat's to think over."""
    return bool(prompt.step) or not (prompt.anyone or prompt.clock == "pace")


class Clocks:
    """What was open before a record, so that the prompts still open after it keep their ids and time.

    A deadline is the prompt's own time plus its seat's time bank. Only its own time is carried over.
    """

    def __init__(self, state: TableState, prompts: Sequence[Prompt], now: int) -> None:
        then = state.clock_time(now)
        self._state = state
        self._banks = state.banks()
        self.drawn: dict[int, int] = {}
        """What each seat has taken from its time bank since the last record."""
        for prompt, each in zip(prompts, state.prompts, strict=False) if self._banks else ():
            if each.deadline is not None and _draws_on_bank(prompt):
                self._draw(each.seat, max(0, each.deadline - then))
        self._known: dict[Prompt, Parked] = {}
        self._steps: list[Parked] = []
        for prompt, each in zip(prompts, state.prompts, strict=False):
            left = None if each.deadline is None else each.deadline - then
            self._known[prompt] = known = self._carried(prompt, each, each.id, left)
            if each.step:
                self._steps.append(known)
        self._steps += state.parked
        self._retired: set[str] = set()
        self._refill: Mapping[str, bool] = {}
        self._answered_for_all = False

    def retire(self, prompt: Prompt) -> None:
        """The prompt has been answered: if it is asked again, that is under a new id."""
        if (known := self._known.get(prompt)) and known.id:
            self._retired.add(known.id)
        self._answered_for_all |= prompt.anyone

    def forget(self) -> None:
        """Every prompt gets a fresh id and deadline."""
        self._known, self._steps = {}, []

    def go_back(self, then: TableState, prompts: Sequence[Prompt], played: int) -> None:
        """The prompts of an earlier position get fresh ids, and no time back."""
        self._known = {
            prompt: self._carried(prompt, each, None, left and max(left, self._bank(prompt)))
            for prompt, each, left in zip(prompts, then.prompts, time_left(then, played), strict=True)
        }
        self._steps = [*(each for each in self._known.values() if each.step), *self._steps]

    def refill(self, ids: Sequence[str], *, extended: bool) -> None:
        """These prompts keep their ids and get their whole time again."""
        self._refill = dict.fromkeys(ids, extended)
        if extended:  # An outage costs no bank either.
            self._banks, self.drawn = self._state.banks(), {}

    def set(
        self, prompts: Sequence[Prompt], seq: int, clock_time: int, options: Options
    ) -> tuple[StoredPrompt, ...]:
        waiting: list[StoredPrompt] = []
        for prompt in prompts:
            step = prompt.step
            earlier, timed = self._within(step, prompt) if step else self._itself(prompt)
            name = earlier.id if earlier and earlier.id not in self._retired else None
            if prompt.anyone and self._answered_for_all:
                left, extended = budget(prompt, options), False
            elif name and name in self._refill:
                left, extended = budget(prompt, options), self._refill[name]
            else:
                left, extended = (timed.left, timed.extended) if timed else (budget(prompt, options), False)
            deadline = None if left is None else clock_time + left + self._bank(prompt)
            name = name or _fresh_id(seq, prompt.seat, waiting)
            waiting.append(StoredPrompt(name, prompt.seat, prompt.kind, step, deadline, extended))
        return tuple(waiting)

    def _bank(self, prompt: Prompt) -> int:
        return self._banks[prompt.seat] if self._banks and _draws_on_bank(prompt) else 0

    def _draw(self, seat: int, left: int) -> None:
        if left < self._banks[seat]:
            self.drawn[seat] = self.drawn.get(seat, 0) + self._banks[seat] - left
            self._banks[seat] = left

    def _carried(self, prompt: Prompt, stored: StoredPrompt, name: str | None, left: int | None) -> Parked:
        own = None if left is None else left - self._bank(prompt)
        return Parked(name, stored.seat, stored.kind, stored.step, own, stored.extended)

    def _itself(self, prompt: Prompt) -> tuple[Parked | None, Parked | None]:
        """A prompt that has no step keeps its id and its time only by staying open."""
        known = self._known.get(prompt)
        return (None, None) if known is None or known.id in self._retired else (known, known)

    def _within(self, step: str, prompt: Prompt) -> tuple[Parked | None, Parked | None]:
        """The same question as it was last asked in this step, and the one whose time it goes by."""
        first = None
        for each in self._steps:
            if each.step == step:
                if each.seat == prompt.seat and each.kind == prompt.kind:
                    return each, each
                first = first or each
        return None, first
