"""The course of a game: runs and the shop in turn (K1), until the debt is paid (K7)."""

from collections.abc import Sequence

from domain.kernel import Ask, Flow, Game
from domain.politricks.commands import Bounce, BuyUpgrade, StartRun
from domain.politricks.course import Pickup, horizon, lay
from domain.politricks.events import (
    Bounced,
    CourseLaid,
    EconomySet,
    RunEnded,
    RunStarted,
    Toppled,
    UpgradeBought,
    counted,
)
from domain.politricks.physics import LEAST_ENERGY, energy_after, fly, longest_arc, loss_percent, points
from domain.politricks.prompts import BouncePrompt, ShopPrompt
from domain.politricks.setup import PolitricksScenario
from domain.politricks.shop import LINES, Upgrade
from domain.politricks.state import FUNDS_PERCENT, Ending, PogoBounce, State
from domain.politricks.view import PolitricksView, view_of


class PolitricksGame(Game[State]):
    def begin(self, scenario: PolitricksScenario | None) -> Flow[None]:
        yield from ()
        scenario = scenario or PolitricksScenario()
        self.emit(EconomySet(scenario.debt, scenario.funds, scenario.upgrades, rule="K1"))
        self._start_run(scenario.energy, scenario.course)

    def play(self) -> Flow[None]:
        while True:
            prompt = ShopPrompt(self.state) if self.state.run.ending else BouncePrompt(self.state)
            answer = yield Ask([prompt], rest=True)
            match answer.command if answer else None:
                case Bounce(lean):
                    self._bounce(lean)
                case BuyUpgrade(upgrade):
                    self._buy(upgrade)
                case StartRun():
                    self._start_run()

    def view(self, seats: Sequence[int]) -> PolitricksView:
        return view_of(self.state)

    def round(self) -> int:
        return self.state.runs

    def worth(self, seat: int) -> int:
        return self.state.score

    def leaders(self) -> tuple[int, ...]:
        """Nobody has won until the debt is paid (K7)."""
        return ()

    def _start_run(self, energy: int | None = None, course: Sequence[Pickup] | None = None) -> None:
        self.emit(RunStarted(self.state.runs + 1, energy or self.state.upgrades.value("spring"), rule="K1"))
        if course is not None:
            self.emit(CourseLaid(tuple(sorted(course, key=lambda pickup: pickup.x)), None, rule="K4"))
        self._look_ahead()

    def _look_ahead(self) -> None:
        run = self.state.run
        sight = horizon(run.position, longest_arc(run.energy))
        if run.laid_to is not None and run.laid_to < sight:
            self.emit(CourseLaid(tuple(lay(self.chance, run.laid_to, sight)), sight, rule="K4"))

    def _bounce(self, lean: int) -> None:
        state = self.state
        if lean > state.safe_lean:
            self.emit(Toppled(lean, state.safe_lean, rule="K3"))
            self._end_run("fell", "K3")
            return
        self._fly(lean)
        if state.debt == 0:
            self._end_run("debt_paid", "K7")
        elif state.run.energy < LEAST_ENERGY:
            self._end_run("out_of_energy", "K3")
        else:
            self._look_ahead()

    def _fly(self, lean: int) -> None:
        run, upgrades = self.state.run, self.state.upgrades
        arc, reach = fly(run.position, run.energy, lean), upgrades.value("reach")
        caught = arc.catches(run.course, reach)
        scored = points(arc, caught)
        paid = min(scored.total * upgrades.value("interest") // 100, self.state.debt)
        energy = energy_after(run.energy, caught, loss_percent(lean, upgrades.value("balance"), run.bounces))
        bounce = PogoBounce(arc, caught, scored, energy, paid, earned=paid * FUNDS_PERCENT // 100)
        self.emit(Bounced(bounce, passed=arc.landing - reach, rule="K2"))

    def _end_run(self, ending: Ending, rule: str) -> None:
        state, run = self.state, self.state.run
        self.emit(RunEnded(state.runs, ending, run.position, run.score, run.bounces, rule=rule))
        if ending == "debt_paid":
            took = f"{counted(state.runs, 'run')} and {counted(state.bounces, 'bounce')}"
            self.end([0], f"the debt is paid in {took}", "K7")
        if self.options.max_rounds and state.runs >= self.options.max_rounds:
            self.end((), f"${state.debt:,} is still owed after the last run", "K7")

    def _buy(self, upgrade: Upgrade) -> None:
        level = self.state.upgrades.level(upgrade)
        self.emit(UpgradeBought(upgrade, level + 1, LINES[upgrade].prices[level], rule="K6"))
