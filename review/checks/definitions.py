"""Terms that are defined twice, defined and never used, or used and never defined."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from rapidfuzz import fuzz

from docx_ops import Span
from review.checks.rule import Problem, check
from review.contract import Contract
from review.contract.definitions import Definition, term_key

_FEWEST_DEFINITIONS = 2  # before capitals can be taken to mean something
_MOST_MISSING = 8  # beyond this the capitals are a habit, or the definitions are in another document
_MOST_SEARCHES = 300


def _formal(contract: Contract) -> list[Definition]:
    return [each for each in contract.definitions if each.kind in ("means", "passing") and contract.binds(each.span)]


@check("definition-unused", "low")
def term_never_used(contract: Contract) -> Iterator[Problem]:
    text, cues = contract.full_text, contract.cues
    definitions = [each for each in _formal(contract) if not each.term[0].islower()]
    times_defined = Counter(each.key for each in definitions)
    unused = []
    for definition in [each for each in definitions if contract.phrase_counts[each.key] <= times_defined[each.key]][:_MOST_SEARCHES]:
        stem = definition.key[:-1] if definition.key.isascii() and len(definition.key) > 4 else definition.key
        words = (re.escape(word.rstrip("y") if len(word) > 3 else word) for word in stem.split())
        mentions = re.finditer(r"(?:y|ies|e?s)?[ \n-]+".join(words), text.lower)
        is_used = any(n >= times_defined[definition.key] for n, _ in enumerate(mentions))
        if not is_used and not cues.self_name.fullmatch(definition.key) and not _has_a_twin(contract, definition):
            unused.append(definition)
    if len(unused) <= max(3, len(definitions) / 4) and not contract.is_an_annex:  # else it is another document's glossary
        yield from (Problem("unused", each.span, subject=each.key) for each in unused)


def _has_a_twin(contract: Contract, definition: Definition) -> bool:
    """ "Acme" or "the Company" offers two names, and using either is enough."""
    text, span = contract.full_text, definition.span
    return bool(contract.cues.second_name.search(text.before(span, 24)) or contract.cues.first_name.match(text.after(span, 30)))


@check("definition-duplicate", "medium")
def term_defined_twice(contract: Contract) -> Iterator[Problem]:
    seen: dict[tuple[str, int | None], Definition] = {}
    for definition in _formal(contract):
        annex = contract.outline.annex_at(definition.span.paragraph)
        if not _gives_a_meaning(contract, definition):
            continue
        first = seen.setdefault((definition.term.lower(), annex and annex.first), definition)
        if first is not definition and _clash(contract, first, definition):
            yield Problem("twice", definition.span, (first.span,), subject=definition.key)


def _gives_a_meaning(contract: Contract, definition: Definition) -> bool:
    text, cues, span = contract.text, contract.cues, definition.span
    is_signed = contract.signed_at > 0 and text.start(span) > contract.signed_at and contract.outline.annex_at(span.paragraph) is None
    if cues.self_name.fullmatch(definition.key) or cues.local_scope.search(text.lead(span)) or definition.term[0].islower() or (is_signed and contract.document.converted and definition.kind == "passing"):
        return False
    is_in_a_note = contract.document.paragraphs[span.paragraph].story != "body"
    return not is_in_a_note and (definition.kind == "passing" or not cues.points_elsewhere.search(text.after(span, 60).partition("." if definition.term.isascii() else "。")[0]))


def _clash(contract: Contract, first: Definition, second: Definition) -> bool:
    """A name given in passing is often given again for the same thing, so it takes a "means" to clash."""
    text = contract.text
    if first.span.paragraph == second.span.paragraph and second.span.start - first.span.end < 400:
        return False
    if any(text.paragraphs[each.span.paragraph].lstrip().startswith("[") for each in (first, second)):
        return False  # a template's alternatives
    if first.kind == second.kind:
        return first.kind == "means"
    passing, formal = (first, second) if first.kind == "passing" else (second, first)
    meaning = text.after(formal.span, 200).partition(". ")[0]
    return fuzz.partial_token_set_ratio(_telling_words(meaning, formal), _telling_words(text.before(passing.span, 300) + text.after(passing.span, 100), formal)) < 100 and formal is second


def _telling_words(passage: str, definition: Definition) -> str:
    words = re.findall(r"[a-zà-ú]{5,}|\d{2,}|(?=([\u4e00-\u9fff]{3}))", passage)
    return " ".join(each for each in re.findall(r"[a-zà-ú]{5,}|\d{2,}", passage) + [w for w in words if w] if each not in ("means", "shall", "agreement", "which", "under") and each not in definition.key)


@check("definition-missing", "low")
def promised_definition(contract: Contract) -> Iterator[Problem]:
    """ "(as defined below)", and it is not."""
    text = contract.text
    known = [each.key for each in contract.definitions if each.kind != "quoted" or each.term.isascii()]
    for span, found in list(text.find(contract.cues.each("promised_definition")))[:_MOST_SEARCHES]:
        word = term_key(found["term"].strip("“”"))
        is_term = not text.cased_of(span)[0].islower()
        if is_term and not any(word.endswith(each) or word in each for each in known) and not contract.document.converted:
            yield Problem("promised", span)


@check("definition-missing", "low")
def capitalised_term_never_defined(contract: Contract) -> Iterator[Problem]:
    text, cues = contract.text, contract.cues
    formal = _formal(contract)
    if "en" not in cues.languages or len(formal) < _FEWEST_DEFINITIONS or contract.is_an_annex:
        return
    if cues.amendment.search(contract.title) or any(text.find(cues.each("imports_definitions"))):
        return
    known = {each.key for each in contract.definitions}
    uses: dict[str, list[Span]] = defaultdict(list)
    for words, offsets in contract.phrases.items():
        term = words.removeprefix("The ")
        if " " in term and cues.term_noun.fullmatch(term.rpartition(" ")[2].lower()) and not term.isupper():
            spans = (text.span(each + len(words) - len(term), each + len(words)) for each in offsets)
            uses[term_key(term)] += spans
    missing = []
    for key, spans in uses.items():
        used = sorted(each for each in spans if _reads_as_a_term(contract, each))
        is_explained = any(cues.explained.match(text.after(each, 40)) or not contract.binds(each) for each in spans)
        if used and not is_explained and len(used) * 2 >= len(spans) and not _is_known(key, known) and not cues.proper_noun.search(key) and not cues.everyday_term.fullmatch(key):
            missing.append((key, used))
    for key, used in missing if len(missing) <= _MOST_MISSING else ():
        yield from (Problem("undefined", each, subject=key) for each in used)


def _reads_as_a_term(contract: Contract, span: Span) -> bool:
    text = contract.text
    lead = text.before(span, 14)
    return bool(contract.cues.determiner.search(lead)) and contract.document.paragraphs[span.paragraph].story == "body" and contract.outline.annex_at(span.paragraph) is None


def _is_known(key: str, known: set[str]) -> bool:
    """Defined itself, made of defined terms ("Acme Products"), or part of a longer one."""
    words = key.split()
    splits = ((" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words)))
    return key in known or any(tail in known for _, tail in splits) or any(key in each for each in known)


@check("definition-missing", "low")
def quoted_term_never_defined(contract: Contract) -> Iterator[Problem]:
    """Chinese has no capitals. A contract that keeps its terms in quotation marks shows which they are."""
    text, cues = contract.text, contract.cues
    defined = {each.key for each in contract.definitions if each.kind != "quoted"}
    quoted = [each for each in contract.definitions if each.kind == "quoted" and not each.term.isascii() and contract.binds(each.span)]
    times = Counter(each.key for each in quoted)
    keeps_quotes = any(each.key in defined for each in quoted)
    for each in quoted if "zh" in cues.languages and len(_formal(contract)) >= 1 else ():
        is_term = cues.quoted_term.fullmatch(each.key) and cues.quoted_as_term.search(text.before(each.span, 5)[:-1]) and not cues.not_a_term.match(text.after(each.span, 6)[1:])
        if each.key not in defined and is_term and (keeps_quotes or times[each.key] > 1):
            yield Problem("undefined", each.span, subject=each.key)
