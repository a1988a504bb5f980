from tests.web.screens import lacks, shows


def test_a_player_mutes_another_and_erases_their_own_words(open_screen, new_game):
    game = new_game("monopoly")
    ann, bob = open_screen().sit(game, 0), open_screen().sit(game, 1)
    for screen in (ann, bob):
        screen.tab("Chat")
    for text in ("I live at 221B", "Good luck"):
        bob.say(text)
        shows(ann.journal, text)

    ann.page.get_by_role("button", name="Mute Bob").first.click()
    lacks(ann.journal, "Good luck")
    ann.press("Unmute Bob")
    shows(ann.journal, "Good luck")

    bob.journal.get_by_role("button", name="Erase").first.click()
    bob.press("Erase for good")
    shows(bob.journal, "[erased]", "Good luck")
    lacks(bob.journal, "221B")

    bob.press("Menu", "Erase my words", "Erase for good")
    lacks(bob.journal, "Good luck")
    ann.page.reload()
    shows(ann.journal, "Ann", "[erased]")
    lacks(ann.page.get_by_role("main"), "Bob")
