"""The routes of /api/v1 for questions, conversations, and the queue for colleagues."""

from collections.abc import Iterator
from datetime import datetime
from queue import Empty, SimpleQueue
from threading import BoundedSemaphore, Thread
from typing import Annotated

import pydantic
from werkzeug.exceptions import TooManyRequests

from addin_server.bodies import Request
from addin_server.jobs.worker import report
from addin_server.law.answers import AnswerEvent, AnswerObject, Question, Typed, headings_in
from addin_server.law.asking import Asking
from addin_server.law.memos import memo_of
from addin_server.objects import Object
from addin_server.reviews.exports import WordFile
from addin_server.store.questions import Referral, Title
from addin_server.translating import translated
from addin_server.web.caller import Caller, open_contract
from addin_server.web.routing import route
from docx_ops import ZhupiError
from docx_ops.errors import reason_for
from review.assistant.conversation import Fact, Profile
from review.assistant.excerpts import OpenContract

MAX_ANSWERING = 16  # each holds one of the server's threads
_ANSWERING = BoundedSemaphore(MAX_ANSWERING)
_PULSE_SECONDS = 1
_MOST_LISTED = 200
_Short = Annotated[str, pydantic.StringConstraints(strip_whitespace=True, max_length=100)]


class Rating(Request):
    helpful: bool | None


class StandingFacts(Request):
    company: _Short = ""
    city: _Short = ""
    role: _Short = ""


class ReferralRequest(Request):
    """By default, as it was typed."""

    question: Typed | None = None


class ColleagueAnswer(Request):
    """One that is `reusable` is given, without personal details, to whoever asks the same."""

    answer: Typed
    reusable: bool = True


class ReferralObject(Object):
    id: str
    created: datetime
    asker: str
    question: str
    answer: str | None
    answerer: str | None
    reusable: bool
    is_mine: bool

    @staticmethod
    def of(referral: Referral, user: str) -> "ReferralObject":
        return ReferralObject(
            **dict(referral), reusable=bool(referral.reply), is_mine=user in (referral.asker, referral.answerer)
        )


class Referrals(Object):
    referrals: list[ReferralObject]


class Titles(Object):
    conversations: list[Title]


class TurnObject(Object):
    """`matter` is the question with what it followed up."""

    question: str
    matter: str
    answer: AnswerObject
    helpful: bool | None
    referral: ReferralObject | None


class ConversationObject(Title):
    """The `summary` is of the turns before these, and the `facts` are of all."""

    summary: str
    facts: list[Fact]
    turns: list[TurnObject]


@route("POST", "/answers", 201)
def answer_question(caller: Caller, body: Question) -> AnswerObject:
    """Answer a legal question from the library."""
    asking = _admitted(caller, body)
    try:
        return asking.answer()
    finally:
        _ANSWERING.release()


@route("POST", "/answers/stream")
def stream_answer(caller: Caller, body: Question) -> Iterator[AnswerEvent | None]:
    """The same, as JSON Lines while it is written. Skip empty lines. Hanging up stops the model."""
    asking, events = _admitted(caller, body), SimpleQueue[AnswerEvent]()
    language = asking.inquiry.language

    def work() -> None:
        try:
            answer = asking.answer(lambda each: events.put(AnswerEvent(type="statement", statement=each)))
            events.put(AnswerEvent(type="answer", answer=answer))
        except Exception as error:
            if not isinstance(error, ZhupiError):
                report(error)
            events.put(AnswerEvent(type="error", error=translated(reason_for(error), language)))
        finally:
            _ANSWERING.release()

    def told() -> Iterator[AnswerEvent | None]:
        event: AnswerEvent | None = None
        try:
            yield AnswerEvent(
                type="start", conversation=asking.thread.id, language=language, headings=headings_in(language)
            )
            while event is None or event.type == "statement":
                try:
                    yield (event := events.get(timeout=_PULSE_SECONDS))
                except Empty:
                    yield None  # only writing shows that the reader has gone
        finally:
            asking.stop.set()

    Thread(target=work, daemon=True).start()
    return told()


@route("GET", "/conversations")
def list_conversations(caller: Caller) -> Titles:
    """Your latest conversations."""
    with caller.questions() as kept:
        return Titles(conversations=kept.titles()[:_MOST_LISTED])


@route("GET", "/conversations/<conversation>")
def get_conversation(caller: Caller, conversation: str) -> ConversationObject:
    """Its last turns, its summary and its facts."""
    with caller.questions() as kept:
        thread, turns = kept.threads.get(conversation), list[TurnObject]()
        for each in thread.exchanges:
            referral = kept.referrals.find(each.referral or "")
            sent = ReferralObject.of(referral, kept.user_name) if referral else None
            turns.append(
                TurnObject(
                    question=each.question, matter=each.matter, answer=each.answer, helpful=each.helpful, referral=sent
                )
            )
    return ConversationObject(**dict(thread), summary=thread.state.summary, facts=list(thread.state.facts), turns=turns)


@route("GET", "/conversations/<conversation>/memo")
def export_memo(caller: Caller, conversation: str) -> WordFile:
    """The conversation as a Word memo, with its citations and calculations."""
    with caller.questions() as kept:
        return memo_of(kept, kept.threads.get(conversation))


@route("DELETE", "/conversations/<conversation>", 204)
def delete_conversation(caller: Caller, conversation: str) -> None:
    """Delete a conversation, with its votes and cached answers."""
    with caller.questions(write=True) as kept:
        kept.delete(conversation)


@route("PUT", "/conversations/<conversation>/turns/<turn>/rating", 204)
def rate_answer(caller: Caller, conversation: str, turn: str, body: Rating) -> None:
    """Say whether an answer helped. That moves its articles up or down for like questions in your organisation."""
    with caller.questions(write=True) as kept:
        kept.rate(conversation, turn, body.helpful)


@route("POST", "/conversations/<conversation>/turns/<turn>/referral", 201)
def refer_question(caller: Caller, conversation: str, turn: str, body: ReferralRequest) -> ReferralObject:
    """Put a question in the queue, where all of your organisation can read it."""
    with caller.questions(write=True) as kept:
        return ReferralObject.of(kept.refer(conversation, turn, body.question), kept.user_name)


@route("GET", "/referrals")
def list_referrals(caller: Caller) -> Referrals:
    """The questions that wait for a colleague, and then those that were answered."""
    with caller.questions() as kept:
        user = kept.user_name
        return Referrals(referrals=[ReferralObject.of(each, user) for each in kept.queue()])


@route("PUT", "/referrals/<referral>/answer")
def answer_referral(caller: Caller, referral: str, body: ColleagueAnswer) -> ReferralObject:
    """Answer a colleague's question, or change your own answer."""
    with caller.questions(write=True) as kept:
        return ReferralObject.of(kept.reply_to(referral, body.answer, is_reusable=body.reusable), kept.user_name)


@route("DELETE", "/referrals/<referral>", 204)
def delete_referral(caller: Caller, referral: str) -> None:
    """Delete a question that you asked or answered, with its answer."""
    with caller.questions(write=True) as kept:
        kept.withdraw(referral)


@route("GET", "/profile")
def get_profile(caller: Caller) -> StandingFacts:
    """The facts about you that carry over from one conversation to the next."""
    with caller.questions() as kept:
        return StandingFacts.model_validate(kept.profile(), from_attributes=True)


@route("PUT", "/profile")
def set_profile(caller: Caller, body: StandingFacts) -> StandingFacts:
    """Replace them."""
    with caller.questions(write=True) as kept:
        kept.set_profile(Profile(**dict(body)))
    return body


def _admitted(caller: Caller, question: Question) -> Asking:
    """Whoever is given it releases its place."""

    def contract_of(review: str | None) -> tuple[OpenContract | None, bool]:
        if review is None:
            return None, True
        with caller.reviews() as reviews:
            depth = reviews.submission(review).choices.depth
        return open_contract(caller, review), depth != "off"

    if not _ANSWERING.acquire(blocking=False):
        raise TooManyRequests(f"The limit of {MAX_ANSWERING} questions are being answered. Try again in a moment.")
    try:
        return Asking(caller.store, caller.owner, caller.settings, question, contract_of)
    except BaseException:
        _ANSWERING.release()
        raise
