"""`python -m service.auditor FOLDER LIMIT [KEY]` prints the report on the files that were uploaded."""

import os
import resource
import sys
from contextlib import suppress
from pathlib import Path

import msgspec

from records.audit import audit, insist_on_receipts, missing_games
from records.evidence import receipts_in
from records.reading import Unreadable
from records.report import Problem, Report
from service.auditing import EXPORT, OUT_OF_MEMORY, RECEIPTS

OWN_MEMORY = 256 * 2**20
MEMORY_PER_BYTE = 24
"""Twice what a real export takes. Other JSON can take far more."""


def report_on(folder: Path, limit: int, keys: list[str]) -> Report:
    kept = folder / RECEIPTS
    try:
        receipts = receipts_in(kept.read_bytes(), limit) if kept.exists() else []
    except Unreadable as error:
        return Report("unreadable", Problem("file", f"In `{RECEIPTS}`: {error}"))
    report = audit((folder / EXPORT).read_bytes(), keys, receipts, limit)
    insist_on_receipts([report], receipts)
    if missing := missing_games([report], receipts):
        report.not_checked.append(f"There are receipts but no export for: {', '.join(missing)}.")
    return report


def main(folder: Path, limit: int, keys: list[str]) -> None:
    os.nice(10)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_AS, (OWN_MEMORY + MEMORY_PER_BYTE * limit,) * 2)
    try:
        sys.stdout.buffer.write(msgspec.json.encode(report_on(folder, limit, keys)))
    except MemoryError:
        os._exit(OUT_OF_MEMORY)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3:])
