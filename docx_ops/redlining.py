"""A document and its edits in, a proven redline out."""

from collections.abc import Iterable
from datetime import datetime

from docx_ops.document import Document
from docx_ops.edits import Edit
from docx_ops.errors import EditError
from docx_ops.ooxml import name
from docx_ops.plan import Plan, writable
from docx_ops.proof import Written, prove
from docx_ops.revisions import resolve_all
from docx_ops.tracking import Stamp
from docx_ops.writer import Writer

_LONGEST_AUTHOR = 255


def redline(
    document: Document,
    edits: Iterable[Edit],
    *,
    author: str,
    time: datetime | None = None,
    unlock: bool = False,
    suffix: str | None = None,
) -> bytes:
    """The file with `edits` as tracked changes and comments. `suffix` is that of the name it will be saved under."""
    author = " ".join(writable(author).split())
    if not 0 < len(author) <= _LONGEST_AUTHOR:
        raise EditError(f"The author's name must have from 1 to {_LONGEST_AUTHOR} characters.")
    plan = Plan(document, edits)
    written = _write(plan, author, time or datetime.now().astimezone(), unlock, suffix or document.suffix)
    prove(plan, written)
    return written.data


def _write(plan: Plan, author: str, time: datetime, unlock: bool, suffix: str) -> Written:
    """Its own function, so that the edited trees are freed before the proof parses them again."""
    package = plan.document.package.copy()
    package.declare_as(suffix)
    with_ids = [*package.stories(), package.related("comments")]
    stamp = Stamp(author, time, [package.parts[part] for part in with_ids if part])
    writer = Writer(package, plan, stamp)
    comments = writer.write()
    if unlock and (part := package.related("settings")):
        settings = package.edit(part)
        settings[:] = [each for each in settings if name(each) not in ("documentProtection", "writeProtection")]
    return Written(package.to_bytes(), stamp, writer.parts, comments)


def accept_all(document: Document) -> bytes:
    """The file with everybody's tracked changes accepted. Comments stay."""
    return resolve_all(document.package.copy(), accept=True)


def reject_all(document: Document) -> bytes:
    """The file with everybody's tracked changes rejected. Comments stay."""
    return resolve_all(document.package.copy(), accept=False)
