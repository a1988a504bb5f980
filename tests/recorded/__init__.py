"""Games as releases wrote them. If one stops opening, a change has broken people's old games.

`games/` has a few for each version of each ruleset. `python -m tests.recorded` records those again, for the
versions that have not been released and no others.

`release-1/` is what release 0.1.0 itself made and offered, and is never made again:

| File | Is |
|---|---|
| `exports/` | Games for every deal, option, vote and power, some unfinished, and two from `simulate` |
| `data.tar.gz` | The data folder of a stopped `serve`. Its signing key and tokens guard nothing else |
| `installation.backup` | What `backup` made of that folder |
| `installation.json.gz` | What its players held: their tokens, and each game's last view and export |
| `openapi.yaml.gz`, `surface.txt` | Its spec; its flags, settings and Python names (see `surface.py`) |
"""

from pathlib import Path

FOLDER = Path(__file__).with_name("games")
RELEASE = Path(__file__).with_name("release-1")
LAST_RELEASED_VERSION = 1


def folder_of(ruleset):
    return FOLDER / f"{ruleset.id}-v{ruleset.version}"
