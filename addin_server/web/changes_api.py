"""The routes of /api/v1 for the other side's markup. Its job is followed, stopped and deleted as any review's is."""

from contextlib import nullcontext
from typing import Annotated

from pydantic import AfterValidator, Field, RootModel
from werkzeug.exceptions import RequestEntityTooLarge

from addin_server.bodies import Again, ExportOptions, File, Name, Request, plain_name
from addin_server.negotiation import changes_exports
from addin_server.negotiation.changes import Answer, Choice, MarkupObject
from addin_server.objects import Object
from addin_server.paths import ending
from addin_server.reviews.exports import WordFile
from addin_server.reviews.records import State
from addin_server.store.errors import NotFoundError
from addin_server.store.markups import Asked, markups
from addin_server.web.caller import PARSING, Caller, stored_file
from addin_server.web.routing import route
from docx_ops.package import MAX_FILE_SIZE

_FileName = Annotated[str, AfterValidator(plain_name)]
_DocumentName = Annotated[str, Field(max_length=200)]


class MarkupAgain(Again):
    """`author` is the name that we track under."""

    author: Name | None = None


class TheirMarkup(MarkupAgain):
    """`file` came back from them, and `sent` is the version that we sent.

    Reviews with one `document` share their answers; without it, those of the very same file do.
    """

    file: File
    name: _FileName = ""
    sent: Annotated[bytes | None, Field(min_length=1, json_schema_extra={"format": "binary"})] = None
    sent_name: _FileName = "sent.docx"
    document: _DocumentName | None = None


class DocumentQuery(Request):
    document: _DocumentName


class Latest(Object):
    id: str | None


class ChosenAnswers(RootModel[dict[str, Choice]]):
    """By the id of their change."""


class Answers(RootModel[dict[str, Answer]]):
    """By the id of their change."""


class IssuesQuery(Request):
    kind: changes_exports.Kind = "docx"


@route("POST", "/changes", 202)
def submit_markup(caller: Caller, form: TheirMarkup) -> State:
    """Start a review of only what the other side changed. Follow it at /reviews/{review}."""
    if max(len(form.file), len(form.sent or b"")) > MAX_FILE_SIZE:
        raise RequestEntityTooLarge
    asked, document = Asked(author=form.author, sent_name=form.sent_name), (form.document or "").encode() or form.file
    with markups(caller.store, caller.owner, write=True) as kept:
        state = kept.state(kept.add_markup(document, form.file, form.sent or b"", form.name, asked, form))
    caller.pool.ring()
    return state


@route("POST", "/changes/<review>/again", 202)
def review_markup_again(caller: Caller, review: str, body: MarkupAgain) -> State:
    """Start another review of the same two files, with other choices."""
    with markups(caller.store, caller.owner, write=True) as kept:
        state = kept.state(kept.add_markup_again(review, body.author, body))
    caller.pool.ring()
    return state


@route("GET", "/changes")
def find_markup(caller: Caller, query: DocumentQuery) -> Latest:
    """The last review of their changes to a document."""
    with markups(caller.store, caller.owner) as kept:
        return Latest(id=kept.latest(query.document.encode()))


@route("GET", "/changes/<review>", shared=True)
def get_markup(caller: Caller, review: str) -> MarkupObject:
    """The review object with each change, our advice and the answer that stands."""
    with markups(caller.store, caller.owner) as kept:
        return kept.result(review)


@route("PATCH", "/changes/<review>/answers", shared=True)
def answer_changes(caller: Caller, review: str, body: ChosenAnswers) -> Answers:
    """Record answers, all or none."""
    changes = {each.id: each for each in get_markup(caller, review).changes}
    if body.root.keys() - changes.keys():
        raise NotFoundError("This review has no such change.")
    is_reworded = any(each.wording for each in body.root.values())
    with PARSING if is_reworded else nullcontext():
        document = stored_file(caller, review).read() if is_reworded else None
        answers = {key: changes[key].answered(choice, document) for key, choice in body.root.items()}
    with markups(caller.store, caller.owner, write=True) as kept:
        kept.answer(review, answers)
    caller.details.append(f"answers:{len(answers)}")
    return Answers(answers)


@route("GET", "/changes/<review>/docx", shared=True)
def export_answers(caller: Caller, review: str, query: ExportOptions) -> WordFile:
    """Their file with our counters and rejections tracked on top of their changes, and our replies."""
    with markups(caller.store, caller.owner) as kept:
        markup, author = kept.result(review), kept.asked(review).author or caller.settings.author
    with PARSING:
        file = stored_file(caller, review)
        document = file.read()
        data = changes_exports.answered(document, markup, query.audience, author, query.unlock)
    caller.store.hand_over(review)
    return file.result(ending(query.audience, unlocked=query.unlock and document.locked) + document.suffix, data)


@route("GET", "/changes/<review>/issues", shared=True)
def export_issues(caller: Caller, review: str, query: IssuesQuery) -> WordFile:
    """The issues list for the business, or as a spreadsheet every change in full. It is for our side alone."""
    markup = get_markup(caller, review)
    return WordFile(markup.file, b"").result(
        f"internal-issues.{query.kind}", changes_exports.issues(markup, query.kind)
    )
