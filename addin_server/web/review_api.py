"""The routes of /api/v1 for reviews."""

from typing import Annotated, Literal

from pydantic import Field, RootModel
from werkzeug.exceptions import Conflict, RequestEntityTooLarge

from addin_server.bodies import (
    Again,
    AnnexChanges,
    CompanyChanges,
    Count,
    ListQuery,
    RedlineOptions,
    Request,
    Search,
    Upload,
)
from addin_server.objects import ReviewObject
from addin_server.reviews import exports, learning
from addin_server.reviews.cards import Decision, Item
from addin_server.reviews.exports import WordFile
from addin_server.reviews.records import Companies, Events, Page, State
from addin_server.store.retention import delete_with_copies
from addin_server.web.caller import PARSING, Caller, in_their_language, open_contract, stored_file
from addin_server.web.routing import route
from docx_ops.package import MAX_FILE_SIZE
from review.language.script import Language


class Deletion(Request):
    """With `copies`, all your reviews of the same document go too."""

    copies: bool = False


class EventsQuery(Request):
    after: Count = 0


class Decisions(RootModel[dict[str, Decision]]):
    """By the id of their finding."""


class ChosenFindings(Request):
    findings: Annotated[list[str] | None, Field(description="By default, all that are not dismissed.")] = None


class Export(RedlineOptions, ChosenFindings):
    pass


class ReportOptions(ChosenFindings):
    kind: Literal["docx", "html", "xlsx"] = "docx"


@route("POST", "/reviews", 202)
def submit_review(caller: Caller, form: Upload) -> State:
    """Start a review. A file that cannot be read gives one that has failed, with the reason."""
    if len(form.file) > MAX_FILE_SIZE:
        raise RequestEntityTooLarge
    with caller.reviews(write=True) as reviews:
        review = reviews.add(form)
        if form.asks_side:
            reviews.keep(review, submission=reviews.submission(review).model_copy(update={"asks_side": True}))
        state = reviews.state(review)
    caller.pool.ring()
    return state


@route("POST", "/reviews/<review>/again", 202)
def review_again(caller: Caller, review: str, body: Again) -> State:
    """Start another review of the same file, with other choices. Findings that remain keep their decisions."""
    with caller.reviews(write=True) as reviews:
        state = reviews.state(reviews.add_again(review, body))
    caller.pool.ring()
    return state


@route("POST", "/reviews/<review>/annexes", 202)
def change_annexes(caller: Caller, review: str, form: AnnexChanges) -> State:
    """Start another review of the same contract, with annexes added or left out."""
    with caller.reviews(write=True) as reviews:
        state = reviews.state(reviews.add_again(review, Again(), form))
    caller.pool.ring()
    return state


@route("GET", "/reviews")
def list_reviews(caller: Caller, query: ListQuery) -> Page:
    """Your reviews, newest first."""
    with caller.reviews() as reviews:
        return reviews.page(query)


@route("POST", "/reviews/search")
def search_reviews(caller: Caller, body: Search) -> Page:
    """Your reviews that have all of the words in their files' names, their parties or their key terms."""
    with caller.reviews() as reviews:
        return reviews.search(body)


@route("GET", "/reviews/<review>", shared=True)
def get_review(caller: Caller, review: str) -> State:
    """A review's status and, when it is done, its result."""
    with caller.reviews() as reviews:
        state = reviews.state(review)
    state.error = state.error and in_their_language(state.error)
    return state.model_copy(update={"shared_by": caller.shared_by, "trace": None}) if caller.shared_by else state


@route("GET", "/reviews/<review>/events", shared=True)
def get_events(caller: Caller, review: str, query: EventsQuery) -> Events:
    """Progress and findings, in the order that they came."""
    with caller.reviews() as reviews:
        return reviews.events(review, query.after)


@route("POST", "/reviews/<review>/cancel")
def cancel_review(caller: Caller, review: str) -> State:
    """Stop a review. What it has found stays."""
    with caller.reviews(write=True) as reviews:
        reviews.end(review, "cancelled")
        return reviews.state(review)


@route("PATCH", "/reviews/<review>/decisions", shared=True)
def decide_findings(caller: Caller, review: str, body: Decisions) -> Decisions:
    """Record decisions on findings, all or none. The answer has any new wording narrowed to the words that differ."""
    with caller.reviews() as reviews:
        reviews.row(review)
        items = reviews.items(review, body.root)
        reworded = {key for key, each in body.root.items() if _wording(each) != _wording(items[key].decision)}
        taught = {key: learning.teaching(each) for key, each in items.items()}
    document = open_contract(caller, review).deal.document if reworded else None
    for key, decision in body.root.items():
        items[key] = items[key].with_decision(decision, document if key in reworded else None)
    with caller.reviews(write=True) as reviews:
        reviews.decide(review, items)
    caller.details.extend(f"{each.finding.check}:{each.decision.action}" for each in items.values())
    if changed := [each for key, each in items.items() if learning.teaching(each) != taught[key]]:
        learning.learn(caller.store, caller.owner, review, changed, lambda: open_contract(caller, review).deal)
    return Decisions({key: each.decision for key, each in items.items()})


@route("GET", "/reviews/<review>/docx", shared=True)
def get_redline(caller: Caller, review: str, query: RedlineOptions) -> WordFile:
    """The redline, with every finding that was not dismissed."""
    return export_redline(caller, review, Export(**dict(query)))


@route("POST", "/reviews/<review>/docx", shared=True)
def export_redline(caller: Caller, review: str, body: Export) -> WordFile:
    """The redline, with the findings chosen."""
    items = _chosen(caller, review, body)
    result, language = _result(caller, review)
    with PARSING:
        return exports.redline(
            stored_file(caller, review), items, body, caller.settings.author, result.not_reviewed, language
        )


@route("POST", "/reviews/<review>/requests", shared=True)
def export_requests(caller: Caller, review: str, body: ChosenFindings) -> WordFile:
    """A table of the changes to ask the other side for."""
    items = _chosen(caller, review, body)
    with PARSING:
        return exports.requests(stored_file(caller, review), items)


@route("POST", "/reviews/<review>/report", shared=True)
def export_report(caller: Caller, review: str, body: ReportOptions) -> WordFile:
    """A report in Word or HTML, or a spreadsheet of the issues. Each holds our reasons, and is for our side only."""
    items = _chosen(caller, review, body)
    result, language = _result(caller, review)
    with PARSING:
        return exports.report(stored_file(caller, review), result, items, body.kind, language)


@route("DELETE", "/reviews/<review>", 204)
def delete_review(caller: Caller, review: str, query: Deletion) -> None:
    """Delete a review, with its file, findings, decisions, conversations and lessons."""
    if query.copies:
        caller.details.extend(delete_with_copies(caller.store, caller.owner, review))
    else:
        with caller.reviews(write=True) as reviews:
            reviews.delete(review)


@route("GET", "/companies")
def list_companies(caller: Caller) -> Companies:
    """The companies that you have named as ours."""
    with caller.reviews() as reviews:
        return reviews.companies()


@route("PATCH", "/companies")
def change_companies(caller: Caller, body: CompanyChanges) -> Companies:
    """Remember companies as ours, or forget them."""
    with caller.reviews(write=True) as reviews:
        return reviews.change_companies(body)


def _wording(decision: Decision) -> object:
    return decision.changes, decision.fallback


def _result(caller: Caller, review: str) -> tuple[ReviewObject, Language]:
    with caller.reviews() as reviews:
        result, asked = reviews.state(review).result, reviews.submission(review).lang
    assert result
    return result, asked or caller.settings.lang or result.language


def _chosen(caller: Caller, review: str, choice: ChosenFindings) -> list[Item]:
    with caller.reviews() as reviews:
        if (status := reviews.row(review).status) != "done" and not reviews.state(review).result:
            raise Conflict(f"There is nothing to export, because the review is not done: its status is “{status}”.")
        items = reviews.items(review, choice.findings).values()
    caller.store.hand_over(review)
    return exports.in_order(items, with_dismissed=choice.findings is not None)
