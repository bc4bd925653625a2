"""A party's name spelled two ways, and parties that the contract does not have."""

import re
from collections import Counter
from collections.abc import Iterator

from rapidfuzz.distance import Levenshtein

from docx_ops import Replace, Span
from review.checks.rule import Problem, check
from review.contract import Contract
from review.contract.parties import Company
from review.language.prepared import compiled
from review.language.script import fold, is_chinese, level
from review.language.wording import all_of

_SAME_FORM = {"incorporated": "inc", "corporation": "corp", "limited": "ltd", "co ltd": "ltd", "corporation ltd": "ltd"}
_MOST_SLIPS = 3  # a word that is used more often than this is the contract's habit
_OPENING = 3000  # characters within which the principals are named
_QUALIFIED = compiled(r"(?:\b(?!The |O |A )[A-Z][\w-]*|\b(?:such|an?|each|any|said|no|that|['’]s)) $")


def _plain(name: str) -> str:
    """Capitals are often typed without their accents."""
    letters = re.sub(r"[.,'’()\u0300-\u036f]", "", level(name).lower())
    return " ".join(letters.replace("&", "and").replace("-", " ").split())


def _misspelt(contract: Contract, span: Span, proper: Span, *, may_be_another: bool = False) -> Problem:
    """The name as first given is the right one if the contract bears it out more often than the other."""
    text, name = contract.text, contract.document.quote(proper).rstrip(".")
    span = span._replace(end=span.end - text.of(span).endswith("."))
    is_borne_out = text.count(fold(name).lower()) > max(1, text.count(text.of(span)))
    right = name.upper() if contract.document.quote(span).isupper() else name
    fix = (Replace(span, right),) if is_borne_out and not may_be_another else ()
    words = _plain(contract.document.quote(span)).split()
    return Problem("spelling", span, (proper,), fix=fix, subject=" ".join(_SAME_FORM.get(e, e) for e in words))


def _chinese_names(contract: Contract) -> dict[str, Span]:
    """Each party's name up to its legal form, folded."""
    names = {}
    for party in contract.parties:
        if party.name and (form := contract.cues.company_suffix.search(fold(party.name))) and form.start() > 3:
            names[form.string[: form.end()]] = party.span._replace(end=party.span.start + form.end())
    return names


@check("party-mismatch", "high")
def chinese_company_spelled_two_ways(contract: Contract) -> Iterator[Problem]:
    text, cues, names = contract.text, contract.cues, _chinese_names(contract)
    for form, _ in text.find(cues.each("company_suffix")) if names else ():
        before = text.paragraphs[form.paragraph][max(0, form.start - 50) : form.start]
        if (before + text.cased_of(form)).endswith(tuple(names)) or cues.other_company.search(before[-24:]):
            continue
        for name, proper in names.items():
            stem = cues.company_suffix.sub("", name)
            lengths = range(max(4, len(stem) - 3), min(len(before), len(stem) + 3) + 1)
            fits = (
                (Levenshtein.distance(before[-n:], stem), before[-n] != stem[0], abs(n - len(stem)), n) for n in lengths
            )
            distance, *_, length = min(fits, default=(9, 0))
            if distance <= (2 if len(stem) > 5 or before[-length:][:2] == stem[:2] else 1):
                span = form._replace(start=form.start - length)
                yield _misspelt(contract, span, proper, may_be_another=before[-length:][:2] != stem[:2] or distance > 1)
                break


@check("party-mismatch", "high")
def another_name_signs(contract: Contract) -> Iterator[Problem]:
    """A line such as "甲方：…" at the top and again at the end. Near misses are the check above's."""
    cues, parties = contract.cues, {each.short_name: each for each in contract.parties}
    for line in contract.party_lines:
        party = parties.get(line.short_name)
        if not (party and party.name and line.name and is_chinese(line.name)) or contract.outline.annex_at(
            line.span.paragraph
        ):
            continue
        first, second = (_plain(each).replace(" ", "") for each in (party.name, line.name))
        distance = Levenshtein.distance(first, second)
        are_companies = all(cues.organisation.search(each) for each in (first, second))
        is_covered = distance <= 2 and all(cues.company_suffix.search(each) for each in (first, second))
        are_people = max(len(first), len(second)) <= 3 and not any(map(cues.not_a_person.search, (first, second)))
        if distance and (are_people or (are_companies and not is_covered)):
            yield Problem("other", line.span, (party.span,), {"party": line.short_name or ""})


@check("party-mismatch", "high")
def person_signs_under_another_spelling(contract: Contract) -> Iterator[Problem]:
    """In the Latin alphabet. A name that is also given above the clauses is another person's, such as a spouse's."""
    text, parties = contract.text, {each.short_name: each for each in contract.parties}
    for line in contract.party_lines:
        party = parties.get(line.short_name)
        if not (party and party.name and line.name) or is_chinese(line.name):
            continue
        is_a_company = any(each.span.overlaps(line.span) for each in contract.companies)
        is_new = text.count(text.of(line.span)) == 1 and text.start(line.span) >= contract.signed_at
        if is_new and not is_a_company and _is_slip(_plain(line.name), _plain(party.name)):
            yield Problem("other", line.span, (party.span,), {"party": line.short_name or ""})


@check("party-mismatch", "high")
def company_spelled_two_ways(contract: Contract) -> Iterator[Problem]:
    text, cues, principals = contract.text, contract.cues, _principals(contract)
    companies = contract.companies if principals else []
    related = {e for e in companies if cues.other_company.search(text.before(e.span, 50) + text.after(e.span, 50))}
    relatives = {(_plain(each.stem), _form(each)) for each in related}
    for company in companies:
        squeezed = _plain(company.stem).replace(" ", "")
        is_known = any(
            squeezed.endswith(_plain(each.stem).replace(" ", "")) and _form(each) == _form(company)
            for each in principals
        )
        if not is_known and not cues.other_name.search(text.before(company.span, 30)):
            is_a_relative = (_plain(company.stem), _form(company)) in relatives
            problems = (_as_variant(contract, company, each, is_a_relative) for each in principals)
            yield from [each for each in problems if each][:1]


def _principals(contract: Contract) -> list[Company]:
    """The parties, and other companies named at the top under a name of their own."""
    named = [each for each in contract.companies if any(each.span.overlaps(party.span) for party in contract.parties)]
    found = [each for n, each in enumerate(named) if not any(_is_mistyped(each, other) for other in named[:n])]
    opening = (
        e
        for e in contract.companies
        if contract.text.start(e.span) < _OPENING or e.span.paragraph < contract.preamble_end
    )
    for company in list(opening)[:12]:
        if all(
            Levenshtein.distance(_plain(company.stem), _plain(each.stem)) > 3 and not _is_mistyped(company, each)
            for each in found
        ):
            found.append(company)
    return found


def _form(company: Company) -> str:
    return _SAME_FORM.get(_plain(company.form), _plain(company.form))


def _as_variant(contract: Contract, company: Company, principal: Company, is_a_relative: bool) -> Problem | None:
    """A parent or an affiliate may have a like name, but hardly one that differs by a letter inside a long word."""
    stem, extra = _plain(principal.stem), max(0, len(company.stem.split()) - len(principal.stem.split()))
    tail = _tail(company, principal)
    span = company.span._replace(start=company.span.start + len(" ".join(company.stem.split()[:extra])) + bool(extra))
    if is_a_relative:
        return (
            _misspelt(contract, span, principal.span, may_be_another=True) if _is_mistyped(company, principal) else None
        )
    if _form(company) == _form(principal):
        return _misspelt(contract, span, principal.span) if _is_slip(tail, stem) else None
    is_introduced = contract.cues.introduced.match(contract.text.after(span, 60))
    may_be_an_affiliate = is_introduced or len(stem) < 4 or extra > 1 or contract.outline.annex_at(span.paragraph)
    return (
        _misspelt(contract, span, principal.span, may_be_another=True)
        if tail == stem and not may_be_an_affiliate
        else None
    )


def _tail(company: Company, principal: Company) -> str:
    """As many words as the principal's name has: those before them may be a title or an address."""
    return " ".join(_plain(company.stem).split()[-len(_plain(principal.stem).split()) :])


def _is_mistyped(company: Company, principal: Company) -> bool:
    written, proper = _tail(company, principal), _plain(principal.stem)
    differing = [(a, b) for a, b in zip(written.split(), proper.split(), strict=False) if a != b]
    is_one_letter = Levenshtein.distance(written, proper) == 1 and _form(company) == _form(principal)
    return is_one_letter and all(len(b) > 4 and (a[0], a[-1]) == (b[0], b[-1]) for a, b in differing)


def _is_slip(written: str, proper: str) -> bool:
    """Fund II and Fund III are two companies, and so are AWI Licensing and AFI Licensing."""
    allowed = 3 if len(proper) > 14 else 2 if len(proper) > 8 else 1 if len(proper) > 3 else 0
    differing = [(a, b) for a, b in zip(written.split(), proper.split(), strict=False) if a != b]
    is_initials = any(
        len(a) == len(b) <= 3 or (max(len(a), len(b)) <= 4 and Levenshtein.distance(a, b) > 1) for a, b in differing
    )
    is_numbered = any(re.fullmatch(r"\d+|[ivx]+", a) for a, _ in differing)
    return 0 < Levenshtein.distance(written, proper) <= allowed and not (is_initials or is_numbered)


@check("party-mismatch", "high")
def party_that_is_not_one(contract: Contract) -> Iterator[Problem]:
    text, cues = contract.text, contract.cues
    found = [*text.find(cues.each("party_as_subject")), *text.find(cues.each("party_as_subject_cased"), cased=True)]
    subjects = [
        span for span, _ in found if cues.party_label.fullmatch(text.of(span)) and not _is_qualified(contract, span)
    ]
    uses = Counter(map(text.of, subjects))
    ours = [each.short_name for each in contract.parties if each.short_name]
    ours = ours if len(ours) > 1 else [word for word, count in uses.most_common(2) if count > 1]
    for word in uses if len(ours) > 1 else ():
        if word not in fold(" ".join(ours)).lower() and _is_a_stranger(contract, word):
            spans = (
                each for each in subjects if text.of(each) == word and not contract.outline.annex_at(each.paragraph)
            )
            yield from (
                Problem("stranger", each, details={"parties": all_of(tuple(ours[:4]))}, subject=word) for each in spans
            )


@check("party-mismatch", "high")
def party_that_cannot_be_meant(contract: Contract) -> Iterator[Problem]:
    """已方 for 乙方, and a party that is to pay itself."""
    text, cues = contract.text, contract.cues
    yield from (Problem("mistyped", span) for span, _ in text.find(cues.each("party_mistyped")))
    yield from (Problem("itself", span) for span, _ in text.find(cues.each("party_pays_itself")))


def _is_qualified(contract: Contract, span: Span) -> bool:
    """A "Service Provider" and "such Customer" are somebody other than a party."""
    before = contract.text.paragraphs[span.paragraph][max(0, span.start - 20) : span.start]
    if contract.cues.third_party.search(contract.text.lead(span)):
        return True
    return contract.text.of(span).isascii() and bool(before[-1:].isalpha() or _QUALIFIED.search(before))


def _is_a_stranger(contract: Contract, word: str) -> bool:
    cues, text = contract.cues, contract.full_text
    introduced = [each.key for each in contract.definitions if each.kind != "label" or each.key == word]
    introduced += [
        fold(f"{each.short_name} {each.role}").lower() for each in (*contract.parties, *contract.party_lines)
    ]
    first_clause = next((each.first for each in contract.clauses if each.marker), 3)
    opening = "\n".join(text.paragraphs[: min(first_clause, contract.preamble_end)])[:5000].lower()
    if word in opening or any(word in each for each in introduced):
        return False
    if cues.party_letter.fullmatch(word):
        is_listed = f"│{word}" in text.lower or any(
            word[0] in each[0] for each in cues.party_letters.finditer(text.lower)
        )  # 甲乙丙三方
        if cues.first_two_parties.fullmatch(word):  # these need no introduction, unless the parties go by other names
            named = [each.short_name or "" for each in contract.parties if each.name]
            has_other_names = len(named) > 1 and not any(cues.party_letter.search(each.lower()) for each in named)
            is_rare = len(cues.first_two_parties.findall(text.lower)) <= _MOST_SLIPS
            return has_other_names and all(named) and is_rare and not is_listed
        return not is_listed and text.lower.count(word) <= 3 * _MOST_SLIPS
    return (contract.phrase_counts[word] if word.isascii() else text.lower.count(word)) <= _MOST_SLIPS
