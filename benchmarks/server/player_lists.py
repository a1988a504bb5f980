"""What `/me/games` costs on a small server and a large one, and what a player's game adds to the store."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from time import process_time

from msgspec.structs import replace

from benchmarks.server import rig
from benchmarks.server.rig import Figures
from eventstore import EventStore, keys
from service import cards
from tests.api.support import Process
from tests.players.support import Person, empty_outbox
from tests.support.valkey import Valkey

OWN, SMALL, LARGE = 20, 100, 100_000
REQUESTS, BATCH = 200, 1000
FINISHED = 400
KEPT = {"tombstone": "*:log:*", "cards": "*:listings", "lobby": "*:shelves", "lists": "*:player-*"}


def measure() -> Figures:
    """Ann has 20 games. The rest are one host's, and beyond the first are copies of it, written in bulk."""
    with _api() as (api, valkey):
        ann, bob, host = (Person(api, name) for name in ("Ann", "Bob", "Host"))
        for _ in range(OWN):
            ann.open(bob)
        model = api.open(headers=host.headers).id
        figures: Figures = {}
        for have, total in ((OWN + 1, SMALL), (SMALL, LARGE)):
            _copy(api.service.store, model, host.id, range(have, total))
            figures |= {f"{name}_{total}": cost for name, cost in _cost(ann, valkey).items()}
            figures[f"hosts_cpu_ms_{total}"] = _cost(host, valkey)["cpu_ms"]
    return figures | _bytes_per_game()


@contextmanager
def _api() -> Iterator[tuple[Process, Valkey]]:
    with rig.scratch() as data, Valkey() as valkey:
        api = Process(
            valkey.url, data, rate_limit=None, archive_url=str(data / "archive"), archive_after_seconds=0
        )
        with closing(api.service):
            yield api, valkey


def _copy(store: EventStore, model: str, host: str, numbers: range) -> None:
    (entry,), (card,) = store.read(model), cards.read(store, [model], host)
    assert card
    for start in range(0, len(numbers), BATCH):
        copies = [replace(card, id=f"{number:024}") for number in numbers[start : start + BATCH]]
        requests = []
        for copy in copies:
            home = keys.partition_of(copy.id)
            requests.append((home, ("XADD", keys.log(copy.id), 1, "h", entry.hash, "r", entry.payload)))
            requests.append((home, ("HSET", keys.listings(home), f"players:{copy.id}", cards.pack(copy))))
        store.router.gather(requests)
        store.lists.file([copy.letter_to(host) for copy in copies])


def _cost(player: Person, valkey: Valkey) -> Figures:
    """Of a page of 20: the CPU time of the client, the API and the store together, and the store's commands."""

    def spent() -> tuple[float, int]:
        info = valkey.client.info()
        return process_time() + info["used_cpu_user"] + info["used_cpu_sys"], info["total_commands_processed"]

    assert len(player.games(limit=OWN)) == OWN
    before = spent()
    for _ in range(REQUESTS):
        player.games(limit=OWN)
    seconds, commands = (now - then for now, then in zip(spent(), before, strict=True))
    return {"cpu_ms": 1000 * seconds / REQUESTS, "commands": commands // REQUESTS}


def _bytes_per_game() -> Figures:
    """All that the archive leaves of a public game of a host and four players, with a title and two tags.

    It is what a further game adds, where no list is short enough for the store to pack it.
    """
    with _api() as (api, valkey):
        for kind in ("zset", "hash"):
            valkey.client.config_set(f"{kind}-max-listpack-entries", 0)
        people = [Person(api, name) for name in ("Host", "Ann", "Bob", "Cy", "Di")]
        sizes = []
        for _ in range(2):
            _finish_games(api, *people)
            sizes.append({part: _bytes_in(valkey, pattern) for part, pattern in KEPT.items()})
        parts = {f"bytes_in_{part}": (sizes[1][part] - sizes[0][part]) / FINISHED for part in KEPT}
        return parts | {"bytes_per_game_of_five_players": sum(parts.values())}


def _finish_games(api: Process, host: Person, *players: Person) -> None:
    for number in range(FINISHED):
        labels = {"title": f"Round 1, table {number}", "tags": ["cup", "round 1"]}
        game = api.open("monopoly", [{}] * 4, {"first": 0}, host.headers, labels=labels, visibility="public")
        for seat, player in enumerate(players):
            player.join(game, seat).raise_for_status()
        for player in players[:3]:
            game.send(player.token, "resign")
        api.service.archiving.archive(game.id)
        assert api.service.store.archive.tombstone(game.id)
    empty_outbox(api)


def _bytes_in(valkey: Valkey, pattern: str) -> int:
    return sum(valkey.client.memory_usage(key, samples=0) or 0 for key in valkey.client.keys(pattern))
