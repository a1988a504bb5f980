"""What each card does. These rules are pure, so a tie can be tried every way before it is settled."""

from collections.abc import Callable, Mapping

from domain.sorry.board import Card, Position
from domain.sorry.cards.eleven import swap
from domain.sorry.cards.enter import enter
from domain.sorry.cards.forward import forward
from domain.sorry.cards.four import back_four
from domain.sorry.cards.play import Play
from domain.sorry.cards.seven import share_neediest_first, share_neediest_last
from domain.sorry.cards.sorry import say_sorry_unless_first, say_sorry_unless_leading
from domain.sorry.cards.ten import ten
from domain.sorry.ranking import Ranking
from domain.sorry.steps import SorryCardDiscarded

CardRules = Mapping[Card, Callable[[Play], bool]]
"""Each plays its card, and says whether anybody could use it."""

VERSION_1: CardRules = {
    "1": lambda play: enter(play) or forward(play, 1),
    "2": lambda play: enter(play) or forward(play, 2),
    "3": lambda play: forward(play, 3),
    "4": back_four,
    "5": lambda play: forward(play, 5),
    "7": share_neediest_last,
    "8": lambda play: forward(play, 8),
    "10": ten,
    "11": lambda play: swap(play) or forward(play, 11),
    "12": lambda play: forward(play, 12),
    "sorry": say_sorry_unless_leading,
}
VERSION_2: CardRules = {**VERSION_1, "7": share_neediest_first, "sorry": say_sorry_unless_first}


def play_card(rules: CardRules, position: Position, ranking: Ranking, card: Card) -> Play:
    play = Play(position, ranking)
    if not rules[card](play):
        play.steps.append(SorryCardDiscarded(rule="S6"))
    return play
