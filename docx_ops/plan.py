"""Checks a list of edits against a document and settles what to do to each paragraph. No XML is touched."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from docx_ops.comments import durable_id
from docx_ops.diff import Change, apply, as_whole_words, differences
from docx_ops.document import Document, Paragraph, Source, Span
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
    deleted: bool = False  # it loses all its text, and so its mark
    named: bool = False  # by a DeleteParagraph


class _Wish(NamedTuple):
    """A change, and the span of the edit that asked for it."""

    change: Change
    asked: Span


class Plan:
    def __init__(self, document: Document, edits: Iterable[Edit]) -> None:
        self.document = document
        self.work: dict[int, Work] = defaultdict(Work)
        self.replies: list[Reply] = []
        self._wishes: dict[int, list[_Wish]] = defaultdict(list)
        self._durable_ids = {remark.durable_id for remark in document.remarks}
        self._said = {(remark.span and remark.span.paragraph, remark.text) for remark in document.remarks}
        self._pending = {(*each.span[:2], each.text) for each in document.revisions if each.kind == "insertion"}
        distinct = list(dict.fromkeys(edits))
        if len(distinct) > MAX_EDITS:
            raise EditError(f"There are more than the limit of {MAX_EDITS:,} edits.")
        for edit in distinct:
            self._add(edit)
        fields = defaultdict(list)  # Word would put back a cross-reference that was changed only in part
        for reference in document.cross_references:
            fields[reference.span.paragraph].append(reference.span[1:3])
        for index, wishes in self._wishes.items():
            text, work = document.paragraphs[index].text, self.work[index]
            work.changes = as_whole_words(text, _settled(document.paragraphs[index], wishes), fields[index])
            work.deleted = (work.named or bool(text)) and not apply(text, work.changes)
        self._delete_orphaned_notes()

    def work_in(self, part: str) -> list[tuple[Source, Work, Paragraph]]:
        """In the order of the XML."""
        found = []
        for index, work in self.work.items():
            paragraph = self.document.paragraphs[index]
            sources = filter(None, (paragraph.source, paragraph.source.fallback))
            found += [(each, work, paragraph) for each in sources if each.part == part]
        return sorted(found, key=lambda each: each[0].positions)

    def _add(self, edit: Edit) -> None:
        match edit:
            case Replace(span, text):
                self._replace(span, writable(text))
            case Comment():
                self._comment(edit)
            case Reply(to, text):
                self._reply(to, writable(text))
            case InsertParagraph(after, text, comment):
                self._insert(after, writable(text), comment and writable(comment))
            case DeleteParagraph(index):
                whole = self._paragraph(index).span
                self.work[index].named = True
                self._wishes[index].append(_Wish(Change(0, whole.end, ""), whole))

    def _replace(self, span: Span, text: str) -> None:
        paragraph = self._paragraph(span.paragraph, span)
        if max(span.end - span.start, len(text)) > MAX_EDIT_LENGTH:
            raise EditError(f"An edit is longer than the limit of {MAX_EDIT_LENGTH:,} characters.")
        for change in differences(paragraph.text, Change(span.start, span.end, text)):
            is_made_already = (
                change.start == change.end and (span.paragraph, change.start, change.text) in self._pending
            )
            if not is_made_already:
                self._wishes[span.paragraph].append(_Wish(change, span))

    def _insert(self, after: int, text: str, comment: str | None) -> None:
        is_outside_the_body = self._paragraph(after).host is not None
        if (after + 1, 0, text) not in self._pending:
            self.work[after].followers.append(InsertParagraph(after, text, None if is_outside_the_body else comment))
            if comment and is_outside_the_body:
                self._comment(Comment(Span(after, 0, 0), f"“{text}”\n{comment}"))

    def _paragraph(self, index: int, span: Span | None = None) -> Paragraph:
        return check_span(self.document, span or Span(index, 0, 0))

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
                work = self.work[each.index]
                if work.followers or any(change.text for change in work.changes):
                    raise EditError(f"An edit changes the note in paragraph {each.index}, whose mark another deletes.")
                work.changes, work.deleted = [Change(0, len(each.text), "")] if each.text else [], True


def check_span(document: Document, span: Span) -> Paragraph:
    index, paragraphs = span.paragraph, document.paragraphs
    if not 0 <= index < len(paragraphs):
        raise EditError(f"There is no paragraph {index}: the document has {len(paragraphs)}, counted from 0.")
    length = len(paragraphs[index].text)
    if not (0 <= span.start <= span.end <= length and span.document == 0):
        raise EditError(f"{span.start} to {span.end} is not a range in paragraph {index}, whose length is {length}.")
    return paragraphs[index]


def writable(text: str) -> str:
    if found := _NOT_IN_XML.search(text):
        raise EditError(f"A Word file cannot hold the control character U+{ord(found[0]):04X}. Take it out.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _settled(paragraph: Paragraph, wishes: list[_Wish]) -> list[Change]:
    """Edits may quote the same words, as long as they change different ones. Deletions that overlap are one."""
    distinct = {each.change: each for each in wishes if each.change.text or each.change.start < each.change.end}
    settled: list[Change] = []
    asked = Span(paragraph.index, 0, 0)
    for change, span in sorted(distinct.values(), key=lambda each: each.change[:2]):
        last = settled[-1] if settled else None
        if last is None or change.start > last.end:
            settled.append(change)
        elif not (change.text or last.text) or (change.start == last.end and not span.overlaps(asked)):
            settled[-1] = Change(last.start, max(last.end, change.end), last.text + change.text)
        else:
            words = paragraph.text[min(span.start, asked.start) : max(span.end, asked.end)][:_LONGEST_QUOTE]
            raise EditError(f"Two edits change “{words}” in paragraph {paragraph.index} differently. Keep one.")
        asked = span
    return settled


def preview(document: Document, edits: Iterable[Edit]) -> Document:
    """The document with the text that its rewordings would give it, for trying them out. Not for saving."""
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
    return replace(document, paragraphs=tuple(paragraphs), cross_references=references)
