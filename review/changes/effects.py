"""What moved in a change, and in whose favour: figures, duties, rights, and the words that weaken them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple

from rapidfuzz.distance import Indel

from docx_ops import Replace
from review.changes.certainty import is_certain
from review.changes.change import Change
from review.changes.passage import ACTORS, MARKED, NEAR, PARTY, TERMS, Passage, Sum
from review.changes.senses import likely_sense, payer_and_payee
from review.changes.versions import touches
from review.contract.figures import Figure
from review.deal import Deal
from review.deal.statements import Actor, Hit
from review.language.script import is_chinese
from review.language.wording import Phrase, phrase
from review.playbook.judging import DAYS_IN

Bearing = Literal["harm", "gain", "unknown"]
_HOLDERS: dict[Actor, tuple[str, ...]] = {"us": ("us",), "them": ("them",), "both": ("us", "them"), "unstated": ()}
# What a figure may measure. True: more of it is good for whoever it belongs to.
_MATTERS = {"time": True, "notice": False, "payment": False, "share": True, "warranty": True}
_QUALIFIERS = (  # a cue, and what is said when its words come (under its own name) or go
    ("limit", "limit"), ("limit", "limit_lost"), ("discretion", "discretion"), ("discretion", "discretion_lost"),
    ("consent", "consent_lost"), ("formality", "formality_lost"), ("free", "free_lost"),
)  # fmt: skip
_FEW_HAN = 8
_MOST_PAIRED, _SAME_PLACE = 30, 0.65  # figures; the likeness of the words around two


class Effect(NamedTuple):
    bearing: Bearing
    said: Phrase


@dataclass(frozen=True, slots=True)
class Effects:
    """With `only_figures`, nothing else in the sentences has changed. `figures` are old and new ones.

    `is_certain`: no figure that moved can be read another way. `now_mutual`: one side's term now binds both.
    """

    listed: tuple[Effect, ...]
    figures: tuple[tuple[Figure, Figure], ...]
    only_figures: bool
    is_certain: bool
    now_mutual: bool
    is_small: bool  # figures alone, or a few words and no figure: nothing else can hide in it

    def bearing(self, bearing: Bearing) -> list[Phrase]:
        return [each.said for each in self.listed if each.bearing == bearing]


def effects_of(change: Change, before: Deal, after: Deal) -> Effects:
    old, new = Passage(before, change.old), Passage(after, change.new)
    pairs = [(a, b) for a, b in _paired(old, new) if _size(a.figure) != _size(b.figure)]
    only_figures = bool(pairs) and old.frame == new.frame and old.dates == new.dates and _in_figures(change, new)
    listed = [_figure_moved(old, a, new, b) for a, b in pairs]
    gone, come = (tuple(each for each in a.dates if each not in b.dates) for a, b in ((old, new), (new, old)))
    if old.dates != new.dates and old.dates and new.dates:
        listed.append(Effect("unknown", phrase("changes.figure", old=gone or old.dates, new=come or new.dates)))
    if after.us and before.us:
        listed += [*_terms_moved(old, new), *_qualified(old, new)]
    changed = "".join(words for swap in change.swaps for words in swap)
    is_a_touch = len(changed) <= (_FEW_HAN if is_chinese(changed) else NEAR)  # a rewrite has many reasons
    if is_a_touch and old.frame and new.frame and old.denials != new.denials:
        listed.append(Effect("unknown", phrase("changes.negation")))
    if old.parties != new.parties and PARTY.sub("", old.frame) == PARTY.sub("", new.frame):
        listed.append(Effect("unknown", phrase("changes.party")))
    figures, is_inferred = tuple((a.figure, b.figure) for a, b in pairs), not all(new.sense(b) for _, b in pairs)
    is_sure = all(is_certain(old, a, new, b) for a, b in pairs)
    is_small = (only_figures and (is_sure or is_inferred)) or (is_a_touch and not pairs and change.kind == "reworded")
    now_mutual = new.named == {"both"} and bool(old.named - {"both"})
    return Effects(tuple(dict.fromkeys(listed)), figures, only_figures, is_sure, now_mutual, is_small)


def _in_figures(change: Change, new: Passage) -> bool:
    """Whether each hunk lies in a figure: marking reads two names of one side, or "a" and "each" party, alike."""
    places = [each.span for each in change.undo if isinstance(each, Replace)]
    return bool(places) and all(any(touches(place, each.hit.span) for each in new.sums) for place in places)


def _paired(old: Passage, new: Passage) -> Iterator[tuple[Sum, Sum]]:
    """In order where nothing else has changed, and else each with the one that stands among the same words."""
    if old.frame == new.frame and len(old.sums) == len(new.sums):
        yield from zip(old.sums, new.sums, strict=True)
        return
    alike = [
        (-_likeness(a.hit, b.hit), m, n)
        for m, a in enumerate(old.sums[:_MOST_PAIRED])
        for n, b in enumerate(new.sums[:_MOST_PAIRED])
        if a.figure.kind == b.figure.kind
    ]
    pairs: dict[int, int] = {}
    for likeness, m, n in sorted(alike):
        if -likeness >= _SAME_PLACE and m not in pairs and n not in pairs.values():
            pairs[m] = n
    yield from ((old.sums[m], new.sums[n]) for m, n in sorted(pairs.items()))


def _likeness(*hits: Hit) -> float:
    before = (MARKED.sub(r"\1", each.statement.text[: each.start])[-NEAR // 2 :] for each in hits)
    after = (MARKED.sub(r"\1", each.statement.text[each.end :])[: NEAR // 2] for each in hits)
    return (Indel.normalized_similarity(*before) + Indel.normalized_similarity(*after)) / 2


def _size(figure: Figure) -> tuple[Decimal, str | None]:
    days = DAYS_IN.get(figure.unit or "")
    return (figure.value * days, "day") if days else (figure.value, figure.unit or figure.currency)


def _figure_moved(old: Passage, was: Sum, new: Passage, now: Sum) -> Effect:
    (before, unit), (after, new_unit) = _size(was.figure), _size(now.figure)
    words = {"old": old.words(was.hit), "new": new.words(now.hit)}
    earlier, sense = (side.sense(each) or likely_sense(side, each) for side, each in ((old, was), (new, now)))
    if not (new.deal.us and unit == new_unit and sense and sense == earlier):
        return Effect("unknown", phrase("changes.figure", **words))
    (matter, who), is_more = sense, after > before
    helps_us = (is_more == _MATTERS[matter]) == (who == "us")
    said = phrase(f"changes.{'more' if is_more else 'less'}_{matter}", who=phrase(f"changes.{who}"), **words)
    return Effect("gain" if helps_us else "harm", said)


def _terms_moved(old: Passage, new: Passage) -> Iterator[Effect]:
    """A duty or right that came or went. One that did so for both sides alike favours neither."""
    found = [old.terms, new.terms]
    was, now = (Counter((term, who) for term, actor, _ in side for who in _HOLDERS[actor]) for side in found)
    for term, is_good in TERMS.items():
        moved = {who: now[term, who] - was[term, who] for who in ("us", "them")}
        is_mutual = moved["us"] == moved["them"]
        for who, count in [("both", moved["us"])] if is_mutual else moved.items():
            if count:
                reading, other = (new, old) if count > 0 else (old, new)
                hits = [hit for name, actor, hit in found[count > 0] if name == term and actor in (who, "both")]
                hits = hits or [hit for name, _, hit in found[count > 0] if name == term]
                known = {other.onward(hit) for _, _, hit in found[count < 0]}
                quote = next((each for each in map(reading.onward, hits) if each not in known), reading.onward(hits[0]))
                helps_us = ((count > 0) == is_good) == (who == "us")
                said = phrase(
                    f"changes.{term}_{'added' if count > 0 else 'lost'}", who=phrase(f"changes.{who}"), quote=quote
                )
                yield Effect("unknown" if is_mutual else "gain" if helps_us else "harm", said)


def _qualified(old: Passage, new: Passage) -> Iterator[Effect]:
    """Words that hollow out a duty or a right, take a decision from one side, or safeguard it, as they come or go."""
    for kind, key in _QUALIFIERS:
        cue, is_added = getattr(new.cues, f"change_{kind}"), key == kind
        reading, other = (new, old) if is_added else (old, new)
        known = Counter(other.words(each).lower() for each in other.saying(cue))
        is_reworded = known and kind in ("consent", "free")
        is_with_its_sentence = not other.statements and key != "discretion"
        for hit in () if is_reworded or is_with_its_sentence else reading.saying(cue):
            known[reading.words(hit).lower()] -= 1
            if known[reading.words(hit).lower()] < 0:
                said = phrase(f"changes.{key}", words=reading.words(hit))
                helps_us = _helps_us(kind, reading, hit)
                yield Effect("unknown" if helps_us is None else "gain" if helps_us == is_added else "harm", said)


def _helps_us(kind: str, reading: Passage, hit: Hit) -> bool | None:
    """Whether we are better off with these words than without."""
    term, actor, _ = reading.governing(hit) or ("", "unstated", hit)
    if kind == "discretion":
        named = PARTY.findall(hit.statement.text, max(0, hit.start - NEAR // 2), hit.start)
        actor = ACTORS[named[-1]] if named and actor == "unstated" else actor
    if kind == "free" and actor == "unstated":
        actor = payer_and_payee(reading.deal)[1] or actor
    is_unclear = kind in ("limit", "free") and term in ("prohibition", "exemption")
    if actor not in ("us", "them") or is_unclear or kind == "formality":
        return None
    helps_actor = term == "duty" if kind == "limit" else term == "right" if kind == "free" else kind == "discretion"
    return helps_actor == (actor == "us")
