from tests.web.screens import shows


def test_your_games_says_whose_move_it_is(screen, server, new_game):
    game = new_game("monopoly", names=("Ann", None), first=0, dice=[4, 6])
    screen.go(f"#/game/{game.id}/invite/{game.seats[1]['invite']}")
    screen.field("Your name").fill("Bob")
    screen.press("Take a seat")
    shows(screen.player("Bob"), "$1,500")
    link = screen.page.locator(f".game-link[href*='{game.id}']")

    screen.go("#/")
    shows(link, "Ann’s move")  # noqa: RUF001

    ann = {"Authorization": f"Bearer {game.seats[0]['token']}"}
    path = f"/v1/games/{game.id}"
    while (prompt := server.http.get(path, headers=ann).json()["prompts"][0])["seat"] == 0:
        server.http.post(f"{path}/commands", json=prompt["default"], headers=ann).raise_for_status()
    screen.page.reload()
    shows(link, "Your move")
    link.click()
    screen.press("Roll")
