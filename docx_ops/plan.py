"""Checks a list of edits against a document and settles what to do to each paragraph. No XML is touched."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from docx_ops.comments import durable_id
from docx_ops.diff import Change, apply, as_whole_words, differences
from docx_ops.document import Document, Paragraph, Span
from docx_ops.edits import Comment, DeleteParagraph, Edit, InsertParagraph, Replace, Reply
from docx_ops.errors import EditError

MAX_EDITS = 20_000
MAX_EDIT_LENGTH = 50_000
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LONGEST_QUOTE = 120


@dataclass(slots=True)
class Work:
    """All that happens to one paragraph. Its changes are in order and apart."""

    changes: list[Change] = field(default_factory=list)
    comments: list[Comment] = field(default_factory=list)
    followers: list[InsertParagraph] = field(default_factory=list)
    deleted: bool = False


class Plan:
    def __init__(self, document: Document, edits: Iterable[Edit]) -> None:
        self.document = document
        self.work: dict[int, Work] = defaultdict(Work)
        self.replies: list[Reply] = []
        self._durable_ids = {remark.durable_id for remark in document.remarks}
        self._said = {(remark.span and remark.span.paragraph, remark.text) for remark in document.remarks}
        distinct = list(dict.fromkeys(edits))
        if len(distinct) > MAX_EDITS:
            raise EditError(f"There are more than the limit of {MAX_EDITS:,} edits.")
        for edit in distinct:
            self._add(edit)
        self._delete_orphaned_notes()
        for index, work in self.work.items():
            _settle(document.paragraphs[index], work)

    def _add(self, edit: Edit) -> None:
        match edit:
            case Replace(span, text):
                paragraph = self._paragraph(span.paragraph, span)
                if max(span.end - span.start, len(text)) > MAX_EDIT_LENGTH:
                    raise EditError(f"An edit is longer than the limit of {MAX_EDIT_LENGTH:,} characters.")
                work, text = self.work[span.paragraph], writable(text)
                work.deleted |= bool(paragraph.text) and span == paragraph.span and not text
                work.changes += differences(paragraph.text, Change(span.start, span.end, text))
            case Comment():
                self._comment(edit)
            case Reply(to, text):
                self._reply(to, writable(text))
            case InsertParagraph(after, text, comment):
                self._paragraph(after)
                self.work[after].followers.append(InsertParagraph(after, writable(text), None))
                if comment and self.document.paragraphs[after].host:
                    self._comment(Comment(Span(after, 0, 0), f"“{text}”\n{comment}"))
                elif comment:
                    self.work[after].followers[-1] = InsertParagraph(after, writable(text), writable(comment))
            case DeleteParagraph(index):
                self._paragraph(index)
                self.work[index].deleted = True

    def _paragraph(self, index: int, span: Span | None = None) -> Paragraph:
        paragraphs = self.document.paragraphs
        if not 0 <= index < len(paragraphs):
            raise EditError(f"There is no paragraph {index}: the document has {len(paragraphs)}, counted from 0.")
        length = len(paragraphs[index].text)
        if span and not (0 <= span.start <= span.end <= length and span.document == 0):
            raise EditError(f"{span.start} to {span.end} is not a range in paragraph {index}, whose length is {length}.")
        return paragraphs[index]

    def _comment(self, comment: Comment) -> None:
        paragraph, text = self._paragraph(comment.span.paragraph, comment.span), writable(comment.text)
        if paragraph.host:
            quote = (self.document.quote(comment.span) or paragraph.text)[:_LONGEST_QUOTE]
            text = f"[{paragraph.story}] “{quote}”\n{text}"
        span = self.document.anchor(comment.span)
        known = comment.key is not None and durable_id(comment.key) in self._durable_ids
        if not known and not self._is_said(span, text):
            self.work[span.paragraph].comments.append(Comment(span, text, comment.key))

    def _is_said(self, span: Span, text: str) -> bool:
        if (span.paragraph, text) not in self._said:
            return False
        places = (each.span for each in self.document.remarks if each.text == text and each.span)
        return any(p.paragraph == span.paragraph and p.start <= span.end and span.start <= p.end for p in places)

    def _reply(self, to: str, text: str) -> None:
        remarks = self.document.remarks
        remark = next((each for each in remarks if each.id == to), None)
        if remark is None:
            raise EditError(f"There is no comment {to} to reply to.")
        thread = remark.parent or remark.id  # Word's threads are one level deep
        if not any(each.parent == thread and each.text == text for each in remarks):
            self.replies.append(Reply(thread, text))

    def _delete_orphaned_notes(self) -> None:
        deleted = {index for index, work in self.work.items() if work.deleted}
        for each in self.document.paragraphs if deleted else ():
            if each.story in ("footnote", "endnote") and each.host and each.host.paragraph in deleted:
                self.work[each.index] = replace(self.work[each.index], changes=[], deleted=True)


def writable(text: str) -> str:
    if found := _NOT_IN_XML.search(text):
        raise EditError(f"A Word file cannot hold the control character U+{ord(found[0]):04X}. Take it out.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _settle(paragraph: Paragraph, work: Work) -> None:
    """Edits whose quotations overlap are fine while the words they change do not."""
    if work.deleted and paragraph.text:
        work.changes.append(Change(0, len(paragraph.text), ""))
    settled: list[Change] = []
    for change in sorted(dict.fromkeys(work.changes), key=lambda each: (each.start, each.end)):
        last = settled[-1] if settled else None
        if last is None or change.start > last.end:
            settled.append(change)
        elif change.start == last.end or not (change.text or last.text):
            settled[-1] = Change(last.start, max(last.end, change.end), last.text + change.text)
        else:
            words = paragraph.text[change.start : min(change.end, last.end)] or paragraph.text[last.start : last.end]
            raise EditError(
                f"Two edits change “{words[:_LONGEST_QUOTE]}” in paragraph {paragraph.index} differently. Keep one."
            )
    work.changes = as_whole_words(paragraph.text, settled)
    work.deleted = work.deleted and not apply(paragraph.text, work.changes)


def preview(document: Document, edits: Iterable[Edit]) -> Document:
    """The document with the text that its rewordings would give it, for trying them out. It cannot be saved."""
    paragraphs = list(document.paragraphs)
    changed = {index: work for index, work in Plan(document, edits).work.items() if work.changes}

    def moved(index: int, offset: int) -> int:
        earlier = [each for each in changed[index].changes if each.start < offset]
        return offset + sum(len(each.text) - (min(each.end, offset) - each.start) for each in earlier)

    for index, work in changed.items():
        old = paragraphs[index]
        marks = tuple(m._replace(start=moved(index, m.start), end=moved(index, m.end)) for m in old.marks)
        paragraphs[index] = replace(old, text=apply(old.text, work.changes), marks=marks)
    references = tuple(each for each in document.cross_references if each.span.paragraph not in changed)
    return replace(document, paragraphs=tuple(paragraphs), cross_references=references, data=b"")
