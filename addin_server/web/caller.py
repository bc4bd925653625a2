"""What a route is given: who is asking, and the contracts of their reviews."""

from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from threading import BoundedSemaphore

from flask import request
from werkzeug.exceptions import Forbidden

from addin_server.jobs.pool import Workers
from addin_server.reviews.briefing import briefing_for
from addin_server.reviews.exports import WordFile
from addin_server.reviews.records import Submission
from addin_server.settings import Settings, language_code
from addin_server.store.identity import ROLES, Owner, Role
from addin_server.store.playbooks import Playbooks
from addin_server.store.questions import Questions
from addin_server.store.reviews import Reviews
from addin_server.store.store import Store
from addin_server.translating import translated
from docx_ops import Document
from review.assistant.excerpts import OpenContract
from review.deal import Brief, Deal
from review.language.script import LANGUAGES

PARSING = BoundedSemaphore(2)  # a parsed document takes far more memory than its file


@dataclass(frozen=True, slots=True)
class Caller:
    """`owner` is whose things a route works on: the user's own, or those of whoever shared this review."""

    owner: Owner
    store: Store
    settings: Settings
    pool: Workers
    role: Role
    shared_by: str | None = None
    details: list[str] = field(default_factory=list)  # for the audit log, so no contract's words, nor their digest

    def require(self, role: Role) -> None:
        if ROLES.index(self.role) < ROLES.index(role):
            raise Forbidden(f"This needs the role “{role}”, and yours is “{self.role}”. Ask an administrator.")

    def reviews(self, *, write: bool = False) -> AbstractContextManager[Reviews]:
        return self.store.reviews(self.owner, write=write)

    def questions(self, *, write: bool = False) -> AbstractContextManager[Questions]:
        return self.store.questions(self.owner, write=write)

    def playbooks(self, *, write: bool = False) -> AbstractContextManager[Playbooks]:
        return self.store.playbooks(self.owner, write=write)


def in_their_language(error: str) -> str:
    """By the request's Accept-Language, which the pages set to their own."""
    wanted = map(language_code, request.accept_languages.values())
    return next((translated(error, each) for code in wanted for each in LANGUAGES if each == code), error)


def stored_file(caller: Caller, review: str) -> WordFile:
    with caller.reviews() as reviews:
        return WordFile.of(reviews.files(review))


def open_contract(caller: Caller, review: str) -> OpenContract:
    """The latest few stay parsed, for the decisions and questions that follow."""
    with caller.reviews() as reviews:
        submission = reviews.submission(review)  # which also proves that it is theirs

    def parsed() -> OpenContract:
        with PARSING:
            document = stored_file(caller, review).read()
            return OpenContract(Deal(document, stored_brief(caller, submission, document)))

    return caller.store.kept_open(review, parsed)


def stored_brief(caller: Caller, submission: Submission, document: Document) -> Brief:
    """A playbook that has been deleted since the review does not matter to it."""
    lenient = submission.model_copy(update={"is_inherited": True})
    return briefing_for(caller.store, caller.owner, caller.settings, lenient, document).brief
