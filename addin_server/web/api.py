"""The routes of /api/v1."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from werkzeug.exceptions import Conflict, RequestEntityTooLarge

import docx_ops
from addin_server import exports
from addin_server.cards import Item
from addin_server.exports import WordFile
from addin_server.messages import (
    Choice,
    Decisions,
    Events,
    EventsQuery,
    Export,
    ExportOptions,
    ListQuery,
    Page,
    State,
    Upload,
)
from addin_server.settings import Settings
from addin_server.store.identity import Owner
from addin_server.store.reviews import Reviews
from addin_server.store.store import Store
from addin_server.web.routing import route
from docx_ops.package import MAX_FILE_SIZE
from review.findings import SEVERITIES


@dataclass(frozen=True, slots=True)
class Caller:
    owner: Owner
    store: Store
    settings: Settings
    ring: Callable[[], None]  # tells the workers that there is a job

    def reviews(self, *, write: bool = False) -> AbstractContextManager[Reviews]:
        return self.store.reviews(self.owner, write=write)


@route("POST", "/reviews", 202)
def submit(caller: Caller, form: Upload) -> State:
    """Start a review. A file that cannot be read gives one that has failed, with the reason."""
    if len(form.file) > MAX_FILE_SIZE:
        raise RequestEntityTooLarge
    with caller.reviews(write=True) as reviews:
        state = reviews.state(reviews.add(form))
    caller.ring()
    return state


@route("GET", "/reviews")
def list_reviews(caller: Caller, query: ListQuery) -> Page:
    """Your reviews, newest first."""
    with caller.reviews() as reviews:
        return reviews.page(query)


@route("GET", "/reviews/<review>")
def get_review(caller: Caller, review: str) -> State:
    """A review's status and, when it is done, its result."""
    with caller.reviews() as reviews:
        return reviews.state(review)


@route("GET", "/reviews/<review>/events")
def get_events(caller: Caller, review: str, query: EventsQuery) -> Events:
    """Progress and findings, in the order that they came."""
    with caller.reviews() as reviews:
        return reviews.events(review, query.after)


@route("POST", "/reviews/<review>/cancel")
def cancel(caller: Caller, review: str) -> State:
    """Stop a review. What it has found stays."""
    with caller.reviews(write=True) as reviews:
        reviews.end(review, "cancelled")
        return reviews.state(review)


@route("PATCH", "/reviews/<review>/decisions")
def decide(caller: Caller, review: str, body: Decisions) -> Decisions:
    """Record decisions on findings, all or none. The answer has any new wording narrowed to the words that differ."""
    with caller.reviews() as reviews:
        name, items = reviews.submission(review).name, reviews.items(review, body.root)
        reworded = {key for key, each in body.root.items() if each.changes not in (None, items[key].decision.changes)}
        file = reviews.file(review) if reworded else None
    document = docx_ops.read(file, name=name) if file else None
    for key, decision in body.root.items():
        items[key] = items[key].with_decision(decision, document if key in reworded else None)
    with caller.reviews(write=True) as reviews:
        reviews.decide(review, items)
    return Decisions({key: each.decision for key, each in items.items()})


@route("GET", "/reviews/<review>/docx")
def get_redline(caller: Caller, review: str, query: ExportOptions) -> WordFile:
    """The redline, with every finding that was not dismissed."""
    return exports.redline(*_chosen(caller, review, Choice()), query, caller.settings.author)


@route("POST", "/reviews/<review>/docx")
def export_redline(caller: Caller, review: str, body: Export) -> WordFile:
    """The redline, with the findings chosen."""
    return exports.redline(*_chosen(caller, review, body), body, caller.settings.author)


@route("POST", "/reviews/<review>/requests")
def export_requests(caller: Caller, review: str, body: Choice) -> WordFile:
    """A table of the changes to ask the other side for."""
    return exports.requests(*_chosen(caller, review, body))


@route("DELETE", "/reviews/<review>", 204)
def delete_review(caller: Caller, review: str) -> None:
    """Delete a review, with its file, findings and decisions."""
    with caller.reviews(write=True) as reviews:
        reviews.delete(review)


def _chosen(caller: Caller, review: str, choice: Choice) -> tuple[WordFile, list[Item]]:
    with caller.reviews() as reviews:
        if (status := reviews.row(review).status) != "done":
            raise Conflict(f"There is no redline, because the review is not done: its status is “{status}”.")
        file = WordFile(reviews.submission(review).name, reviews.file(review))
        items = list(reviews.items(review, choice.findings).values())
    items.sort(key=lambda each: (SEVERITIES.index(each.finding.severity), each.finding.span))
    return file, [each for each in items if choice.findings is not None or each.decision.action != "dismiss"]
