"""A seeded later version of any document, changed in the ways that people change one, and with no tracking."""

import random
from collections.abc import Callable
from copy import deepcopy

from bench.random_edits import random_edits
from docx_ops import Document, accept_all, read, redline
from docx_ops.ooxml import Element, Vocabulary, attribute, child, name, neighbour, parent, remove, unwrap
from docx_ops.package import Package

_HAS_AN_ID = ("{*}footnoteReference", "{*}endnoteReference", "{*}commentReference", "{*}bookmarkStart", "{*}docPr",
              "{*}commentRangeStart", "{*}commentRangeEnd", "{*}bookmarkEnd", "{*}sdt")  # fmt: skip


def _holds(element: Element, *tags: str) -> bool:
    return next(element.iter(*tags), None) is not None


def _move(paragraph: Element, rng: random.Random) -> None:
    if name(parent(paragraph)) == "body":
        rng.choice(parent(paragraph).findall("{*}p")).addprevious(marker := paragraph.makeelement(paragraph.tag))
        parent(marker).replace(marker, paragraph)


def _split(paragraph: Element, rng: random.Random) -> None:
    texts = [each for each in paragraph.findall("{*}r/{*}t") if each.getnext() is None and len(each.text or "") > 9]
    if texts:
        run = parent(first := rng.choice(texts))
        text, rest, later = first.text or "", deepcopy(run), paragraph.makeelement(paragraph.tag)
        at = text.find(" ", len(text) // 2) + 1 or len(text) // 2
        rest[:] = [each for each in rest if name(each) == "rPr"] + [rest[-1]]
        first.text, rest[-1].text = text[:at].rstrip(), text[at:]
        later.extend([*map(deepcopy, paragraph.findall("{*}pPr")), rest, *run.itersiblings()])
        paragraph.addnext(later)


def _merge(paragraph: Element, _: random.Random) -> None:
    if (later := neighbour(paragraph)) is not None and not _holds(later, "{*}sectPr"):
        paragraph.extend([each for each in later if name(each) != "pPr"])
        remove(later)


def _repeat(block: Element, _: random.Random) -> None:
    if not _holds(block, *_HAS_AN_ID):
        block.addnext(deepcopy(block))


def _drop(element: Element, _: random.Random) -> None:
    if name(element) not in ("tr", "tc") or child(parent(element), name(element)) is not element:
        remove(element)


def _drop_note(package: Package, number: str | None) -> None:
    """As Word does. LibreOffice would give a note that nothing cites to the next mark."""
    if part := package.related("footnotes"):
        notes = package.edit(part)
        notes[:] = [each for each in notes if attribute(each, "id") != number]


def _demote(level: Element, _: random.Random) -> None:
    level.set(Vocabulary(level).val, "1")


def _dissolve(control: Element, _: random.Random) -> None:
    control[:] = [each for content in control.findall("{*}sdtContent") for each in content]
    unwrap(control)


_CHANGES: list[tuple[str, Callable[[Element, random.Random], None]]] = [
    *[("p", each) for each in (_move, _move, _split, _split, _merge, _merge)],
    *[(kind, each) for kind in ("tr", "tbl") for each in (_repeat, _drop)],
    *[(kind, _drop) for kind in ("tc", "numPr", "hyperlink", "fldSimple", "drawing", "footnoteReference")],
    ("ilvl", _demote),
    ("sdt", _dissolve),
]


def later_version(document: Document, seed: int) -> bytes:
    """Reworded in every story, and then given about half of the changes above. Backwards, a removal is an addition."""
    reworded = redline(document, random_edits(document, seed)[0], author="Bench")
    package, rng = read(accept_all(read(reworded))).package.copy(), random.Random(seed)
    root = package.edit(package.main)
    for kind, change in _CHANGES:
        found = [each for each in root.iter(f"{{*}}{kind}") if not _holds(each, "{*}fldChar", "{*}sectPr")]
        stored_once = [each for each in found if next(each.iterancestors("{*}AlternateContent"), None) is None]
        if stored_once and rng.random() < 0.6:
            change(chosen := rng.choice(stored_once), rng)
            if kind == "footnoteReference":
                _drop_note(package, attribute(chosen, "id"))
    return package.to_bytes()
