"""A full disk for one `houserules serve`, and for nothing else on the machine."""

from contextlib import contextmanager, suppress

import psutil

from eventstore.embedded import repair

ROOM_FOR_HALF_A_WRITE = 100


def store_of(server):
    """The process that has the append-only file open."""
    for process in psutil.Process(server.child.process.pid).children():
        with suppress(psutil.NoSuchProcess):
            if any(file.path.endswith(".aof") for file in process.open_files()):
                return process
    return None


@contextmanager
def full_disk(server):
    """No file of the supervisor's or the store's can grow past the append-only file as it is now.

    It comes with no warning, since the free space stays as it was. A store that is started again inherits it.
    """
    supervisor = psutil.Process(server.child.process.pid)
    usual = supervisor.rlimit(psutil.RLIMIT_FSIZE)
    size = repair.last_file(server.data / "store" / "appendonlydir").stat().st_size
    for process in (supervisor, store_of(server)):
        process.rlimit(psutil.RLIMIT_FSIZE, (size + ROOM_FOR_HALF_A_WRITE, usual[1]))
    try:
        yield
    finally:
        for process in filter(None, (store_of(server), supervisor)):
            process.rlimit(psutil.RLIMIT_FSIZE, usual)
