"""The operator's commands: users, tokens, organisations and the audit log."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Annotated

import typer
from sqlalchemy import Connection, select

from addin_server.commands.each_file import print_json
from addin_server.commands.terminal import show, show_aside
from addin_server.settings import load_settings
from addin_server.store.audit import OPERATOR, Audit
from addin_server.store.identity import (
    DEFAULT_ORGANISATION,
    LOCAL_USER,
    Owner,
    create_token,
    organisation_named,
    tidy,
    user_named,
)
from addin_server.store.people import Limits, People, UserChanges, UserObject
from addin_server.store.sessions import identity_of
from addin_server.store.store import Store
from addin_server.store.tables import organisations, users
from docx_ops import ZhupiError

token = typer.Typer(help="Tokens for the API and for a shared server.", no_args_is_help=True)
user = typer.Typer(help="Users, their roles and their limits.", no_args_is_help=True)
organisation = typer.Typer(help="Organisations, which share nothing, and their limits.", no_args_is_help=True)
audit = typer.Typer(help="Export and verify the record of who did what.", no_args_is_help=True)

_NO_LIMIT, _UNLIMITED = "default", "no limits but those of the settings"
_EMPTY = "The database has no users. `zhupi token create` makes one; or check ZHUPI_HOME and ZHUPI_DATABASE_URL."


class Role(StrEnum):
    reviewer = "reviewer"
    editor = "editor"
    administrator = "administrator"


Within = Annotated[str, typer.Option("--organisation", metavar="NAME")]
RoleOption = Annotated[Role | None, typer.Option(help="A new user is a reviewer.")]
Requests = Annotated[str | None, typer.Option(metavar="N|default", help="Requests a minute.")]
Tokens = Annotated[str | None, typer.Option(metavar="N|default", help="A model's tokens a month.")]


@token.command()
def create(user: str, role: RoleOption = None, within: Within = DEFAULT_ORGANISATION) -> None:
    """Print a new token, which cannot be shown again. A new user or organisation is made with it."""
    store = Store(load_settings())
    with store.writing() as connection:
        is_new = tidy(within) != DEFAULT_ORGANISATION and organisation_named(connection, within) is None
        holder = user_named(connection, user, within)
        changes = UserChanges.model_validate({"role": role.value} if role else {})
        shown = People(connection, holder.organisation).change(holder, changes)
        if not shown.is_active:
            raise ZhupiError(f"“{user}” is disabled. `zhupi user set --enable` lets them in again.")
        made = create_token(connection, holder)
        Audit(connection, store.vault, holder).record("create_token", holder.id, detail=shown.role, actor=OPERATOR)
    if is_new:
        show_aside(f"Made the organisation “{tidy(within)}”, which shares nothing with any other.")
    print(made)


@token.command()
def revoke(
    user: str,
    only: Annotated[str | None, typer.Option("--id", help="One token, as `zhupi user list` shows it.")] = None,
    within: Within = DEFAULT_ORGANISATION,
) -> None:
    """End a user's tokens. Their reviews stay."""
    with _opened(within) as (people, log):
        count = people.revoke(holder := people.find(user), only)
        log.record("revoke_token", holder.id, detail=only or "all", actor=OPERATOR)
    show(f"Tokens revoked: {count}.")


@user.command("list")
def list_users(within: Within = DEFAULT_ORGANISATION, as_json: Annotated[bool, typer.Option("--json")] = False) -> None:
    """Each user's role, limits, tokens, and use of the model this month."""
    with _opened(within, write=False) as (people, _):
        for each in people.listed():
            if as_json:
                print_json(each.model_dump(mode="json"))
                continue
            held = ", ".join(f"{one.id} ({one.created:%Y-%m-%d})" for one in each.api_tokens)
            show(f"{_standing(each)}; model tokens this month: {each.spent:,}; API tokens: {held or 'none'}")


@user.command("set")
def set_user(
    name: str,
    role: RoleOption = None,
    is_active: Annotated[bool | None, typer.Option("--enable/--disable", help="Their reviews stay.")] = None,
    requests: Requests = None,
    tokens: Tokens = None,
    within: Within = DEFAULT_ORGANISATION,
) -> None:
    """Change a user's role or limits, or shut them out."""
    given = {key: each for key, each in (("role", role and role.value), ("is_active", is_active)) if each is not None}
    changes = UserChanges.model_validate(given | _limits(requests, tokens))
    with _opened(within) as (people, log):
        changed = people.change(people.find(name), changes)
        log.record("change_user", changed.id, detail=changes.model_dump_json(exclude_unset=True), actor=OPERATOR)
    show(f"{_standing(changed)}.")


@user.command()
def link(
    name: str,
    subject: Annotated[str | None, typer.Option(help="The account's `sub`, as a refused sign-in shows it.")] = None,
    other: Annotated[str | None, typer.Option("--from", metavar="USER", help="Who it signs in as now.")] = None,
) -> None:
    """Let an account at the identity provider sign in as this user, and read all that is theirs."""
    settings, subject = load_settings(), subject and subject.strip()
    if not settings.oidc_issuer:
        raise ZhupiError("No identity provider is set. Set oidc_issuer first.")
    if bool(subject) == bool(other):
        raise ZhupiError("Give either --subject or --from.")
    with _opened(settings.oidc_organisation) as (people, log):
        holder, before = people.find(name), people.find(other) if other else None
        people.link(holder, people.unlink(before) if before else identity_of(settings.oidc_issuer, subject or ""))
        log.record("link_user", holder.id, detail=f"from {before.id}" if before else "", actor=OPERATOR)
    show(f"That account now signs in as {name}.")


@user.command()
def unlink(name: str) -> None:
    """Part a user from their account at the identity provider. To keep that account out, disable the user instead."""
    with _opened(load_settings().oidc_organisation) as (people, log):
        people.unlink(holder := people.find(name))
        log.record("unlink_user", holder.id, actor=OPERATOR)
    show(f"No account signs in as {name} now.")


@organisation.command("list")
def list_organisations() -> None:
    """Each with its limits."""
    with Store(load_settings()).reading() as connection:
        for each in connection.execute(select(organisations).order_by(organisations.c.name)):
            show(f"{each.name}: {_limited(each.requests, each.tokens) or _UNLIMITED}")


@organisation.command("set")
def set_organisation(name: str, requests: Requests = None, tokens: Tokens = None) -> None:
    """Change the limits that all of its users share."""
    limits = Limits.model_validate(_limits(requests, tokens))
    with _opened(name) as (people, log):
        now = people.limit(limits)
        log.record("change_organisation", detail=limits.model_dump_json(exclude_unset=True), actor=OPERATOR)
    show(f"{tidy(name)}: {_limited(now.requests, now.tokens) or _UNLIMITED}.")


@audit.command()
def export(within: Within = DEFAULT_ORGANISATION) -> None:
    """Print the log as JSON Lines."""
    with _opened(within, write=False) as (_, log):
        for each in log.entries():
            print(each.model_dump_json())


@audit.command()
def verify(within: Within = DEFAULT_ORGANISATION) -> None:
    """Exit with 1 if an entry was changed, added or removed."""
    with _opened(within, write=False) as (_, log):
        found = log.integrity()
    show(found.problem or f"Whole. Entries: {found.entries}. Last seal: {found.seal}", "red" if found.problem else "")
    raise typer.Exit(bool(found.problem))


def _standing(user: UserObject) -> str:
    limits = _limited(user.requests, user.tokens)
    return f"{user.name}: {user.role if user.is_active else 'disabled'}" + f", with {limits}" * bool(limits)


def _limited(requests: int | None, tokens: int | None) -> str:
    limits = {"requests a minute": requests, "model tokens a month": tokens}
    return " and ".join(f"at most {most:,} {what}" for what, most in limits.items() if most is not None)


def _limits(requests: str | None, tokens: str | None) -> dict[str, object]:
    given = dict[str, object]()
    for name, written, least, most in (("requests", requests, 1, 10**9), ("tokens", tokens, 0, 10**15)):
        if written is None:
            continue
        digits = re.sub(r"(?<=\d)[kK]$", "000", written.strip().replace(",", "").replace("_", ""))
        if digits != _NO_LIMIT and not (digits.isdecimal() and len(digits) < 20 and least <= int(digits) <= most):
            raise ZhupiError(f"--{name} takes a whole number from {least} to {most:,}, or “{_NO_LIMIT}”.")
        given[name] = None if digits == _NO_LIMIT else int(digits)
    return given


@contextmanager
def _opened(name: str, *, write: bool = True) -> Iterator[tuple[People, Audit]]:
    store = Store(load_settings())
    with store.writing() if write else store.reading() as connection:
        user = operator_in(connection, name, write=write)
        yield People(connection, user.organisation), Audit(connection, store.vault, user)


def operator_in(connection: Connection, name: str, *, write: bool) -> Owner:
    """Any user of the organisation will do, since what the operator makes is all of theirs."""
    if write and tidy(name) == DEFAULT_ORGANISATION:
        return user_named(connection, LOCAL_USER)
    if (found := organisation_named(connection, name)) is None:
        advice = "`zhupi organisation list` names them." if connection.scalar(select(organisations.c.id)) else _EMPTY
        raise ZhupiError(f"There is no organisation “{name}”. {advice}")
    return Owner(found, connection.scalars(select(users.c.id).filter_by(organisation=found).limit(1)).one())
