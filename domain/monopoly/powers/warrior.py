"""Points mandatory, deduction optional; each rent.

Rule: Each rent you pay earns a point. From later rents you may deduct $20 per point held. If the deduction
exceeds the rent, you pay nothing and earn no point.

Rulings: Points are never spent. Deduct all or nothing. A deduction exactly equal to the rent still earns the
point. Deduction and point are one use, at N6.

Asks: You, N6 (deduct).
Secret: None.
Zap: Full rent, no point.

Example: With 2 points Ann owes $50 on Boardwalk, pays $10 and has 3. Next she owes $4 on Baltic, pays nothing
and still has 3.
"""

from domain.kernel import Event, Flow, Names, phrase
from domain.monopoly.hooks import NO, Game, Power
from domain.monopoly.hooks.contexts import Rent
from domain.monopoly.model.commands import Use
from domain.monopoly.model.state import State
from domain.monopoly.model.words import counted

PER_POINT = 20


class Warrior(Power, tag="warrior"):
    """Earn `points` by paying rent, and take $20 for each off later rents."""

    points: int = 0

    wordless = True
    automatic = ("power",)

    def reduce_rent(self, game: Game, rent: Rent) -> Flow[None]:
        if rent.payer != self.holder or not rent.amount:
            return
        deducting = yield from self._wants_to_deduct(game, rent)
        points = self.points if deducting else 0
        terms = {"choice": "deduction", "amount": points * PER_POINT} if deducting else {"choice": "a point"}
        if not (yield from self.use(game, **terms)):
            return
        if deducting:
            points = yield from game.number(self.holder, "count of warrior points", points)
        deduction = points * PER_POINT
        if deduction <= rent.amount:
            rent.mark(self)
        if deduction:
            rent.change("less", rent.amount - deduction, self.id)

    def after_rent(self, game: Game, rent: Rent) -> None:
        if rent.marked(self):
            game.emit(PointEarned(self.holder, self.copy, self.points + 1, rule=self.id))

    def _wants_to_deduct(self, game: Game, rent: Rent) -> Flow[bool]:
        if not self.points or not self.available(game, rent.collector):
            return False
        text = game.phrase(
            "warrior.question",
            "Deduct {amount} from a rent of {rent:amount}?",
            amount=self.points * PER_POINT,
            rent=rent.amount,
        )
        options, facts = [self.option(phrase("warrior.use", "Deduct")), NO], {"amount": rent.amount}
        answer = yield from self.ask(game, text, options, self.using(), about=rent.collector, facts=facts)
        return isinstance(answer, Use)


class PointEarned(Event, frozen=True, tag="point_earned"):
    """The warrior now has so many `points`."""

    seat: int
    copy: bool
    points: int

    def apply(self, state: State) -> None:
        state.power(Warrior, self.copy).points = self.points

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} now has {counted(self.points, 'warrior point')}."
