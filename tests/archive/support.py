from eventstore import keys


def archive_what_is_due(process):
    archiving = process.service.archiving
    while games := archiving.due():
        for game in games:
            archiving.archive(game)


def is_archived(valkey, game):
    return valkey.client.type(keys.log(game.id)) == b"string"


def health(process):
    """As if a worker were running."""
    for role in ("dispatcher", "worker"):
        process.service.store.beat(role)
    return process.get("/healthz")


def objects_in(folder):
    return sorted(folder.glob("games/*/*"))


def played_out(process, moves=0, **options):
    """A game of Monopoly that ends when Bob resigns."""
    game = process.open("monopoly", 2, **options)
    for _ in game.play(moves):
        pass
    game.send(1, "resign")
    for _ in game.play(30):
        pass
    assert game.view()["status"] == "finished"
    return game
