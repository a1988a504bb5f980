"""Libraries are used as they come: a patch would break silently when one is updated."""

import ast
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SOURCE = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["mypy"]["packages"]
OURS = [*SOURCE, "benchmarks", "examples", "tests"]
MEANT_TO_BE_SET = {"request.max_content_length", "request.max_form_memory_size"}  # So Flask's manual says.


def patches(code):
    """The attributes that this code sets on what it imports from others, or behind any object's back."""
    nodes = list(ast.walk(ast.parse(code)))
    foreign = {
        (alias.asname or alias.name).partition(".")[0]
        for node in nodes
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
        if (getattr(node, "module", None) or alias.name).partition(".")[0] not in OURS
    }
    changed = [n for n in nodes if isinstance(n, ast.Attribute) and not isinstance(n.ctx, ast.Load)]
    changed += [n.args[0] for n in nodes if isinstance(n, ast.Call) and ast.unparse(n.func) == "setattr"]
    pried = [n for n in nodes if isinstance(n, ast.Attribute) and n.attr == "__dict__"]
    names = {ast.unparse(each) for each in changed} - MEANT_TO_BE_SET
    return [name for name in names if name.partition(".")[0] in foreign] + [*map(ast.unparse, pried)]


@pytest.mark.parametrize(
    "code",
    [
        "import logging\nlogging._srcfile = None",
        "from gunicorn.http import wsgi\nwsgi.Response = Ours",
        "import gunicorn.util\nsetattr(gunicorn.util, 'http_date', ours)",
        "self.cfg.__dict__.update(settings)",
    ],
)
def test_a_patch_is_found(code):
    assert patches(code)


def test_no_library_is_patched():
    files = [path for package in (*SOURCE, "benchmarks") for path in (ROOT / package).rglob("*.py")]

    assert len(files) > 100
    assert {str(path): found for path in files if (found := patches(path.read_text("utf-8")))} == {}
