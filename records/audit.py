"""The audit of one export. It needs no server, and trusts nothing in the file."""

from collections.abc import Collection, Sequence

from domain.kernel.chance import commitment
from domain.kernel.words import listed
from domain.table.commands import Reveal
from domain.table.record import Record
from domain.table.rules import table_rules
from domain.table.standings import standings
from records.canonical import Json
from records.chain import hash_of, is_hidden
from records.erasures import ExportedWords
from records.export import statement
from records.keys import Receipt, verifies
from records.parsing import Export, Hidden, Malformed, read_export, record_of, request_of
from records.reading import SIZE_LIMIT, Unreadable
from records.report import Check, Fault, Problem, Report
from records.rerun import Onlooker, Rerun
from records.signing import BadSignature, Signers
from records.statistics import Statistics


def audit(
    data: bytes, keys: Collection[str] = (), receipts: Sequence[Receipt] = (), limit: int = SIZE_LIMIT
) -> Report:
    """Check an export. If `keys` are given, one of them must have signed it. Any bytes get a report."""
    report = Report()
    try:
        export = read_export(data, limit)
    except Unreadable as error:
        report.fail(Problem("file", str(error), line=error.line))
        return report
    report.game, report.records = export.game, len(export.lines)
    report.ruleset, report.version = export.ruleset.id, export.ruleset.version
    own = [receipt for receipt in receipts if receipt.game == export.game]
    report.key, report.receipts = export.signature.key if export.signature else None, len(own)
    words = ExportedWords(export)
    problem = _check_records(export, report, words) or _check_signature(export, keys) or words.check()
    words.spell_out(report)
    if problem := problem or _check_receipts(export, own, keys):
        report.fail(problem)
    else:
        _state_scope(report, keys, own)
        if Reveal in table_rules(export.ruleset).seat_commands:
            _state_pledges(report)
    return report


def insist_on_receipts(reports: Sequence[Report], receipts: Sequence[Receipt]) -> None:
    """Receipts that fit none of the games fail them all: a forger can give a game another id."""
    if receipts and not any(report.receipts for report in reports):
        for report in (each for each in reports if each.verdict == "valid"):
            report.fail(Problem("receipts", "None of the receipts is for this game."))


def missing_games(reports: Sequence[Report], receipts: Sequence[Receipt]) -> list[str]:
    """The games for which there are receipts, but no export. A lost game could be withheld."""
    return sorted({receipt.game for receipt in receipts} - {report.game for report in reports})


def _check_records(export: Export, report: Report, words: ExportedWords) -> Problem | None:
    seed, statistics = _seed(export), Statistics(report, export.ruleset, words)
    follower = Rerun(export.ruleset, seed) if seed else Onlooker(export.ruleset)
    previous = None
    for seq, (number, raw) in enumerate(export.lines, 1):
        try:
            previous = _check_record(export, follower, statistics, seq, raw, previous)
        except Fault as fault:
            problem = fault.problem
        except Malformed as error:
            problem = Problem("format", f"It is not a well-formed record: {error}.")
        except Exception as error:  # a forged record can put the rules in any state at all
            problem = Problem("rules", f"The rules cannot follow it ({type(error).__name__}: {error}).")
        else:
            continue
        problem.record, problem.line, problem.message = seq, number, f"Record {seq}: {problem.message}"
        return problem
    statistics.close()
    if isinstance(follower, Rerun) and follower.table:
        report.standings = standings(follower.table.state, follower.table.match)
    return None if seed else _check_unfinished(export, report)


def _check_record(
    export: Export,
    follower: Rerun | Onlooker,
    statistics: Statistics,
    seq: int,
    raw: Json,
    previous: str | None,
) -> str:
    if raw.get("seq") != seq:
        found = (
            f"record {raw['seq']}" if type(raw.get("seq")) is int else "a line with no number as its `seq`"
        )
        raise Fault("chain", "It is missing, or out of order.", f"record {seq}", found)
    read = request_of if seq > 1 and isinstance(follower, Rerun) else record_of
    record = read(raw, export.ruleset)
    line = dict(raw)
    del line["hash"]
    if seq > 1 and (record.signature or statistics.report.keyed):
        _check_sender(export, follower, record)
    try:
        record = follower.follow(record, line)
    except Exception:
        record_of(raw, export.ruleset)  # If it is not even well formed, that is the fault to report.
        raise
    if (computed := hash_of(line, previous)) != raw["hash"]:
        raise Fault("chain", "It was changed after it was hashed.", computed, raw["hash"])
    if seq == 1 and raw["events"][0].get("game") != export.game:
        raise Fault("format", "It opens another game than the first line names.", export.game)
    statistics.add(record)
    return computed


def _check_sender(export: Export, follower: Rerun | Onlooker, record: Record) -> None:
    signers = Signers(follower.state, lambda seq: export.lines[seq - 1][1]["hash"])
    try:
        if not isinstance(record.command, Hidden):
            signers.check(record, sees_all=isinstance(follower, Rerun))
    except BadSignature as refusal:
        raise Fault("actor", refusal.detail) from refusal


def _seed(export: Export) -> bytes | None:
    """The seed that the game ends by revealing, if it is the one that record 1 committed to."""
    try:
        committed = export.lines[0][1]["events"][0]["commitment"]
        seed = bytes.fromhex(export.lines[-1][1]["events"][-1]["seed"])
    except (LookupError, TypeError, ValueError):
        return None
    return seed if commitment(seed) == committed else None


def _check_unfinished(export: Export, report: Report) -> Problem | None:
    """Why a sound chain came without a seed: only a game in play may."""
    if report.finished:
        message = "The seed that it reveals is not the one that record 1 committed to."
        return _at_the_end(export, "seed", message)
    if any(not is_hidden(line["inputs"]) for _, line in export.lines):
        message = "The export is cut off after it: its secrets are open, so the game went on to its end."
        return _at_the_end(export, "chain", message)
    return None


def _check_signature(export: Export, keys: Collection[str]) -> Problem | None:
    signed, records, head = export.signature, len(export.lines), export.lines[-1][1]["hash"]
    if signed is None:
        return _at_the_end(export, "signature", "The export is cut off after it: no signature follows.")
    if (signed.records, signed.head) != (records, head):
        message = "It is the last, but the signature is for another log."
        return _at_the_end(
            export,
            "signature",
            message,
            f"record {signed.records}, {signed.head}",
            f"record {records}, {head}",
        )
    if not verifies(signed.key, signed.signature, statement(export.game, records, head)):
        return Problem("signature", "The signature does not match the log.")
    if keys and signed.key not in keys:
        return Problem(
            "signature", "Another key signed this export.", expected=" or ".join(keys), found=signed.key
        )
    return None


def _check_receipts(export: Export, receipts: Sequence[Receipt], keys: Collection[str]) -> Problem | None:
    for receipt in sorted(receipts, key=lambda each: each.seq):
        seq = receipt.seq
        if not receipt.is_genuine() or (keys and receipt.key not in keys):
            return Problem(
                "receipts", f"The receipt for record {seq} is not one that the server signed.", seq
            )
        if not 1 <= seq <= len(export.lines):
            message = f"Record {seq}: There is a receipt for it, but it is not in the log."
            return Problem("receipts", f"{message} If the export is older, get a new one.", seq)
        number, line = export.lines[seq - 1]
        if line["hash"] != receipt.hash:
            message = f"Record {seq}: It, or a record before it, was rewritten after its receipt was given."
            return Problem("receipts", message, seq, number, receipt.hash, line["hash"])
    return None


def _at_the_end(
    export: Export, check: Check, message: str, expected: str | None = None, found: str | None = None
) -> Problem:
    last = len(export.lines)
    return Problem(check, f"Record {last}: {message}", last, export.lines[-1][0], expected, found)


def _state_pledges(report: Report) -> None:
    if report.keyed:
        whose = listed(report.players[each.seat] for each in report.keyed)
        report.checked.append(
            f"every {'' if report.finished else 'public '}command of {whose} against its key"
        )
    if not report.revealed:
        report.not_checked.append("That nobody chose the dice: no seat committed to entropy and revealed it.")
    elif report.finished:
        whose = listed(report.players[seat] for seat in report.revealed)
        report.checked.append(f"the entropy of {whose} against its commitment")


def _state_scope(report: Report, keys: Collection[str], receipts: Sequence[Receipt]) -> None:
    checked, unchecked = report.checked, report.not_checked
    checked += ["the hash chain", "the signature", "who answered each question", "every deadline"]
    needs_seed = ["the seed against its commitment", "every die and card", "every command, decided again"]
    if report.finished:
        checked += needs_seed
    else:
        unchecked.append(
            f"The game is not finished, so its seed is secret. That leaves {'; '.join(needs_seed)}."
        )
    if report.cut_short is not None:
        unchecked.append(
            f'The server ended the game early. Its reason is taken as given: "{report.cut_short}".'
        )
    if report.scripted:
        unchecked.append("The game is scripted: its creator chose the position, or some dice and cards.")
    if report.forked:
        unchecked.append("The game is a fork: its first position is taken as given.")
    if keys:
        checked.append("the signer's key")
    else:
        unchecked.append(
            "Whose key this is. Anyone can write another legal game and sign it; "
            "only --key or --receipts could show that."
        )
    if receipts:
        checked.append(f"{len(receipts)} receipt{'s' * (len(receipts) > 1)}")
    if (vouched := max((receipt.seq for receipt in receipts), default=0)) < report.records:
        records = f"the records after {vouched}" if vouched else "the log"
        proof = "a later receipt" if vouched else "--receipts"
        unchecked.append(f"That the server itself did not rewrite or shorten {records}; only {proof} could.")
