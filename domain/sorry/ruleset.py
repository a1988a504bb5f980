"""Sorry!: Democrat Edition, as the platform knows it."""

from domain.kernel import Invalid, Names, Ruleset, phrase
from domain.kernel.chance import Script
from domain.sorry.board import all_home, clash
from domain.sorry.commands import Confer, DrawCards, FedUp
from domain.sorry.events import EVENTS, SorryCardDrawn
from domain.sorry.game import SorryGame, SorryGame2
from domain.sorry.materials import SorryMaterials, materials
from domain.sorry.setup import SorryCorrection, SorryOptions, SorryScenario, with_placements
from domain.sorry.state import State
from domain.sorry.view import SorryView, sketch


class SorryDemocrat(Ruleset):
    id = "sorry-democrat"
    version = 1
    name = "Sorry!: Democrat Edition"
    summary = (
        "Nobody chooses a move: Need goes forward, the Lead goes back, and play lasts until all have won."
    )
    seats = range(4, 5)

    game: type[SorryGame] = SorryGame
    state = State
    view = SorryView
    options = SorryOptions
    scenario = SorryScenario
    materials = SorryMaterials
    correction = SorryCorrection
    events = EVENTS
    commands = (DrawCards, Confer, FedUp)

    endings = {"all sixteen": "all_home", "everyone is fed up": "fed_up", "the last round": "round_limit"}
    prompt_kinds = {
        "draw": "Draw the next card. Any seat may.",
        "confer": "Vote among moves that the rules leave tied.",
        "fed_up": "Another seat wants to stop. Play goes on whether or not you answer.",
    }

    standard_bot = "bots.sorry"
    turn_event = SorryCardDrawn

    def initial_state(self, seats: int, options: SorryOptions) -> State:
        return State()

    def describe(self) -> SorryMaterials:
        return materials()

    def check_setup(self, seats: int, options: SorryOptions, scenario: SorryScenario | None) -> None:
        position = with_placements(State().position, scenario.players if scenario else ())
        if problem := clash(position):
            raise Invalid(problem, rule="S2")
        if all_home(position):
            raise Invalid(
                phrase("sorry.all_home", "With all sixteen pawns Home, there is nothing left to play."),
                rule="S15",
            )

    def script(self, scenario: SorryScenario) -> Script:
        return {"cards": scenario.cards}

    def sketch(self, view: SorryView, names: Names) -> str:
        return sketch(view, names)


class SorryDemocrat2(SorryDemocrat):
    """The 7 and the Sorry! card are played as their inventor plays them."""

    version = 2
    table_version = 2

    game = SorryGame2


VERSIONS = (SorryDemocrat, SorryDemocrat2)
