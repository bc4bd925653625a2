"""The job itself: review a stored file, and log the findings as they come."""

import time
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace

from addin_server.describing import review_object
from addin_server.jobs.markup import review_markup
from addin_server.jobs.queue import Job
from addin_server.reviews.briefing import briefing_for
from addin_server.reviews.cards import StoredItem, card_of
from addin_server.reviews.exports import WordFile
from addin_server.reviews.models import model_for
from addin_server.reviews.records import Contents, Outcome, Submission
from addin_server.reviews.selections import scope_of
from addin_server.settings import Settings
from docx_ops import Document
from docx_ops.errors import blaming
from docx_ops.files import as_docx, needs_converting
from docx_ops.flat import is_flat
from review import Contract, Finding, Review, review
from review.deal import Deal
from review.language.script import Language
from review.reviewing import deepened, interrupted

_QUIET_SECONDS = 0.15  # between writes, once the first finding is out
_QUIET_PAGE_SECONDS = 0.5


def run(job: Job, settings: Settings) -> None:
    job.steps.begin("read")
    if settings.release:
        with job.holding() as kept:
            kept.tracing(job.review).step([], release=settings.release_name)
    with job.store.reviews(job.owner) as kept:
        submission, uploads = kept.submission(job.review), kept.uploads(job.review)
        earlier, is_markup = kept.decided_before(job.review), kept.is_markup(job.review)
    file = WordFile.of([(name, _converted(job, n, name, data)) for n, (name, data) in enumerate(uploads)])
    document = file.read()
    language = submission.lang or settings.lang or Contract(document).language
    scope = scope_of(document, submission.selection) if submission.selection else None
    contents = Contents.of(document, flat=is_flat(file.data))
    job.steps.begin("brief")
    briefing = briefing_for(job.store, job.owner, settings, submission, document)
    with job.holding() as kept:
        kept.keep(job.review, contents=contents)
        kept.log(job.review, "contents")
    job.steps.begin("changes" if is_markup else "checks")
    if is_markup:
        review_markup(job, settings, submission, document, briefing)
        return
    log = _Log(job, document, language, scope, earlier)
    brief = replace(briefing.brief, scope=scope)
    result = review(document, brief, briefing.playbook, templates=briefing.templates, progress=log.progress)

    def outcome(result: Review) -> Outcome:
        shown = replace(result, findings=tuple(filter(log.is_in_scope, result.findings)))
        return Outcome(result=review_object(submission.name, shown, language), lapsed=briefing.lapsed)

    chosen = submission.model_copy(update={"choices": briefing.choices})
    is_wanted = briefing.choices.depth != "off" and not _awaits_side(chosen, result.contract)
    if is_wanted and (model := model_for(settings, job.store, job.owner, job.review, job.lost)):
        interim = outcome(interrupted(result))
        job.steps.begin("model")
        with job.holding() as kept:
            kept.keep(job.review, submission=chosen, interim=interim)
            kept.log(job.review, "model")
        log.start_model()
        result = deepened(result, model, briefing.playbook, log.progress)
    job.steps.begin("save")
    final = outcome(result)  # it finds the key terms, and all other writers wait while a job holds
    with job.holding() as kept:
        kept.keep(job.review, submission=chosen)
        kept.end(job.review, "done", final)


def _awaits_side(submission: Submission, deal: Deal) -> bool:
    """The user is about to be asked, and a model that read for nobody would be paid twice."""
    return submission.asks_side and not submission.choices.neutral and deal.us is None and bool(deal.sides)


def _converted(job: Job, number: int, name: str, file: bytes) -> bytes:
    """The Word file takes the upload's place, so that exports and questions never convert it again."""
    if not needs_converting(file):
        return file
    job.steps.begin("convert")
    started = written = time.monotonic()

    def progress(done: int, total: int) -> None:
        nonlocal written
        job.advanced.set()
        if done and (done == total or time.monotonic() - written > _QUIET_PAGE_SECONDS):
            written = time.monotonic()
            left = round((written - started) * (total - done) / done, 1)
            with job.holding() as kept:
                kept.log(job.review, "progress", fraction=done / total, seconds_left=left)

    with blaming(name) if number else nullcontext():
        file = as_docx(file, progress)
    job.steps.begin("read")
    with job.holding() as kept:
        kept.put_file(job.review, number, file)
    return file


class _Log:
    def __init__(
        self,
        job: Job,
        document: Document,
        language: Language,
        scope: tuple[int, int] | None,
        earlier: dict[str, StoredItem],
    ) -> None:
        self.job, self.document, self.language, self.scope, self.earlier = job, document, language, scope, earlier
        self.waiting: list[StoredItem] = []
        self.has_found = self.is_with_model = False
        self.started = self.written = time.monotonic()

    def start_model(self) -> None:
        self.is_with_model, self.started = True, time.monotonic()

    def is_in_scope(self, finding: Finding) -> bool:
        first, last = self.scope or (0, len(self.document.paragraphs))
        spans = (self.document.anchor(each) for each in (finding.span, *finding.related, *finding.repeats))
        return any(first <= each.paragraph <= last for each in spans)

    def progress(self, done: int, steps: int, found: Sequence[Finding]) -> None:
        for finding in filter(self.is_in_scope, found):
            card, earlier = card_of(self.document, finding, self.language), self.earlier.get(finding.id)
            self.waiting.append(
                earlier.carried_to(card, self.document) if earlier else StoredItem.of(card, self.document)
            )
        if done == steps - 1 and not self.is_with_model:
            self.job.steps.begin("playbook")
        now = time.monotonic()
        is_awaited = self.waiting and (self.is_with_model or not self.has_found)
        is_due = is_awaited or now - self.written > _QUIET_SECONDS
        if done == steps or (is_due and (self.is_with_model or not self.job.of_a_batch)):  # nobody watches a batch's
            left = round((now - self.started) * (steps - done) / done, 1) if done else None
            with self.job.holding() as kept:
                kept.add_items(self.job.review, self.waiting)
                kept.log(self.job.review, "progress", fraction=done / steps, seconds_left=left)
            self.has_found |= bool(self.waiting)
            self.waiting, self.written = [], time.monotonic()
