"""The promises of docs/promises.md, checked record by record. The figures are the manual's, not the code's."""

from collections import Counter, defaultdict

from tests.table.harness import kinds

TIMEOUTS_TO_ABSENCE = 3
TOGGLES_IN_A_STEP = 20
HOLD_UP_ANSWERS = 2
TOGGLES = ("raise_hand", "fed_up", "hand_to_bot", "offer_trade")
MANAGING = ("build", "sell", "mortgage", "unmortgage", "offer_trade")
ALWAYS_ALLOWED = ("dispute", "resume", "vote", "replace_seat", "resign", "hand_to_bot")


class Broken(AssertionError):
    def __init__(self, promise, how):
        super().__init__(f"{promise}: {how}")
        self.promise = promise


def events(record, kind):
    return [event for event, tag in zip(record.events, kinds(record), strict=True) if tag == kind]


def is_aside(record):
    name = record.command.type_name()
    by_a_seat = record.seat is not None and name not in ("timeout", "join")
    return by_a_seat and (record.prompt is None or name in MANAGING)


class Promise:
    def __init__(self, trial):
        self.trial, self.game, self.options = trial, trial.game, trial.game.table.options

    def insist(self, holds, how):
        if not holds:
            raise Broken(type(self).__name__, f"{how} (record {self.game.seq} of {self.trial})")

    def at_the_end(self, report):
        pass


class Consent(Promise):
    def __init__(self, trial):
        super().__init__(trial)
        self.agreed = set()

    def check(self, record, before):
        if record.command.type_name() in ("undo", "dispute"):
            self.agreed = {record.seat}
        elif record.command.type_name() == "vote" and record.command.approve:
            self.agreed.add(record.seat)
        undone = events(record, "undone")
        if events(record, "correction_agreed") or (
            undone and not self._own_moves(record.seat, undone[0].to, record.seq)
        ):
            self.insist(before.in_play <= self.agreed, f"seats {before.in_play - self.agreed} never agreed")

    def _own_moves(self, seat, to, seq):
        since = self.game.log[to : seq - 1]
        return all(not each.draws and all(move.seat == seat for move in each.moves) for each in since)


class Progress(Promise):
    """Times are those of play: what votes add is bounded apart."""

    def __init__(self, trial):
        super().__init__(trial)
        self.clock, self.opened, self.last_answer, self.voting = 0, {}, 0, 0
        self.set_aside_by, self.set_aside_at, self.detours = None, 0, defaultdict(dict)

    def check(self, record, before):
        passed = record.time - before.time
        self.clock += passed * (before.status == "playing")
        self._check_votes(record, before, passed)
        self._check_out_seat(record, before)
        if (events(record, "game_resumed") and before.status == "suspended") or self._agreed_undo(record):
            self.opened, self.last_answer = {}, self.clock
        self._check_steps(record, before)

    def _agreed_undo(self, record):
        return any(event.grounds != "alone" for event in events(record, "undone"))

    def _check_votes(self, record, before, passed):
        options, failed = (
            self.options,
            [each for each in events(record, "vote_closed") if each.outcome != "approved"],
        )
        self.voting += passed * (before.asker == self.trial.hostile)
        if any(each.outcome == "approved" for each in events(record, "vote_closed")):
            self.voting = 0
        most = (
            (options.undo_limit + options.dispute_limit + options.pause_limit) * options.answer_seconds * 1000
        )
        self.insist(
            not failed or self.voting <= most, f"one seat's requests have stopped play for {self.voting} ms"
        )

    def _check_out_seat(self, record, before):
        if record.seat is None or record.seat in before.in_play or not before.in_play:
            return
        stopped_or_started = (
            "playing" in (before.status, self.game.status) and before.status != self.game.status
        )
        allowed = record.command.type_name() in ("dispute", "vote", "accept")
        self.insist(allowed or not stopped_or_started, "a seat that is out has stopped or started play")

    def _check_steps(self, record, before):
        steps = {each.step for each in record.prompts if each.step}
        self._note_detour(record, before, steps)
        if before.status == "playing":
            for step, seconds in before.steps.items():
                self._within(self.opened.get(step, self.clock), seconds, step)
            self._within(self.last_answer, self.options.interval_seconds, "")
        if record.moves and not is_aside(record):
            self.last_answer = self.clock
        for step in steps:
            comes_back = step in before.steps or record.parent != record.seq - 1 or step in self.detours
            self.opened[step] = self.opened.get(step, self.clock) if comes_back else self.clock
        if record.rest:
            self.detours = defaultdict(
                dict, {step: self.detours[step] for step in steps & self.detours.keys()}
            )

    def _note_detour(self, record, before, steps):
        """For each step, the longest that each type of command has set it aside."""
        if self.set_aside_by and (back := steps & self.set_aside_by[1]):
            for step in back:
                longest = self.detours[step].get(self.set_aside_by[0], 0)
                self.detours[step][self.set_aside_by[0]] = max(longest, self.clock - self.set_aside_at)
        if record.rest or (self.set_aside_by and steps & self.set_aside_by[1]):
            self.set_aside_by = None
        if before.steps and not steps & before.steps.keys() and not record.rest:
            if is_aside(record):
                self.set_aside_by, self.set_aside_at = (
                    ((record.seat, record.command.type_name()), set(before.steps)),
                    self.clock,
                )
            else:
                self.opened = {step: time for step, time in self.opened.items() if step not in before.steps}

    def _within(self, since, seconds, step):
        options = self.options
        held_up = sum(
            HOLD_UP_ANSWERS * options.answer_seconds * 1000 + last
            for last in self.detours.get(step, {}).values()
        )
        bound = (
            seconds + len(self.game.table.state.seats) * (options.time_bank_seconds or 0)
        ) * 1000 + held_up
        self.insist(
            self.clock - since <= bound,
            f"{step or 'a question'} has taken {self.clock - since} ms of {bound}",
        )


class NoVoiding(Promise):
    def __init__(self, trial):
        super().__init__(trial)
        self.asides, self.toggles, self.step = 0, Counter(), None

    def check(self, record, before):
        name, step = record.command.type_name(), record.prompts and record.prompts[0].step
        if (
            record.draws
            or events(record, "undone")
            or (record.rest and (step != self.step or not (step or is_aside(record))))
        ):
            self.toggles, self.step = Counter(), step if record.rest else self.step
        if record.seat != self.trial.hostile or not is_aside(record) or before.by_a_bot:
            return
        self.asides += name not in ALWAYS_ALLOWED
        share = self.trial.max_records // 2 // len(self.game.table.state.seats)
        self.insist(self.asides <= share, "one seat has used more than its share of the log")
        self.toggles[name] += name in TOGGLES and record.prompt is None
        self.insist(self.toggles[name] <= TOGGLES_IN_A_STEP, f"`{name}` has no budget")
        if name in ("raise_hand", "fed_up") and before.shown is not None:
            self.insist(
                self.trial.shown() != before.shown, f"`{name}` has changed nothing, and made a record"
            )

    def at_the_end(self, report):
        if self.trial.honest:
            self.insist(not report.abandoned and self.game.view()["standings"], "the game has no result")


class Absence(Promise):
    def __init__(self, trial):
        super().__init__(trial)
        self.missed, self.away, self.replaced = Counter(), set(), set()

    def check(self, record, before):
        state = self.game.table.state
        if (
            record.command.type_name() == "timeout"
            and before.own_turns.get(record.prompt)
            and not before.by_a_bot
        ):
            self.missed[record.seat] += 1
            self.away |= {record.seat} if self.missed[record.seat] >= TIMEOUTS_TO_ABSENCE else set()
        elif record.seat is not None and record.command.type_name() != "timeout" and not before.by_a_bot:
            self.missed[record.seat] = 0
            self.away.discard(record.seat)
        marked = {number for number, seat in enumerate(state.seats) if seat.absent}
        self.insist(marked == self.away, f"seats {marked} are marked absent, and {self.away} are")
        for ballot in (event.ballot for event in events(record, "replacement_asked")):
            self.insist(ballot.replaces in self.away, "a seat that is present is to be replaced")
            self.insist(self.away.isdisjoint(ballot.voters), "an absent seat has a vote")
            self.insist(state.status != "paused", "the request has paused play")
        for event in events(record, "seat_replaced"):
            self.insist(event.seat in self.away, "a seat that is present has been replaced")
            self.replaced.add(event.seat)

    def at_the_end(self, report):
        flagged = {each.seat for each in report.flags if each.flag == "replaced"}
        self.insist(flagged == self.replaced, f"the audit flags {flagged}, and {self.replaced} were replaced")


PROMISES = (Consent, Progress, NoVoiding, Absence)
