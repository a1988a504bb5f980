"""What is checked about the store: by each process before it starts work, and by health."""

from contextlib import suppress
from typing import Any, NamedTuple

from eventstore import diagnosis, keys, scripts
from eventstore.errors import Incompatible, Unavailable
from eventstore.router import Router

OLDEST_MAJOR = 7
REPLICA_PATIENCE = 1000

NO_CHANNELS = (
    "The store's user may not use channels, so streams and bots are up to a second late. "
    "Grant that with `ACL SETUSER name allchannels +@pubsub` (`&*` in an ACL file)."
)


class Probe(NamedTuple):
    missing_rights: list[str]
    announces: bool
    replicas: int


def inspect(router: Router) -> list[str]:
    """Mark an empty store with our format, refuse one that we cannot use, and list what could lose games."""
    warnings = [warning for node in router.primaries() for warning in _risks(*node.exchange(_QUESTIONS))]
    _check_format(router)
    try:
        if not all(probe.announces for probe in check_writes(router)):
            warnings.append(NO_CHANNELS)
    except Unavailable as error:
        warnings.append(str(error))
    return list(dict.fromkeys(warnings))


def check_reads(router: Router) -> None:
    """A key is asked for, since PING is also answered by a node whose cluster is down."""
    for partition in _one_partition_of_each_primary(router):
        router.call(partition, "EXISTS", keys.deadlines(partition))


def check_writes(router: Router, replicas: int = 0) -> list[Probe]:
    """Raises `Unavailable` with the reason why an append would not be acknowledged. It writes nothing."""
    probes = [_probe(router, partition, replicas) for partition in _one_partition_of_each_primary(router)]
    for probe in probes:
        if probe.missing_rights:
            raise Unavailable(diagnosis.lacking(probe.missing_rights))
        if probe.replicas < replicas:
            raise Unavailable(
                f"A primary has {probe.replicas} of the {replicas} replicas that a write needs."
            )
    return probes


def _probe(router: Router, partition: int, replicas: int) -> Probe:
    probe = ("EVALSHA", scripts.PROBE, 1, keys.deadlines(partition), keys.TAGS[partition] + b"log:")
    (missing, announces), copies = router.send(partition, [probe, ("WAIT", replicas, REPLICA_PATIENCE)])
    if replicas and isinstance(copies, Exception):
        raise Unavailable(diagnosis.of_refusal(copies))
    return Probe([right.decode() for right in missing], bool(announces), copies if replicas else 0)


def _one_partition_of_each_primary(router: Router) -> list[int]:
    return list({router.primary(partition): partition for partition in keys.PARTITIONS}.values())


def _check_format(router: Router) -> None:
    if router.call(0, "GET", keys.FORMAT) is None:
        with suppress(Unavailable):  # A store that takes no writes now is marked at a later start.
            router.call(0, "SET", keys.FORMAT, keys.FORMAT_VERSION, "NX")
    found = router.call(0, "GET", keys.FORMAT)
    if found not in (None, b"%d" % keys.FORMAT_VERSION, keys.FORMAT_WITH_TOMBSTONES):
        raise Incompatible(
            f"The store is in format {found.decode(errors='replace')}, and this release reads format "
            f"{keys.FORMAT_VERSION}. Upgrade Houserules."
        )


_SAFE_SYNCING = {"appendfsync": "always", "no-appendfsync-on-rewrite": "no"}
_QUESTIONS = [("INFO",), *(("CONFIG", "GET", setting) for setting in _SAFE_SYNCING)]


def _risks(report: Any, *syncing: Any) -> list[str]:
    """Hosted servers often refuse CONFIG, and some INFO too."""
    if not isinstance(report, bytes):
        return [
            "The store's settings could not be checked, as it refuses INFO. "
            "Make sure of `maxmemory-policy noeviction`, `appendonly yes` and `appendfsync always`."
        ]
    info = dict(line.split(":", 1) for line in report.decode(errors="replace").splitlines() if ":" in line)
    version = info.get("redis_version", str(OLDEST_MAJOR))
    if int(version.partition(".")[0]) < OLDEST_MAJOR:
        raise Incompatible(f"The store is Redis {version}. It must be Redis {OLDEST_MAJOR}+ or Valkey.")
    risks = []
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        risks.append(f"The store may evict keys ({policy}). Set `maxmemory-policy noeviction`.")
    if info.get("aof_enabled") == "0":
        return [*risks, "The store does not persist each write: a restart loses games. Set `appendonly yes`."]
    if info.get("min_slaves_good_slaves") == "0":
        return risks  # It takes no writes. The embedded store, on a full disk, syncs again before it does.
    if not all(isinstance(reply, list) and reply for reply in syncing):
        return [
            *risks,
            "Whether the store syncs each write could not be checked, as it refuses CONFIG GET. "
            "Make sure of `appendfsync always`, or a power cut loses its last writes.",
        ]
    return risks + [
        f"The store can lose its last writes in a power cut. Set `{setting} {safe}`."
        for (setting, safe), (_, found) in zip(_SAFE_SYNCING.items(), syncing, strict=True)
        if found.decode() != safe
    ]
