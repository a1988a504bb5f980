"""`houserules restore`"""

import os
import tempfile
from contextlib import closing
from pathlib import Path

import click

from cli.hosting.installation import data_option, installation, key_path, plain_errors
from cli.rebuild import rebuild_projections
from eventstore import backup_file
from service import Service


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@data_option
def restore(file: Path, data: Path) -> None:
    """Fill a new installation from the backup in FILE."""
    with plain_errors():
        contents = backup_file.check(file)
        with installation(data, new=True) as settings, closing(Service(settings)) as service:
            backup_file.restore(service.store, file, contents.heads, service.archiving.archive_if_set)
            _put_key(key_path(settings, data), contents.attachment)
            click.echo(f"Restored {len(contents.heads)} games and the signing key. Every head hash matches.")
            if contents.players:
                click.echo(f"Restored {contents.players} players, with their webhooks.")
            rebuild_projections(settings)


def _put_key(path: Path, key: bytes) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if path.exists() and path.read_bytes() != key:
        kept = _private_copy(path.read_bytes(), path, ".replaced")
        click.echo(f"The key that was in {path} is now in {kept}.")
    _private_copy(key, path, ".new").replace(path)


def _private_copy(content: bytes, beside: Path, suffix: str) -> Path:
    handle, name = tempfile.mkstemp(dir=beside.parent, prefix=f"{beside.name}.", suffix=suffix)
    with os.fdopen(handle, "wb") as file:
        file.write(content)
        file.flush()
        os.fsync(handle)
    return Path(name)
