"""Playing one game out. With or without an export, the same plan and number give the same game."""

import traceback
from collections.abc import Callable, Sequence
from random import Random

import msgspec

from bots.registry import strategy
from bots.simulation.outcome import Outcome
from bots.simulation.plan import Plan
from bots.situation import Situation, Strategy
from domain import registry
from domain.kernel import FairChance, Match, Move, Start
from domain.kernel.chance import chance_key
from domain.table.table import Caller
from records.keys import Keyring
from records.recorder import Recorder

EPOCH = 946_684_800_000
"""Exports are dated 1 January 2000 and no time passes in them, so that they are the same on every run."""

MOST_MOVES_IN_A_ROUND = 10_000

LAST = -1
"""The prompt that is answered first, so that an offer is heard before the turn goes on."""


class Stuck(Exception):
    """The bots keep moving, and the game gets nowhere."""


def play_games(plan: Plan, games: Sequence[int]) -> list[Outcome]:
    """One broken game does not cost a long run the others."""
    strategies = [strategy(plan.ruleset, name) for name in plan.bots]
    outcomes = []
    for game in games:
        try:
            outcomes.append((play_at_a_table if plan.exports else play)(plan, game, strategies))
        except Exception:
            outcomes.append(Outcome(game, failure=traceback.format_exc()))
    return outcomes


def play(plan: Plan, game: int, strategies: Sequence[Strategy]) -> Outcome:
    """The rules alone: every move is checked and every event folded, but nothing is recorded or hashed."""
    ruleset = registry.ruleset(plan.ruleset, plan.version)
    secret, names = plan.secret(game), [f"Bot {seat}" for seat in range(len(strategies))]
    chance, random = FairChance(chance_key(secret, [""] * len(names))), Random(secret)
    match = ruleset.match(msgspec.convert(plan.options, ruleset.options), names, chance)
    match.make(Move(None, None, Start()))
    outcome = Outcome(game)
    outcome.note(match.take_events(), match.game.round(), ruleset.turn_event)
    while not match.ending:
        _play_round(match, strategies, random, match.make)
        outcome.note(match.take_events(), match.game.round(), ruleset.turn_event)
        chance.take_draws()  # No record wants them, and they would pile up.
    return outcome


def play_at_a_table(plan: Plan, game: int, strategies: Sequence[Strategy]) -> Outcome:
    """As a server would host it. The signing key follows from the plan's seed, so it vouches for nothing."""
    secret = plan.secret(game)
    recorder = Recorder.create(
        f"simulated-{plan.secret(f'id {game}').hex()[:16]}",
        plan.creation(),
        secret,
        EPOCH,
        version=plan.version,
    )
    table, match, random = recorder.table, recorder.table.match, Random(secret)

    def post(move: Move) -> None:
        assert move.seat is not None
        prompt = None if move.prompt is None else table.open_prompts()[move.prompt].id
        recorder.execute(Caller((move.seat,)), move.command, EPOCH, prompt)

    while not match.ending:
        _play_round(match, strategies, random, post)
    outcome = Outcome(game, export=recorder.export(Keyring(plan.secret("key"))).decode())
    events = [event for record in recorder.history.log for event in record.events]
    outcome.note(events, match.game.round(), table.ruleset.turn_event)
    return outcome


def _play_round(
    match: Match, strategies: Sequence[Strategy], random: Random, make: Callable[[Move], None]
) -> None:
    game, number = match.game, match.game.round()
    for _ in range(MOST_MOVES_IN_A_ROUND):
        waiting = match.waiting
        prompt = waiting.prompts[LAST]
        command = strategies[prompt.seat](Situation(game, prompt, random, waiting))
        make(Move(prompt.seat, LAST if prompt.takes(command) else None, command))
        if match.ending or game.round() != number:
            return
    raise Stuck(f"Round {number} does not end. The last move was {command}, to: {prompt.text()}")
