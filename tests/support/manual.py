"""What the manual tells people to copy. `python -m tests.support.manual PAGE LANGUAGE` prints it."""

import re
import sys
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def block(page, language):
    (found,) = re.findall(rf"^```{language}\n(.*?)^```", (DOCS / page).read_text(), re.MULTILINE | re.DOTALL)
    return found


if __name__ == "__main__":
    print(block(*sys.argv[1:]), end="")
