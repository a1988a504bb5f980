"""What version 2 adds to the powers, through the page."""

from tests.web.games import deeds, player
from tests.web.screens import lacks, shows


def test_the_schizoid_joins_clauses_with_or_not_and_at_most(screen, new_game):
    screen.sit(new_game(first=0, players=[player("schizoid"), player()]), 0).press("Choose my own…")

    screen.choose("It is about", "Owning certain deeds")
    screen.square(12).click()
    screen.square(28).click()
    screen.press("Add to Condition", "Add to Condition", "Add to Condition")
    kinds = screen.field("It is about")
    kinds.nth(1).select_option(label="Being in Jail")
    screen.page.get_by_label("The opposite must be true").nth(1).check()
    screen.field("another way to win").nth(2).check()
    kinds.nth(2).select_option(label="Having hotels")
    kinds.nth(3).select_option(label="Having cash")
    screen.field("At least").first.fill("7")
    screen.field("At least").last.fill("900")
    screen.field("At most, instead").last.check()
    screen.press("Confirm")

    shows(
        screen.player("Ann"),
        "owning Electric Company and Water Works and not being in Jail, or having at least 7 hotels and having at "
        "most $900",
        "Does not count until these pass GO: Ann and Bob",
    )


def test_an_arbiter_signs_in_answers_a_payer_and_judges_sealed_words(screen, new_game):
    game = new_game(
        options={"arbiter": True},
        first=0,
        players=[player("schizoid", at=38), player(at=38)],
        properties=deeds(0, 1),
        dice=[1, 2, 1, 2],
    )
    screen.sit(game).press("Seal it in your own words, for the arbiter…")
    screen.field("Words").fill("Own <b>a purple</b> street")
    screen.press("Confirm", "Roll", "End turn", "Roll", "Ask the arbiter in your own words…")
    screen.field("Words").fill("Is it purple?")
    screen.press("Confirm")
    shows(screen.player("Bob"), "Has asked the arbiter: “Is it purple?”")

    screen.go(f"#/game/{game.id}/arbiter").field("token").fill(game.arbiter_token)
    screen.press("Sit down", 'Answer yes to Bob\'s question: "Is it purple?"')
    shows(screen.player("Ann"), "the arbiter judges “Own <b>a purple</b> street”")
    lacks(screen.player("Bob"), "Has asked")
    screen.press("Ann has met the condition, and wins")

    assert game.view()["winners"] == [0]


def test_a_wrong_token_is_asked_for_again(screen, new_game):
    game = new_game(options={"arbiter": True}, first=0, players=[player(), player()])

    screen.go(f"#/game/{game.id}/arbiter").field("token").fill("guess")
    screen.press("Sit down")

    shows(screen.notice, "That is not this table")
    shows(screen.page.get_by_role("main"), "Be this table")


def test_the_butler_sets_one_players_tip(screen, new_game):
    screen.sit(new_game(first=0, players=[player("butler"), player()]), 0).press("Butler…")

    screen.choose("Take a tip from", "Bob")
    screen.field("Your tip").fill("7")
    screen.press("Confirm")

    shows(screen.player("Ann"), "Tip: $20", "From Bob: $7")


def test_the_silencer_asks_to_be_asked_and_swallows_a_purchase(screen, new_game):
    game = new_game(first=1, players=[player("silencer"), player(at=36)], dice=[1, 2])
    screen.sit(game, 0).press("Silencer…", "Turn on the question about each act")
    game.send("roll")
    game.send("buy")

    screen.press("Silence them")

    shows(screen.player("Bob"), "Silenced until next turn")


def test_the_seeker_asks_about_two_deeds_while_deciding_on_a_purchase(screen, new_game):
    game = new_game(first=0, players=[player("seeker", at=36), player()], dice=[1, 2])
    screen.sit(game).press("Roll")
    screen.page.get_by_role("button", name="Seeker…").click()

    screen.choose(
        "Question", "Will you do this with any of these properties or, if none is named, with any at all?"
    )
    screen.page.get_by_role("combobox", name="Will they", exact=True).select_option(label="Buy")
    screen.square(37).click()
    screen.square(39).click()
    screen.press("Confirm", "No")

    shows(screen.player("Bob"), "will not buy Park Place or Boardwalk")


def test_a_host_asks_for_an_arbiter_and_sends_them_a_link(open_screen):
    host, arbiter = open_screen().go(), open_screen()
    host.choose("Seat 2: who plays", "Invite a friend")
    host.page.get_by_text("More settings", exact=True).click()
    host.field("An arbiter").check()
    host.press("Start the game")
    link = host.field("Send this to your arbiter").input_value()
    token = link.rpartition("/")[2]

    arbiter.page.goto(link)
    arbiter.press("Menu")
    host.press("It has arrived: forget it here")

    shows(arbiter.dialog, "New link for Player 1")
    assert token not in arbiter.page.url + host.page.evaluate("JSON.stringify(localStorage)")
