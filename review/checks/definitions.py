"""Terms that are defined twice, or defined and never used."""

import re
from collections import Counter
from collections.abc import Iterator

from review.checks.rule import Problem, check
from review.contract import Contract
from review.contract.definitions import Definition
from review.language.prepared import compiled

_MOST_DUPLICATES = 8  # beyond this the file holds two contracts
_ONE_TO_A_CLAUSE = 3  # a term that is defined again so often has its own meaning in each clause
_FEW_UNUSED, _MOST_UNUSED = 3, 15
_MOST_SEARCHES = 100
_PLAIN_TERM = compiled(r"[^\W\d_a-z][\w’'&/-]*(?: +[\w’'&/-]+){0,5}")
_MISREAD_I = compiled("^l(?=[mnst])")  # in a scan
_TELLING_WORD = compiled(r"(?=(\b[a-zà-ú]{5,}|\b\d{2,}|[\u4e00-\u9fff]{3}))")


def formal_definitions(contract: Contract) -> list[Definition]:
    found = (each for each in contract.definitions if each.kind in ("means", "passing"))
    return [each for each in found if _PLAIN_TERM.fullmatch(each.term) and contract.binds(each.span)]


@check("definition-unused", "low")
def term_never_used(contract: Contract) -> Iterator[Problem]:
    """Where many are unused, the glossary serves other documents too, or their uses were redacted."""
    definitions = formal_definitions(contract)
    times_defined = Counter(each.key for each in definitions)
    suspects = [
        each
        for each in definitions
        if contract.phrase_counts[each.key] <= times_defined[each.key] and _needs_a_use(contract, each)
    ]
    unused = [each for each in suspects[:_MOST_SEARCHES] if not occurs(contract, each.key, times_defined[each.key] + 1)]
    most = _FEW_UNUSED if contract.is_redacted else min(max(_FEW_UNUSED, len(definitions) / 4), _MOST_UNUSED)
    if len(unused) <= most and not contract.is_an_annex:
        yield from (Problem("unused", each.span, subject=each.key) for each in unused)


def _needs_a_use(contract: Contract, definition: Definition) -> bool:
    """Not an abbreviation given as a courtesy, nor one of two names, nor a name that is only reported."""
    text, cues, span = contract.full_text, contract.cues, definition.span
    is_abbreviation = definition.kind == "passing" and re.fullmatch(r"[A-Z&]{2,7}(?:['’]?s)?", definition.term)
    has_a_twin = cues.second_name.search(text.before(span, 24)) or cues.first_name.match(text.after(span, 30))
    if cues.name_from_elsewhere.search(text.before(span, 36)):
        return False
    if " or " in definition.key or "/" in definition.key:
        return False  # two names in one, each used by itself
    is_a_party = any(each.short_name == definition.term for each in contract.parties)
    is_a_party = is_a_party or "__" in definition.term or bool(cues.the_parties.fullmatch(definition.term))
    return not (is_abbreviation or has_a_twin or is_a_party or cues.self_name.fullmatch(definition.key))


def occurs(contract: Contract, key: str, times: int) -> bool:
    """In any case and any form: "Commercialize" is used by "commercialization"."""
    stem = key[:-1] if len(key) > 4 else key
    words = (re.escape(word.removesuffix("y") if len(word) > 3 else word) for word in stem.split())
    pattern = r"(?:y|ies|[e'’]?s)?[ \n\xad-]*".join(_MISREAD_I.sub("[il]", word) for word in words)
    mentions = re.finditer(pattern, contract.full_text.lower)
    return any(n >= times for n, _ in enumerate(mentions, 1))


@check("definition-duplicate", "medium")
def term_defined_twice(contract: Contract) -> Iterator[Problem]:
    seen: dict[tuple[str, int], Definition] = {}
    problems = []
    for definition in formal_definitions(contract):
        if _gives_a_meaning(contract, definition):
            instrument = contract.outline.instrument_at(definition.span.paragraph)
            first = seen.setdefault((definition.term.lower(), instrument), definition)
            if first is not definition and _clash(contract, first, definition):
                problems.append(Problem("twice", definition.span, (first.span,), subject=definition.key))
    times = Counter(each.subject for each in problems)
    problems = [each for each in problems if times[each.subject] < _ONE_TO_A_CLAUSE]
    yield from problems if len(problems) <= _MOST_DUPLICATES and not contract.amends_another else ()


def _gives_a_meaning(contract: Contract, definition: Definition) -> bool:
    """Not one that points to another, adds to it, or holds for one clause only."""
    text, cues, span = contract.text, contract.cues, definition.span
    lead = text.lead(span)
    if contract.document.paragraphs[span.paragraph].story != "body" or cues.self_name.fullmatch(definition.key):
        return False
    if cues.local_scope.search(lead) or cues.alternative.search(text.paragraphs[span.paragraph][:20]):
        return False
    if contract.is_ragged and text.start(span) > contract.signed_at and contract.has_a_leaning_annex:
        return False  # an amendment that was filed behind the contract
    if definition.kind == "passing":
        return True
    return bool(cues.definition_lead.search(lead[-60:])) and not cues.points_elsewhere.search(
        _meaning(contract, definition)[:60]
    )


def _meaning(contract: Contract, definition: Definition) -> str:
    return re.split(r"(?<=[a-z)]{3})\. |。", contract.text.after(definition.span, 200))[0]


def _names_a_party(contract: Contract, definition: Definition) -> bool:
    """Whether it means a company that the opening has named already."""
    meant = next((each for each in contract.companies if each.span > definition.span), None)
    if (
        meant is None
        or meant.span.paragraph != definition.span.paragraph
        or meant.span.start > definition.span.end + 20
    ):
        return False
    return contract.text.lower.find(meant.stem.lower(), 0, contract.text.start(definition.span)) >= 0


def _clash(contract: Contract, first: Definition, second: Definition) -> bool:
    """A name given in passing is often given again for the same thing, so only a different "means" clashes with it."""
    cells = [contract.document.paragraphs[each.span.paragraph].cell for each in (first, second)]
    same_row = cells[0] and cells[1] and cells[0][:2] == cells[1][:2]
    is_one_definition = first.span.paragraph == second.span.paragraph and second.span.start - first.span.end < 400
    shorter, longer = sorted((_meaning(contract, each) for each in (first, second)), key=len)
    if contract.is_ragged and len(shorter) > 30 and longer.startswith(shorter):
        return False  # repeated at a page break
    if same_row or is_one_definition or first.kind == second.kind:
        return first.kind == second.kind == "means" and not (same_row or is_one_definition)
    passing, formal = (first, second) if first.kind == "passing" else (second, first)
    if contract.document.converted and _names_a_party(contract, formal):
        return False  # the party's name may stand lines above its short name
    meaning, described = (
        _meaning(contract, formal),
        contract.text.before(passing.span, 300) + contract.text.after(passing.span, 100),
    )
    shared = set(_TELLING_WORD.findall(meaning)) & set(_TELLING_WORD.findall(described))
    dates = [
        {
            (each.year, each.month, each.day)
            for each in contract.dates
            if each.span.overlaps(contract.text.sentence(one.span))
        }
        for one in (first, second)
    ]
    if all(dates) and contract.cues.date_word.search(formal.key):
        return not dates[0] & dates[1]
    is_beyond_doubt = formal is second or not contract.is_ragged
    return (
        is_beyond_doubt
        and all(map(contract.cues.says_nothing.fullmatch, shared))
        and formal.key not in meaning
        and not re.search(r"[\[_×]", meaning)
    )
