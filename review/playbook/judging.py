"""Decides whether a contract meets a rule, and which sentences fall short."""

from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from review.contract.figures import Figure
from review.deal import Deal
from review.deal.classifier import classify
from review.deal.provisions import BY_WORDS, is_about, statements_of
from review.deal.statements import Hit, Statement
from review.language.script import is_chinese, squeezed
from review.playbook.placing import Body
from review.playbook.schema import GROUPS, PLACEHOLDER, About, Limit, Position, Rule
from review.playbook.vocabulary import Vocabulary

Status = Literal["met", "fallback", "not-met", "not-applicable", "needs-model"]
DAYS_IN = {
    "day": Decimal(1),
    "working day": Decimal("1.4"),
    "week": Decimal(7),
    "month": Decimal(30),
    "year": Decimal(360),
}
_MANY = Decimal(100)  # nobody writes a year as 360 days
_SURE = 0.5  # the classifier's score
_SHORTEST_PASSAGE = 6  # characters


@dataclass(frozen=True, slots=True)
class Breach:
    """With no `hit`, something is absent. `wanted` is the limit, in the figure's own unit or else in `unit`."""

    hit: Hit | None
    figure: Figure | None = None
    wanted: Decimal | None = None
    unit: str | None = None


@dataclass(frozen=True, slots=True)
class Verdict:
    """`breaches` has those of the preferred position, and of each fallback down to the one that is held."""

    status: Status
    evidence: Hit | None = None
    breaches: tuple[tuple[Breach, ...], ...] = ()
    is_unacceptable: bool = False


def as_said(number: Decimal, measure: str) -> tuple[Decimal, str]:
    """A lawyer writes ten years, and not 120 months."""
    is_in_years = measure == "months" and number > 12 and not number % 12
    return (number / 12, "years") if is_in_years else (number, measure)


class Judge:
    def __init__(
        self, deal: Deal, approved: tuple[str, ...] = (), drafted: tuple[str, ...] = (), *, is_a_trial: bool = False
    ) -> None:
        """Sentences that the playbook itself has `drafted` are approved too, once they are in the contract.

        In a trial of a rule's example, its wording goes in however unsure it is.
        """
        self.deal, self._statements, self.is_a_trial = deal, deal.statements, is_a_trial
        self.vocabulary, self._squeezed = Vocabulary(deal), squeezed(deal.text.lower)
        self.body = Body(deal)
        self.is_ancillary = not is_a_trial and bool(deal.cues.ancillary_title.search(deal.title.partition("\n")[0]))
        passages = (
            self.vocabulary.filled(each, deal.language) or PLACEHOLDER.sub("", each) for each in (*approved, *drafted)
        )
        self._approved = "|".join(squeezed(each) for each in passages)
        self._provisions: dict[str, dict[Statement, float]] = {}

    def verdict(self, rule: Rule) -> Verdict:
        if not self.applies(rule):
            return Verdict("not-applicable")
        if rule.preferred is None:
            return Verdict("needs-model")
        judges_sentences = rule.about is not None or bool(rule.preferred.conditions - {"says", "mentions"})
        hits = self._about(rule, rule.about or About()) if judges_sentences else []
        is_wanted = rule.required or rule.preferred.present or not judges_sentences
        if not hits and not (is_wanted or rule.preferred.present is False):
            return Verdict("not-applicable")
        open_hits = [each for each in hits if not self.is_approved(each.statement)]
        if len(open_hits) > 1:  # where a point is made once, it is made under its own heading
            headed = {each for each, score in self.of_kinds(rule.provision).items() if score != BY_WORDS}
            open_hits.sort(
                key=lambda each: (
                    each.statement not in headed,
                    bool(self.deal.cues.means_word.search(each.statement.text)),
                )
            )
        evidence = next(iter(self._said(rule.preferred) or hits), None)
        if hits and not open_hits:
            return Verdict("met", evidence)
        breaches: list[tuple[Breach, ...]] = []
        for position in (rule.preferred, *rule.fallbacks):
            found = () if self._holds_wording(rule, position) else self._breaches(rule, position, open_hits)
            if not found:
                return Verdict("fallback" if breaches else "met", evidence, tuple(breaches))
            if not (found[0].hit or self._could_be_missing(rule)):
                return Verdict("not-applicable")
            breaches.append(found)
        return Verdict("not-met", breaches[0][0].hit, tuple(breaches), self._is_unacceptable(rule, open_hits))

    def _could_be_missing(self, rule: Rule) -> bool:
        """An addendum or a letter of intent lacks only what its title promises."""
        is_promised = rule.only_if and any(is_about(self.deal, each) for each in rule.provision)
        return bool(is_promised) or (self.deal.is_whole and not self.is_ancillary)

    def holds(self, text: str) -> bool:
        return squeezed(text) in self._squeezed

    def of_kinds(self, kinds: tuple[str, ...]) -> dict[Statement, float]:
        for kind in set(kinds) - self._provisions.keys():
            self._provisions[kind] = statements_of(self.deal, self._statements, kind)
        return {statement: score for kind in kinds for statement, score in self._provisions[kind].items()}

    def applies(self, rule: Rule) -> bool:
        deal = self.deal
        role = deal.us.role if deal.us else None
        ours = {"recipient", "discloser", "mutual"} if role == "mutual" else {role}
        protected = {role for each in rule.protects for role in GROUPS.get(each, (each,))}
        is_ours = "both sides" in rule.protects or (deal.us and ("either side" in rule.protects or ours & protected))
        # Phrases in one language would find everything missing from a contract in another.
        wanted = rule.preferred.phrases if rule.preferred else ()
        wanted = wanted or (rule.about.says + rule.about.mentions if rule.about else ())
        can_read = not wanted or any(is_chinese(each) == (deal.language == "zh") for each in wanted)
        return bool(
            is_ours
            and can_read
            and (rule.title.everywhere or rule.title.has(deal.language))
            and (rule.law is None or deal.is_under(rule.law))
            and (not rule.types or deal.type in rule.types)
            and (not rule.only_if or self._statements.mention(rule.only_if))
            and not self._statements.saying(rule.not_if)
        )

    def _about(self, rule: Rule, about: About) -> list[Hit]:
        statements = self._statements
        if about.says or about.mentions:
            by_sentence = {
                each.statement: each
                for each in (*statements.mentioning(about.mentions), *statements.saying(about.says))
            }
            by_sentence = {
                each: replace(Hit.of(each), is_guessed=True) for each in self._classified(about.or_provision)
            } | by_sentence
            hits = sorted(by_sentence.values(), key=lambda each: each.statement.number)
        else:
            hits = [Hit.of(each) for each in sorted(self.of_kinds(rule.provision), key=lambda each: each.number)]
        if hits and about.in_:
            inside = self.of_kinds(about.in_)
            hits = [each for each in hits if each.statement in inside]
        if hits and about.with_:
            having = statements.having(about.with_, (each.statement for each in hits))
            hits = [each for each in hits if each.statement in having]
        if hits and about.not_with:
            having = statements.having(about.not_with, (each.statement for each in hits))
            hits = [each for each in hits if each.statement not in having]
        if hits and about.unless:
            nearby = (each for at in {hit.span.paragraph for hit in hits} for each in statements.within(at, at))
            excused = {each.span.paragraph for each in statements.having(about.unless, nearby)}
            hits = [each for each in hits if each.statement.span.paragraph not in excused]
        return [each for each in hits if not about.by or statements.actor(each) in about.by]

    def _classified(self, kinds: tuple[str, ...]) -> list[Statement]:
        found = (
            each.span for each in (classify(self.deal) if kinds else ()) if each.kind in kinds and each.score >= _SURE
        )
        return [
            each
            for span in found
            for each in self._statements.within(span.paragraph, span.paragraph)
            if each.span.overlaps(span)
        ]

    def _said(self, position: Position) -> list[Hit]:
        hits = [*self._statements.saying(position.says), *self._statements.mentioning(position.mentions)]
        return [each for each in hits if not position.by or self._statements.actor(each) in position.by]

    def _breaches(self, rule: Rule, position: Position, hits: list[Hit]) -> tuple[Breach, ...]:
        if not position.conditions:  # a fallback that is only its wording
            return tuple(map(Breach, hits)) or (Breach(None),)
        is_said = bool(self._said(position)) or (
            not (hits or position.by) and self._statements.is_headed(position.mentions)
        )
        if is_said and not hits:
            return ()
        if not hits:
            return () if position.present is False else (Breach(None),)
        found = [
            each for name, limit in position.limits.items() for hit in hits if (each := self._beyond(hit, name, limit))
        ]
        is_lacking = bool(position.phrases) and not (is_said or self.deal.is_a_cover)
        is_lopsided = position.mutual is not None and self._is_mutual(rule, hits) != position.mutual
        found += [
            Breach(hit)
            for n, hit in enumerate(hits)
            if position.present is False
            or (n == 0 and (is_lacking or is_lopsided))
            or (position.capped is not None and self._is_capped(hit) != position.capped)
            or (position.owed_by and self._statements.actor(hit) not in (*position.owed_by, "unstated"))
        ]
        return tuple(found)

    def _is_unacceptable(self, rule: Rule, hits: list[Hit]) -> bool:
        """Some one sentence answers the whole description. One with no figure breaks no limit, and reaches none."""
        if (position := rule.unacceptable) is None:
            return False
        if not hits or position.present is False:
            return not hits and position.present is False
        return any(
            not self._breaches(rule, position, [hit]) and all(self._measure(hit, name) for name in position.limits)
            for hit in hits
        )

    def _measure(self, hit: Hit, name: str) -> tuple[Figure, Decimal] | None:
        """The figure that a limit speaks of, and what one of the figure's units is worth in the limit's."""
        statements, unit = self._statements, name.removesuffix("s").removeprefix("percent_a_")
        figure = statements.figure(hit, "amount" if name == "amount" else "percent" if "percent" in name else "period")
        if figure is None or name == "amount":
            return (figure, Decimal(1)) if figure else None
        if figure.kind == "period":
            return figure, DAYS_IN[figure.unit or "day"] / DAYS_IN[unit]
        accrual = statements.accrual_days(hit, figure)
        if name == "percent":
            return None if accrual else (figure, Decimal(1))
        return (figure, DAYS_IN[unit] / accrual) if accrual else None

    def _beyond(self, hit: Hit, name: str, limit: Limit) -> Breach | None:
        if (measure := self._measure(hit, name)) is None or limit.allows(round(measure[0].value * measure[1], 6)):
            return None
        figure, wanted = measure[0], round(limit.number / measure[1], 6).normalize()
        if not limit.relation.startswith("at "):
            return Breach(hit, figure)
        number, unit = as_said(limit.number, name)
        if figure.kind == "period" and (wanted % 1 or wanted > max(_MANY, number)):
            return Breach(hit, figure, number, unit.removesuffix("s"))
        rounding = "ROUND_DOWN" if limit.relation == "at most" else "ROUND_UP"
        return Breach(hit, figure, wanted.quantize(Decimal("0.01"), rounding) or wanted)

    def _is_mutual(self, rule: Rule, hits: list[Hit]) -> bool:
        everyone = (
            self._about(rule, rule.about.model_copy(update={"by": (), "unless": (), "with_": ()}))
            if rule.about
            else hits
        )
        actors = set(map(self._statements.actor, everyone))
        return "both" in actors or ("us" in actors) == ("them" in actors)

    def _is_capped(self, hit: Hit) -> bool:
        """By its own paragraph, or by a cap on all that the same party may owe."""
        statements, cues, index = self._statements, self.deal.cues, hit.statement.span.paragraph
        payers = (statements.actor(hit), "both", "unstated")
        caps = (
            Hit(each, 0, found.end())
            for each in statements.within(index, index)
            if (found := cues.cap.search(each.text))
        )
        if any(each.statement == hit.statement or statements.actor(each) in payers for each in caps):
            return True
        overall = statements.mentioning(cues.listed("facts").get("overall_cap", ()))
        return any(statements.actor(each) in payers for each in overall)

    def is_approved(self, statement: Statement) -> bool:
        words = squeezed(self.deal.text.of(statement.span)) if self._approved else ""
        return len(words) >= _SHORTEST_PASSAGE and words in self._approved

    def _holds_wording(self, rule: Rule, position: Position) -> bool:
        """A sentence that we asked for settles its rule, in whatever words the fault still stands beside it."""
        wording = position.wording or (rule.wording if position is rule.preferred else None)
        if wording is None or wording.add is None or (position.limits and not wording.keep_figure):
            return False
        texts = (self.vocabulary.filled(text, language) for language, text in wording.add.texts)
        return any(text and self.holds(text.removeprefix("但")) for text in texts)
