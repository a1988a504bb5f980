"""How many questions a round of Powers Monopoly puts to each seat, at a table with tweak, lloyd and Zaps.

Every prompt that is left open for a seat counts, its own roll and the end of its turn too, but not one that comes
back because the seat has built or traded meanwhile. The standard bot plays, except that nobody spends a Zap or the
tweak, since whoever keeps them is asked the most.
"""

import hashlib
from collections import Counter
from collections.abc import Sequence
from random import Random

import click

from bots.registry import strategy
from bots.situation import Situation
from domain.kernel import Prompt
from domain.table.commands import Create, SeatRequest, SetStandingAnswer
from domain.table.table import Caller
from records.recorder import Recorder

RULESET, ROUNDS = "powers-monopoly", 60
Hands = Sequence[Sequence[str]]


def questions_a_round(hands: Hands, games: int, *, recommended: bool) -> list[float]:
    """For each seat, over the rounds that it was in the game."""
    questions, rounds = Counter[int](), Counter[int]()
    for number in range(games):
        recorder = _seated(hands, number, recommended=recommended)
        table, random, play = recorder.table, Random(number), strategy(RULESET, "standard")
        asked_of: dict[object, int] = {}
        turn_of: dict[int, int] = {}
        while prompts := table.open_prompts():
            game, asked = table.match.game, prompts[-1]
            turn, prompt = game.state.turn, asked.prompt
            turn_of[turn.number] = turn.seat
            for each in prompts:
                step = each.prompt.step and (each.prompt.seat, each.prompt.kind, each.prompt.step, turn.rolls)
                asked_of[step or each.id] = each.prompt.seat
            situation = Situation(game, prompt, random, table.match.waiting)
            command = prompt.default() if _keeps_it(prompt) else play(situation)
            recorder.execute(Caller((prompt.seat,)), command, 0, asked.id if prompt.takes(command) else None)
        questions.update(asked_of.values())
        rounds.update(turn_of.values())
    return [questions[seat] / rounds[seat] for seat in range(len(hands))]


def _seated(hands: Hands, number: int, *, recommended: bool) -> Recorder:
    seats = tuple(SeatRequest(name=f"Seat {seat}") for seat in range(len(hands)))
    creation = Create(RULESET, seats, {"max_rounds": ROUNDS, "closing_seconds": 0})
    scenario = {"players": [{"powers": list(hand), "zaps": 1} for hand in hands]}
    seed = hashlib.sha256(b"%d" % number).digest()
    recorder = Recorder.create("questions", creation, seed, 0, scenario, "latest")
    for seat in range(len(hands) if recommended else 0):
        recorder.execute(Caller((seat,)), SetStandingAnswer(preset="recommended"), 0)
    return recorder


def _keeps_it(prompt: Prompt) -> bool:
    return prompt.kind == "zap" or prompt.power == "tweak"


@click.command(help=__doc__)
@click.option("--games", default=100, show_default=True)
@click.option("--seats", default=4, type=click.IntRange(3, 8), show_default=True)
def main(games: int, seats: int) -> None:
    hands = [["tweak"], ["lloyd"], *[[]] * (seats - 2)]
    click.echo("| Standing answers | Tweak's holder | Lloyd's holder | The others |")
    click.echo("|---|---:|---:|---:|")
    for recommended in (False, True):
        tweak, lloyd, *others = questions_a_round(hands, games, recommended=recommended)
        name = "Recommended" if recommended else "None"
        click.echo(f"| {name} | {tweak:.1f} | {lloyd:.1f} | {sum(others) / len(others):.1f} |")


if __name__ == "__main__":
    main()
