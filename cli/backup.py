"""`houserules backup`"""

import os
import tempfile
from contextlib import closing
from pathlib import Path

import click

from cli.hosting.installation import data_option, installation, key_path, open_store, plain_errors
from eventstore import backup_file
from records.keys import Keyring


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_option
@click.option("--force", is_flag=True, help="Replace FILE if it exists, once the new backup is whole.")
@click.option(
    "--skip-archived", is_flag=True, help="Leave out the archive's games, if you copy that yourself."
)
def backup(file: Path, data: Path, force: bool, skip_archived: bool) -> None:
    """Copy all games, players and the signing key into FILE. The server may be running."""
    if file.exists() and not (force and file.is_file()):
        raise click.ClickException(f"{file} exists. Pick another name, or give --force to replace a file.")
    left_out: set[str] = set()
    with plain_errors(), installation(data) as settings, closing(open_store(settings)) as store:
        key = key_path(settings, data)
        Keyring.load(key)
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=f".{file.name}.") as folder:
            draft = Path(folder, "backup")
            draft.touch(mode=0o600)
            with draft.open("wb") as output:
                backup_file.write(store, output, key.read_bytes(), left_out.add if skip_archived else None)
                output.flush()
                os.fsync(output.fileno())
            contents = backup_file.check(draft)
            draft.replace(file)
    heads = contents.heads
    records = sum(seq for seq, _ in heads.values())
    click.echo(
        f"Copied {len(heads)} games ({records} records) and the signing key to {file}. Keep it secret."
    )
    if skip_archived:
        click.echo(f"It leaves out {len(left_out)} archived games. Copy the archive now.")
    if contents.players:
        click.echo(f"It also has {contents.players} players, with their webhooks.")
