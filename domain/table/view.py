"""What a caller sees of a table. It shares parts of the live state, so encode it before the next command."""

from collections.abc import Callable, Iterable, Mapping
from itertools import count
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import UNSET, Meta, UnsetType

from domain.kernel import ARBITER, Option, StandingAnswer
from domain.kernel.phrases import phrase
from domain.table import absence, actions
from domain.table.ballot import Ballot
from domain.table.commands import ReplaceSeat, Undo
from domain.table.consequences import consequences
from domain.table.endings import reason_code
from domain.table.findings import Finding, finding
from domain.table.listing import option_id
from domain.table.positions import Divergence
from domain.table.questions import OpenPrompt
from domain.table.standings import Standing, standings
from domain.table.state import Status
from domain.table.table import Caller, Table
from domain.table.time_limit import seconds_left
from domain.table.times import rfc3339

T = TypeVar("T")

Code = Annotated[str, Meta(description="What the English says, as a stable name. `GET /phrases` lists them.")]
Values = Annotated[dict[str, Any], Meta(description="The values that its template names.")]


class OptionView(msgspec.Struct, omit_defaults=True, gc=False):
    """Something that can be done. `command` is legal as it stands; `schema` describes fields to vary."""

    id: str
    label: str
    code: Code
    values: Values
    command: dict[str, Any]
    schema: Mapping[str, Any] | None = None


class PromptView(msgspec.Struct, omit_defaults=True):
    """A question that the game is waiting on. Only the seat asked sees `default` and `options`.

    `seat` is null for the arbiter. `topic` tells a power's further questions from its main one.
    """

    id: str
    seat: int | None
    kind: str
    power: str | None
    about: int | None
    text: str
    code: Code
    values: Values
    facts: Mapping[str, Any]
    deadline: str | None
    default: dict[str, Any] | None = None
    options: list[OptionView] | None = None
    topic: str | None = None


class SeatView(msgspec.Struct, omit_defaults=True):
    """An empty seat has no `name`. The creator's seats are held by one person.

    `label` is what sentences call the seat: visible, and unlike every other seat's and the Bank's.
    """

    seat: int
    name: str | None
    label: str
    bot: str | None
    creator: bool
    standing_answers: list[StandingAnswer] | None = None
    stand_in: Annotated[bool, Meta(description="The bot plays for a person, who can take the seat back.")] = (
        False
    )
    absent: Annotated[bool, Meta(description="The seat counts as absent, until its owner acts.")] = False
    vacant: Annotated[bool, Meta(description="The others have opened the seat to a guest.")] = False
    replaceable_at: Annotated[
        str | None,
        Meta(description="From this time the others may send `replace_seat`, unless it acts first."),
    ] = None
    time_bank_milliseconds: Annotated[
        int | None, Meta(description="What was left of its time bank at the last record.")
    ] = None
    key: Annotated[str | None, Meta(description="The Ed25519 key that must sign its commands.")] = None
    counter: Annotated[int, Meta(description="The last `counter` that this key signed.")] = 0


class View(msgspec.Struct):
    """A game just after record `seq`, as the caller may see it. `you` lists the caller's seats.

    `vote` is the open request. `finding` is there from a dispute until the vote on it closes.
    """

    id: str
    ruleset: str
    version: int
    status: Status
    seq: int
    scripted: bool
    forked: bool
    winners: tuple[int, ...]
    you: tuple[int, ...]
    now: str
    commitment: str
    seats: list[SeatView]
    options: Any
    state: Any
    prompts: list[PromptView]
    actions: list[OptionView]
    vote: Ballot | None
    finding: Finding | None
    diverged: Divergence | None
    standings: Annotated[
        list[Standing] | UnsetType, Meta(description="Once the game is finished: every seat, the best first.")
    ] = UNSET
    title: Annotated[str | UnsetType, Meta(description="If its creator gave it one.")] = UNSET
    reason_code: Annotated[
        str | UnsetType, Meta(description="Once the game is closing or finished: why it is over.")
    ] = UNSET
    seconds_left: Annotated[
        int | UnsetType, Meta(description="With `max_minutes`: the time of play that is left at `now`.")
    ] = UNSET


def view(table: Table, caller: Caller, now: int) -> View:
    state = table.state
    left = seconds_left(state, table.options, now)
    return View(
        id=state.id,
        ruleset=state.ruleset,
        version=state.version,
        status="paused" if table.diverged and state.status != "finished" else state.status,
        seq=state.seq,
        scripted=state.scenario is not None,
        forked=state.origin is not None,
        winners=state.winners,
        you=caller.seats,
        now=rfc3339(now),
        commitment=state.commitment,
        seats=_seats(table, caller),
        options=state.options,
        state=table.match.game.view(caller.eyes),
        prompts=[_prompt(table, each, caller) for each in table.open_prompts()],
        actions=_actions(table, caller, now),
        vote=state.open_motion.ballot if state.open_motion else state.ballot,
        finding=_finding(table),
        diverged=table.diverged,
        standings=standings(state, table.match) if state.status == "finished" else UNSET,
        title=(state.labels and state.labels.title) or UNSET,
        reason_code=reason_code(state, table.match) or UNSET,
        seconds_left=UNSET if left is None else left,
    )


def own_prompts(table: Table, caller: Caller) -> list[PromptView]:
    """The view's prompts that the caller can answer."""
    return [_prompt(table, each, caller) for each in table.open_prompts() if _is_asked(caller, each)]


def _is_asked(caller: Caller, asked: OpenPrompt) -> bool:
    return asked.prompt.seat in caller.seats or (asked.prompt.seat == ARBITER and caller.arbiter)


def _seats(table: Table, caller: Caller) -> list[SeatView]:
    state, shown = table.state, []
    banks, replaces = state.banks(), ReplaceSeat in table.rules.seat_commands
    for number, (seat, label) in enumerate(zip(state.seats, state.seat_labels(table.ruleset), strict=True)):
        away = absence.away_from(state, table.match, number) if replaces else None
        shown.append(
            SeatView(
                number,
                seat.name,
                label,
                seat.bot,
                seat.creator,
                seat.standing if number in caller.seats else None,
                seat.stand_in,
                seat.absent,
                seat.vacant,
                None if away is None else rfc3339(away),
                banks[number] if banks else None,
                key=seat.key.public if seat.key else None,
                counter=seat.key.counter if seat.key else 0,
            )
        )
    return shown


def _prompt(table: Table, asked: OpenPrompt, caller: Caller) -> PromptView:
    prompt, ballot = asked.prompt, table.state.ballot
    question = prompt.phrase()
    shown = PromptView(
        asked.id,
        None if prompt.seat == ARBITER else prompt.seat,
        prompt.kind,
        prompt.power,
        prompt.about,
        prompt.text(),
        question.code,
        question.plain_values(),
        prompt.facts or {},
        None if asked.deadline is None else rfc3339(asked.deadline),
        topic=prompt.topic,
    )
    if ballot and (to := ballot.to) is not None:
        last = table.state.status_seq - 1
        lost = _once(table, "undo", lambda: consequences(table.state, table.match, table.history, to, last))
        shown.text, shown.facts = f"{shown.text} {lost.text}", lost.facts
    if _is_asked(caller, asked):
        envelope = {"prompt": asked.id}
        default = prompt.default() if asked.index is None else table.match.game.default(prompt)
        shown.default = msgspec.to_builtins(default) | envelope
        listed = table.listings.of(table.state, table.match, asked)
        shown.options = _options(listed.values(), listed, envelope)
    return shown


def _finding(table: Table) -> Finding | None:
    state = table.state
    if state.dispute is None:
        return None
    raised, record = state.dispute
    if raised == state.seq or (state.ballot and state.ballot.kind == "dispute"):
        return _once(table, f"finding {raised}", lambda: finding(table, record))
    return None


def _once(table: Table, what: str, work_out: Callable[[], T]) -> T:
    key = (what, table.state.status_seq)
    if key not in table.explained:
        table.explained = {**dict(list(table.explained.items())[-1:]), key: work_out()}
    known: T = table.explained[key]
    return known


def _actions(table: Table, caller: Caller, now: int) -> list[OptionView]:
    seats, ids = caller.seats, map(option_id, count())
    if caller.arbiter and table.state.status != "finished" and not table.diverged:
        return _options(actions.rulings(table), ids, {})
    if table.state.status == "finished" or not seats:
        return []
    if table.diverged:
        if (to := table.diverged.rewind_to) is None:
            return []
        return _options([Option(phrase("undo.last_rest", "Go back to the last rest"), Undo(to))], ids, {})
    listed = []
    for seat in seats:
        listed += _options(actions.seat_actions(table, seat), ids, {"as": seat} if len(seats) > 1 else {})
    return listed + _options(actions.requests(table, caller, now), ids, {})


def _options(options: Iterable[Option], ids: Iterable[str], envelope: dict[str, Any]) -> list[OptionView]:
    """It takes no more `ids` than there are options."""
    views = []
    for option, name in zip(options, ids, strict=False):
        shown = option.shown
        command = shown.command | envelope
        views.append(OptionView(name, shown.label, shown.code, shown.values, command, option.schema))
    return views
