"""What a file held before we reviewed it goes to the other side with our redline, so it is looked at first."""

from collections.abc import Iterator

from docx_ops import Document, EditError
from review.audience import Audience, check_fit_for
from review.language.wording import Phrase, all_of, phrase, shortened
from review.sending import private_comments, private_notes


def check_sendable(audience: Audience, document: Document) -> None:
    """Refuses our own internal comments, and those that a colleague marked as internal in their own words."""
    check_fit_for(audience, document)
    private = private_comments(document) if audience == "counterparty" else set()
    if found := next((each for each in document.remarks if each.id in private), None):
        raise EditError(
            f"The comment “{shortened(found.text)}” reads as internal, so the other side must not see it. "
            "Delete it, or review a clean copy."
        )


def left_in(document: Document) -> Iterator[Phrase]:
    """What may be either side's, and so is only pointed out."""
    if document.remarks:
        authors = tuple(dict.fromkeys(each.author or "?" for each in document.remarks))
        yield phrase("commands.comments_stay", authors=all_of(authors))
    yield from (phrase("commands.note_stays", words=shortened(each)) for each in dict.fromkeys(private_notes(document)))
