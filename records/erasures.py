"""An export's words: each must match its digest, and any that are missing were erased."""

from typing import Any

import msgspec

from domain.table.events import SeatTaken
from domain.table.record import Record
from records.canonical import canonical
from records.parsing import Export
from records.report import Flag, Problem, Report
from records.words import Word, digest_of, digests_in, put_back


class ExportedWords:
    def __init__(self, export: Export) -> None:
        given = export.signature.words if export.signature else {}
        self._words = {sealed: Word(each.text, each.salt) for sealed, each in given.items()}
        self._export = export
        self._sealed = export.ruleset.seals_words

    def check(self) -> Problem | None:
        for sealed, word in self._words.items():
            if (computed := digest_of(word.text, word.salt or "")) != sealed:
                message = "Some words in the last line are not those that their digest was made from."
                return Problem("words", message, expected=sealed, found=computed)
        return None

    def note(self, record: Record, report: Report) -> None:
        """Flag the words that the record brought, if they are gone."""
        if not self._sealed or not (brought := digests_in(canonical(record.command))):
            return
        named = {each.name: each.seat for each in record.events if isinstance(each, SeatTaken)}
        gone = (named.get(each, record.seat) for each in brought if each not in self._words)
        for seat in dict.fromkeys(gone):
            whose = "the creator" if seat is None else f"seat {seat}"
            report.flags.append(Flag("erased", f"Words that {whose} typed are erased.", record.seq, seat))

    def spell_out(self, report: Report) -> None:
        if self._sealed:
            for dispute in report.disputes:
                dispute.reason = self.spelled(dispute.reason)
            for each in (*report.corrections, *report.flags):
                each.text = self.spelled(each.text)  # type: ignore[attr-defined]

    def opened(self) -> Export:
        """With the words in place of their digests: to be read, since its hashes no longer hold."""
        lines = [(number, self.spelled(line)) for number, line in self._export.lines]
        return msgspec.structs.replace(self._export, lines=lines)

    def spelled(self, value: Any) -> Any:
        if not self._sealed:
            return value
        return msgspec.json.decode(put_back(msgspec.json.encode(value), lambda _: self._words, ()))
