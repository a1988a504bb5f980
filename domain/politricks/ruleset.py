"""Politricks, as the platform knows it."""

from domain.kernel import Names, Ruleset
from domain.politricks.commands import Bounce, BuyUpgrade, StartRun
from domain.politricks.events import EVENTS, Bounced
from domain.politricks.game import PolitricksGame
from domain.politricks.materials import PolitricksMaterials, materials
from domain.politricks.setup import PolitricksOptions, PolitricksScenario
from domain.politricks.state import State
from domain.politricks.view import PolitricksView, sketch


class Politricks(Ruleset):
    id = "politricks"
    version = 1
    name = "Politricks"
    summary = "Pay off the national debt on a pogo stick. A reconstruction of the Flash game, for one."
    seats = range(1, 2)

    game = PolitricksGame
    state = State
    view = PolitricksView
    options = PolitricksOptions
    scenario = PolitricksScenario
    materials = PolitricksMaterials
    events = EVENTS
    commands = (Bounce, BuyUpgrade, StartRun)

    endings = {"the debt is paid": "debt_paid", ".* is still owed": "debt_unpaid"}
    prompt_kinds = {"bounce": "Choose the lean of the next arc.", "shop": "Buy upgrades, then start a run."}

    standard_bot = "bots.politricks"
    turn_event = Bounced

    def initial_state(self, seats: int, options: PolitricksOptions) -> State:
        return State()

    def describe(self) -> PolitricksMaterials:
        return materials()

    def sketch(self, view: PolitricksView, names: Names) -> str:
        return sketch(view, names)


class Politricks2(Politricks):
    version = 2
    table_version = 2


VERSIONS = (Politricks, Politricks2)
