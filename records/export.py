"""A game as JSON Lines: a header, one line for each record, and a signature."""

from collections.abc import Iterable, Iterator

from records.canonical import Json, json_line
from records.chain import Entry
from records.keys import Keyring
from records.present import Reader
from records.words import Glossary, digests_in

FORMAT = "houserules-export"
VERSION = 1
MEDIA_TYPE = "application/x-ndjson"


def export(
    entries: Iterable[Entry], reader: Reader, keyring: Keyring, words: Glossary | None = None
) -> Iterator[bytes]:
    """The lines, each with its newline. `entries` runs from record 1 to where the reader's table stood.

    The last line has those of the `words` whose digests the reader was shown, unless they are erased.
    """
    yield json_line({"format": FORMAT, "version": VERSION, "game": reader.game})
    last, shown = None, Json()
    for last in entries:
        yield (line := json_line(reader.line(last)))
        for sealed in digests_in(line) if words else ():
            if words and (word := words.get(sealed)) and word.salt:
                shown[sealed] = {"salt": word.salt, "text": word.text}
    assert last, "a game has at least one record"
    signed = signature_line(reader.game, last.record.seq, last.hash, keyring)
    yield json_line(signed | {"words": shown} if shown else signed)


def signature_line(game: str, records: int, head: str, keyring: Keyring) -> Json:
    signature = keyring.sign(statement(game, records, head))
    return {"records": records, "head": head, "key": keyring.key, "signature": signature}


def statement(game: str, records: int, head: str) -> Json:
    """What is signed. It differs from a receipt, so that a receipt cannot close a shortened export."""
    return {"format": FORMAT, "version": VERSION, "game": game, "records": records, "head": head}
