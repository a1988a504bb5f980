"""Where do rolls end in Monopoly? The engine's own games, beside Truman Collins' table.

python -m benchmarks.landing_frequencies [--rolls 4000000]
"""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import chain, count, islice
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from domain.kernel import Command, FairChance, Move, Prompt, Start
from domain.monopoly.model.board import MOST_DOLLARS, PROPERTIES
from domain.monopoly.model.commands import PayBail, Roll, UseJailCard
from domain.monopoly.model.editions import US
from domain.monopoly.model.settings import DeedSetup, MonopolyOptions, MonopolyScenario, PlayerSetup
from domain.monopoly.model.state import Player
from domain.monopoly.ruleset import Monopoly

REFERENCE = json.loads((Path(__file__).parents[1] / "tests/monopoly/classic/data/landing.json").read_text())
STYLES = ("leave_jail_at_once", "stay_in_jail")
PLACES = (*(square.name for square in US.squares), "In Jail")
IN_JAIL = len(US.squares)

NAMES = ("Ann", "Bob")
NOTHING_AT_STAKE = MonopolyScenario(
    players=(PlayerSetup(cash=MOST_DOLLARS),) * len(NAMES),
    properties=tuple(DeedSetup(square, 0, mortgaged=True) for square in PROPERTIES),
)
WARM_UP, ROLLS_A_GAME = 100, 2000
"""The first rolls, which all start from GO, are not counted. Each game has its own order of cards."""

DECK_EFFECT = 0.12
"""The table draws with replacement from 16 cards; a real deck has 15 while its Jail card is held.

Were it always held, the busiest Chance square would keep 5/15 rather than 6/16 of its 2.8% of arrivals.
"""


class Row(NamedTuple):
    """Percent of rolls."""

    place: int
    measured: float
    expected: float
    error: float

    @property
    def gap(self) -> float:
        return abs(self.measured - self.expected)

    @property
    def holds(self) -> bool:
        return self.gap <= (4 * self.error + DECK_EFFECT if self.expected else 0)


def landings(style: str, seed: int) -> Iterator[int]:
    """Where each roll of one endless game ends, cards and all."""
    match = Monopoly().match(MonopolyOptions(), NAMES, FairChance(b"%d" % seed), scenario=NOTHING_AT_STAKE)
    match.make(Move(None, None, Start()))
    while True:
        rolled = False
        while not (rolled and match.at_rest):
            prompt = match.prompts[0]
            player = match.game.state.players[prompt.seat]
            command = _answer(prompt, player, style)
            rolled |= isinstance(command, Roll)
            match.make(Move(prompt.seat, 0, command))
        yield IN_JAIL if player.in_jail else player.position


def _answer(prompt: Prompt, player: Player, style: str) -> Command:
    leaving = prompt.kind == "roll" and player.in_jail and style == "leave_jail_at_once"
    if leaving or prompt.kind == "bail":
        return UseJailCard() if player.jail_cards else PayBail()
    return prompt.default()


def measure(style: str, rolls: int) -> Counter[int]:
    games = (islice(landings(style, seed), WARM_UP, WARM_UP + ROLLS_A_GAME) for seed in count())
    return Counter(islice(chain.from_iterable(games), rolls))


def compare(counts: Counter[int], style: str) -> list[Row]:
    rolls = counts.total()
    return [
        Row(place, 100 * counts[place] / rolls, percent, sqrt(percent * (100 - percent) / rolls))
        for place, percent in enumerate(REFERENCE[style])
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rolls", type=int, default=4_000_000, help="for each way of leaving Jail")
    rolls, holds = parser.parse_args().rolls, True
    for style in STYLES:
        rows = compare(measure(style, rolls), style)
        print(f"\n{style}: {REFERENCE[f'{style}_source']}")
        for row in rows:
            verdict = "ok  " if row.holds else "FAIL"
            print(
                f"{verdict} {row.place:2} {PLACES[row.place]:24} {row.measured:6.3f}% against {row.expected:6.3f}%"
            )
        gaps = [row.gap for row in rows]
        print(f"mean gap {sum(gaps) / len(gaps):.3f} points, largest {max(gaps):.3f}")
        holds &= all(row.holds for row in rows)
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
