"""Looks at each thing that Word needs, in the order that it needs them."""

import json
import os
import shlex
import ssl
import time
import urllib.error
import urllib.request
from collections.abc import Iterator
from contextlib import closing
from typing import Literal, NamedTuple

from sqlalchemy import select

from addin_server.home import home, private_folder
from addin_server.install.certificates import authority_file, server_identity
from addin_server.install.desktop import Desktop, this_desktop
from addin_server.install.manifest import link, own_manifest
from addin_server.settings import Settings, load_settings
from addin_server.store.identity import local_secret
from addin_server.store.store import Store
from addin_server.store.tables import releases
from docx_ops import ZhupiError

_INSTALL = "Run `zhupi addin install`."
_PATIENCE_SECONDS, _STARTING_SECONDS = 5, 30
_EXEMPTION = "CheckNetIsolation LoopbackExempt -a -n=Microsoft.Win32WebViewHost_cw5n1h2txyewy"


class Verdict(NamedTuple):
    level: Literal["ok", "note", "problem"]
    text: str


def examine() -> Iterator[Verdict]:
    try:
        settings = load_settings()
        with closing(Store(settings)) as store, store.reading() as connection:
            in_use = releases.c.promoted.is_not(None) | releases.c.share.is_not(None)
            has_releases = connection.scalar(select(releases.c.id).where(in_use).limit(1))
        yield Verdict("ok", f"The settings in {home()}, the database {store.name} and its vault open.")
        server_identity(settings)
    except ZhupiError as error:
        yield Verdict("problem", str(error))
        return
    if has_releases:
        yield Verdict("note", "A release sets the models and playbooks of some users. See `zhupi release list`.")
    keys = private_folder("keys")
    if os.name != "nt" and keys.stat().st_mode & 0o077:
        yield Verdict("problem", f"Other accounts can read the keys. Run `chmod 700 {shlex.quote(str(keys))}`.")
    yield server_verdict(settings)
    if desktop := this_desktop():
        yield from _word(settings, desktop)
        if os.name == "nt" and settings.is_personal:
            yield Verdict("note", f"If an older Word cannot reach localhost, run as administrator: {_EXEMPTION}")
    else:
        yield Verdict("note", "There is no desktop Word here. `zhupi addin manifest` serves Word on the web.")
    needed = f"The task pane needs to reach {settings.office_js}."
    yield Verdict("note", f'{needed} If it stays blank in mainland China, set office_js = "china".')


def server_verdict(settings: Settings) -> Verdict:
    """The secret goes only to a server that has shown our own certificate."""
    address = settings.address()
    context = ssl.create_default_context(
        cafile=None if settings.certificate or settings.public_url else authority_file()
    )
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=context))
    asked = [urllib.request.Request(f"{address}/healthz")]
    if settings.is_personal:
        key = {"Authorization": f"Bearer {local_secret()}"}
        asked.append(urllib.request.Request(f"{address}/api/v1/reviews?limit=1", headers=key))
    try:
        for request in asked:
            with opener.open(request, timeout=_PATIENCE_SECONDS) as response:
                json.load(response)
    except urllib.error.HTTPError as error:
        fault = "cannot start its workers" if error.code == 503 else f"refuses us ({error.code})"
        return Verdict("problem", f"The server at {address} {fault}. Read its output, and start it again.")
    except (OSError, ValueError) as error:
        cause = getattr(error, "reason", error)
        if isinstance(cause, ssl.SSLCertVerificationError):
            fix = "Stop that program, or set another port; on a shared server, set certificate and private_key."
            return Verdict("problem", f"The certificate at {address} is not accepted: {cause.verify_message}. {fix}")
        if isinstance(cause, ssl.SSLError):
            return Verdict(
                "problem", f"What answers at {address} does not speak HTTPS. Word needs it: leave out --http."
            )
        log = home() / "data/server.log"
        where = f" If it should have started at login, see {log}." if log.exists() else ""
        return Verdict("problem", f"No server answers at {address}. Run `zhupi serve`.{where}")
    return Verdict("ok", f"The server is running: {link(settings)}")


def problem_after_starting(settings: Settings) -> str | None:
    deadline = time.monotonic() + _STARTING_SECONDS
    while (verdict := server_verdict(settings)).level != "ok" and time.monotonic() < deadline:
        time.sleep(0.5)
    return None if verdict.level == "ok" else verdict.text


def _word(settings: Settings, desktop: Desktop) -> Iterator[Verdict]:
    if not desktop.is_registered():
        yield Verdict("problem", f"The add-in is not registered with Word. {_INSTALL}")
    elif desktop.manifest.read_bytes() != own_manifest(settings):
        yield Verdict("problem", f"Word's manifest is for another address, secret or version. {_INSTALL}")
    else:
        yield Verdict(
            "ok", "The add-in is registered. If the ribbon lacks it, restart Word and look in Home > Add-ins."
        )
    if not settings.is_personal:
        return
    if settings.certificate or desktop.is_trusted():
        yield Verdict("ok", "The certificate is trusted." if not settings.certificate else "It uses your certificate.")
    else:
        yield Verdict("problem", f"The certificate is not trusted, so Word will not show the pane. {_INSTALL}")
    if desktop.starts_at_login():
        yield Verdict("ok", "The server starts at login.")
    else:
        yield Verdict("note", "The server does not start at login. Run `zhupi addin install --at-login` if it should.")
