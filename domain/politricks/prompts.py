"""The two questions: how far to lean, and what to buy."""

from collections.abc import Iterator, Sequence

from domain.kernel import Command, Illegal, Option, Phrase, Prompt, Told, phrase
from domain.politricks.commands import Bounce, BuyUpgrade, StartRun
from domain.politricks.course import Pickup
from domain.politricks.events import metres, tell_pickups
from domain.politricks.physics import MOST_LEAN, fly
from domain.politricks.shop import LINES
from domain.politricks.state import State

STEADY_LEAN = 30
LEAN_SCHEMA = {
    "type": "object",
    "properties": {"lean": {"type": "integer", "minimum": 0, "maximum": MOST_LEAN}},
    "required": ["lean"],
}


class BouncePrompt(Prompt):
    seat = 0
    kind = "bounce"
    clock = "turn"

    def __init__(self, state: State) -> None:
        self._state = state
        self.facts = {"energy": state.run.energy, "safe_lean": state.safe_lean}

    def phrase(self) -> Phrase:
        return phrase(
            "bounce.question",
            "How far do you lean? Up to {safe_lean}° is safe.",
            safe_lean=self._state.safe_lean,
        )

    def options(self) -> Iterator[Option]:
        run, reach = self._state.run, self._state.upgrades.value("reach")
        for lean in range(0, self._state.safe_lean + 1, 5):
            arc = fly(run.position, run.energy, lean)
            yield Option(_leaning(lean, arc.length, arc.catches(run.course, reach)), Bounce(lean))
        yield Option(phrase("bounce.choose", "Choose a lean"), self.default(), LEAN_SCHEMA)

    def default(self) -> Command:
        return Bounce(min(STEADY_LEAN, self._state.safe_lean))

    def takes(self, command: Command) -> bool:
        return isinstance(command, Bounce)


def _leaning(lean: int, centimetres: int, caught: Sequence[Pickup]) -> Phrase:
    length = Told(centimetres, metres(centimetres))
    if not caught:
        return phrase("bounce.lean", "Lean {lean}°: {length}", lean=lean, length=length)
    pickups = Told([each.kind for each in caught], tell_pickups(caught))
    return phrase(
        "bounce.lean_and_catch",
        "Lean {lean}°: {length}, {pickups}",
        lean=lean,
        length=length,
        pickups=pickups,
    )


class ShopPrompt(Prompt):
    seat = 0
    kind = "shop"
    clock = "interval"
    step = "shop"

    def __init__(self, state: State) -> None:
        self._state = state
        self.facts = {"funds": state.funds}

    def phrase(self) -> Phrase:
        return phrase(
            "shop.question",
            "You have {funds:dollars} to spend. Buy an upgrade, or start the next run?",
            funds=self._state.funds,
        )

    def options(self) -> Iterator[Option]:
        upgrades = self._state.upgrades
        for upgrade in LINES:
            if price := upgrades.next_price(upgrade):
                label = phrase(
                    "shop.buy",
                    "Buy {upgrade} level {level} for {price:dollars}",
                    upgrade=upgrade,
                    level=upgrades.level(upgrade) + 1,
                    price=price,
                )
                yield Option(label, BuyUpgrade(upgrade))
        yield Option(phrase("shop.start_run", "Start the next run"), StartRun())

    def default(self) -> Command:
        return StartRun()

    def takes(self, command: Command) -> bool:
        return isinstance(command, BuyUpgrade | StartRun)

    def check(self, command: Command) -> None:
        if not isinstance(command, BuyUpgrade):
            return
        price, funds = self._state.upgrades.next_price(command.upgrade), self._state.funds
        if price is None:
            raise Illegal(
                phrase("shop.top_level", "Your {upgrade} is at its top level.", upgrade=command.upgrade),
                rule="K6",
            )
        if price > funds:
            raise Illegal(
                phrase(
                    "shop.too_dear",
                    "More {upgrade} costs {price:dollars}, and you have {funds:dollars}.",
                    upgrade=command.upgrade,
                    price=price,
                    funds=funds,
                ),
                rule="K6",
            )
