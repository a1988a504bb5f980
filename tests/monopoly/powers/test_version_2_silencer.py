"""The silencer's "ask me" switch, in version 2."""

from tests.monopoly.table import BOARDWALK, player, refused, table


def asking(version=2):
    game = table(version=version, ann=player(at=36), bob=player(powers=["silencer"]), cat=player())
    game.bob.use("silencer", choice="on")
    return game


def buying(game):
    game.ann.roll(1, 2)
    game.ann.buy()
    return game


def test_the_switch_is_public_and_off_at_first():
    game = table(version=2, ann=player(), bob=player(powers=["silencer"]))
    assert not game.view()["powers"][0]["switched_on"]

    game.bob.use("silencer", choice="on")

    assert game.view()["powers"][0]["switched_on"]


def test_the_act_is_held_while_the_holder_decides():
    game = buying(asking())
    assert (game.asked, game.ann.deeds) == ({"Bob": "power"}, [])

    game.bob.use("silencer")

    assert (game.ann.deeds, len(game.effects("silence")), game.asked) == ([], 1, {"Bob": "auction"})


def test_version_1_has_no_switch():
    assert buying(asking(version=1)).ann.deeds == [BOARDWALK]


def test_an_act_that_is_let_go_goes_through_and_the_marker_stays_ready():
    game = buying(asking())

    game.bob.pass_()

    assert (game.ann.deeds, game.bob.power("silencer")["ready"]) == ([BOARDWALK], True)


def test_a_timeout_follows_the_aim():
    for target, deeds in ((0, []), (2, [BOARDWALK])):
        game = asking()
        game.bob.use("silencer", seat=target)

        buying(game).time_out()

        assert game.ann.deeds == deeds


def test_a_held_message_is_unread_until_it_is_let_through():
    game = asking()

    game.cat.chat("Sell me Baltic")
    assert "Baltic" not in game.bob.prompt.text() and not game.events("said")
    with refused("being held"):
        game.cat.chat("I said, sell me Baltic")
    game.bob.pass_()

    assert game.story[-1] == "Cat: Sell me Baltic"


def test_only_a_players_first_message_in_a_turn_is_held_so_that_chat_cannot_stall_the_game():
    game = asking()
    game.cat.chat("One")
    game.bob.pass_()

    game.cat.chat("Two")

    assert (game.story[-1], game.asked) == ("Cat: Two", {"Ann": "roll"})


def test_nobody_is_asked_once_the_marker_is_spent():
    game = asking()
    game.cat.chat("Hello")
    game.bob.use("silencer")

    assert buying(game).ann.deeds == [BOARDWALK]
