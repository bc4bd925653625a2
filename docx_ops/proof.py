"""Proves a redline from its saved bytes: accepted, it says what was asked; rejected, it is the original."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest

from lxml import etree

from docx_ops.diff import apply
from docx_ops.errors import FileError, ProofError
from docx_ops.ooxml import COMMENT_MARKERS, NAMES, TRACKED, Element, Vocabulary, attribute, name, parent, remove
from docx_ops.package import CONTENT_TYPES, Package
from docx_ops.plan import Plan
from docx_ops.reader import read_package
from docx_ops.revisions import resolve
from docx_ops.tracking import UTC_NAMESPACE, UTC_PREFIX, Stamp

_TEXTS = frozenset({"t", "delText", "m:t"})
_MAY_CHANGE = ("comments", "commentsExtended", "commentsIds", "commentsExtensible", "settings")


def prove(saved: bytes, plan: Plan, stamp: Stamp, parts: set[str], new_comments: set[str]) -> None:
    try:
        fault = next(_faults(saved, plan, stamp, parts, new_comments), None)
    except FileError as error:
        fault = f"it cannot be read back ({error})"
    if fault:
        raise ProofError(f"The redline failed its own check, so nothing was written: {fault}.")


def _faults(saved: bytes, plan: Plan, stamp: Stamp, parts: set[str], new_comments: set[str]) -> Iterator[str]:
    before, after = Package(plan.document.data), Package(saved)
    free = {CONTENT_TYPES, *parts, *(after.related(kind) for kind in _MAY_CHANGE)}
    for part, data in before.parts.items():
        if part not in after.parts or (part not in free and not part.endswith(".rels") and after.parts[part] != data):
            yield f"{part} was changed"

    result = read_package(after, saved)
    for wanted, found in zip_longest(_planned_texts(plan), (each.text for each in result.paragraphs if each.text)):
        if wanted != found:
            yield f"accepting it gives “{(found or '')[:60]}” in place of “{(wanted or '')[:60]}”"
    remarks = {each.id: each.text for each in result.remarks}
    if any(remarks.get(each.id) != each.text for each in plan.document.remarks if each.id):
        yield "an earlier comment was changed"

    markers: Counter[str | None] = Counter()
    for part in parts:
        root = after.tree(part)
        markers.update(_remove_comment_markers(root, new_comments))
        resolve(root, accept=False, only=stamp.made)
        before.declare_ignorable(part, UTC_PREFIX, UTC_NAMESPACE)  # so that untouched blocks serialise alike
        if not _same(before.tree(part), root):
            yield f"rejecting it does not give back {part}"
    if any(markers[each] != len(COMMENT_MARKERS) or each not in remarks for each in new_comments):
        yield "a new comment is not anchored"


def _planned_texts(plan: Plan) -> Iterator[str]:
    for paragraph in plan.document.paragraphs:
        work = plan.work.get(paragraph.index)
        texts = [paragraph.text] if work is None else [apply(paragraph.text, work.changes)]
        yield from filter(None, texts + [each.text for each in (work.followers if work else ())])


def _remove_comment_markers(root: Element, comments: set[str]) -> Iterator[str | None]:
    w = Vocabulary(root)
    for marker in list(root.iter(*(w[each] for each in COMMENT_MARKERS))):
        if (comment := attribute(marker, "id")) in comments:
            remove(parent(marker) if name(marker) == "commentReference" else marker)
            yield comment


def _same(old: Element, new: Element) -> bool:
    """Most blocks are untouched, and comparing their bytes is far quicker than walking them."""
    if name(old) == "p":
        return etree.tostring(old) == etree.tostring(new) or _content(old) == _content(new)
    if name(old) in ("document", "body", "hdr", "ftr", "footnotes", "endnotes"):
        return old.tag == new.tag and len(old) == len(new) and all(map(_same, old, new))
    return etree.tostring(old) == etree.tostring(new) or _content(old) == _content(new)


def _content(element: Element) -> list[tuple[object, object]]:
    """What an element holds, each with its formatting and revisions, however it is cut into runs."""
    found: list[tuple[object, object]] = []

    def walk(container: Element, context: tuple[object, ...]) -> None:
        for each in container:
            kind = NAMES[each.tag]
            if kind in _TEXTS:
                key = (kind, context)
                earlier = found.pop()[1] if found and found[-1][0] == key else ""
                found.append((key, f"{earlier}{each.text or ''}"))
            elif kind == "r" or kind == "m:r":
                walk(each, context)
            elif kind in TRACKED:
                walk(each, (*context, kind, attribute(each, "author"), attribute(each, "date")))
            elif kind == "rPr" or kind == "m:rPr":
                context = (*context, *_properties(each))
            elif kind.endswith("Pr"):
                found.extend((kind, each) for each in _properties(each))
            else:
                found.append(((kind, context), ([] if kind == "p" else each.items(), (each.text or "").strip())))
                walk(each, context)
                found.append((kind, None))

    walk(element, ())
    return found


def _properties(element: Element) -> list[object]:
    """Empty holders mean nothing, and a format change that was split has a new id."""
    return [
        (each.tag, [pair for pair in each.items() if not pair[0].endswith("}id")])
        for each in element.iterdescendants()
        if not NAMES[each.tag].endswith("Pr") or NAMES[each.tag] == "sectPr"
    ]
