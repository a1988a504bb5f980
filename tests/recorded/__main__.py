import gzip
import shutil

from domain import registry
from tests.recorded import LAST_RELEASED_VERSION, folder_of, playing, stored


def files_of(ruleset):
    game = playing.eventful(ruleset)
    files = {"eventful.jsonl.gz": game.export(), "fork.jsonl.gz": playing.forked(game).export()}
    if ruleset.id == stored.RULESET:
        files[stored.FILE] = stored.make(ruleset.version)
        for number, game in enumerate(playing.with_every_power(ruleset.version), 1):
            files[f"powers-{number}.jsonl.gz"] = game.export()
    return files


def remake():
    """Nothing is replaced until every game has been played."""
    unreleased = [each for each in registry.every_version() if each.version > LAST_RELEASED_VERSION]
    for folder, files in {folder_of(each): files_of(each) for each in unreleased}.items():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        for name, data in files.items():
            size = (folder / name).write_bytes(gzip.compress(data, mtime=0))
            print(f"{folder.name}/{name}: {size:,} bytes")


remake()
