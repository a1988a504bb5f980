"""Between them, these stop at every page, tab, dialog and form. A stop is named by words that it shows."""

import re

from playwright.sync_api import expect

from tests.web.games import FOUR, ORANGE, RED, deeds, player
from tests.web.scenes import ASKING, SILENT, play_until_asked, staged

LONG_NAME = "W" * 40
NAMES = ("Ann", LONG_NAME, "Cat", "Dan")
ESTATES = deeds(0, *ORANGE, buildings=2) + deeds(1, *RED, buildings=5) + deeds(1, 5, mortgaged=True)


def dialog(screen, button, words):
    screen.press(button)
    yield words
    screen.press("Close")


def around_the_board(screen):
    """What every game has."""
    yield from dialog(screen, "Rules", "The rules in full")
    yield from dialog(screen, "Menu", "Anyone with this link can watch")
    screen.tab("Chat")
    screen.say(LONG_NAME * 3)
    yield LONG_NAME * 3
    screen.tab("Replay")
    screen.press("First move")
    yield "Looking back"
    screen.press("Next move", "Dispute this")
    yield "holds"
    screen.press("Close")
    screen.tab("Story")


def afterwards(screen):
    yield "Play again"
    yield from dialog(screen, "Audit this game", "Valid")
    screen.tab("Replay")
    screen.press("First move")
    yield from dialog(screen, "Play on from here", "with fresh dice")


def correcting(screen, words):
    screen.tab("Replay")
    screen.press("Dispute this")
    screen.field("Make a correction").check()
    yield words


def starting(screen, new_game):
    screen.sit(new_game(names=(LONG_NAME, None), options={"visibility": "public"})).go("#/")
    yield "Your games"
    screen.field("By seat").check()
    screen.choose("Seat 2: who plays", "Invite a friend")
    yield from dialog(screen, "Powers for seat 1…", "0 powers chosen")
    yield "No powers"
    yield from dialog(screen, "Your own names and currency…", "Currency sign")
    screen.field("Shortlist").check()
    yield from dialog(screen, "Choose the shortlist…", "Shortlist at least")
    screen.field("Paste the link").fill("hello")
    screen.press("Short game", "Start the game", "Join")
    yield "not a link to a table"
    for game in ("Monopoly", "Sorry!", "Politricks"):
        screen.page.get_by_role("radio", name=re.compile(f"^{game}")).check()
        yield f"Set up {game}"
    screen.page.route(
        "**/v1/games", lambda route: route.fulfill(status=401, json={"code": "api_key_required"})
    )
    screen.press("Start the game")
    yield "API key"


def arriving(screen, new_game):
    game = new_game(names=(LONG_NAME, None, None), options={"arbiter": True})
    screen.go(f"#/game/{game.id}/invite/{game.seats[1]['invite']}")
    yield "There is a seat for you"
    screen.sit(game).button("Get a link").first.click()
    yield "New link"
    screen.go(f"#/game/{game.id}/invite/{game.seats[1]['invite']}")
    yield "This invite has been used"
    screen.sit(game).press("Menu", "Move to another device")
    yield "Cancel the link"
    link = screen.field("Whoever has it").input_value()
    game.replace_token()
    screen.page.goto(link)
    yield "Move your seat here?"
    screen.press("Play on this device")
    yield "This link has been used"
    screen.go(f"#/game/{game.id}/seat/0")
    yield "This seat is no longer yours"
    screen.go("#/game/nosuchgame")
    yield "This table cannot be opened"


def a_turn(screen, new_game):
    players = [
        player("schizoid", "slug"),
        player("mint", zaps=1),
        player("warrior", in_jail=True, at=10),
        player(),
    ]
    game = new_game(
        names=NAMES,
        options={"answer_seconds": 600},
        first=0,
        players=players,
        properties=ESTATES,
        dice=[1, 2],
    )
    screen.sit(game).press("Choose my own…")
    yield "It is about"
    screen.press("Confirm", "Build", "One building more on New York Avenue")
    yield "Buy 1 building"
    screen.press("Back", "Trade", "Third party")
    yield "Propose"
    screen.press("Back", "Roll")
    yield "If you Zap"
    screen.press("Let it happen", "Decline")
    yield "No bids yet"
    yield from correcting(screen, "Boardwalk")


def monopoly(screen, new_game):
    players = [{"cash": 10}, {}, {"in_jail": True, "position": 10}, {}]
    options = {"auction": "sealed", "max_minutes": 45, "house_rules": {"jackpot": 100}}
    options |= {"turn_seconds": 600, "time_bank_seconds": 90}
    game = new_game("monopoly", NAMES, options, first=0, players=players, properties=ESTATES, dice=[1, 2])
    screen.sit(game, 0)
    yield "Jackpot"
    for square, words in (
        (19, "With a hotel"),
        (5, "mortgaged"),
        (12, "the roll"),
        (7, "Draw a Chance card"),
    ):
        screen.square(square).click()
        yield words
        screen.press("Close")
    screen.press("Roll")
    yield "you have $10"
    yield from around_the_board(screen)
    screen.press("Decline")
    yield "Raise cash first"

    players = [{"cash": 10, "position": 18}, {}, {}, {}]
    game = new_game("monopoly", NAMES, first=0, players=players, properties=ESTATES, dice=[1, 2])
    screen.sit(game, 0).press("Roll")
    yield "$1,050"
    screen.press("Manage", "One building fewer on New York Avenue")
    yield "Sell 1 building"
    screen.press("Menu", "Resign")
    yield "You will be out of the game"
    screen.press("Resign")
    yield "You are out"
    screen.go(f"#/game/{game.id}")
    yield "Watching"

    game = new_game(
        "monopoly", NAMES[:2], {"max_rounds": 1}, first=0, properties=deeds(1, 3), dice=[1, 2, 4, 6]
    )
    for command in ("roll", "end_turn") * 2:
        game.send(command)
    screen.sit(game)
    yield "Dispute the last move"
    screen.press("Accept the result")
    yield from afterwards(screen)


def agreeing(screen, new_game):
    game = new_game("monopoly", NAMES[:2], first=1, properties=ESTATES, dice=[1, 2])
    game.send("offer_trade", by=1, transfers=[{"from": 1, "to": 0, "squares": [5]}])
    screen.sit(game, 0)
    yield "10% of the mortgage"
    game.send("offer_trade", by=1, transfers=[{"from": 1, "to": 0, "cash": 5}])
    yield "Just changed"
    screen.press("Make a counter-offer")
    yield "Propose"
    game.send("refuse", by=0)
    game.send("roll")
    yield "Buy Baltic Avenue"
    screen.sit(game, 1).tab("Replay")
    screen.press("Dispute this")
    screen.field("What do you think is wrong?").fill(LONG_NAME * 3)
    screen.press("Put it to the table")
    yield "Waiting for Ann"
    screen.sit(game, 0).questions.get_by_role("button", name=re.compile("^Rule ")).first.click()
    yield "holds"
    screen.press("Refuse", "Undo")
    yield "That undoes"
    screen.press("Ask to undo")
    yield "Ann asks to"
    game.send("vote", by=1, approve=True)
    yield "Undone"
    screen.press("Menu", "Ask to pause")
    game.send("vote", by=1, approve=True)
    yield "The game is paused"
    game.send("chat", by=1, text="Back soon")
    screen.tab("Chat")
    screen.say("Good luck")
    yield "Mute"
    screen.page.get_by_role("button", name="Mute").click()
    yield from dialog(screen, "Erase", "Erase this message?")
    screen.press("Menu")
    yield from dialog(screen, "Erase my words", "Erase my words?")
    screen.page.context.set_offline(True)
    yield "Connection lost"
    screen.page.context.set_offline(False)


def absence(screen, new_game):
    game = new_game("monopoly", ("Ann", "Bob"), {"absence_seconds": 1}, first=1)
    screen.sit(game, 0)
    yield "Bob seems to be away"
    screen.press("Invite a guest in place of Bob", "Get an invite link")
    yield "New link"
    screen.page.goto(screen.field("Invite link").input_value())
    yield "There is a seat for you"

    game = new_game("monopoly", first=0)
    game.send("hand_to_bot", by=1)
    screen.sit(game, 1)
    yield "A bot is playing for Bob"

    screen.go("#/").choose("Seat 2: who plays", "Invite a friend")
    screen.press("Start the game")
    yield "This browser signs your moves"
    screen.page.evaluate(
        "for (const key in localStorage) if (key.includes(':key:')) delete localStorage[key]"
    )
    screen.page.reload()
    yield "Play from this browser"


def arbitrating(screen, new_game):
    players = [player("schizoid", at=38), player(at=38)]
    game = new_game(
        options={"arbiter": True}, first=0, players=players, properties=deeds(0, 1), dice=[1, 2, 1, 2]
    )
    screen.sit(game).press("Seal it in your own words, for the arbiter…")
    yield "Words"
    screen.field("Words").fill("Own a purple street")
    screen.press("Confirm", "Roll", "End turn", "Roll", "Ask the arbiter in your own words…")
    screen.field("Words").fill("Is it purple?")
    screen.press("Confirm")
    screen.go(f"#/game/{game.id}/arbiter")
    yield "Be this table"
    screen.field("token").fill(game.arbiter_token)
    screen.press("Sit down")
    yield "For you to judge"
    yield from dialog(screen, "Menu", "The arbiter signs in here")
    screen.press("Menu", "New link for Ann")
    yield "Whoever has the seat now"
    yield from dialog(screen, "Retire the old one", "Send this to Ann")
    screen.press("Menu")
    yield from dialog(screen, "End the game as it stands", "It takes effect at once")


def around_the_powers(screen, new_game):
    players = [player("butler", "seeker", "silencer", "speedster"), player("witch", zaps=1)]
    game = new_game(first=0, players=players, properties=ESTATES, dice=[1, 2])
    screen.sit(game, 0)
    yield "Skip the routine questions"
    screen.page.get_by_title("Read the whole rule").first.click()
    yield "Example"
    screen.press("Close")
    for power, words in (("Butler", "Your tip"), ("Silencer", "Demand rent")):
        screen.press(f"{power}…")
        yield words
        screen.press("Put away")
    screen.press("Seeker…")
    questions = screen.field("Question").first
    for question in questions.locator("option").all_inner_texts():
        questions.select_option(label=question)
        yield question
    screen.press("Put away", "Roll")
    screen.sit(game, 1)
    yield from dialog(screen, "Don’t ask me again", "the table answers for you")  # noqa: RUF001
    screen.press("Skip the routine questions")
    yield from dialog(screen, "Menu", "Answered for you")
    yield from around_the_board(screen)


def each_power(screen, new_game):
    for power, scene in (ASKING | SILENT).items():
        game = staged(new_game, power, scene, zaps=int(power in SILENT))
        prompt, _ = play_until_asked(game, power, scene.moves)
        screen.sit(game)
        name = power.replace("_", " ")
        if screen.button("Show me").count():
            yield "should look away"
            screen.press("Show me")
        yield name
        if screen.button("Choose my own…").count():
            screen.press("Choose my own…")
            yield name
        game.send(**next(each["command"] for each in prompt["options"] if each["command"]["type"] != "pass"))
        expect(screen.page.locator(f"[data-prompt='{prompt['id']}']")).to_have_count(0)
        screen.press("Secrets")
        yield name


def sorry(screen, new_game):
    players = [{"pawns": [at, None, None, None]} for at in (1, 1, 30, 40)]
    game = new_game("sorry-democrat", NAMES, {"ties": "confer"}, players=players, cards=["3"])
    screen.sit(game)
    yield "How it works"
    screen.press("Draw a card")
    yield "Everyone here"
    screen.questions.get_by_role("button").first.click()
    yield "Why this move"


def around_sorry(screen, new_game):
    game = new_game("sorry-democrat", NAMES)
    screen.sit(game).press("Draw ten")
    yield from around_the_board(screen)
    game.send("fed_up", by=1, value=True)
    yield "Are you fed up too?"
    yield from correcting(screen, "Where the pawns should be")
    players = [{"pawns": [at, 64, 64, 64]} for at in (61, 64, 64, 64)]
    screen.sit(new_game("sorry-democrat", FOUR, players=players, cards=["3"])).press("Draw a card")
    yield "Everybody wins!"
    screen.press("Accept the result")
    yield from afterwards(screen)


def politricks(screen, new_game):
    screen.sit(new_game("politricks", ["Ann"], funds=600))
    yield "Space bounces"
    screen.field("Lean").fill("60")
    screen.press("Bounce")
    yield "Start the next run"


def around_politricks(screen, new_game):
    screen.sit(new_game("politricks", ["Ann"])).press("Bounce")
    yield from around_the_board(screen)
    screen.sit(new_game("politricks", ["Ann"], {"closing_seconds": 0}, debt=100)).press("Bounce")
    yield from afterwards(screen)


SAMPLE = (a_turn, sorry, politricks)
THE_REST = (
    starting,
    arriving,
    monopoly,
    agreeing,
    absence,
    arbitrating,
    around_the_powers,
    each_power,
    around_sorry,
    around_politricks,
)
