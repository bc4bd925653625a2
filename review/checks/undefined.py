"""Words that are written as a defined term and are not one."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from docx_ops import Span
from review.checks.definitions import formal_definitions, occurs
from review.checks.rule import Problem, check
from review.contract import Contract
from review.contract.definitions import term_key
from review.language.prepared import compiled

_GLOSSARY = 5  # so many definitions show that capitals are used with care, and that a heading defines nothing
_HABITUAL = 3  # uses that make any capitalised words a term
_MOST_MISSING = 8  # beyond this the capitals are a habit, or the definitions are in another document
_MID_SENTENCE = compiled(r"\b[a-z]{2,}(?:[’']s)?,? +$")


@check("definition-missing", "low")
def promised_definition(contract: Contract) -> Iterator[Problem]:
    """As in "(as defined below)", when it is not."""
    text = contract.text
    known = [each.key for each in contract.definitions if each.kind != "quoted" or each.term.isascii()]
    for span, _ in islice(text.find(contract.cues.each("promised_definition")), 0 if contract.is_ragged else 100):
        before = text.paragraphs[span.paragraph][max(0, span.start - 20) : span.start]
        if term := re.search(r"(?:\b[A-Z][\w-]* ?|“[^“”]+”|[\u4e00-\u9fff]{2,4})$", before):
            word = term_key(term[0].strip("“” "))
            ends = (each + len(term[0].strip()) for each in contract.phrases.get(term[0].strip(), ()))
            is_unquoted = any(contract.cues.means_after.match(text.lower, each) for each in ends)
            if not is_unquoted and not any(word.endswith(each) or word in each for each in known):
                yield Problem("promised", span._replace(start=span.start - len(term[0])))


@check("definition-missing", "low")
def capitalised_term_never_defined(contract: Contract) -> Iterator[Problem]:
    cues = contract.cues
    if "en" not in cues.languages or not formal_definitions(contract) or contract.leans_on_another:
        return
    has_a_glossary = sum(each.kind == "means" for each in contract.definitions) >= _GLOSSARY and not contract.is_ragged
    known = _known(contract, has_a_glossary)
    missing = {}
    for key, spans in _capitalised(contract).items():
        has_a_proper_noun = cues.proper_noun.search(key) and not (has_a_glossary and cues.glossary_term.fullmatch(key))
        is_a_name = has_a_proper_noun or cues.places.search(key) or cues.everyday_term.fullmatch(key)
        if (
            key not in known
            and not is_a_name
            and (uses := _uses_as_a_term(contract, key, spans, known, has_a_glossary))
            and not _ends_a_place_name(contract, uses[0])
        ):
            missing[key] = uses
    if len(missing) <= 3 * _MOST_MISSING:  # a term that is as often in lower case is an everyday word
        missing = {
            key: uses for key, uses in missing.items() if not occurs(contract, key, contract.phrase_counts[key] * 2)
        }
    for key, uses in missing.items() if len(missing) <= _MOST_MISSING else ():
        yield from (Problem("undefined", each, subject=key) for each in uses)


def _ends_a_place_name(contract: Contract, span: Span) -> bool:
    """Texas and Wales are no plurals."""
    words = contract.text.before(span, 20) + contract.text.of(span)
    return any(each.end() == len(words) for each in contract.cues.whole_place.finditer(words))


def _known(contract: Contract, has_a_glossary: bool) -> set[str]:
    """Terms, and the words of the parties' names."""
    paragraphs = contract.document.paragraphs
    labels = [e for e in contract.definitions if e.kind == "label" and not contract.cues.sentence_verb.search(e.key)]
    known = {each.key for each in contract.definitions if each.kind != "label"}
    known |= {each.key for each in labels if not has_a_glossary or paragraphs[each.span.paragraph].cell}
    known |= {
        each.key for each in labels if contract.cues.named_in_brackets.search(contract.text.before(each.span, 10))
    }
    rows = (each.key.split() for each in labels if paragraphs[each.span.paragraph].cell)
    known |= {" ".join(words[:2]) for words in rows if len(words) == 3}  # a row headed "Prior Inventions Disclosure"
    known |= {term_key(each) for each in contract.phrases if each.isupper() and not has_a_glossary}
    known |= {term_key(each.short_name) for each in contract.party_lines if each.short_name}
    names = [term_key(each.stem.replace(",", "")).split() for each in contract.companies[:200]]
    return known | {" ".join(words[:n]) for words in names for n in range(1, len(words) + 1)}


def _capitalised(contract: Contract) -> dict[str, list[Span]]:
    """Up to any annex that takes its terms from elsewhere."""
    found: dict[str, list[Span]] = defaultdict(list)
    end = contract.signed_at if contract.has_a_leaning_annex else len(contract.text.cased)
    for phrase, offsets in contract.phrases.items():
        term = contract.cues.opening_word_cased.sub("", phrase)
        if (
            len(term.split()) < 4 + (not contract.is_ragged)
            and len(term) > 3
            and not any(word.isupper() for word in term.split())
        ):
            found[term_key(term)] += (
                contract.text.span(each + len(phrase) - len(term), each + len(phrase)) for each in offsets if each < end
            )
    return found


def _uses_as_a_term(
    contract: Contract, key: str, spans: list[Span], known: set[str], has_a_glossary: bool
) -> list[Span]:
    """None, unless it is a term by its last word ("the Handover Criteria") or by being written so again and again."""
    cues, words = contract.cues, key.split()
    has_a_term_noun = cues.term_noun.fullmatch(words[-1])
    habit_counts = has_a_glossary or (len(words) > 1 and not contract.is_ragged)
    is_careful = has_a_glossary and not contract.document.converted  # conversion runs a table's cells together
    may_end_a_name = any(contract.text.before(each, 5) == " and " for each in spans[:2])  # Health and Safety Executive
    habitual = _HABITUAL - (is_careful and len(words) > 1 and not may_end_a_name)
    if not has_a_term_noun and not (habit_counts and len(spans) >= habitual):
        return []
    uses = sorted(each for each in spans if _is_mid_sentence(contract, each))
    with_article = [each for each in uses if cues.determiner.search(contract.text.before(each, 14))]
    splits = [(" ".join(words[:n]) in known, " ".join(words[n:]) in known) for n in range(1, len(words))]
    explained = sum(_is_explained(contract, each) for each in spans)
    if any(_is_half_quoted(contract, each) for each in spans):
        return []
    if not uses or any(head and tail for head, tail in splits):
        return []  # "Acme Products" is made of two terms
    if contract.document.converted and not has_a_term_noun and any(head for head, _ in splits[1:]):
        return []  # a term, and the first word of the next cell
    may_be_a_person = len(words) > 1 and not has_a_term_noun and not contract.text.of(uses[0]).endswith("s")
    if habit_counts and len(uses) >= habitual and (with_article or (is_careful and not may_be_a_person)):
        is_short_for_a_term = len(words) == 1 and any(f" {key} " in f" {each} " for each in known) and len(uses) < 10
        is_labelled = any(each.start < 8 and contract.document.paragraphs[each.paragraph].cell for each in spans)
        return [] if is_short_for_a_term or is_labelled or explained > len(spans) // 2 else uses
    is_part_of_a_term = any(head or tail for head, tail in splits) or any(f" {key} " in f" {each} " for each in known)
    is_enough = has_a_term_noun and len(with_article) >= (1 if len(words) > 1 else 2)
    return uses if is_enough and not explained and not is_part_of_a_term else []


def _is_half_quoted(contract: Contract, span: Span) -> bool:
    """A definition that lacks one of its quotation marks."""
    text, cues = contract.text, contract.cues
    return bool(cues.half_quoted.match(text.after(span, 3)) or cues.half_quoted_before.search(text.before(span, 6)))


def _is_mid_sentence(contract: Contract, span: Span) -> bool:
    line = contract.text.paragraphs[span.paragraph]
    before = line[max(0, span.start - 30) : span.start]
    if contract.cues.drafting_note.search(contract.text.before(span, 300)) and line.lstrip().startswith("["):
        return False
    is_in_a_name = contract.cues.tail_of_a_name_cased.search(before) or contract.cues.head_of_a_name_cased.match(
        line, span.end
    )
    is_led_in = _MID_SENTENCE.search(before) or contract.cues.determiner.search(before.lower())
    is_in_a_name = is_in_a_name or contract.cues.in_a_heading_cased.search(before)
    if contract.cues.redaction.search(contract.text.before(span, 60)):
        return False  # a filing's legend
    if span.end == len(line):
        return False  # a line of an address, or one that a page break cut
    return bool(is_led_in) and not is_in_a_name and contract.document.paragraphs[span.paragraph].story == "body"


def _heads_a_sentence(contract: Contract, span: Span) -> bool:
    """As a label does, or a term that is defined without quotation marks."""
    text = contract.full_text
    following = text.paragraphs[span.paragraph][span.end : span.end + 30]
    return bool(
        contract.cues.before_a_label.search(text.before(span, 14))
        and contract.cues.after_a_label_cased.match(following)
    )


def _is_explained(contract: Contract, span: Span) -> bool:
    """Its value or its source follows it."""
    is_followed = contract.cues.explained.match(contract.full_text.after(span, 60))
    is_announced = contract.cues.announced.search(contract.full_text.before(span, 30))
    return bool(is_followed or is_announced) or _heads_a_sentence(contract, span) or not contract.binds(span)


@check("definition-missing", "low")
def quoted_term_never_defined(contract: Contract) -> Iterator[Problem]:
    """Chinese has no capitals, so only quotation marks show that words are meant as a term."""
    text, cues = contract.text, contract.cues
    defined = " ".join(each.key for each in contract.definitions if each.kind != "quoted")
    for each in contract.definitions if "zh" in cues.languages and formal_definitions(contract) else ():
        is_term = each.kind == "quoted" and cues.quoted_term.fullmatch(each.key) and contract.binds(each.span)
        around = f"{text.before(each.span, 8)}|{text.after(each.span, 8)}"
        if is_term and each.key not in defined and not cues.not_a_term.search(around):
            yield Problem("undefined", each.span, subject=each.key)
