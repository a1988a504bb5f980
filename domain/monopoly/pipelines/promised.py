"""Doing for a player what they have promised to do. They still choose the details."""

import hashlib
from collections.abc import Sequence

import msgspec

from domain.kernel import Ask, Command, Flow, Illegal, Option, Pass, Prompt, Question, Told, phrase
from domain.monopoly.hooks import Game
from domain.monopoly.hooks.power import Power, powers_in
from domain.monopoly.model.commands import Bid, Build, Mortgage, Sell, Use
from domain.monopoly.model.intentions import Intention, WillAny, WillBid, WillUse
from domain.monopoly.pipelines import layout
from domain.monopoly.pipelines.bidding import BidPrompt
from domain.monopoly.pipelines.debt import DebtPrompt

RESTS = ("roll", "end_turn", "interval")


class ActionPrompt(Question):
    """A power's unasked uses, dressed as a question that nobody sees, so that a promise can pick among them."""

    def __init__(self, game: Game, power: Power, rest: Ask) -> None:
        options = [*power.actions(game, power.holder, rest), Option(phrase("no", "No"), Pass())]
        super().__init__(
            power.holder,
            "power",
            phrase("promise.use", "Use {power}.", power=power.id),
            options,
            Pass(),
            power=power.id,
        )
        self.game, self.held, self.rest = game, power, rest

    def takes(self, command: Command) -> bool:
        return isinstance(command, Use) and command.power == self.power

    def check(self, command: Command) -> None:
        self.flow(command)

    def flow(self, command: Command) -> Flow[None]:
        flow = self.held.act(self.game, command, self.rest)
        assert flow
        return flow


class KeepingPrompt(Question):
    """Another prompt, narrowed to the answers that keep a promise."""

    def __init__(
        self, game: Game, whole: Prompt, intention: Intention, options: Sequence[Option], rule: str
    ) -> None:
        text = game.phrase(
            "promise.question", "You promised to {promise}. Choose how.", promise=_told(intention)
        )
        secret = whole.secret or isinstance(whole, ActionPrompt)
        super().__init__(whole.seat, "response", text, options, options[0].command, power=rule, secret=secret)
        self.game, self.whole, self.intention = game, whole, intention
        self.about, self.facts, self.topic = whole.about, whole.facts, topic_of(intention, "promise")

    def hides(self, command: Command) -> bool:
        return self.secret or self.whole.hides(command)

    def takes(self, command: Command) -> bool:
        return super().takes(command) and self.whole.takes(command)

    def meant(self, command: Command) -> Command:
        return self.whole.meant(command)

    def check(self, command: Command) -> None:
        self.game.check(self.whole, command)
        offered = any(option.schema or option.command == command for option in self.options())
        if not offered or not _keeps(self.game, self.whole, self.intention, command):
            raise Illegal(
                self.game.phrase(
                    "promise.binds", "You promised to {promise}.", promise=_told(self.intention)
                ),
                rule=self.power,
            )


def topic_of(intention: Intention, name: str = "") -> str:
    """Each intention is a question of its own: a standing yes to one trade must not accept another."""
    particulars = hashlib.sha256(msgspec.json.encode(intention, order="sorted")).hexdigest()[:20]
    return f"{name or intention.__struct_config__.tag}:{particulars}"


def promised_actions(game: Game, prompt: Prompt, intention: Intention) -> list[Prompt]:
    """At a rest, the chance to use a promised power that is never offered by a question."""
    if prompt.kind not in RESTS or not isinstance(intention, WillUse):
        return []
    return [
        ActionPrompt(game, power, Ask([prompt], rest=True))
        for power in powers_in(game.state)
        if (power.holder, power.id) == (prompt.seat, intention.power) and power.used_by_command
    ]


def ways_to_keep(game: Game, prompt: Prompt, intention: Intention) -> list[Option]:
    """The legal answers that are the promised act, smallest first."""
    if prompt.kind == "shortage":
        return []
    options = sorted(prompt.options(), key=lambda option: len(getattr(option.command, "seats", ())))
    if isinstance(intention, WillBid | WillAny) and isinstance(prompt, BidPrompt):
        least = max(intention.amount, prompt.minimum)
        least_bid = next(iter(BidPrompt(game, prompt.lot, prompt.seat, least).options()))
        options = [least_bid, *(option for option in options if not isinstance(option.command, Bid))]
    return [option for option in options if _keeps(game, prompt, intention, option.command)]


def _keeps(game: Game, prompt: Prompt, intention: Intention, command: Command) -> bool:
    if isinstance(intention, WillUse) and isinstance(command, Build | Sell):
        return game.allows(prompt, command) and intention.power in _powers_needed(game, prompt.seat, command)
    return intention.covers(game.state, prompt, command) and game.allows(prompt, command)


def _powers_needed(game: Game, seat: int, order: Build | Sell) -> list[str]:
    plan = layout.plan(game, seat, order.squares, 1 if isinstance(order, Build) else -1)
    return [power.id for fault in plan.faults for power in layout.excusing(game, fault)]


def is_forced_by_debt(prompt: Prompt, command: Command) -> bool:
    """Whether a debt could not be met without this act, so that a promise not to do it must yield."""
    if isinstance(prompt, DebtPrompt) and isinstance(command, Mortgage):
        return not prompt.can_be_met(without=command.square)
    return False


def keep(
    game: Game, prompt: Prompt, intention: Intention, options: Sequence[Option], rule: str
) -> Flow[Command | None]:
    """The answer to give the prompt; None if the act is already done, or has just become illegal."""
    command = options[0].command
    if len(options) > 1 or options[0].schema:
        command = yield from game.ask(KeepingPrompt(game, prompt, intention, options, rule))
    if not game.allows(prompt, command):
        return None
    if isinstance(prompt, ActionPrompt):
        yield from prompt.flow(command)
        return None
    return command


def _told(intention: Intention) -> Told:
    return Told(intention, lambda names, promised: promised.act(names))
