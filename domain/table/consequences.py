"""What the voters on an undo are told. Its size and its cost are bounded, however far back the undo goes."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import msgspec

from domain.kernel import Match, Secret
from domain.kernel.match import Correct
from domain.kernel.words import listed
from domain.table import history as past
from domain.table.authorship import shows_a_secret
from domain.table.former_names import NamesByRecord
from domain.table.history import History
from domain.table.lineage import Rewind, changes_position
from domain.table.positions import Position, position_at
from domain.table.record import Record
from domain.table.state import TableState

QUOTED = 5
MOST_LISTED = 200
MOST_READ = 1000
CORRECTIONS_READ = 50


class Consequences(msgspec.Struct, frozen=True):
    """It names records, and quotes only what a spectator has already read."""

    text: str
    facts: dict[str, Any]


def consequences(state: TableState, match: Match, history: History, to: int, last: int) -> Consequences:
    """Of going back from record `last`."""
    way = Rewind(state.jumps, to)
    common = way.last_in_common()
    last_read = min(last, common + MOST_READ)
    moves = [record for record in history.records(common + 1, last_read) if changes_position(record)]
    undone = [record for record in moves if way.undoes(record.seq)]
    restored = [record for record in moves if way.restores(record.seq)]
    # Whether a secret came by chance may be a secret too, so such a record is listed under secrets alone.
    secrets = [record.seq for record in undone if _has_secrets(record)]
    chance = [record.seq for record in undone if record.draws and not _has_secrets(record)]

    sentences = [_quoted("undoes", undone, state)] if undone else []
    if restored:
        sentences.append(_quoted("brings back", restored, state))
    if chance:
        sentences.append(f"Dice or cards were seen in {_records(chance)}, and will be drawn afresh.")
    if secrets:
        sentences.append(f"Secrets were chosen or shown in {_records(secrets)}, and cannot be unlearned.")
    if last_read < last:
        sentences.append(
            f"That is only up to record {last_read}. The {last - last_read} after it go the same way: "
            "take it that dice, cards and secrets were seen in them."
        )
    elif not secrets:
        sentences.append("No secret is out.")

    numbers = {
        "undoes": [record.seq for record in undone],
        "restores": [record.seq for record in restored],
        "chance": chance,
        "secrets": secrets,
    }
    facts: dict[str, Any] = {name: each[:MOST_LISTED] for name, each in numbers.items()}
    if last_read < last or facts != numbers:
        facts["abridged"] = True
    then = position_at(history, to)
    for part in (_corrections(state, then.state, history, way), _seats(state, match, then)):
        sentences += filter(None, [part.text])
        facts |= {name: value for name, value in part.facts.items() if value}
    return Consequences(" ".join(sentences), facts)


def _corrections(now: TableState, then: TableState, history: History, way: Rewind) -> Consequences:
    """One that is made on one side, and made or waiting on the other, is neither lost nor regained."""
    shape = past.ruleset_of(now).correction
    if shape is None:
        return Consequences("", {})
    made = [seq for seq in now.corrected if way.undoes(seq) or way.restores(seq)]
    ours, theirs = list(now.corrections), list(then.corrections)
    for seq in made[:CORRECTIONS_READ]:
        commands = (move.command for move in history.records(seq, seq)[0].moves)
        (ours if way.undoes(seq) else theirs).extend(c.correction for c in commands if isinstance(c, Correct))
    in_force, back = (
        Counter(msgspec.convert(each, shape).tell(now.names) for each in side) for side in (ours, theirs)
    )
    lost, regained = list((in_force - back).elements()), list((back - in_force).elements())
    sentences = [
        f"It {verb} {_count(len(told), 'agreed correction')}: {_some_of(told)}"
        for verb, told in (("cancels", lost), ("brings back", regained))
        if told
    ]
    if unread := made[CORRECTIONS_READ:]:
        sentences.append(f"It also cancels or brings back the corrections made in {_records(unread)}.")
    facts = {"corrections_lost": len(lost), "corrections_regained": len(regained)}
    return Consequences(" ".join(sentences), facts | {"abridged": bool(unread)})


def _seats(state: TableState, match: Match, then: Position) -> Consequences:
    changed = [s for s in range(len(state.seats)) if match.game.in_play(s) != then.match.game.in_play(s)]
    back_in = [seat for seat in changed if then.match.game.in_play(seat)]
    out_again = [seat for seat in changed if seat not in back_in]
    sentences = [
        f"{listed(state.names[seat] for seat in seats)} would be {where}."
        for seats, where in ((back_in, "back in the game"), (out_again, "out of the game again"))
        if seats
    ]
    return Consequences(" ".join(sentences), {"back_in": back_in, "out_again": out_again})


def _has_secrets(record: Record) -> bool:
    return shows_a_secret(record) or any(isinstance(event, Secret) for event in past.game_events(record))


def _quoted(verb: str, records: Sequence[Record], state: TableState) -> str:
    quotes = [f"({record.seq}) {_headline(record, state)}" for record in records[:QUOTED]]
    return f"That {verb} {_count(len(records), 'move')}: {' '.join(quotes)}{_and_more(len(records))}"


def _some_of(corrections: Sequence[str]) -> str:
    return " ".join(f"{each}." for each in corrections[:QUOTED]) + _and_more(len(corrections))


def _and_more(count: int) -> str:
    return f" And {count - QUOTED} more." if count > QUOTED else ""


def _count(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count > 1)}"


def _headline(record: Record, state: TableState) -> str:
    names = NamesByRecord(state).at(record.seq)
    public = (event for event in record.events if event.visible_to(()))
    if first := next(public, None):
        return first.tell(names)
    actor = "The table" if record.seat is None else names[record.seat]
    return f"{actor} acts in secret." if record.secret else f"{actor} sends `{record.command.type_name()}`."


def _records(numbers: Sequence[int]) -> str:
    more = f" and {len(numbers) - QUOTED} more" if len(numbers) > QUOTED else ""
    return f"record{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers[:QUOTED]))}{more}"
