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
    limits = [
        seconds for seconds in (options.seconds_on(prompt.clock), prompt.seconds) if seconds is not None
    ]
    return min(limits) * 1000 if limits else None


def prompt_id(seq: int, seat: int, nth: int = 0) -> str:
    return f"p{seq}-{seat}-{nth}" if nth else f"p{seq}-{seat}"


def opened_by(prompt: str) -> int | None:
    """The record that a prompt id derives from."""
    number = prompt.removeprefix("p").partition("-")[0]
    return int(number) if number.isascii() and number.isdigit() and len(number) < 12 else None


class Clocks:
    """What was open before a record, so that the prompts still open after it keep their ids and time."""

    def __init__(self, state: TableState, prompts: Sequence[Prompt], now: int) -> None:
        then = state.clock_time(now)
        self._known: dict[Prompt, Parked] = {
            prompt: Parked(
                each.id,
                each.seat,
                each.kind,
                each.step,
                None if each.deadline is None else each.deadline - then,
                each.extended,
            )
            for prompt, each in zip(prompts, state.prompts, strict=False)
        }
        self._steps = [each for each in (*self._known.values(), *state.parked) if each.step]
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

    def refill(self, ids: Sequence[str], *, extended: bool) -> None:
        """These prompts keep their ids and get their whole time again."""
        self._refill = dict.fromkeys(ids, extended)

    def set(
        self, prompts: Sequence[Prompt], seq: int, clock_time: int, options: Options
    ) -> tuple[StoredPrompt, ...]:
        waiting: list[StoredPrompt] = []
        for prompt in prompts:
            earlier = self._earlier(prompt)
            name = earlier.id if earlier and earlier.id not in self._retired else None
            timed = earlier or next((each for each in self._steps if each.step == prompt.step), None)
            left, extended = (timed.left, timed.extended) if timed else (budget(prompt, options), False)
            if name and name in self._refill:
                left, extended = budget(prompt, options), self._refill[name]
            if prompt.anyone and self._answered_for_all:
                left, extended = budget(prompt, options), False
            if name is None:
                fresh = prompt_id(seq, prompt.seat)
                name = prompt_id(seq, prompt.seat, sum(each.id.startswith(fresh) for each in waiting))
            deadline = None if left is None else clock_time + left
            waiting.append(StoredPrompt(name, prompt.seat, prompt.kind, prompt.step, deadline, extended))
        return tuple(waiting)

    def _earlier(self, prompt: Prompt) -> Parked | None:
        if not prompt.step:
            known = self._known.get(prompt)
            return None if known is None or known.id in self._retired else known
        key = (prompt.seat, prompt.kind, prompt.step)
        return next((each for each in self._steps if (each.seat, each.kind, each.step) == key), None)
