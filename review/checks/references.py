"""References to clauses that are not there, or are not the one named."""

import re
from collections import Counter
from collections.abc import Iterator

from rapidfuzz import fuzz

from docx_ops import Replace
from review.checks.rule import Details, Problem, check
from review.contract import Contract
from review.contract.clauses import Clause
from review.contract.definitions import term_key
from review.contract.outline import Number
from review.contract.places import cite
from review.contract.references import Reference
from review.contract.sequence import after, marker_of
from review.language.markers import ordinals, respell
from review.language.number_words import cardinal
from review.language.prepared import compiled
from review.language.script import fold

_STATUTE_NUMBER = 100  # a bare "Section 365" or "Section 409A" is a statute's
_LONGEST_SUBLIST = 15  # a higher number is a clause's, wherever it stands
_ENDS_A_NAME = compiled(r"(?:[A-Z]\w+|\d) +$")
_HEADING = compiled(r"\.? +[A-Z]\w+(?:[;,]? (?:[A-Z]\w+|of|and)){0,6}\. ")
_SAME_HEADING = {True: 75, False: 55}  # in the Latin alphabet, or in Chinese


@check("reference-broken", "medium")
def clause_that_does_not_exist(contract: Contract) -> Iterator[Problem]:
    own = [each for each in contract.references if _is_ours(contract, each)]
    broken = [each for each in own if not _exists(contract, each)]
    cited = Counter(word for word, _ in {(each.word, each.number) for each in own})
    missed = Counter(word for word, _ in {(each.word, each.number) for each in broken})
    for reference in broken:
        # Where most references miss, they are to another document, or the numbers were lost in conversion.
        if missed[reference.word] < 3 or missed[reference.word] <= cited[reference.word] / 3:
            named = _headed(contract, reference.name) if reference.name else None
            subject = f"{reference.number}{reference.steps}"
            yield (
                _misnamed(contract, reference, named) if named else Problem("missing", reference.span, subject=subject)
            )


def _is_ours(contract: Contract, reference: Reference) -> bool:
    story = contract.document.paragraphs[reference.span.paragraph].story
    if contract.amends_another and "amendment" not in contract.text.after(reference.span, 30):
        return False  # "hereof" in the wording that it puts into the other agreement
    if reference.scope != "unsaid":
        return reference.scope == "own" and contract.is_numbered
    has_only_paragraphs = contract.is_an_annex or contract.is_a_letter_about_another
    leans_on_another = contract.supplements_another or (has_only_paragraphs and reference.word != "paragraph")
    return contract.is_numbered and reference.number[0] < _STATUTE_NUMBER and not leans_on_another and story == "body"


def _exists(contract: Contract, reference: Reference) -> bool:
    outline = contract.outline
    clauses = outline.numbered(reference.number)
    is_a_paragraph = reference.word == "paragraph" and reference.scope != "own"
    if contract.is_ragged and (_is_a_heading(contract, reference) or _follows_a_redaction(contract, reference.number)):
        return True
    if reference.number[0] >= _LONGEST_SUBLIST or is_a_paragraph:
        clauses = clauses or outline.marked(reference.number)
    if any(map(outline.is_redacted, outline.numbered(reference.number[:-1])[:1])):
        return True
    is_inside = any(
        each.first <= reference.span.paragraph <= each.last and not outline.children(each) for each in clauses
    )
    if is_inside and contract.is_ragged:
        return True  # its items lost their numbers in conversion
    found = any(_has_steps(contract, each, reference.steps) for each in clauses)
    if found or _is_run_in(contract, reference.number):
        return True
    return not clauses and outline.has_below(reference.number)


def _is_run_in(contract: Contract, number: Number) -> bool:
    """A high number on a line by itself is a page's."""
    spans = contract.outline.run_in_numbers.get(number, ())
    if len(number) > 1 or number[0] < _LONGEST_SUBLIST:
        return bool(spans)
    return any(each.end > each.start or contract.document.paragraphs[each.paragraph].cell for each in spans)


def _is_a_heading(contract: Contract, reference: Reference) -> bool:
    """Run in after an address or a list, with no full stop before it."""
    line, span = contract.text.paragraphs[reference.span.paragraph], reference.span
    return bool(_ENDS_A_NAME.search(line[max(0, span.start - 30) : span.start]) and _HEADING.match(line, span.end))


def _follows_a_redaction(contract: Contract, number: Number) -> bool:
    return any(contract.outline.has_a_redacted_line(each) for each in contract.outline.numbered(after(number, -1)))


def _has_steps(contract: Contract, clause: Clause, steps: tuple[str, ...]) -> bool:
    """An item may also be run into its clause's text, and a Chinese 款 need not be numbered at all."""
    if not steps:
        return True
    outline = contract.outline
    if any(_has_steps(contract, each, steps[1:]) for each in outline.step(clause, steps[0])):
        return True
    words = outline.text_of(clause)
    if outline.is_redacted(clause):
        return True
    if contract.cues.languages[0] != "zh":
        inline = re.search(rf"(?<![\w)])\(?{re.escape(steps[0])}[).]", words)
        return inline is not None or outline.has_run_in(clause.first, clause.last + 1)
    place = next((place for _, place in ordinals(steps[0])), 0)
    lines = sum(bool(each.strip()) for each in words.split("\n"))
    return not outline.children(clause) and (place <= lines or f"{steps[0]})" in words or f"{place}." in words)


def _alike(name: str, heading: str) -> bool:
    first, second = (term_key(fold(each)).replace("其它", "其他") for each in (name, heading))
    if second == "".join(word[0] for word in first.split()):  # EULA
        return True
    return first in second or second in first or fuzz.token_set_ratio(first, second) >= _SAME_HEADING[first.isascii()]


def _headed(contract: Contract, name: str) -> Clause | None:
    """The one numbered clause with this very heading."""
    found = contract.outline.headed(term_key(fold(name)))
    return found[0] if len(found) == 1 else None


def _misnamed(contract: Contract, reference: Reference, named: Clause) -> Problem:
    details: Details = {"name": reference.name or "", "right": cite(contract.outline.lineage(named))}
    right = _corrected_number(contract, reference, named)
    fix = (Replace(reference.number_span, right),) if right else ()
    return Problem("elsewhere", reference.span, (contract.text.paragraph(named.first),), details, fix)


def _corrected_number(contract: Contract, reference: Reference, named: Clause) -> str | None:
    """Only like for like. Beside a clause with no heading of its own, the name may be a mere description."""
    outline, number = contract.outline, marker_of(named).number
    is_alike = len(number) == len(reference.number) and named in outline.numbered(number) and not reference.steps
    if (
        not is_alike
        or not all(each.heading for each in outline.numbered(reference.number))
        or _is_field(contract, reference)
    ):
        return None
    return respell(contract.text.cased_of(reference.number_span), "I", number)


def _is_field(contract: Contract, reference: Reference) -> bool:
    """Typing over a live cross-reference would cut it off from its clause."""
    return any(each.span.overlaps(reference.number_span) for each in contract.document.cross_references)


@check("reference-broken", "medium")
def paragraph_that_an_annex_lacks(contract: Contract) -> Iterator[Problem]:
    """As in "Paragraph 7 of Schedule 1"."""
    text, outline = contract.text, contract.outline
    mentions = {(each.span.paragraph, each.span.start): each for each in contract.annex_mentions}
    annexes = {fold(each.label or "").lower(): each for each in contract.clauses if each.kind == "annex"}
    for reference in contract.references if not contract.is_ragged else ():
        mention = mentions.get((reference.span.paragraph, reference.span.end + len(" of ")))
        annex = annexes.get(mention.name.lower()) if mention and text.after(reference.span, 4) == " of " else None
        inside = (
            each
            for each in outline.marked(reference.number) + outline.numbered(reference.number)
            if annex and annex.first <= each.first <= annex.last
        )
        if mention and annex and any(each.marker for each in outline.children(annex)) and not any(inside):
            yield Problem("missing", reference.span.to(mention.span))


@check("reference-broken", "medium")
def paragraph_that_a_clause_lacks(contract: Contract) -> Iterator[Problem]:
    """As in "o parágrafo quarto da Cláusula Primeira"."""
    text, outline = contract.text, contract.outline
    for reference in contract.references if "pt" in contract.languages and not contract.is_ragged else ():
        found = contract.cues.paragraph_before.search(text.before(reference.span, 30))
        if found and _is_ours(contract, reference):
            wanted = int(found["number"]) if found["number"].isdecimal() else cardinal([found["number"]])
            inside = (each.marker for clause in outline.numbered(reference.number) for each in outline.children(clause))
            numbers = [each.number[0] for each in inside if each and each.style == "paragraph"]
            if wanted and numbers and wanted > max(numbers):
                yield Problem("missing", reference.span._replace(start=reference.span.start - len(found[0])))


@check("reference-broken", "medium")
def heading_that_is_not_the_one_named(contract: Contract) -> Iterator[Problem]:
    outline = contract.outline
    for reference in contract.references:
        name, targets = reference.name, outline.numbered(reference.number)
        if not name or not targets or not _is_ours(contract, reference) or reference.number in outline.run_in_numbers:
            continue
        family = [each for target in targets[:10] for each in (*outline.lineage(target), *outline.children(target))]
        opening = " ".join(contract.full_text.paragraphs[each.first][:150] for each in targets[:10])
        if any(each.heading and _alike(name, each.heading) for each in family) or term_key(name) in term_key(opening):
            continue
        named, target = _headed(contract, name), targets[0]
        is_only_a_description = term_key(name) in term_key(outline.text_of(target)[:5000]) and not (
            named and name.isascii()
        )
        if is_only_a_description or "[*" in (target.heading or "") or (not target.heading and not name.isascii()):
            continue
        if named and not any(each in targets for each in outline.lineage(named)):
            yield _misnamed(contract, reference, named)
        elif not named and target.heading and not reference.steps:
            yield Problem(
                "heading",
                reference.span,
                (contract.text.paragraph(target.first),),
                {"name": name, "heading": target.heading},
            )


@check("reference-broken", "medium")
def name_that_no_clause_has(contract: Contract) -> Iterator[Problem]:
    text, headings = contract.text, [each.heading for each in contract.clauses if each.heading]
    labels = [each.term for each in contract.definitions if each.kind == "label"]
    for span, found in (
        list(text.find(contract.cues.each("reference_by_name")))[:50]
        if (contract.is_numbered or headings) and not contract.amends_another and not contract.is_ragged
        else ()
    ):
        name = text.cased[slice(*found.span("name"))]
        foreign = contract.cues.foreign_after.match(text.after(span, 60)) or contract.cues.foreign_before.search(
            text.before(span, 30)
        )
        as_headings = (name.upper(), f"{name}. ") if name.isascii() else (name,)
        appears_again = any(
            contract.full_text.cased.count(each) > text.cased_of(span).count(each) for each in as_headings
        )
        if (
            not name[0].islower()
            and not foreign
            and not appears_again
            and not any(_alike(name, each) and 2 * len(each) > len(name) for each in headings + labels)
        ):
            yield Problem("name", span, details={"name": name})


@check("reference-broken", "medium")
def field_that_is_out_of_date(contract: Contract) -> Iterator[Problem]:
    document, text = contract.document, contract.text
    errors = [span for span, _ in text.find(contract.cues.each("word_error"))]
    yield from (Problem("error", span) for span in errors)
    for field in document.cross_references:
        shown = _symbols(document.quote(field.span))
        if not shown or not contract.binds(field.span) or any(each.overlaps(field.span) for each in errors):
            continue
        if field.target is None:
            yield Problem("no_bookmark", field.span, subject="bookmarks")
        elif field.shows_number and (label := document.paragraphs[field.target].label):
            chain = contract.outline.at(field.target)
            own = _symbols(label)
            if own and shown[-len(own) :] != own[-len(shown) :] and chain:
                yield Problem("stale", field.span, (text.paragraph(field.target),), {"right": cite(chain)})


def _symbols(number: str) -> list[str]:
    """The counting parts of "Section 5.2(a)"."""
    counting = r"\d+|\b(?:([a-z])\1?|[ivxl]+)\b|[一二三四五六七八九十百]+"  # after (z) comes (aa), and "of" is a word
    return [each[0] for each in re.finditer(counting, fold(number).lower())]
