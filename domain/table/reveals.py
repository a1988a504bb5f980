"""Between the last seat being taken and the start: each seat that committed to its entropy reveals it."""

from domain.kernel import Illegal, phrase
from domain.kernel.chance import commitment
from domain.table.commands import Reveal
from domain.table.draft import Draft
from domain.table.reveal_events import EntropyRevealed, EntropyWithheld, yet_to_reveal
from domain.table.seating import start


def reveal(draft: Draft, seat: int, command: Reveal) -> None:
    if command.value is None:
        draft.emit(EntropyWithheld(seat, rule="table"))
    elif commitment(bytes.fromhex(command.value)) == draft.state.seats[seat].commitment:
        draft.emit(EntropyRevealed(seat, command.value, rule="table"))
    else:
        raise Illegal(
            phrase("reveal.wrong", "The SHA-256 of these 32 bytes is not the seat's `commitment`."),
            rule="table",
        )
    if not yet_to_reveal(draft.state):
        start(draft)


def expire(draft: Draft) -> None:
    for seat in yet_to_reveal(draft.state):
        draft.emit(EntropyWithheld(seat, rule="clock"))
    start(draft)
