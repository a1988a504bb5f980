"""One seeded game, with every record checked against the promises."""

from dataclasses import dataclass
from random import Random

from domain import registry
from records.audit import audit
from tests.table.harness import caller, sit
from tests.table.hostile.players import SUCCESSORS, Honest, Hostile, standard_answer
from tests.table.hostile.promises import PROMISES, Broken
from tests.table.strangers import post

RULESETS = ("monopoly", "powers-monopoly", "sorry-democrat", "politricks")
CLOCKS = {"turn_seconds": 20, "answer_seconds": 10, "interval_seconds": 30, "closing_seconds": 10}
LIMITS = {"undo_limit": 8, "dispute_limit": 3, "pause_limit": 3}
MOST_STEPS = 5000


@dataclass
class Before:
    """What a record was decided from."""

    time: int
    status: str
    in_play: set
    asker: int | None
    steps: dict
    own_turns: dict
    by_a_bot: bool
    shown: object


def scenario(ruleset):
    """In Monopoly the hostile seat is poor and among hotels, so that it is soon in debt."""
    if "monopoly" not in ruleset:
        return None
    hotels = [{"square": square, "owner": 2, "buildings": 5} for square in (6, 8, 9, 11, 13, 14)]
    own = [{"square": square, "owner": 0} for square in (1, 5)]
    return {"players": [{"cash": 100, "position": 3}, *[{"cash": 6000}] * 3], "properties": hotels + own}


class Trial:
    """Seat 0 is hostile and seat 1 has left. In a game for one, that one is either, by turns."""

    def __init__(self, ruleset, seed):
        self.ruleset, self.seed, self.random = ruleset, seed, (random := Random(f"{ruleset} {seed}"))
        seats = min(4, registry.ruleset(ruleset).seats[-1])
        self.hostile, self.left = (0, 1) if seats > 1 else (None, 0) if seed % 2 else (0, None)
        self.successor, self.guest_came = random.choice([*SUCCESSORS, None]), False
        self.hostile_resigns, self.max_records = random.random() < 0.3, 48 if seed % 4 == 2 else 100_000
        options = CLOCKS | LIMITS | {"time_bank_seconds": random.choice([None, None, 15])}
        if "monopoly" in ruleset:
            options |= {"max_rounds": 4, "auction": random.choice(["open", "sealed"])}
        else:
            options |= {"max_rounds": 1} | ({"ties": "confer"} if seats > 1 else {})
        poor = scenario(ruleset) if seed % 3 else None
        self.game = sit(ruleset, seats, version="latest", seed=seed, scenario=poor, **options)
        self.honest = [Honest(self, seat) for seat in range(2, seats)]
        self.promises = [promise(self) for promise in PROMISES]

    def __str__(self):
        return f"{self.ruleset}, seed {self.seed}"

    def run(self):
        game, hostile = self.game, self.hostile is not None and Hostile(self, self.hostile)
        if self.left is not None and self.random.random() < 0.4:
            self.send(self.left, {"type": "hand_to_bot"})
        for _ in range(MOST_STEPS):
            if game.status == "finished":
                return self._audited()
            if hostile and self.random.random() < 0.5:
                hostile.act()
            if game.status != "finished" and not self._others_act():
                self.wait(
                    self.random.choice([1000, 30_000])
                    if game.status in ("playing", "closing") or self.honest
                    else 10**10
                )
        raise Broken("Progress", f"the game does not end ({self})")

    def others(self, seat):
        return [other for other in range(len(self.game.table.state.seats)) if other != seat]

    def send(self, seat, command):
        fields = {key: value for key, value in command.items() if key != "type"}
        watched = command["type"] in ("raise_hand", "fed_up")
        return self._checked(
            lambda: post(self.game, seat, command["type"], max_records=self.max_records, **fields),
            watched=watched,
        )

    def wait(self, most):
        """Until the next deadline at most, so that the honest are never late."""
        game = self.game
        if game.status == "finished" or any(each.is_asked() for each in self.honest):
            return
        game.now = min(game.now + most, game.table.deadline())
        while game.status != "finished" and game.table.deadline() <= game.now:
            self._checked(lambda: game.recorder.keep(game.table.tick(game.now)))

    def shown(self):
        view = self.game.view(self.hostile)
        asked = [(each["seat"], each["kind"]) for each in view["prompts"]]
        return view["state"], view["status"], asked, self.game.table.state.seats[self.hostile].missed

    def _others_act(self):
        game, table = self.game, self.game.table
        if game.seq >= self.max_records:
            return game.recorder.keep(table.abandon("the game has reached the limit on records", game.now))
        if self.left is not None and table.state.seats[self.left].vacant:
            self.guest_came = True
            self.honest.append(Honest(self, self.left))
            return self._checked(lambda: game.join(self.left, "Guest"))
        if any(each.act() for each in self.honest):
            return True
        if asked := table.bot_prompt():
            command, sender = standard_answer(table, asked, self.random), caller(asked.prompt.seat)
            return self._checked(
                lambda: game.recorder.execute(sender, command, game.now, asked.id), by_a_bot=True
            )
        return False

    def _checked(self, make, *, by_a_bot=False, watched=False):
        table = self.game.table
        state, asked = table.state, [each for each in table.open_prompts() if each.index is not None]
        before = Before(
            state.time,
            state.status,
            {seat for seat in range(len(state.seats)) if table.match.game.in_play(seat)},
            state.ballot and state.ballot.seat,
            {
                each.prompt.step: table.options.seconds_on(each.prompt.clock)
                for each in asked
                if each.prompt.step
            },
            {each.id: each.prompt.kind in ("roll", "end_turn", "bounce", "confer") for each in asked},
            by_a_bot,
            self.shown() if watched else None,
        )
        record = make()
        for promise in self.promises:
            promise.check(record, before)
        return record

    def _audited(self):
        report = audit(self.game.export())
        assert report.problem is None, f"{self}: {report.problem}"
        for promise in self.promises:
            promise.at_the_end(report)
        return report
