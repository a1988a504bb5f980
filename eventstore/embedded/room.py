"""Whether the store has room to grow."""

import os
import shutil
import tempfile
from pathlib import Path

MEGABYTE = 2**20
TRIAL_BYTES = MEGABYTE // 4


def is_free(folder: Path, megabytes: int) -> bool:
    return shutil.disk_usage(folder).free >= megabytes * MEGABYTE


def can_grow(folder: Path, file: Path | None) -> bool:
    """Found by trying, in a sparse file as long: a quota or a limit on file size is not seen in free space."""
    try:
        with tempfile.TemporaryFile(dir=folder) as trial:
            trial.seek(file.stat().st_size if file else 0)
            trial.write(os.urandom(TRIAL_BYTES))  # Zeros would take no room on a disk that compresses.
            trial.flush()
            os.fsync(trial.fileno())
    except OSError:
        return False
    return True
