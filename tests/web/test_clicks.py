"""A click does what it said, once."""

from playwright.sync_api import expect

from tests.web.games import RED, deeds, player
from tests.web.screens import lacks, shows

# It presses Accept in the very moment that the new price appears, as a finger already falling would.
PRESS_ON_SIGHT = """() => new MutationObserver((_, watch) => {
    const card = document.querySelector("[data-kind=trade]");
    if (!card?.textContent.includes("$1,400")) return;
    watch.disconnect();
    card.querySelector("button").click();
}).observe(document.body, { childList: true, subtree: true, characterData: true })"""


def baltic_for(cash):
    return [{"from": 0, "to": 1, "squares": [3]}, {"from": 1, "to": 0, "cash": cash}]


def test_an_offer_that_has_just_changed_ignores_the_click_and_can_be_countered(screen, new_game):
    game = new_game("monopoly", first=0, properties=deeds(0, 3, mortgaged=True))
    game.send("offer_trade", transfers=baltic_for(100))
    screen.sit(game, 1).page.evaluate(PRESS_ON_SIGHT)

    game.send("offer_trade", transfers=baltic_for(1400))

    shows(screen.questions, "Just changed", "Bob owes the Bank 10% of the mortgage, $3")
    screen.press("Make a counter-offer")
    screen.page.get_by_role("group", name="Bob gives").get_by_label("Cash").fill("50")
    screen.press("Propose")
    game.send("accept", by=0)
    shows(screen.player("Bob"), "$1,447")


def test_a_double_click_bids_for_one_seat(screen, new_game):
    game = new_game("monopoly", first=0, dice=[1, 2])
    screen.sit(game).press("Roll", "Decline")
    before = game.view()["seq"]

    screen.press("Bid")
    screen.button("Bid").dispatch_event("click", {"detail": 2})
    screen.settle()

    assert game.view()["seq"] == before + 1


def test_an_order_shows_all_that_will_go_and_outlasts_a_mortgage(screen, new_game):
    estates = deeds(0, *RED, buildings=5) + deeds(0, 5) + deeds(1, 1, 3, 6, 8, 9, 11, 13, 14, buildings=4)
    screen.sit(new_game("monopoly", first=0, properties=estates), 0).press("Manage")

    screen.press("One building fewer on Illinois Avenue", "Mortgage Reading Railroad for $100")
    shows(screen.questions, "too few houses", "5 buildings on Kentucky Avenue")
    screen.press("Sell 15 buildings for $1,125", "Undo")

    shows(screen.player("Ann"), "$2,725")
    shows(screen.dialog, "That undoes 1 move")


def test_the_hoard_shows_its_own_price(screen, new_game):
    game = new_game(first=0, players=[player(), player("homemaker")], properties=deeds(0, *RED))
    screen.sit(game, 0).press("Build", "One building more on Illinois Avenue")

    expect(screen.button("Buy 1 building for $150")).to_be_visible()
    screen.press("Buy 1 building from the hoard for $300")

    shows(screen.player("Ann"), "$1,200")


def test_a_shared_screen_hides_a_true_roll_and_a_held_card_until_asked(screen, new_game):
    players = [player("gambler", "waiter", at=4), player()]
    game = new_game(first=0, players=players, dice=[1, 2], chance=["ch_back_3"])
    game.send("roll")
    game.send("use", power="gambler")
    page = screen.sit(game).page.locator("body")

    shows(screen.questions, "Everybody but Ann should look away")
    lacks(page, "the truth")
    screen.press("Show me", "Confirm", "No")
    screen.questions.get_by_role("button", name="Draw").click()
    shows(screen.questions, "Keep this card", "should look away")
    lacks(page, "Go back 3")
    screen.press("Show me")
    screen.questions.get_by_role("button", name="Keep it").click()
    screen.page.get_by_role("button", name="Waiter…").click()
    shows(page, "should look away")
    lacks(page, "Go back 3")
