"""The course of a game: any seat draws (S6), until all are Home or all are fed up (S15)."""

from collections.abc import Iterator, Sequence

from domain.kernel import Ask, Command, Flow, Game, Illegal, Option, Prompt, Question, phrase
from domain.sorry.board import CARDS, SEATS, all_home, clash, score
from domain.sorry.cards import VERSION_1, VERSION_2, CardRules
from domain.sorry.commands import MOST_CARDS, DrawCards, FedUp
from domain.sorry.events import FedUpDeclared, PawnsPlaced, SorryCardDrawn, SorryDeckReshuffled
from domain.sorry.setup import SorryCorrection, SorryOptions, SorryPlacement, SorryScenario, with_placements
from domain.sorry.state import State
from domain.sorry.steps import NeedAndLeadFixed
from domain.sorry.ties import settled_play
from domain.sorry.view import SorryView, view_of

COUNT_SCHEMA = {
    "type": "object",
    "properties": {"count": {"type": "integer", "minimum": 1, "maximum": MOST_CARDS}},
    "required": ["count"],
}
DRAW_OPTIONS = (
    Option(phrase("sorry.draw", "Draw a card"), DrawCards()),
    Option(phrase("sorry.draw_several", "Draw several"), DrawCards(10), COUNT_SCHEMA),
)
QUIT, PLAY_ON = (
    Option(phrase("sorry.fed_up", "I am fed up"), FedUp(True)),
    Option(phrase("sorry.play_on", "Play on"), FedUp(False)),
)


class SorryGame(Game[State]):
    options: SorryOptions
    cards: CardRules = VERSION_1

    def begin(self, scenario: SorryScenario | None) -> Flow[None]:
        yield from self._place(scenario.players if scenario else (), "scenario")

    def play(self) -> Flow[None]:
        draws = [self._draw_prompt(seat) for seat in SEATS]
        while True:
            answer = yield Ask([*draws, *self._quit_prompts()], rest=True)
            if answer and isinstance(answer.command, FedUp):
                yield from self._declare(answer.prompt.seat, answer.command.value)
            elif answer:
                yield from self._draw(answer.prompt.seat)

    def view(self, seats: Sequence[int]) -> SorryView:
        return view_of(self.state, self.options, self.names)

    def round(self) -> int:
        return self.state.round

    def worth(self, seat: int) -> int:
        return score(self.state.position[seat])

    def leaders(self) -> tuple[int, ...]:
        """Nobody has won until everybody has (S15)."""
        return ()

    def actions(self, seat: int, waiting: Ask) -> Iterator[Option]:
        yield PLAY_ON if self.state.players[seat].fed_up else QUIT

    def act(self, seat: int, command: Command, waiting: Ask) -> Flow[None] | None:
        return self._declare(seat, command.value) if isinstance(command, FedUp) else None

    def check_correction(self, correction: SorryCorrection) -> None:
        if all(player == SorryPlacement() for player in correction.players):
            raise Illegal(
                phrase("sorry.empty_correction", "A correction has to place some pawns."), rule="S14"
            )
        if problem := clash(with_placements(self.state.position, correction.players)):
            raise Illegal(problem, rule="S2")

    def correct(self, correction: SorryCorrection) -> Flow[None]:
        return self._place(correction.players, "S14")

    def _draw_prompt(self, seat: int) -> Prompt:
        prompt = Question(
            seat,
            "draw",
            phrase("sorry.question_draw", "Draw the next card."),
            DRAW_OPTIONS,
            DrawCards(),
            check=lambda _: None,
        )
        prompt.anyone = True
        prompt.clock = "pace" if self.options.draw_milliseconds else "turn"
        return prompt

    def _quit_prompts(self) -> Iterator[Prompt]:
        """These hold nothing up. They let a seat's wish to stop reach the others, bots included."""
        for seat, player in enumerate(self.state.players):
            if player.asked_to_quit:
                text = phrase("sorry.question_fed_up", "Not everyone wants to go on. Are you fed up too?")
                prompt = Question(seat, "fed_up", text, (QUIT, PLAY_ON), PLAY_ON.command, rule="S15")
                prompt.step = "fed_up"
                yield prompt

    def _draw(self, seat: int) -> Flow[None]:
        state = self.state
        card = self.chance.scripted("cards", CARDS) or self.chance.pick("cards", state.deck)
        self.emit(SorryCardDrawn(seat, card, rule="S6"))
        play = yield from settled_play(self, card)
        need_order, lead_order, lead = play.ranking.need_order, play.ranking.lead_order, play.ranking.lead
        scores = tuple(map(score, state.position))
        self.emit(NeedAndLeadFixed(need_order[0], lead, need_order, lead_order, scores, rule="S5"))
        for step in play.steps:
            self.emit(step)
        self._end_if_all_home()
        if not state.deck:
            if self.options.max_rounds and state.round >= self.options.max_rounds:
                self.end((), "the last round ended before everyone was Home", "S15")
            self.emit(SorryDeckReshuffled(state.round + 1, rule="S6"))

    def _declare(self, seat: int, value: bool) -> Flow[None]:
        yield from ()
        self.emit(FedUpDeclared(seat, value, self._to_ask(seat, value), rule="S15"))
        if all(player.fed_up for player in self.state.players):
            self.end((), "everyone is fed up", "S15")

    def _to_ask(self, seat: int, value: bool) -> tuple[int, ...]:
        """Giving up unasked puts the question to the others. It lapses when nobody is fed up."""
        players = self.state.players
        content = [other for other in SEATS if other != seat and not players[other].fed_up]
        if value and not players[seat].asked_to_quit:
            return tuple(content)
        nobody_fed_up = not value and len(content) == len(SEATS) - 1
        return () if nobody_fed_up else tuple(other for other in content if players[other].asked_to_quit)

    def _place(self, players: Sequence[SorryPlacement], rule: str) -> Flow[None]:
        yield from ()
        for seat, (given, now) in enumerate(zip(players, self.state.players, strict=False)):
            if given != SorryPlacement():
                hit = now.sent_to_start if given.sent_to_start is None else given.sent_to_start
                self.emit(PawnsPlaced(seat, tuple(given.pawns or now.pawns), hit, rule=rule))
        self._end_if_all_home()

    def _end_if_all_home(self) -> None:
        if all_home(self.state.position):
            self.end(SEATS, "all sixteen pawns are Home", "S15")


class SorryGame2(SorryGame):
    cards = VERSION_2
