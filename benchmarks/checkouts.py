"""Runs one program in another checkout and in this one, so that the two can take turns."""

import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path


def side_by_side(stack: ExitStack, program: str, other: Path) -> list[subprocess.Popen[str]]:
    """The other checkout's process, then this one's. Both end with the stack."""
    command = [sys.executable, "-B", "-c", program]
    return [
        stack.enter_context(
            subprocess.Popen(command, cwd=checkout, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        )
        for checkout in (other, Path(__file__).parents[1])
    ]
