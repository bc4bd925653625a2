"""Keeps what decisions teach, and offers wording that keeps being dismissed for the approved list."""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime

from addin_server.objects import Object
from addin_server.reviews.cards import Item
from addin_server.settings import Settings
from addin_server.store.errors import ConflictError
from addin_server.store.identity import Owner
from addin_server.store.lessons import Offer, StoredLesson, offers_in
from addin_server.store.playbooks import Playbooks, StoredPlaybook
from addin_server.store.store import Store
from review.deal import Deal
from review.deep.learning import Learner, as_approved
from review.deep.lessons import Lesson
from review.language.script import squeezed
from review.playbook import parse_playbook
from review.playbook.editing import Draft

_FIRST_PLAYBOOK = "name: Our playbook\nextends: built-in\n"
_ON_REQUEST = ("model/rewrite", "model/explanation")


class Learned(Object):
    lessons: list[StoredLesson]
    offers: list[Offer]


def teaching(item: Item) -> object:
    """What a decision has to teach, if anything. A slip or a breach of the law is no matter of taste."""
    card, decision = item.finding, item.decision
    if card.source == "rule" or card.quote is None or card.check in _ON_REQUEST:
        return None
    return decision.reason if decision.action == "dismiss" else decision.changes


def learn(store: Store, owner: Owner, review: str, items: Iterable[Item], deal: Callable[[], Deal]) -> None:
    """A decision that is taken back takes its lesson with it."""
    items, lessons = list(items), dict[str, Lesson | None]()
    learner = Learner(deal()) if any(map(teaching, items)) else None
    for item in items:
        card, decision, lesson = item.finding, item.decision, None
        if learner and decision.action == "dismiss" and teaching(item):
            lesson = learner.dismissed(card.span, card.title, decision.reason or "")
        elif learner and teaching(item):
            lesson = learner.reworded(card.span, card.title, [each.edit for each in item.changes])
        lessons[card.id] = lesson
    with store.reviews(owner, write=True) as kept:
        document = kept.row(review).document
        for finding, lesson in lessons.items():
            name = kept.digests.of(f"{document} {finding}")[:12]
            kept.lessons.forget(name)
            if lesson:
                said = {each: getattr(lesson, each) for each in ("action", "title", "quote", "answer")}
                kept.lessons.put(
                    review, name, StoredLesson(id=name, created=datetime.now(UTC), document=document, **said)
                )


def learned(store: Store, user: Owner) -> Learned:
    with store.lessons(user) as kept:
        lessons = kept.listed()
    with store.playbooks(user) as shelf:
        playbook = _default(shelf)
    approved = set(map(squeezed, parse_playbook(playbook.text).approved if playbook else ()))
    offers = [each for each in offers_in(lessons) if as_approved(each.quote) and squeezed(each.quote) not in approved]
    return Learned(lessons=lessons, offers=offers)


def approve(store: Store, user: Owner, settings: Settings, lesson: str) -> StoredPlaybook:
    """Into the organisation's default playbook, which is made if there is none."""
    with store.lessons(user) as kept:
        found = kept.get(lesson)
    if found.action != "dismissed" or (wording := as_approved(found.quote)) is None:
        raise ConflictError("Only dismissed wording that names nobody can be approved.")
    with store.playbooks(user, write=True) as shelf:
        if (playbook := _default(shelf)) is None:
            if settings.playbook:
                raise ConflictError(f"The playbook is set in the settings. Add this under its “approved:”: {wording}")
            playbook = shelf.add("Our playbook", _FIRST_PLAYBOOK)
            shelf.set_default(playbook.id, is_default=True)
        draft = Draft(playbook.text)
        draft.approve(list(dict.fromkeys([*parse_playbook(playbook.text).approved, wording])))
        parse_playbook(draft.text)
        return shelf.save(playbook.id, playbook.name, draft.text, playbook.version)


def _default(shelf: Playbooks) -> StoredPlaybook | None:
    return shelf.get(chosen) if (chosen := shelf.default()) else None
