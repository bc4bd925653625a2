"""`zhupi vault`, `zhupi backup` and `zhupi restore`. Each imports what it needs, so that the help comes quickly."""

import math
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from addin_server.commands.each_file import print_json
from addin_server.commands.server import warn_of_misspelt_variables
from addin_server.commands.terminal import bar, show, show_rows
from addin_server.settings import load_settings

app = typer.Typer(help="The keys that stored contracts are under, and how long they are kept.", no_args_is_help=True)


@app.command()
def status(as_json: Annotated[bool, typer.Option("--json", help="A line for each key.")] = False) -> None:
    """Say what is under which key."""
    from addin_server.store.rotation import key_uses
    from addin_server.store.store import Store

    settings = load_settings()
    with closing(Store(settings)) as store:
        uses = key_uses(store)
    if as_json:
        for each in uses:
            print_json(each._asdict())
        return
    roles = ["current" if each.is_current else "old" if each.items else "not in use" for each in uses]
    show_rows(
        [(e.key, f"{e.items:,} items, {e.bytes / 1e6:,.1f} MB", role) for e, role in zip(uses, roles, strict=True)]
    )
    if "old" in roles or not uses[0].is_current:
        show("Not all is under the newest key. Run: zhupi vault rotate", "yellow")
    show(f"Database: {store.name}. Keys: {store.vault.keys.source}. Retention: {settings.retention or 'for ever'}.")


@app.command()
def new_key() -> None:
    """Print a new key, for ZHUPI_VAULT_KEYS. Nothing is changed."""
    from addin_server.store import keys

    print(keys.new_key())


@app.command()
def rotate() -> None:
    """Encrypt everything again under a new key, while the server runs. If it is stopped, run it again."""
    from addin_server.store import rotation
    from addin_server.store.store import Store

    settings = load_settings()
    with closing(Store(settings)) as store, bar("Encrypting") as told:
        done, keys = rotation.rotate(store, settings, lambda moved, total: told(moved, total, "")), store.vault.keys
    if not done.moved and not done.retired:
        show(f"Nothing was encrypted again: all is under the first key, {done.key}. A new one must be first.", "yellow")
        return
    show(f"Everything is under the key {done.key}. Items encrypted again: {done.moved:,}.", "green")
    if done.retired:
        show(f"Back up {keys.file} now. Old keys are in {keys.retired_file}: delete it once no backup needs them.")
    elif done.spare:
        show(f"Keep only the first key in each process. Older backups need the others: {', '.join(done.spare)}.")


@app.command()
def sweep() -> None:
    """Delete what has outlasted the setting `retention`. A running server does this itself."""
    from addin_server.store import retention
    from addin_server.store.store import Store

    settings = load_settings()
    with closing(Store(settings)) as store:
        gone = retention.sweep(store, settings, time.time(), seconds=math.inf)
    show(f"Deleted: {gone:,}." if settings.retention else "Nothing is due, because the setting retention is not set.")


def backup(file: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Write all that is stored to one file, while the server runs. The vault's key is not in it."""
    from addin_server.store.backups import back_up

    warn_of_misspelt_variables()
    heading = back_up(load_settings(), file.expanduser())
    show(f"Saved: {file}. Reviews: {heading.rows['reviews']:,}.", "green")
    if heading.keys:
        ids = " and ".join(heading.keys)
        show(f"It opens only with the vault's key (id {ids}). Keep a copy of vault.key or ZHUPI_VAULT_KEYS elsewhere.")


def restore(file: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Load a backup into an empty database, of any kind."""
    from addin_server.store import backups

    warn_of_misspelt_variables()
    heading = backups.restore(load_settings(), file.expanduser())
    made = datetime.fromtimestamp(heading.made).astimezone()
    show(f"Restored as it was at {made:%Y-%m-%d %H:%M %Z}. Reviews: {heading.rows['reviews']:,}.", "green")
