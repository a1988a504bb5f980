"""Optional, once per lap.

Rule: Silence a player as they try to communicate. Until their next turn they may not speak, gesture or
communicate at all, buy properties or buildings, negotiate trades or demand rent, though another player may
demand it for them. Their mandatory powers still work; optional ones needing speech or a reply do not.

Rulings: You secretly aim at one player and any of these triggers: chat, trade message, purchase, bid,
building order, rent demand (N1), use of a power that silence bars. Their next such act, while you are active,
fires the power and is swallowed. The server then refuses all those acts, their gambler challenges and
schizoid questions, and seeker questions to them; their purchases count as declined. They may still roll, pay,
sell, mortgage, unmortgage, leave Jail, Zap and make compulsory choices. Optional powers left to them:
about_face, amoeba, butler, centralizer, deuce, mint, passenger, slug, terrorist, trasher, triplicate,
warrior, witch, and waiter on themselves. Rent due to them is lost unless some other player agrees to be
spokesman. Aim at any time with `use`, a `seat` and `triggers` (all of them, if none is listed); with no
`seat` it is unaimed. Firing, or a new holder, unaims it. A silenced player cannot be offered insurance, pay a
buy-off or be a spokesman. Chat during a Zap question never fires it. A purchase made through a power, such as
snatcher, is a use of that power and not a `purchase`.

Asks: Nobody to aim (unaimed); all others at once for spokesman (no).
Secret: The aim; swallowed text.
Zap: The act goes through.

Example: Ann aims at Bob's rent demand and lands on his Boardwalk with two houses. Nobody speaks up, and she
saves $600.
"""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, Self, get_args

from msgspec import Meta
from msgspec.structs import replace

from domain.kernel import (
    Accept,
    Ask,
    Command,
    Event,
    Flow,
    Illegal,
    Names,
    Option,
    Phrase,
    Prompt,
    Secret,
    Told,
    phrase,
    since,
)
from domain.monopoly.hooks import NO, PASS, Effect, Game, Power, question
from domain.monopoly.hooks.contexts import Decision, Rent
from domain.monopoly.hooks.power import powers_in
from domain.monopoly.hooks.switch import WithSwitch
from domain.monopoly.model.commands import Bid, Build, Buy, OfferTrade, Use
from domain.monopoly.model.facts import AimsAt, Fact
from domain.monopoly.model.schemas import fields, some_of
from domain.monopoly.model.state import State

Trigger = Literal["chat", "trade", "purchase", "bid", "build", "rent", "power"]
TRIGGERS: tuple[Trigger, ...] = get_args(Trigger)
ACTS = {
    "chat": "message",
    "trade": "word in a trade",
    "purchase": "purchase",
    "bid": "bid",
    "build": "building order",
    "rent": "demand for rent",
    "power": "use of a power",
}


class UseSilencer(Use, frozen=True):
    """Aim at the player in `seat`, to fire on any of these `triggers`, or on all if none is listed."""

    power: Literal["silencer"]
    triggers: Annotated[tuple[Trigger, ...], Meta(max_length=len(TRIGGERS))] = ()


class Silencer(Power, tag="silencer"):
    """Once a lap, silence a player as they speak. Only its holder sees the `aim` and `triggers`."""

    aim: int | None = None
    triggers: tuple[Trigger, ...] = ()

    command = UseSilencer
    once_per_lap = True
    acts_in_secret = True

    def actions(self, game: Game, seat: int, waiting: Ask) -> Iterator[Option]:
        if seat == self.holder:
            schema = fields(triggers=some_of(list(TRIGGERS)))
            for target in game.state.others(seat):
                yield self.option(
                    game.phrase("silencer.aim", "Aim the silencer at {seat}", seat=target),
                    schema,
                    seat=target,
                    triggers=TRIGGERS,
                )
            if self.aim is not None:
                yield self.option(phrase("silencer.stop_aiming", "Stop aiming the silencer"))

    def act(self, game: Game, command: UseSilencer, waiting: Ask) -> Flow[None]:
        if command.seat is not None and command.seat not in game.state.others(self.holder):
            raise Illegal(
                phrase("silencer.bad_target", "Aim at another player who is still in the game."), rule=self.id
            )
        return game.emitting(self._aimed(command.seat, command.triggers or TRIGGERS))

    def hear(self, game: Game, seat: int, waiting: Ask) -> bool:
        return seat != self.holder and game.in_play(seat) and self.available(game, seat)

    def on_decision(self, game: Game, decision: Decision) -> Flow[None]:
        if self._fires(game, decision.seat, _trigger(decision)):
            yield from self._fire(game, decision)

    def _fire(self, game: Game, decision: Decision) -> Flow[None]:
        game.emit(self._aimed(None, ()))
        if (yield from self.use_by_choice(game, decision.seat, choice=_trigger(decision))):
            game.emit(Silenced(decision.seat, rule=self.id))
            decision.stop = True

    def confirms(self, game: Game, seat: int, fact: Fact) -> bool:
        return seat == self.holder and isinstance(fact, AimsAt) and fact.seat == self.aim

    def on_gained(self, game: Game) -> None:
        game.emit(self._aimed(None, ()))

    def shown_to(self, seats: Sequence[int]) -> Self:
        return self if self.holder in seats else replace(self, aim=None, triggers=())

    def _fires(self, game: Game, seat: int, trigger: str) -> bool:
        aimed = seat == self.aim and trigger in self.triggers
        promised = seat != self.holder and trigger in TRIGGERS and self.obliged(game, seat)
        return (aimed or promised) and self.available(game, seat) and not game.state.placed(Silence, seat)

    def _aimed(self, target: int | None, triggers: tuple[Trigger, ...]) -> "SilencerAimed":
        triggers = () if target is None else triggers
        return SilencerAimed(self.holder, self.copy, target, triggers, seen_by=(self.holder,), rule=self.id)


class Silencer2(Silencer, WithSwitch, tag="silencer"):
    """Once a lap, silence a player as they speak. Only its holder sees the `aim` and `triggers`.

    While it is `switched_on`, the holder is asked instead. `held` has the turn in which each seat's chat last was.
    """

    switched_on: Annotated[bool, since(2)] = False
    held: Annotated[tuple[int, ...], since(2)] = ()

    switch = "the question about each act"

    revised_text = """
    Rulings: You secretly aim at one player and any of these triggers: chat, trade message, purchase, bid,
    building order, rent demand (N1), use of a power that silence bars. Their next such act, while you are active,
    fires the power and is swallowed. The server then refuses all those acts, their gambler challenges and
    schizoid questions, and seeker questions to them; their purchases count as declined. What they type, a
    dispute's reason too, reaches only an arbiter, even during a pause. They may still roll, pay, sell, mortgage,
    unmortgage, leave Jail, Zap and make compulsory choices. Optional powers left to them: about_face, amoeba,
    butler, centralizer, deuce, mint, passenger, slug, terrorist, trasher, triplicate, warrior, witch, and waiter
    on themselves. Rent due to them is lost unless some other player agrees to be spokesman. A silenced player
    cannot be offered insurance, pay a buy-off or be a spokesman. Chat during a Zap question never fires it. A
    purchase made through a power, such as snatcher, is a use of that power and not a `purchase`.
    - *Aim* at any time with `use`, a `seat` and `triggers` (all of them, if none is listed); with no `seat` it is
      unaimed. Firing, or a new holder, unaims it.
    - *Ask me* is a public switch: `use` with `choice: "on"` or `"off"`. While it is on, every such act of any
      other player is held while you decide. You do not see a held message. So that chat cannot stall the game,
      only each player's first message in a turn is held, and your aim decides about the rest.

    Asks: Nobody to aim (unaimed); you, at each act, if you have switched that on (as you have aimed); all others at
    once for spokesman (no).
    """

    def actions(self, game: Game, seat: int, waiting: Ask) -> Iterator[Option]:
        if not any(prompt.seat == seat for prompt in _holdings(waiting)):
            yield from Silencer.actions(self, game, seat, waiting)
        yield from WithSwitch.actions(self, game, seat, waiting)

    def act(self, game: Game, command: Any, waiting: Ask) -> Flow[None]:
        return WithSwitch.act(self, game, command, waiting) or Silencer.act(self, game, command, waiting)

    def on_gained(self, game: Game) -> None:
        Silencer.on_gained(self, game)
        WithSwitch.on_gained(self, game)

    def hear(self, game: Game, seat: int, waiting: Ask) -> bool:
        if any(prompt.about == seat for prompt in _holdings(waiting)):
            raise Illegal(
                phrase("silencer.held", "What you last did is being held while the silencer decides."),
                rule=self.id,
            )
        return not _holdings(waiting) and Silencer.hear(self, game, seat, waiting)

    def on_decision(self, game: Game, decision: Decision) -> Flow[None]:
        seat, trigger = decision.seat, _trigger(decision)
        fires = self._fires(game, seat, trigger)
        if self._holds(game, seat, trigger):
            if trigger == "chat":
                game.emit(MessageHeld(seat, self.copy, rule=self.id))
            yes = self.option(phrase("silencer.use", "Silence them"), seat=seat, choice=trigger)
            text = game.phrase(
                "silencer.question",
                "Silence {seat}, and swallow their {act}?",
                seat=seat,
                act=Told(trigger, ACTS[trigger]),
            )
            facts = {"act": trigger, "square": decision.square, "amount": decision.amount}
            answer = yield from self.ask(
                game, text, [yes, NO], yes.command if fires else PASS, about=seat, facts=facts
            )
            fires = answer != PASS and self.available(game, seat)
        if fires:
            yield from self._fire(game, decision)

    def _holds(self, game: Game, seat: int, trigger: str) -> bool:
        if not self.switched_on or seat == self.holder or trigger not in TRIGGERS:
            return False
        if trigger == "chat" and self.held and self.held[seat] == game.state.turn.number:
            return False
        return (
            self.available(game, seat)
            and not self.obliged(game, seat)
            and not game.state.placed(Silence, seat)
        )


def _trigger(decision: Decision) -> str:
    return "purchase" if decision.act == "buy" else decision.act


def _holdings(waiting: Ask) -> list[Prompt]:
    """The open questions about an act that is being held."""
    return [prompt for prompt in waiting.prompts if (prompt.kind, prompt.power) == ("power", "silencer")]


class Silence(Effect, tag="silence"):
    """A player who may not communicate until their next turn."""

    rule = "silencer"

    def ends_at_turn_of(self, seat: int) -> bool:
        return seat == self.seat

    def hear(self, game: Game, seat: int, waiting: Ask) -> bool:
        if seat == self.seat:
            raise Illegal(self._reason(game), rule=self.rule)
        return False

    def forbid(self, game: Game, prompt: Prompt, command: Command) -> None:
        if prompt.seat != self.seat:
            return
        if isinstance(command, Buy | Bid | Build | OfferTrade) or _volunteers(game, prompt, command):
            raise Illegal(self._reason(game), rule=self.rule)

    def blocks_deal(self, game: Game, parties: Sequence[int]) -> Phrase | None:
        return self._reason(game) if self.seat in parties else None

    def bars(self, game: Game, power: Power, about: int | None) -> bool:
        if power.holder == self.seat:
            return power.needs_speech(about)
        return power.needs_reply and about == self.seat

    def demand_rent(self, game: Game, rent: Rent) -> Flow[None]:
        if rent.collector != self.seat:
            return
        text = game.phrase(
            "silencer.question_rent",
            "{seat} is silenced. Will you demand {payer:seat}'s rent for them?",
            seat=self.seat,
            payer=rent.payer,
        )
        options = (Option(phrase("silencer.demand_rent", "Demand the rent"), Accept()), NO)
        own_text = game.phrase(
            "silencer.question_own_rent",
            "{seat} is silenced, so you owe no rent unless somebody speaks up. Will you pay it anyway?",
            seat=self.seat,
        )
        own_options = (Option(phrase("silencer.pay_anyway", "Pay anyway"), Accept()), NO)
        details: dict[str, Any] = {"about": self.seat, "facts": {"payer": rent.payer, "square": rent.square}}
        others = game.state.others(self.seat)
        asked = [
            question(seat, "response", self.rule, own_text, own_options, PASS, **details)
            if seat == rent.payer
            else question(seat, "response", self.rule, text, options, PASS, **details)
            for seat in others
        ]
        answers = yield from game.ask_all(asked, until=lambda answer: answer != PASS)
        spokesman = next((seat for seat, answer in answers.items() if answer != PASS), None)
        game.emit(RentDemanded(self.seat, spokesman, rule=self.rule))
        rent.stop = spokesman is None

    def _reason(self, game: Game) -> Phrase:
        return game.phrase("silencer.silenced", "{seat} is silenced until their next turn.", seat=self.seat)


class Silence2(Silence, tag="silence"):
    """A player who may not communicate until their next turn."""

    def gags(self, game: Game, seat: int) -> bool:
        return seat == self.seat


def _volunteers(game: Game, prompt: Prompt, command: Command) -> bool:
    """Whether the answer needs words and could have been withheld, even if the question came before the silence."""
    if prompt.kind == "response":
        return prompt.default() == PASS != command
    if prompt.kind != "power" or not isinstance(command, Use) or NO not in prompt.options():
        return False
    return any(
        power.id == prompt.power and power.needs_speech(command.seat) for power in powers_in(game.state)
    )


class SilencerAimed(Secret, frozen=True, tag="silencer_aimed"):
    """Where the silencer points. A null `target` is nowhere."""

    seat: int
    copy: bool
    target: int | None
    triggers: tuple[Trigger, ...]

    def apply(self, state: State) -> None:
        silencer = state.power(Silencer, self.copy)
        silencer.aim, silencer.triggers = self.target, self.triggers

    def tell(self, names: Names) -> str:
        if self.target is None:
            return f"{names[self.seat]}'s silencer is unaimed."
        return f"{names[self.seat]} aims the silencer at {names[self.target]}: {', '.join(self.triggers)}."


class Silenced(Event, frozen=True, tag="silenced"):
    """The silencer has fired, and swallowed what this player was doing."""

    seat: int

    discloses = True

    def apply(self, state: State) -> None:
        state.place(state.rules.effects["silence"](seat=self.seat))

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} is silenced until their next turn."


class MessageHeld(Event, frozen=True, tag="message_held"):
    """A player's first message of this turn waits for the silencer."""

    seat: int
    copy: bool

    def apply(self, state: State) -> None:
        silencer = state.power(Silencer2, self.copy)
        held = list(silencer.held or [-1] * len(state.players))
        held[self.seat] = state.turn.number
        silencer.held = tuple(held)

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} begins to speak."


class RentDemanded(Event, frozen=True, tag="rent_demanded"):
    """Who speaks for a silenced collector. With no `spokesman`, the rent is lost."""

    seat: int
    spokesman: int | None

    def tell(self, names: Names) -> str:
        if self.spokesman is None:
            return f"Nobody speaks for {names[self.seat]}, and the rent is lost."
        return f"{names[self.spokesman]} demands the rent for {names[self.seat]}."
