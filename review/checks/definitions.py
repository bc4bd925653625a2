"""Terms that are defined twice, defined and never used, or used and never defined."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from docx_ops import Span
from review.checks.rule import Problem, check
from review.contract import Contract
from review.contract.definitions import Definition, term_key

_GLOSSARY = 5  # so many definitions show that capitals are used with care
_MOST_MISSING = 8  # beyond this the capitals are a habit, or the definitions are in another document
_MOST_DUPLICATES = 8  # beyond this the file holds two contracts
_MOST_UNUSED = 15
_MOST_SEARCHES = 100
_PLAIN_TERM = re.compile(r"[^\W\d_a-z][\w’'&/-]*(?: +[\w’'&/-]+){0,5}")
_TELLING_WORD = re.compile(r"(?=(\b[a-zà-ú]{5,}|\b\d{2,}|[\u4e00-\u9fff]{3}))")
_NOT_TELLING = frozenset({"means", "shall", "agreement", "which", "under", "other", "party", "their"})


def _formal(contract: Contract) -> list[Definition]:
    found = (each for each in contract.definitions if each.kind in ("means", "passing"))
    return [each for each in found if _PLAIN_TERM.fullmatch(each.term) and contract.binds(each.span)]


@check("definition-unused", "low")
def term_never_used(contract: Contract) -> Iterator[Problem]:
    """Where many are unused, the glossary serves other documents too."""
    definitions = _formal(contract)
    times_defined = Counter(each.key for each in definitions)
    suspects = [
        each
        for each in definitions
        if contract.phrase_counts[each.key] <= times_defined[each.key] and _needs_a_use(contract, each)
    ]
    unused = [
        each for each in suspects[:_MOST_SEARCHES] if not _occurs(contract, each.key, times_defined[each.key] + 1)
    ]
    if len(unused) <= min(max(3, len(definitions) / 4), _MOST_UNUSED) and not contract.is_an_annex:
        yield from (Problem("unused", each.span, subject=each.key) for each in unused)


def _needs_a_use(contract: Contract, definition: Definition) -> bool:
    """Not an abbreviation given as a courtesy, nor one of two names, as in "Acme" or "the Company"."""
    text, cues, span = contract.full_text, contract.cues, definition.span
    is_abbreviation = definition.kind == "passing" and re.fullmatch(r"[A-Z&]{2,7}(?:['’]?s)?", definition.term)
    has_a_twin = cues.second_name.search(text.before(span, 24)) or cues.first_name.match(text.after(span, 30))
    is_a_party = any(each.short_name == definition.term for each in contract.parties)
    return not (is_abbreviation or has_a_twin or is_a_party or cues.self_name.fullmatch(definition.key))


def _occurs(contract: Contract, key: str, times: int) -> bool:
    """In any case and any form: "Commercialize" is used by "commercialization"."""
    stem = key[:-1] if key.isascii() and len(key) > 4 else key
    words = (re.escape(word.removesuffix("y") if len(word) > 3 else word) for word in stem.split())
    mentions = re.finditer(r"(?:y|ies|e?s)?[ \n\xad-]*".join(words), contract.full_text.lower)
    return any(n >= times for n, _ in enumerate(mentions, 1))


@check("definition-duplicate", "medium")
def term_defined_twice(contract: Contract) -> Iterator[Problem]:
    seen: dict[tuple[str, int], Definition] = {}
    problems = []
    for definition in _formal(contract):
        if _gives_a_meaning(contract, definition):
            instrument = contract.outline.instrument_at(definition.span.paragraph)
            first = seen.setdefault((definition.term.lower(), instrument), definition)
            if first is not definition and _clash(contract, first, definition):
                problems.append(Problem("twice", definition.span, (first.span,), subject=definition.key))
    yield from problems if len(problems) <= _MOST_DUPLICATES and not contract.amends_another else ()


def _gives_a_meaning(contract: Contract, definition: Definition) -> bool:
    """Not one that points to another, adds to it, or holds for one clause only."""
    text, cues, span = contract.text, contract.cues, definition.span
    lead = text.lead(span)
    if contract.document.paragraphs[span.paragraph].story != "body" or cues.self_name.fullmatch(definition.key):
        return False
    if cues.local_scope.search(lead) or cues.alternative.search(text.paragraphs[span.paragraph][:20]):
        return False
    if definition.kind == "passing":
        return True
    return bool(cues.definition_lead.search(lead[-60:])) and not cues.points_elsewhere.search(
        _meaning(contract, definition)[:60]
    )


def _meaning(contract: Contract, definition: Definition) -> str:
    return re.split(r"(?<=[a-z)]{3})\. |。", contract.text.after(definition.span, 200))[0]


def _clash(contract: Contract, first: Definition, second: Definition) -> bool:
    """A name given in passing is often given again for the same thing, so only a different "means" clashes with it."""
    cells = [contract.document.paragraphs[each.span.paragraph].cell for each in (first, second)]
    same_row = cells[0] and cells[1] and cells[0][:2] == cells[1][:2]
    is_one_definition = first.span.paragraph == second.span.paragraph and second.span.start - first.span.end < 400
    if same_row or is_one_definition or first.kind == second.kind:
        return first.kind == second.kind == "means" and not (same_row or is_one_definition)
    passing, formal = (first, second) if first.kind == "passing" else (second, first)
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
        and not shared - _NOT_TELLING
        and formal.key not in meaning
        and not re.search(r"[\[_×]", meaning)
    )


@check("definition-missing", "low")
def promised_definition(contract: Contract) -> Iterator[Problem]:
    """As in "(as defined below)", and it is not."""
    text = contract.text
    known = [each.key for each in contract.definitions if each.kind != "quoted" or each.term.isascii()]
    for span, _found in list(text.find(contract.cues.each("promised_definition")))[:_MOST_SEARCHES]:
        before = text.paragraphs[span.paragraph][max(0, span.start - 20) : span.start]
        term = re.search(r"(?:\b[A-Z][\w-]* ?|“[^“”]+”|[\u4e00-\u9fff]{2,4})$", before)
        word = term_key(term[0].strip("“” ")) if term else ""
        if term and not any(word.endswith(each) or word in each for each in known) and not contract.is_ragged:
            yield Problem("promised", span._replace(start=span.start - len(term[0])))


@check("definition-missing", "low")
def capitalised_term_never_defined(contract: Contract) -> Iterator[Problem]:
    cues = contract.cues
    if "en" not in cues.languages or not _formal(contract) or contract.leans_on_another:
        return
    is_careful = sum(each.kind == "means" for each in contract.definitions) >= _GLOSSARY and not contract.is_ragged
    headings = {each.first for each in contract.clauses if each.heading} if is_careful else set()
    known = {each.key for each in contract.definitions if each.kind != "label" or each.span.paragraph not in headings}
    known |= {term_key(each) for each in contract.phrases if each.isupper() and not is_careful}
    within_known = "\n".join(known)
    missing = {}
    for key, spans in _candidates(contract, any_noun=is_careful).items():
        if key in known or cues.proper_noun.search(key) or cues.places.search(key) or cues.everyday_term.fullmatch(key):
            continue
        spans = [each for each in spans if each.start > 8 or each.paragraph not in headings]
        used, words = sorted(each for each in spans if _reads_as_a_term(contract, each, is_careful)), key.split()
        is_made_of_terms = any(" ".join(words[n:]) in known for n in range(1, len(words)))
        has_an_article = any(cues.determiner.search(contract.text.before(each, 14)) for each in used)
        is_telling = has_an_article and len(words) > 1 and words[0] not in known and cues.term_noun.fullmatch(words[-1])
        is_frequent = len(used) >= (1 if is_telling else 2) and len(used) * 3 >= len(spans)
        explained = sum(_is_explained(contract, each) for each in spans)
        if is_frequent and not is_made_of_terms and explained <= (len(spans) // 2 if is_careful else 0):
            missing[key] = used
    for key, used in missing.items() if len(missing) <= 2 * _MOST_MISSING else ():
        is_everyday_too = _occurs(contract, key, contract.phrase_counts[key] * 2 + 1)
        if len(missing) <= _MOST_MISSING and key not in within_known and not is_everyday_too:
            yield from (Problem("undefined", each, subject=key) for each in used)


def _candidates(contract: Contract, *, any_noun: bool) -> dict[str, list[Span]]:
    """Capitalised phrases that end in a noun of the kind that contracts define."""
    found: dict[str, list[Span]] = defaultdict(list)
    for phrase, offsets in contract.phrases.items():
        term = re.sub(r"^(?:The|All|Any|Each|Such) +", "", phrase)
        words = term.split()
        if (
            len(words) < 4
            and (any_noun or contract.cues.term_noun.fullmatch(words[-1].lower()))
            and not any(word.isupper() for word in words)
        ):
            found[term_key(term)] += (
                contract.text.span(each + len(phrase) - len(term), each + len(phrase)) for each in offsets
            )
    return found


def _reads_as_a_term(contract: Contract, span: Span, is_careful: bool) -> bool:
    """After "the" or "any"; in a careful contract, anywhere in mid-sentence outside brackets."""
    line = contract.text.paragraphs[span.paragraph]
    before = line[max(0, span.start - 30) : span.start]
    if contract.document.paragraphs[span.paragraph].story != "body" or re.search(
        r"[A-Z]\w+ +(?:(?:of|for) +(?:the +)?|and +)$", before
    ):
        return False  # the tail of a name
    is_mid_sentence = (
        is_careful
        and re.search(r"\b[a-z]{2,},? $", before)
        and not re.match(r" (?:of|and|&) [A-Z]|\)|\]", line[span.end : span.end + 7])
    )
    return bool(is_mid_sentence or contract.cues.determiner.search(before.lower()))


def _is_explained(contract: Contract, span: Span) -> bool:
    """Its value or source follows it, or it heads a sentence as a label would."""
    text = contract.full_text
    heads = re.search(r"(?:^|[.)\d] +|  )$", text.before(span, 6)) and re.match(
        r"[.:]| +[A-Z\d]|$", text.paragraphs[span.paragraph][span.end : span.end + 8]
    )
    return bool(
        heads
        or text.before(span, 1) in ("“", '"')
        or contract.cues.explained.match(text.after(span, 40))
        or not contract.binds(span)
    )


@check("definition-missing", "low")
def quoted_term_never_defined(contract: Contract) -> Iterator[Problem]:
    """Chinese has no capitals, so only quotation marks show that words are meant as a term."""
    text, cues = contract.text, contract.cues
    defined = " ".join(each.key for each in contract.definitions if each.kind != "quoted")
    for each in contract.definitions if "zh" in cues.languages and _formal(contract) else ():
        is_term = each.kind == "quoted" and cues.quoted_term.fullmatch(each.key) and contract.binds(each.span)
        if (
            is_term
            and each.key not in defined
            and not cues.not_a_term.search(f"{text.before(each.span, 8)}|{text.after(each.span, 8)}")
        ):
            yield Problem("undefined", each.span, subject=each.key)
