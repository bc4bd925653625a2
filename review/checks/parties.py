"""A party's name spelled two ways, and parties that the contract does not have."""

import re
from collections import Counter
from collections.abc import Iterator

from rapidfuzz.distance import Levenshtein

from docx_ops import Replace, Span
from review.checks.rule import Problem, check
from review.contract import Contract
from review.contract.parties import Party
from review.language.script import fold, is_chinese

_SAME_FORM = {"incorporated": "inc", "corporation": "corp", "limited": "ltd", "co ltd": "ltd", "corporation ltd": "ltd", "company": "co"}
_MOST_SLIPS = 3  # a word that is used more often than this is the contract's habit


def _plain(name: str) -> str:
    return " ".join(re.sub(r"[.,'’()]", "", fold(name).lower()).replace("&", "and").replace("-", " ").split())


def _variant(contract: Contract, party: Party, span: Span, *, may_be_another: bool = False) -> Problem:
    """The name in the parties' own clause is the right one if the contract bears it out somewhere else."""
    name, text = party.name or "", contract.text
    confirmed = text.lower.count(fold(name).lower()) > max(1, text.lower.count(text.of(span)))
    right = name.upper() if contract.document.quote(span).isupper() else name
    if right.endswith(".") and not text.of(span).endswith(".") and text.after(span, 1) == ".":
        right = right[:-1]
    elif text.of(span).endswith(".") and not right.endswith("."):
        span = span._replace(end=span.end - 1)
    return Problem("spelling", span, (party.span,), fix=(Replace(span, right),) if confirmed and not may_be_another else ())


@check("party-mismatch", "high")
def chinese_name_spelled_two_ways(contract: Contract) -> Iterator[Problem]:
    text, cues = contract.text, contract.cues
    named = {fold(each.name): each for each in contract.parties if each.name and is_chinese(each.name) and cues.organisation.search(fold(each.name))}
    seen: set[Span] = set()
    for line in contract.party_lines:
        party = next((each for each in named.values() if each.short_name == line.short_name), None)
        if party and party.name and line.name and line.span != party.span and cues.organisation.search(fold(line.name)) and contract.outline.annex_at(line.span.paragraph) is None:
            first, second = (_plain(each).replace(" ", "") for each in (party.name, line.name))
            if first != second:
                seen.add(line.span)
                yield _variant(contract, party, line.span) if Levenshtein.distance(first, second) <= 4 and fold(line.name) not in named else Problem("other", line.span, (party.span,), {"party": line.short_name or ""})
    stems = {name: (name[: form.start()], name[: form.end()]) for name in named if (form := cues.company_suffix.search(name))}
    for suffix, _ in text.find(cues.each("company_suffix")) if stems else ():
        before = text.paragraphs[suffix.paragraph][max(0, suffix.start - 50) : suffix.start]
        if any((before + text.cased_of(suffix)).endswith(whole) for _, whole in stems.values()) or cues.other_company.search(before[-24:]):
            continue
        for name, (stem, whole) in stems.items():
            lengths = range(max(4, len(stem) - 3), min(len(before), len(stem) + 3) + 1)
            slips = [(Levenshtein.distance(before[-n:], stem), before[-n] != stem[0], abs(n - len(stem)), n) for n in lengths]
            if slips and min(slips)[0] <= (2 if len(stem) > 5 else 1):
                span = suffix._replace(start=suffix.start - min(slips)[-1])
                party = named[name]
                head = Party(contract.document.quote(party.span)[: len(whole)], party.short_name, party.role, party.span._replace(end=party.span.start + len(whole)))
                if not any(span.overlaps(each) for each in seen) and not span.overlaps(party.span):
                    yield _variant(contract, head, span)
                break


@check("party-mismatch", "high")
def company_spelled_two_ways(contract: Contract) -> Iterator[Problem]:
    text, cues = contract.text, contract.cues
    opening = [each for each in contract.companies if text.start(each.span) < 3000 or each.span.paragraph < contract.preamble_end][:12]
    own = [each for each in contract.companies if any(each.span.overlaps(party.span) for party in contract.parties)]
    own += [each for each in opening if not any(Levenshtein.distance(_plain(each.stem), _plain(other.stem)) < 4 and (other in own or other.span < each.span) for other in own + opening)]
    parties = [(Party(contract.document.quote(each.span), None, None, each.span), each) for each in own]
    names = {(_plain(each.stem), _form(each.form)) for _, each in parties}
    for company in contract.companies if parties else ():
        words, form = _plain(company.stem).split(), _form(company.form)
        if any(" ".join(words).replace(" ", "").endswith(stem.replace(" ", "")) and form == known for stem, known in names):
            continue
        if cues.other_company.search(text.before(company.span, 50) + text.after(company.span, 50)):
            continue
        for party, named in parties:
            stem = _plain(named.stem)
            tail = " ".join(words[-len(stem.split()) :])
            distance, same_form = Levenshtein.distance(tail, stem), form == _form(named.form)
            is_numbered = re.sub(r"\d|\b[ivx]+\b", "", tail) == re.sub(r"\d|\b[ivx]+\b", "", stem) and distance
            is_slip = same_form and 0 < distance <= (3 if len(stem) > 14 else 2 if len(stem) > 8 else 1) and len(stem) > 3 and not is_numbered and not _differ_in_initials(tail, stem)
            may_be_an_affiliate = len(stem) < 4 or len(words) > len(stem.split()) + 1 or cues.introduced.match(text.after(company.span, 60)) or contract.outline.annex_at(company.span.paragraph)
            if is_slip or (distance == 0 and not same_form and not may_be_an_affiliate):
                extra = len(company.stem.split()) - len(named.stem.split())
                skipped = len(" ".join(company.stem.split()[:extra])) + 1 if extra > 0 else 0
                yield _variant(contract, party, company.span._replace(start=company.span.start + skipped), may_be_another=not is_slip)
                break


def _differ_in_initials(first: str, second: str) -> bool:
    """AWI Licensing and AFI Licensing are two companies."""
    return any((len(a) == len(b) <= 3 or (max(len(a), len(b)) <= 4 and Levenshtein.distance(a, b) > 1)) and a != b for a, b in zip(first.split(), second.split(), strict=False))


def _form(written: str) -> str:
    return _SAME_FORM.get(_plain(written), _plain(written))


@check("party-mismatch", "high")
def party_that_is_not_one(contract: Contract) -> Iterator[Problem]:
    text, cues = contract.text, contract.cues
    introduced = " ".join(
        [*(each.key for each in contract.definitions if each.kind != "label" or len(each.key) < 16), *(fold(f"{each.short_name} {each.role}").lower() for each in (*contract.parties, *contract.party_lines))]
    )
    opening = "\n".join(contract.full_text.paragraphs[: contract.preamble_end])[:5000].lower()
    subjects = [*text.find(cues.each("party_as_subject")), *text.find(cues.each("party_as_subject_cased"), cased=True)]
    subjects = [(span, found) for span, found in subjects if cues.party_label.fullmatch(found[0].lower()) and not text.before(span, 1).isascii() | False or cues.party_label.fullmatch(found[0].lower()) and not text.before(span, 1).isalpha()]
    uses = Counter(found[0].lower() for _, found in subjects)
    ours = [each.short_name for each in contract.parties if each.short_name]
    ours = ours if len(ours) > 1 else [word for word, count in uses.most_common(2) if count > 1]
    strangers = {word for word in uses if word not in introduced and word not in opening and word not in map(str.lower, ours)}
    for word in strangers if len(ours) > 1 else ():
        mentions = contract.full_text.lower.count(word) if not word.isascii() else sum(map(len, (offsets for phrase, offsets in contract.phrases.items() if word in phrase.lower())))
        is_letter = bool(cues.party_letter.fullmatch(word))
        counted_in = is_letter and (word[0] in "甲乙" or word[-1] in "ab") and any(cues.party_letter.fullmatch(each.lower()) for each in ours)
        if mentions <= _MOST_SLIPS * (3 if is_letter else 1) and not counted_in and not any(word[0] in each[0] for each in cues.party_letters.finditer(opening)):
            spans = [span for span, found in subjects if found[0].lower() == word and contract.outline.annex_at(span.paragraph) is None and not _is_qualified(contract, span)]
            yield from (Problem("stranger", span, details={"parties": tuple(ours[:4])}, subject=word) for span in spans)


def _is_qualified(contract: Contract, span: Span) -> bool:
    """ "Service Provider" and "such Customer" are somebody other than a party."""
    before = contract.text.paragraphs[span.paragraph][max(0, span.start - 20) : span.start]
    return bool(re.search(r"(?:\b(?!The |O |A )[A-Z][\w-]*|\b(?:such|an?|each|any|said|no|that|['’]s)) $", before))
