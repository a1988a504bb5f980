"""The run, and what must hold after it."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from random import Random

from tests.ops.faults.archiving import check_archive, strike_while_archiving
from tests.ops.faults.players import PEOPLE, Client, Player
from tests.ops.faults.site import SITES
from tests.support.processes import houserules
from tests.support.waiting import eventually

COMMANDS_BETWEEN_FAULTS = 25
SERVERS_OWN = ("timeout", "extend", "create")


def run(folder, *, tables, seconds, kind, seed):
    """Every fault happens at least once, and then over and over for `seconds`. Gives the totals."""
    random, games, leaving = Random(seed), [], threading.Event()
    with ThreadPoolExecutor(2 * tables) as pool, ExitStack() as stack:
        stack.callback(leaving.set)
        site = SITES[kind](stack, folder, random)
        clients = [stack.enter_context(closing(Client(site, random))) for _ in range(tables)]

        def keep_a_table(client):
            while not leaving.is_set():
                player = Player(client, random, random.choice(["monopoly", "powers-monopoly"]))
                games.append(player.game)
                reading = pool.submit(client.follow, player.game)
                player.play(leaving)
                reading.result()

        playing = [pool.submit(keep_a_table, client) for client in clients]
        ended, caught = [], []

        def while_archiving(fault, game):
            batch, unarchived = strike_while_archiving(site, fault, clients[0], random)
            ended.extend(batch)
            caught.append(unarchived)

        kinds = [*site.faults, *(partial(while_archiving, fault) for fault in site.archive_faults)]
        faults = _inflict(site, kinds, games, playing, random, seconds)
        leaving.set()
        eventually(lambda: _tend(site, playing) or all(each.done() for each in playing), seconds=240)
        _tend(site, playing)
        games += ended
        check_archive(site, games)
        for game in ended:
            clients[0].follow(game)

        exports = {game.id: clients[0].request("GET", f"/v1/games/{game.id}/export").text for game in games}
        logs = {name: _records(export) for name, export in exports.items()}
        for game in games:
            check(game, logs[game.id])
        _audit(folder, games, exports, site.key)
        assert "Could not wake a game." not in site.output, site.output
        assert "Could not archive a game." not in site.output, site.output
        return {
            "games": len(games),
            "records": sum(map(len, logs.values())),
            "acknowledged": sum(len(game.receipts) for game in games),
            "timeouts": sum(each["command"]["type"] == "timeout" for log in logs.values() for each in log),
            "faults": faults,
            "caught_on_the_way_to_the_archive": sum(caught),
            "replies_cut": sum(relay.cut for relay in site.relays),
            "retries": sum(client.retries for client in clients),
        }


def check(game, log):
    chain = [(record["seq"], record["hash"]) for record in log]
    assert game.streamed == chain, f"{game.id}: the stream differs from the log"

    sent = [
        (record["seq"], record["hash"])
        for record in log
        if record["seat"] in PEOPLE and record["command"]["type"] not in SERVERS_OWN
    ]
    acked = [(receipt["seq"], receipt["hash"]) for receipt in game.receipts]
    assert acked == sent, f"{game.id}: acknowledged and logged differ: {set(sent) ^ set(acked)}"

    timed_out = [record["prompt"] for record in log if record["command"]["type"] == "timeout"]
    assert len(timed_out) == len(set(timed_out)), f"{game.id}: a prompt timed out twice"
    assert set(game.left_to_time_out) <= set(timed_out), f"{game.id}: a timeout never fired"


def _inflict(site, kinds, games, playing, random, seconds):
    def let_them_play():
        def acknowledged():
            return sum(len(game.receipts) for game in games)

        enough = acknowledged() + COMMANDS_BETWEEN_FAULTS
        eventually(lambda: _tend(site, playing) or acknowledged() >= enough, seconds=120)

    count, end = 0, time.monotonic() + seconds
    while not count or time.monotonic() < end:
        for fault in random.sample(kinds, len(kinds)):
            let_them_play()
            fault(games[-1].id)
            count += 1
    let_them_play()
    return count


def _tend(site, playing):
    site.restart_what_could_not_start()
    for each in playing:
        if each.done():
            each.result()


def _records(export):
    return [line for line in map(json.loads, export.splitlines()) if "command" in line]


def _audit(folder, games, exports, key):
    (folder / "exports").mkdir()
    for name, export in exports.items():
        (folder / "exports" / f"{name}.jsonl").write_text(export)
    receipts = folder / "receipts.jsonl"
    receipts.write_text("\n".join(json.dumps(receipt) for game in games for receipt in game.receipts))
    audit = houserules("audit", folder / "exports", "--strict", "--key", key, "--receipts", receipts)
    assert audit.returncode == 0, audit.stdout + audit.stderr
