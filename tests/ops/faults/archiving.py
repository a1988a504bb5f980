"""Faults that strike while games are on their way to the archive, and what must hold of it afterwards."""

import threading

from eventstore import Unavailable
from eventstore.archive.objects import Objects
from tests.ops.faults.players import Player
from tests.support.waiting import eventually

BATCH = 16


def strike_while_archiving(site, fault, client, random):
    """End some games together, and strike as the next leaves the store. Gives them, and how many were caught."""
    players = [Player(client, random, "monopoly") for _ in range(BATCH)]
    at_once = threading.Event()
    at_once.set()
    for player in players:
        player.play(leaving=at_once)
    batch = [player.game for player in players]
    left = len(still_in_the_store(site, batch))
    eventually(lambda: len(still_in_the_store(site, batch)) < max(left, 1), seconds=120, ignoring=Unavailable)
    fault()
    return batch, len(still_in_the_store(site, batch))


def still_in_the_store(site, games):
    site.restart_what_could_not_start()
    return [game for game in games if not site.store.archive.tombstone(game.id)]


def check_archive(site, games):
    """Every game gets there, once."""
    eventually(lambda: not still_in_the_store(site, games), seconds=120, ignoring=Unavailable)
    archived = sorted(game for game, _ in Objects(site.bucket).every())
    assert archived == sorted(game.id for game in games), "the archive has a game twice, or lacks one"
