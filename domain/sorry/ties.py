"""Settling a full tie (S5, S8, S14). Nobody is asked, and no luck is drawn, unless it changes the outcome."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from domain.kernel import Ask, Flow, Option, Question, Told, phrase
from domain.sorry.board import SEATS, Card
from domain.sorry.cards import play_card
from domain.sorry.cards.play import Play
from domain.sorry.commands import Confer
from domain.sorry.events import ConferenceOpened, SeatConferred, tell_moves
from domain.sorry.ranking import need_orders, rank, split_by_luck, tiers_by_score
from domain.sorry.steps import PawnMoved, TieSettled

if TYPE_CHECKING:
    from domain.sorry.game import SorryGame


class _Conferring(Question):
    shows_absence = True  # Anyone may draw, so this is the only question that waits for one seat.


def settled_play(game: "SorryGame", card: Card) -> Flow[Play]:
    position = game.state.position
    orders = need_orders(tiers_by_score(position))
    plays = [play_card(game.cards, position, rank(position, order), card) for order in orders]
    if len(plays) == 1:
        return plays[0]
    lucky = plays if game.options.ties == "random" else _by_luck(game, plays)
    outcomes = _distinct(plays)
    if len(outcomes) == 1:
        return lucky[0]
    if game.options.ties == "confer" and (agreed := (yield from _confer(game, outcomes))):
        game.emit(TieSettled("vote", rule="S14"))
        return agreed
    if len(_distinct(lucky)) == 1:
        game.emit(TieSettled("luck", rule="S5"))
        return lucky[0]
    game.emit(TieSettled("random", rule="S5"))
    return game.chance.pick("tie", lucky)


def _by_luck(game: "SorryGame", plays: list[Play]) -> list[Play]:
    """The plays in which worse luck is needier. A tie to come out of Start goes straight to chance (S8)."""
    if any(isinstance(step, PawnMoved) and step.why == "enters_on_a_tie" for step in plays[0].steps):
        return plays
    sent_to_start = [player.sent_to_start for player in game.state.players]
    orders = set(need_orders(split_by_luck(tiers_by_score(game.state.position), sent_to_start)))
    return [play for play in plays if play.ranking.need_order in orders]


def _distinct(plays: Sequence[Play]) -> list[Play]:
    """The first play that leads to each position."""
    outcomes: list[Play] = []
    for play in plays:
        if all(play.position != other.position for other in outcomes):
            outcomes.append(play)
    return outcomes


def _confer(game: "SorryGame", outcomes: Sequence[Play]) -> Flow[Play | None]:
    """The play that every seat with a preference votes for, if there is one."""
    game.emit(ConferenceOpened(tuple(play.moves for play in outcomes), rule="S14"))
    options = [
        *(
            Option(
                game.phrase(
                    "sorry.move", "{moves}", moves=Told(play.moves, tell_moves(play.moves, game.names))
                ),
                Confer(index),
            )
            for index, play in enumerate(outcomes)
        ),
        Option(phrase("sorry.go_along", "Go along with the others"), Confer("any")),
        Option(phrase("sorry.luck", "Leave it to luck"), Confer("luck")),
    ]
    text = phrase("sorry.question_tie", "The rules leave a tie. Which move is best for all?")
    waiting = [_Conferring(seat, "confer", text, options, Confer("luck"), rule="S14") for seat in SEATS]
    votes = []
    while waiting:
        if answer := (yield Ask(waiting)):
            assert isinstance(answer.command, Confer)
            game.emit(SeatConferred(answer.prompt.seat, answer.command.move, rule="S14"))
            votes.append(answer.command.move)
            waiting = [prompt for prompt in waiting if prompt is not answer.prompt]
    match list({vote for vote in votes if vote != "any"}):
        case [int(index)]:
            return outcomes[index]
    return None
