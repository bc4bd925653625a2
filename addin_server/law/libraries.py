"""An organisation's law library: the public texts in the home folder, and its own documents in the vault."""

import datetime
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from addin_server.home import home
from addin_server.objects import Object
from addin_server.settings import Settings
from docx_ops import ZhupiError
from review.language.script import Language, fold
from review.language.wording import phrase, say
from review.law import storing
from review.law.library import Library
from review.law.records import Holdings, Text
from review.law.shelves import Progress
from review.llm.masking import Mask
from review.llm.memory import Memory

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from addin_server.store.drawers import Drawer
    from addin_server.store.identity import Owner
    from addin_server.store.store import Store
    from review.law.search.vectors import Embedder

MAX_PRIVATE = 20_000_000  # characters, as they are indexed in memory
_OPEN: dict[str, tuple[object, Library]] = {}  # by organisation, with what it was made from
_OPENING = Lock()


class Policy(Object):
    text: Text


def folder() -> Path:
    return home() / "law"


def today() -> datetime.date:
    return datetime.datetime.now().astimezone().date()


def day_named(written: str | None) -> datetime.date:
    """With its year first, which leaves no doubt about the rest. Today, if none is."""
    if written is None:
        return today()
    found = re.fullmatch(r"((?:19|2[01])\d\d)[-/.年]?(\d\d?)[-/.月]?(\d\d?)日?", fold(written).replace(" ", ""))
    with suppress(ValueError):
        if found and (len(found[0]) == 8 or not found[0].isdecimal()):
            return datetime.date(*map(int, found.groups()))
    raise ZhupiError(f"“{written[:50]}” is not a date that can be read in only one way. Write it like 2020-06-30.")


def library_of(store: "Store", user: "Owner") -> Library:
    with store.reading() as connection, _OPENING:
        policies = _policies(store, connection, user)
        state, known = (folder(), storing.contents(folder()), policies.seals()), _OPEN.get(user.organisation)
        if not known or known[0] != state:
            known = _OPEN[user.organisation] = state, Library(folder(), [each.text for each in policies.listed()])
        return known[1]


def required(library: Library, language: Language) -> Library:
    if not library:
        raise ZhupiError(say(phrase("library.none"), language), "noLibrary")
    return library


def add(store: "Store", user: "Owner", holdings: Holdings, progress: Progress = lambda *told: None) -> list[str]:
    """Gives the titles that were passed over for a fuller copy."""
    own = {each.law.id: each for each in holdings.texts if each.law.private}
    with store.reading() as connection:
        held = {each.text.law.id: each.text for each in _policies(store, connection, user).listed()}
    if _size((held | own).values()) > MAX_PRIVATE:
        raise ZhupiError(f"Your own documents would be longer than the limit of {MAX_PRIVATE:,} characters in all.")
    public = replace(holdings, texts=tuple(each for each in holdings.texts if not each.law.private))
    passed = storing.add(folder(), public, progress) if public.texts or public.cases else []
    with store.writing() as connection:
        for law, text in own.items():
            key = _key(store, connection, user, law)
            _policies(store, connection, user).put(key, key, Policy(text=text))
    return passed


def remove(store: "Store", user: "Owner", ids: Collection[str]) -> None:
    """An organisation's own document goes before a public law of the same id."""
    with store.writing() as connection:
        policies = _policies(store, connection, user)
        own = {each: key for each in ids if policies.find(key := _key(store, connection, user, each))}
        for key in own.values():
            policies.forget(key)
    if public := set(ids) - own.keys():
        storing.remove(folder(), public)
    library_of(store, user)  # so that no copy stays in memory


def embedder_for(settings: Settings, memory: Memory, mask: Mask | None = None) -> "Embedder":
    from review.law.search.encoder import DEFAULT_MODEL, encoder_named
    from review.llm.embedding import RemoteEmbedder

    endpoint = settings.embedding_endpoint
    return RemoteEmbedder(endpoint, memory, mask) if endpoint else encoder_named(settings.vector_model or DEFAULT_MODEL)


def embedder_in_use(settings: Settings, memory: Memory, mask: Mask | None = None) -> "Embedder | None":
    """None until vectors are asked for, by a setting or by `zhupi law embed`."""
    is_wanted = settings.llm_embedding_model or settings.vector_model or (folder() / "vectors.db").exists()
    return embedder_for(settings, memory, mask) if is_wanted else None


def _policies(store: "Store", connection: "Connection", user: "Owner") -> "Drawer[Policy]":
    from addin_server.store.drawers import Drawer

    return Drawer(connection, store.vault, user, "policy", Policy, shared=True)


def _key(store: "Store", connection: "Connection", user: "Owner", law: str) -> str:
    """An id is made of a title, which is not to stand in the clear."""
    from addin_server.store.digests import Digests

    return Digests(connection, store.vault, user).of(f"policy/{law}")[:32]


def _size(texts: Iterable[Text]) -> int:
    return sum(len(one.text) for each in texts for one in each.articles)
