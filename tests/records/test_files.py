"""An export as people pass it around."""

import gzip
import json

import pytest

from records.audit import audit
from tests.records.forging import change_a_die, finished, lines_of, written


def objects(data):
    return [json.loads(line) for line in data.splitlines()]


def joined(data, **style):
    return "\n".join(json.dumps(each, **style) for each in objects(data)).encode()


DISGUISES = {
    "BOM": lambda data: b"\xef\xbb\xbf" + data,
    "CRLF": lambda data: data.replace(b"\n", b"\r\n"),
    "CR": lambda data: data.replace(b"\n", b"\r"),
    "blank lines": lambda data: b"\n \n" + data.replace(b"\n", b"\n\n"),
    "no last newline": lambda data: data.rstrip(),
    "keys reordered": lambda data: joined(data, sort_keys=True),
    "pretty-printed": lambda data: joined(data, indent=2, ensure_ascii=False),
    "one array": lambda data: json.dumps(objects(data)).encode(),
    "one pretty array": lambda data: json.dumps(objects(data), indent="\t").encode(),
    "whole numbers as floats": lambda data: data.replace(b'"seq":7,', b'"seq":7.0,'),
    "PowerShell": lambda data: (
        joined(data, ensure_ascii=False).decode().replace("\n", "\r\n").encode("utf-16")
    ),
    "PowerShell, reading it in a code page": lambda data: data.decode("cp437").encode("utf-16"),
    "times respelled": lambda data: data.replace(b".000Z", b"Z").replace(b".500Z", b".5000000+00:00"),
    "UTF-16 with no BOM": lambda data: data.decode().encode("utf-16-be"),
    "gzipped": gzip.compress,
    "gzipped UTF-16": lambda data: gzip.compress(data.decode().encode("utf-16")),
}


@pytest.mark.parametrize("disguise", DISGUISES)
def test_the_verdict_does_not_depend_on_how_the_file_was_saved(disguise):
    honest = finished().export()
    header, records, signature = lines_of(honest)
    seq = change_a_die(records)

    assert DISGUISES[disguise](honest) != honest
    assert audit(DISGUISES[disguise](honest)) == audit(honest)
    assert audit(DISGUISES[disguise](written(header, records, signature))).problem.record == seq


@pytest.mark.parametrize("ascii_only", [True, False])
def test_a_file_cut_off_anywhere_within_a_line_names_that_line(ascii_only):
    lines = joined(finished().export(), ensure_ascii=ascii_only).splitlines(keepends=True)
    chat = next(index for index, line in enumerate(lines) if b"so far" in line)
    for length in range(1, len(lines[chat]) - 1):
        report = audit(lines[0] + lines[1] + lines[chat][:length])

        assert (report.verdict, report.problem.line) == ("unreadable", 3)
        assert "cut off" in report.problem.message, lines[chat][:length]


@pytest.mark.parametrize("kept", [10, -1], ids=["among the records", "before the signature"])
def test_a_file_cut_off_between_lines_names_the_last_one(kept):
    lines = finished().export().splitlines(keepends=True)[:kept]

    report = audit(b"".join(lines))

    assert (report.verdict, report.problem.line) == ("invalid", len(lines))
    assert "cut off" in report.problem.message


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: b"", "Line 1: The file is empty"),
        (lambda data: b"\n\nname,cash\nAnn,3", "Line 3: Expected a JSON object, but found 'name,cash"),
        (lambda data: b"<!doctype html>", "Line 1: Expected a JSON object"),
        (lambda data: b"```jsonl\n" + data + b"```", "Line 1: Expected a JSON object, but found '```"),
        (lambda data: b'{"name": "a-package"}', "Line 1: This is JSON, but not a Houserules export"),
        (lambda data: b'{"code": "not_found", "detail": "No such game."}', "error from the server"),
        (lambda data: b"PK\x03\x04\xff\x00", "This zip is cut off or damaged"),
        (lambda data: b"\xff\xd8\xff\xe0 a photograph", "Line 1: This is not Unicode text"),
        (lambda data: data.replace(rb"\u00eb", b"\xeb"), "another encoding"),
        (lambda data: data.partition(b"\n")[2], "Line 1: This is a record, but the export's first line"),
        (lambda data: data.partition(b"\n")[0], "Line 1: The file is cut off"),
        (lambda data: data + data, "A second export begins here"),
        (lambda data: data.replace(b'"seq":2,', b'"seq":2 ', 1), "Line 3: This is not valid JSON"),
        (
            lambda data: data.replace(b'"seq":2,', b'"seq":9,"seq":2,', 1),
            "Line 3: An object here has the same",
        ),
        (lambda data: data.replace(b'"seq":2,', b'"seq":NaN,', 1), "Line 3: NaN is not valid JSON"),
        (lambda data: data.replace(b'"version":1', b'"version":2', 1), "version 1 of the export, not 2"),
        (lambda data: data.replace(b'"monopoly","version":1', b'"monopoly","version":99'), "no version 99"),
        (
            lambda data: data.replace(b"{", b'{"winner":"Ann",', 1),
            "Line 1: An export's first line has no field",
        ),
        (
            lambda data: data.replace(b'"Ann"', rb'"\ud800"', 1),
            "Line 2: A text here holds half of a character",
        ),
        (lambda data: data.replace(b":null", b":1e999", 1), "Line 2: A number here is too large"),
        (lambda data: b'{"a":' * 100_000, "nested too deeply"),
        (lambda data: json.dumps(objects(data)).encode()[:-1], "before its array is closed"),
        (lambda data: gzip.compress(data)[:3000], "The gzip file is cut off"),
        (lambda data: gzip.compress(data)[:-8] + bytes(8), "The gzip file is damaged"),
    ],
)
def test_a_file_that_is_no_export_gets_a_message_with_the_cause(spoil, message):
    report = audit(spoil(finished().export()))

    assert report.verdict == "unreadable"
    assert message in report.problem.message


@pytest.mark.parametrize("ending", [b".0001Z", b".000+00:01", b".000"])
def test_another_instant_is_not_taken_for_another_spelling(ending):
    assert audit(finished().export().replace(b".000Z", ending, 1)).problem.record == 1


def test_the_size_limit_holds_after_decompression_too():
    export = finished().export()

    assert audit(gzip.compress(export), limit=len(export)).verdict == "valid"
    assert (
        "Unpacked, the file is larger" in audit(gzip.compress(export), limit=len(export) - 1).problem.message
    )
    assert "larger than the limit" in audit(export, limit=len(export) - 1).problem.message
