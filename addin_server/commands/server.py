"""The commands that run and install the server. Each imports what it needs, so that `zhupi review` starts quickly."""

import os
import sys
import time
from difflib import get_close_matches
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from addin_server.commands.terminal import show, show_aside
from addin_server.home import home
from addin_server.settings import Settings, load_settings
from docx_ops import ZhupiError, save

addin = typer.Typer(help="Put the add-in into Word, or take it out.", no_args_is_help=True)

_MARKS = {"ok": ("ok     ", "green"), "note": ("note   ", "dim"), "problem": ("PROBLEM", "red")}
_TRUST = "Word shows the pane only over HTTPS. Trust Zhupi's certificate, which is valid for this computer alone?"
_NO_WORD = (
    "There is no desktop Word for this system. Use the link that `zhupi serve` prints, "
    "or upload the file from `zhupi addin manifest` to Word on the web."
)


def serve(
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="By default 8443.")] = None,
    host: Annotated[str | None, typer.Option(help="By default this computer alone. Any other needs tokens.")] = None,
    http: Annotated[bool, typer.Option("--http", help="No TLS: for scripts, a browser or a proxy, not Word.")] = False,
    at_login: Annotated[Path | None, typer.Option(hidden=True)] = None,
) -> None:
    """Run the server behind the Word add-in, the browser workspace and the API."""
    from addin_server.install.certificates import server_identity
    from addin_server.install.desktop import run_in_the_background
    from addin_server.install.manifest import link
    from addin_server.store.database import database_name
    from addin_server.web.serving import listen, prepare, run

    if at_login:  # the home
        os.environ["ZHUPI_HOME"] = str(at_login)
        run_in_the_background()
    settings = load_settings()
    warn_of_misspelt_variables()
    settings.host, settings.port = host or settings.host, settings.port if port is None else port
    sockets = listen(settings)
    settings.port = sockets[0].getsockname()[1]
    prepare(settings)
    identity, scheme = (None, "http") if http else (server_identity(settings), "https")
    data = f"the database {database_name(settings)}" if settings.database_url else home()
    show(f"Zhupi is running, with its data in {data}. Ctrl+C stops it.")
    if settings.broker_url or not settings.workers:
        show("It has no workers of its own, so reviews wait for: zhupi worker")
    if endpoint := settings.endpoint:
        show(f"Reviews send clauses to {endpoint.host} ({endpoint.model}).")
    if settings.model_problem:
        show_aside(settings.model_problem, "yellow")
    if not at_login:
        show(f"In a browser: {link(settings, scheme)}", "bold")
    if not settings.is_personal:
        show(f"It listens for {scheme.upper()} on {settings.host}, port {settings.port}.")
        show("Each user needs a token: zhupi token create USER")
        if not settings.public_url and (http or not settings.certificate):
            show_aside("Others need HTTPS: set certificate and private_key, or public_url behind a proxy.", "yellow")
    elif not http:
        show("For Word, and to stop the browser's warning about the certificate, run once: zhupi addin install")
    run(settings, sockets, identity)


def worker(
    workers: Annotated[int | None, typer.Option(min=1, max=64, help="How many reviews run at once.")] = None,
) -> None:
    """Take reviews from a shared database, by way of Celery if a broker is set."""
    from addin_server.jobs.pool import Pool
    from addin_server.store.store import Store

    settings = load_settings()
    warn_of_misspelt_variables()
    settings.workers = workers or settings.workers or 1
    if settings.broker_url:
        from addin_server.jobs.broker import run_workers
    Pool(settings, Store(settings), 0 if settings.broker_url else settings.workers, settings.batch_workers)
    show(f"Workers: {settings.workers}, and {settings.batch_workers} more for batches. Ctrl+C stops them.")
    if settings.broker_url:
        run_workers(settings)
    while not settings.broker_url:
        time.sleep(1)


@addin.command()
def install(
    trust: Annotated[bool | None, typer.Option(help="Trust the certificate for localhost. Asks by default.")] = None,
    at_login: Annotated[bool | None, typer.Option(help="Start the server now and at login. Asks by default.")] = None,
) -> None:
    """Register the add-in with this account's Word, on Windows or macOS."""
    from addin_server.install.certificates import server_identity
    from addin_server.install.desktop import this_desktop
    from addin_server.install.doctor import problem_after_starting
    from addin_server.install.manifest import link, own_manifest

    settings, desktop = load_settings(), this_desktop()
    if desktop is None:
        raise ZhupiError(_NO_WORD)
    desktop.register(own_manifest(settings))
    show(f"Registered with Word, for the server at {settings.address()}.")
    if settings.is_personal:
        server_identity(settings)
        if not settings.certificate and not desktop.is_trusted():
            if _agrees(trust, _TRUST):
                desktop.trust()
            else:
                show("The certificate is not trusted, so Word will not show the pane yet. Add --trust.", "yellow")
        if _agrees(at_login, "Start the Zhupi server now, and whenever you log in?"):
            _warn_of_variables()
            desktop.start_at_login()
            if problem := problem_after_starting(settings):
                raise ZhupiError(problem)
        else:
            if at_login is False:
                desktop.forget_at_login()
            show(
                "Keep `zhupi serve` running while you use Word."
                if not desktop.starts_at_login()
                else "It starts at login."
            )
    show("Restart Word, and press Review on the Home tab. The first time, Zhupi may be under Home > Add-ins.", "green")
    show(f"In a browser: {link(settings)}")


@addin.command()
def uninstall() -> None:
    """Undo `install`. Your reviews stay."""
    from addin_server.install.certificates import authority_file
    from addin_server.install.desktop import this_desktop

    if (desktop := this_desktop()) is None:
        raise ZhupiError(_NO_WORD)
    desktop.unregister()
    desktop.forget_at_login()
    if authority_file().exists() and desktop.is_trusted():
        desktop.distrust()
    show(f"Removed from Word, from the trusted certificates and from login. Your reviews are still in {home()}.")


@addin.command()
def manifest(
    output: Annotated[Path, typer.Option("-o", "--output", metavar="PATH")] = Path("zhupi-manifest.xml"),
) -> None:
    """Write the manifest, for Word on the web or for central deployment."""
    from addin_server.install.manifest import own_manifest

    settings = load_settings()
    save(own_manifest(settings), output, private=settings.is_personal)
    show(f"Saved: {output}" + " It holds the key to your reviews: do not pass it on." * settings.is_personal)


def doctor(model: Annotated[bool, typer.Option("--model", help="Try only the language model.")] = False) -> None:
    """Say what is wrong with the set-up, and how to mend it."""
    from addin_server.install.doctor import examine
    from addin_server.install.model_doctor import examine_model

    warn_of_misspelt_variables()
    said = dict[str, str]()
    for level, text in chain(() if model else examine(), examine_model()):
        if text not in said:  # bad settings fail both
            show(f"{_MARKS[level][0]} {text}", _MARKS[level][1])
        said[text] = level
    raise typer.Exit("problem" in said.values())


def warn_of_misspelt_variables() -> None:
    """Only those near a setting's name, since others may be another program's. `model_problem` has the model's."""
    names = {"HOME", *map(str.upper, Settings.model_fields)}
    given = {each.removeprefix("ZHUPI_") for each in map(str.upper, os.environ) if each.startswith("ZHUPI_")}
    for each in sorted(given - names):
        if not each.startswith("LLM_") and (meant := get_close_matches(each, names, 1, 0.75)):
            show_aside(f"ZHUPI_{each} is no setting, and is ignored. Did you mean ZHUPI_{meant[0]}?", "yellow")


def _agrees(given: bool | None, question: str) -> bool:
    """With nobody to ask, the answer is no."""
    return given if given is not None else _has_a_person() and typer.confirm(question, default=True)


def _has_a_person() -> bool:
    return sys.stdin.isatty()


def _warn_of_variables() -> None:
    if names := sorted(each for each in os.environ if each.startswith("ZHUPI_") and each != "ZHUPI_HOME"):
        show(
            f"A login does not have this terminal's {', '.join(names)}. Move them to {home() / 'settings.toml'}.",
            "yellow",
        )
