"""What happens with nobody asking: clocks run out, and bots move."""

import logging
from random import Random

from bots.registry import strategy
from bots.situation import Situation
from domain.kernel import Command
from domain.table.questions import OpenPrompt
from domain.table.record import Record
from domain.table.table import Caller, Table
from domain.table.timekeeping import BOTS_PLAYED_ON, LOG_IS_FULL
from service.bot_games import has_used_its_budget
from service.live import LiveGame
from service.metrics import Metrics
from service.table_cache import TableCache

RECORDS_PER_WAKE = 25
"""The game then goes to the back of the queue, so that other games' clocks do not wait for it."""

KEEP_FOR = 5_000
"""While a wake carries on, it puts the deadline off by this long, so that no second worker joins in."""

logger = logging.getLogger(__name__)


class Autoplay:
    def __init__(self, tables: TableCache, metrics: Metrics, max_bot_records: int) -> None:
        self._tables = tables
        self._metrics = metrics
        self._max_bot_records = max_bot_records
        self._random = Random()

    def wake(self, game_id: str, most: int = RECORDS_PER_WAKE) -> int:
        """Harmless when early, stale or repeated. Gives the number of new records."""
        with self._tables.hold(game_id) as slot:
            before = slot.current().seq
            return slot.change(lambda game: self._do_what_is_due(game, most)).seq - before

    def apply_timeouts(self, game: LiveGame, now: int) -> None:
        """Comes before every command, so that limits are exact however late the workers are."""
        while not game.is_full and (record := self._tick(game.table, now)):
            game.commit(record)

    def _do_what_is_due(self, game: LiveGame, most: int) -> None:
        with game.log.together():
            for left in reversed(range(most)):
                now = game.now()
                record = self._next_record(game, now)
                if record is None:
                    game.restore_deadline()
                    return
                next_time = game.wake_time()
                carrying_on = bool(left) and next_time is not None and next_time <= now
                game.commit(record, wake_time=now + KEEP_FOR if carrying_on else None)
                if not carrying_on:
                    return

    def _next_record(self, game: LiveGame, now: int) -> Record | None:
        table = game.table
        if game.is_full:
            return table.abandon(LOG_IS_FULL, now)
        if has_used_its_budget(table, self._max_bot_records):
            return table.abandon(BOTS_PLAYED_ON, now)
        if record := self._tick(table, now):
            return record
        asked, due = table.bot_prompt(), table.bot_time()
        if asked is None or due is None or now < due:
            return None
        command = self._bot_answer(table, asked)
        prompt = asked.id if asked.prompt.takes(command) else None  # a bot may also act unasked
        return table.execute(Caller((asked.prompt.seat,)), command, now, prompt)

    def _tick(self, table: Table, now: int) -> Record | None:
        deadline = table.deadline()
        if deadline is None or now < deadline:
            return None
        self._metrics.observe("timer_lateness_seconds", seconds=(now - deadline) / 1000)
        return table.tick(now)

    def _bot_answer(self, table: Table, asked: OpenPrompt) -> Command:
        """A faulty bot must not hold up the table, so its seat then takes the default."""
        game, prompt = table.match.game, asked.prompt
        try:
            play = strategy(table.state.ruleset, table.state.seats[prompt.seat].bot or "standard")
            situation = Situation(game, prompt, self._random, table.match.waiting)
            answer = play(situation)
            if not situation.allows(answer) and answer != game.default(prompt):
                game.check(prompt, answer)
        except Exception:
            facts = {"game": table.state.id, "prompt": asked.id}
            logger.exception("A bot gave no legal answer.", extra={"facts": facts})
            self._metrics.add("bot_moves", "default")
            return game.default(prompt)
        self._metrics.add("bot_moves", "played")
        return answer
