"""What in a file was meant for our side alone, and so must go, or be pointed out, before it is sent."""

from collections.abc import Collection, Iterator

from docx_ops import Document
from docx_ops.document import Revision
from review.language.lexicon import CUES
from review.language.script import LANGUAGES, fold
from review.language.wording import Phrase, all_of, phrase, say, shortened

_LONGEST_NOTE = 200
_CONTEXT = 20


def internal_comments(document: Document) -> list[str]:
    """The ids of those that we wrote for our side."""
    marks = tuple(say(phrase("general.internal"), language).lower() for language in LANGUAGES)
    return [remark.id for remark in document.remarks if remark.text.lstrip().lower().startswith(marks)]


def private_comments(document: Document, authors: Collection[str] = ()) -> set[str]:
    """The ids of those that we marked as internal, that a colleague did in their own words, or that `authors` wrote."""
    named = set(map(plain_name, authors))
    marked = (each for each in document.remarks if CUES.private_comment.search(fold(each.text).lower().strip()))
    by_name = (each for each in document.remarks if plain_name(each.author) in named)
    return {*internal_comments(document), *(each.id for each in (*marked, *by_name))}


def plain_name(author: str) -> str:
    return " ".join(fold(author).casefold().split())


def private_notes(document: Document) -> Iterator[str]:
    """Such as "[Note to client: …]" in the text itself, struck or not."""
    for text in (*(e.text for e in document.paragraphs), *(e.text for e in document.revisions if e.kind == "deletion")):
        if found := CUES.private_note.search(fold(text).lower()):
            yield text[found.start() :][:_LONGEST_NOTE]


def left_in(document: Document) -> Iterator[Phrase]:
    """What may be either side's, and so is only pointed out."""
    if document.remarks:
        authors = tuple(dict.fromkeys(each.author or "?" for each in document.remarks))
        yield phrase("commands.comments_stay", authors=all_of(authors))
    yield from (phrase("commands.note_stays", words=shortened(each)) for each in dict.fromkeys(private_notes(document)))


def private_changes(document: Document) -> Iterator[str]:
    """Tracked changes that may be a fallback: all those of an internal copy, and those beside a colleague's note."""
    ours, private = set(internal_comments(document)), private_comments(document)
    reviewers = {each.author for each in document.remarks if each.id in ours}
    noted = {(each.author, each.span.paragraph) for each in document.remarks if each.id in private and each.span}
    places: list[list[Revision]] = []
    for each in document.revisions:
        if each.text.strip() and (each.author in reviewers or (each.author, each.span.paragraph) in noted):
            last = places[-1][-1].span if places else None
            if last is None or (last.paragraph, last.end) != each.span[:2]:
                places.append([])
            places[-1].append(each)
    return (_in_context(document, each) for each in places)


def _in_context(document: Document, changes: list[Revision]) -> str:
    first, last = changes[0].span, changes[-1].span
    text = document.paragraphs[first.paragraph].text
    before, after = text[max(0, first.start - _CONTEXT) : first.start], text[last.end : last.end + _CONTEXT]
    marked = "".join(f"[{'+' if each.kind == 'insertion' else '−'}{each.text}]" for each in changes)
    return "…" * (first.start > _CONTEXT) + before + marked + after + "…" * (last.end + _CONTEXT < len(text))
