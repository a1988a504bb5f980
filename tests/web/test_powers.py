"""Ann holds the power. The API plays up to its question, and the page answers it."""

import re
from dataclasses import dataclass, replace

import pytest
from playwright.sync_api import expect

from tests.web.games import FOUR, ORANGE, RED, deeds, player
from tests.web.screens import lacks, shows

CODE = re.compile(r"[a-z]_[a-z]|[`{}]|\b(null|undefined|NaN)\b|\[object")

ESTATES = (
    deeds(0, *ORANGE, buildings=2) + deeds(0, 5, 31, 32, 37, 39) + deeds(1, *RED, buildings=2) + deeds(1, 3)
)


@dataclass(frozen=True)
class Scene:
    """`moves` are made as soon as they are offered. Any other question gets its default."""

    first: int = 0
    at: tuple = (10, 20, 20, 0)
    dice: tuple = (1, 2)
    moves: tuple = ()


def ann_rolls(square, *dice):
    return Scene(at=(square, 20, 20, 0), dice=dice or (1, 2))


def bob_rolls(square, *moves):
    return Scene(first=1, at=(16, square, 20, 0), moves=moves)


def ann_orders(type, *squares):
    return Scene(moves=({"type": type, "squares": squares},))


A_TURN, PAYING_RENT, PASSING_GO = Scene(), ann_rolls(18), ann_rolls(38)
BOB_PAYS_RENT, BOB_PAYS_TAX, BOB_BUYS = bob_rolls(13), bob_rolls(35), bob_rolls(10, {"type": "buy"})
A_GIFT = {"type": "offer_trade", "transfers": [{"from": 1, "to": 2, "squares": [3]}]}

ASKING = {
    **dict.fromkeys(["about_face", "amoeba", "anomaly", "deuce", "gambler", "queue"], A_TURN),
    **dict.fromkeys(["schizoid", "terrorist", "tram", "triplicate", "tweak"], A_TURN),
    **dict.fromkeys(["changeling", "grief", "mint", "trasher", "witch"], PAYING_RENT),
    **dict.fromkeys(["clone", "lloyd", "plant"], BOB_PAYS_RENT),
    **dict.fromkeys(["laser", "negator", "realtor"], BOB_BUYS),
    **dict.fromkeys(["dealer", "waiter"], ann_rolls(4)),
    **dict.fromkeys(["insect", "skipper"], PASSING_GO),
    **dict.fromkeys(["slug", "warden"], ann_rolls(27)),
    "bully": Scene(at=(10, 14, 20, 0)),
    "land_grabber": ann_rolls(0),
    "negotiator": bob_rolls(10, A_GIFT, {"type": "accept"}),
    "passenger": ann_rolls(13),
    "seeker": Scene(
        moves=({"type": "use", "power": "seeker", "seat": 1, "question": {"form": "will_challenge"}},)
    ),
    "snail": bob_rolls(10, {"type": "build", "squares": RED}),
    "snatcher": bob_rolls(10),
    "trader": ann_rolls(2),
    "transporter": Scene(at=(10, 13, 20, 0)),
    "usurer": bob_rolls(10, {"type": "mortgage", "square": 3}),
    "visa": ann_rolls(19, 1, 1, 1, 1, 6, 4, *[4, 6] * 4),
    "warrior": ann_rolls(19, 1, 1, 1, 1),
}

# These ask their holder nothing, so their one question is whether to Zap them.
SILENT = {
    **dict.fromkeys(["butler", "depositor", "taxman"], BOB_PAYS_TAX),
    "architect": ann_orders("build", 31),
    "centralizer": ann_orders("build", 16, 16),
    "homemaker": ann_orders("sell", 16),
    "liquifier": ann_orders("sell", 16),
    "mobile_home": BOB_PAYS_RENT,
    "proxy": PASSING_GO,
    "silencer": replace(BOB_BUYS, moves=({"type": "use", "power": "silencer", "seat": 1}, {"type": "buy"})),
    "speedster": A_TURN,
    "utilitarian": bob_rolls(38),
}


@pytest.fixture
def stage(new_game):
    def stage(power, scene=A_TURN, zaps=0):
        spare = [each for each in ("architect", "centralizer", "liquifier") if each != power][:2]
        players = [player(power), player(*spare), player(), player(zaps=zaps)]
        players = [each | {"position": at} for each, at in zip(players, scene.at, strict=True)]
        return new_game(
            names=FOUR,
            first=scene.first,
            players=players,
            properties=ESTATES,
            dice=[*scene.dice, *[4, 6] * 8],
            chance=["ch_back_3"] if power == "waiter" else [],
            community_chest=["cc_doctor"] * 4,
        )

    return stage


def play_until_asked(game, power, moves):
    view, moves = game.view(), list(moves)
    for _ in range(40):
        if asked := next((prompt for prompt in view["prompts"] if prompt["power"] == power), None):
            return asked, view["seq"]
        offered = [option for prompt in view["prompts"] for option in prompt["options"]] + view["actions"]
        if moves and any(option["command"]["type"] == moves[0]["type"] for option in offered):
            view = game.send(**moves.pop(0))["game"]
        else:
            view = game.send(**view["prompts"][0]["default"])["game"]
    pytest.fail(f"Nobody is asked about {power}.")


def visible_text(screen):
    return screen.page.locator("body").inner_text()


@pytest.mark.parametrize("one_in", [6, pytest.param(1, marks=pytest.mark.long)])
def test_a_prompt_of_every_power_is_answered_through_the_page(screen, stage, server, subtests, one_in):
    powers = [power["id"] for power in server.http.get("/v1/rulesets/powers-monopoly").json()["powers"]]
    assert len(powers) == 52

    for power in powers[::one_in]:
        with subtests.test(power):
            scene = ASKING.get(power) or SILENT[power]
            game = stage(power, scene, zaps=int(power in SILENT))
            prompt, seq = play_until_asked(game, power, scene.moves)
            option = next(each for each in prompt["options"] if each["command"]["type"] != "pass")

            question = screen.sit(game).page.locator(f"[data-prompt='{prompt['id']}']")
            if power in ("dealer", "waiter"):
                screen.press("Show me")
            its_button = question.get_by_role("button", name=option["label"], exact=True)
            expect(its_button.or_(question.get_by_role("button", name="Confirm"))).to_be_visible()
            assert not CODE.search(visible_text(screen))
            if option.get("schema"):
                screen.press("Choose my own…")
                assert not CODE.search(visible_text(screen))
                screen.press("Back")
            its_button.or_(question.get_by_role("button", name="Confirm")).click()
            screen.settle()

            assert not CODE.search(visible_text(screen))
            (answer,) = game.records(after=seq)
            assert answer["prompt"] == prompt["id"]
            assert answer["command"]["type"] == option["command"]["type"]


def test_the_schizoid_writes_a_condition_of_their_own(screen, stage):
    screen.sit(stage("schizoid"), 0).press("Choose my own…")

    screen.choose("It is about", "Having hotels")
    screen.field("At least").fill("2")
    screen.press("Add to Condition")
    screen.field("It is about").last.select_option(label="Standing on a square")
    screen.square(39).click()
    screen.press("Confirm")

    shows(screen.player("Ann"), "anyone wins by having at least 2 hotels and standing on Boardwalk")


def test_the_amoeba_moves_a_house_by_hand(screen, new_game):
    game = new_game(
        first=0,
        players=[player("amoeba"), player()],
        properties=deeds(0, 1, 3, buildings=1) + deeds(0, 37, 39),
    )
    screen.sit(game, 0).press("Choose my own…", "One fewer: Mediterranean Avenue")
    shows(screen.questions, "Put 1 more building back")
    expect(screen.button("Confirm")).to_be_disabled()

    screen.square(39).click()
    screen.press("Confirm")

    assert [deed["square"] for deed in game.view()["state"]["properties"] if deed["buildings"]] == [3, 39]


def test_lloyd_names_a_fee(screen, new_game):
    game = new_game(first=1, players=[player("lloyd"), player()], properties=deeds(1, 5, 39), dice=[4, 6])
    screen.sit(game).press("Roll", "Choose my own…")

    screen.page.get_by_role("checkbox", name="Reading Railroad").uncheck()
    screen.field("Fee for Boardwalk").fill("33")
    screen.press("Confirm", "Insure Boardwalk for $33")

    shows(screen.player("Bob"), "$1,467", "Insured this turn: Boardwalk")


def test_the_seeker_draws_a_promise_about_a_square_picked_on_the_board(screen, stage):
    screen.sit(stage("seeker")).page.get_by_role("button", name="Seeker…").click()

    screen.choose("Target", "Cat")
    screen.choose("Question", "Will you buy this property on landing there?")
    screen.square(39).click()
    screen.press("Confirm", "No")

    shows(screen.player("Cat"), "Has promised Ann: will not buy Boardwalk")


def test_the_silencer_is_aimed_at_one_kind_of_act(screen, stage):
    screen.sit(stage("silencer"), 0).press("Silencer…")

    screen.choose("Target", "Dan")
    for box in screen.page.get_by_role("checkbox").all():
        box.uncheck()
    expect(screen.button("Confirm")).to_be_disabled()
    screen.field("Demand rent").check()
    screen.press("Confirm")

    shows(screen.player("Ann"), "aimed at Dan (rent)")
    screen.press("Silencer…")
    expect(screen.field("Target").locator(":checked")).to_have_text("Dan")
    expect(screen.page.get_by_role("checkbox", checked=True)).to_have_count(1)


def test_the_waiter_plays_a_held_card_on_someone_else(screen, stage):
    screen.sit(stage("waiter", ann_rolls(4)), 0).press("Roll")
    screen.questions.get_by_role("button", name="Draw").click()
    screen.questions.get_by_role("button", name="Keep it").click()
    shows(screen.player("Ann"), "Secret: Go back 3 spaces")

    screen.press("Waiter…")
    screen.page.get_by_role("button", name="Play on Bob").click()

    shows(screen.journal, "Bob moves back to Community Chest")


def test_a_form_is_complete_as_soon_as_its_kind_is_chosen(screen, stage):
    screen.sit(stage("seeker"), 0).press("Seeker…")

    screen.choose("Question", "Is this clause true of you now?")
    screen.press("Confirm")

    shows(screen.journal, "Bob answers truthfully: no.")


def test_every_power_has_a_card_that_can_be_searched_for(screen, new_game):
    screen.sit(new_game()).press("Rules")
    cards = screen.dialog.locator("section", has_text="Find a power").locator("> details")

    expect(cards).to_have_count(52)
    assert not CODE.findall(" ".join(cards.all_text_contents()))
    screen.field("Find a power").fill("bomb")
    expect(cards).to_have_count(1)
    shows(cards, "Terrorist", "You hide a bomb", "Example")


def test_questions_say_what_they_would_cost_or_save(screen, new_game):
    players = [player("realtor", "silencer", at=36), player(zaps=1)]
    screen.sit(new_game(first=0, players=players, dice=[1, 2])).press("Roll")
    shows(screen.questions.get_by_role("heading"), "Buy Boardwalk for $200?")
    screen.press("Buy for $200")
    shows(screen.questions, "If you Zap: Full price to the Bank", "You have 1 Zap.")

    game = new_game(first=0, players=[player("silencer"), player()], properties=deeds(1, 3), dice=[1, 2])
    game.send("use", by=0, power="silencer", seat=1)
    screen.sit(game, 0).press("Roll")
    shows(screen.questions, "Will you pay it anyway?")
    lacks(screen.questions, "Ann's rent")
