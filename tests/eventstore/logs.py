"""Small logs with made-up hashes."""

from eventstore import Append, Entry


def entry(seq, payload=None):
    return Entry(seq, b"hash %d" % seq, payload or b"record %d" % seq)


def append(store, game, seq, deadline=None, **projections):
    previous = entry(seq - 1).hash if seq > 1 else b""
    store.append(game, Append(entry(seq), previous=previous, deadline=deadline, **projections))


def fill(store, game, length):
    for seq in range(1, length + 1):
        append(store, game, seq)
