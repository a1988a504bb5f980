"""Ann holds the power. The API plays up to its question, and the page answers it."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.web.games import deeds, player
from tests.web.scenes import ASKING, SILENT, ann_rolls, play_until_asked, staged
from tests.web.screens import lacks, shows

CODE = re.compile(r"[a-z]_[a-z]|[`{}]|\b(null|undefined|NaN)\b|\[object")


@pytest.fixture
def stage(new_game):
    return partial(staged, new_game)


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
