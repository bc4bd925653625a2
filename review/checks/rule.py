"""How a check is written: a function from a `Contract`, or a `Deal`, to its `Problem`s."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256

from docx_ops import Edit, Span
from review.checks.bilingual import echoes, problems_of
from review.contract.places import place_of
from review.deal import Deal
from review.deal.mirroring import in_both_languages
from review.findings import Citation, Finding, Severity
from review.language.wording import Argument, Phrase, all_of, has_wording, phrase, shortened
from review.law import as_of, citation_phrases

Details = Mapping[str, Argument]
_PLACES_NAMED = 5


@dataclass(frozen=True, slots=True)
class Problem:
    """`kind` names the sentence in the check's messages.

    Besides `details`, the sentence may use {quote} and {here}, and {other} and {there} for the first related span.
    Problems with one `subject` are one finding; without a subject, those of one kind with the same words are.
    Something `absent` has no quotation. What is `private` helps only us, so the other side is not told.
    """

    kind: str
    span: Span
    related: tuple[Span, ...] = ()
    details: Details = field(default_factory=dict)
    fix: tuple[Edit, ...] = ()
    subject: str | None = None
    severity: Severity | None = None
    basis: tuple[Citation, ...] = ()
    absent: bool = False
    private: bool = False


Check = Callable[[Deal], Iterable[Problem]]


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    severity: Severity
    checks: list[Check]

    def review(self, contract: Deal) -> Iterator[Finding]:
        quote = contract.document.quote
        groups: dict[str, list[Problem]] = {}
        found = [each for check in self.checks for each in problems_of(contract, self.name, check)]
        echoed = {first: found[n] for n, first in echoes(contract, found).items()}
        seconds, again = set(map(id, echoed.values())), defaultdict[str, list[Problem]](list)
        for n, problem in enumerate(found):
            if id(problem) not in seconds:
                words = (" ".join(quote(each).split()) for each in (problem.span, *problem.related[:1]))
                subject = problem.subject or "|".join([problem.kind, *words])
                groups.setdefault(subject, []).append(problem)
                again[subject] += [echoed[n]] if n in echoed else []
        for subject, problems in groups.items():
            finding = self._finding(contract, subject, problems, again[subject])
            yield in_both_languages(contract, finding).traced_to(contract.document)

    def _closing(self, problem: Problem, name: str) -> Phrase:
        """The advice or request of this kind of problem, or else the check's, or else that of any legal limit."""
        keys = (f"{self.name}.{problem.kind}_{name}", f"{self.name}.{name}")
        return phrase(next(filter(has_wording, keys), f"citations.{name}"))

    def _finding(self, contract: Deal, subject: str, problems: list[Problem], again: list[Problem]) -> Finding:
        """`again` are the same problems in a bilingual contract's other version."""
        first, quote = problems[0], contract.document.quote
        place = place_of(contract, first.span)
        arguments: dict[str, Argument] = {"quote": shortened(quote(first.span)), "here": place}
        if first.related:
            there = place_of(contract, first.related[0])
            arguments |= {
                "other": shortened(quote(first.related[0])),
                "there": there if there != place else phrase("places.same"),
            }
        repeats = tuple(dict.fromkeys(each.span for each in problems[1:] if each.span != first.span))
        facts = [Phrase(f"{self.name}.{first.kind}", tuple({**arguments, **first.details}.items()))]
        if repeats:
            places = tuple(dict.fromkeys(place_of(contract, each) for each in repeats[:50]))
            key = "repeat" if len(repeats) == 1 else "repeats" if len(places) <= _PLACES_NAMED else "many_repeats"
            named = places[:_PLACES_NAMED] if key == "many_repeats" else all_of(places)
            facts.append(phrase(f"general.{key}", count=len(repeats), places=named))
        if again:
            facts.append(phrase("bilingual.in_both"))
        if articles := [each for each in first.basis if each.article and each.status != "not-in-library"]:
            facts.append(phrase("citations.basis", articles=citation_phrases(articles)))
        words = "" if first.absent else " ".join(quote(first.span).split())
        return Finding(
            id=sha256(f"{self.name}|{subject}|{words}".encode()).hexdigest()[:12],
            check=self.name,
            severity=first.severity or self.severity,
            span=first.span,
            quote=None if first.absent else quote(first.span),
            title=phrase(f"{self.name}.title"),
            place=place,
            for_us=(*facts, self._closing(first, "advice")),
            for_them=() if first.private else (*facts, self._closing(first, "request")),
            language=contract.language_at(first.span),
            related=first.related,
            repeats=(*repeats, *(each.span for each in again)),
            edits=tuple(dict.fromkeys(edit for each in (*problems, *again) for edit in each.fix)),
            citations=first.basis,
        )


RULES: dict[str, Rule] = {}


def day_of(deal: Deal) -> datetime.date:
    """The day whose law a contract is judged by."""
    signed = deal.terms.agreement_date
    return signed.value if signed else deal.brief.today


def check(
    name: str,
    severity: Severity,
    *,
    law: str | None = None,
    when: Callable[[Deal], bool] | None = None,
    basis: Citation | tuple[Citation, ...] = (),
) -> Callable[[Check], Check]:
    """Registers a function under a check's name. Several may share one.

    With a `law`, it runs only under that law and `when` the contract is of its kind. A problem then rests on its own
    basis or on this one, as it stood on the contract's day, and is dropped if that was not yet law.
    """

    def register(function: Check) -> Check:
        def under_its_law(deal: Deal) -> Iterator[Problem]:
            for problem in function(deal) if law and deal.is_under(law) and (when is None or when(deal)) else ():
                cited = problem.basis or (basis if isinstance(basis, tuple) else (basis,))
                if in_force := tuple(filter(None, (as_of(each, day_of(deal)) for each in cited))):
                    yield replace(problem, basis=in_force)

        RULES.setdefault(name, Rule(name, severity, [])).checks.append(under_its_law if law else function)
        return function

    return register
