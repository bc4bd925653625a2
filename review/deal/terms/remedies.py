"""What a breach can cost, and where a dispute goes."""

from collections.abc import Iterator
from decimal import Decimal

from docx_ops import Span
from review.contract.mentions import Mention, Reader, Term

_LONGEST_FORMULA, _LONGEST_FORUM = 220, 100


def find_cap(reader: Reader, sums: list[Mention[Decimal]]) -> Term[Decimal | str] | None:
    return _sum_or_formula(reader, sums, _passages(reader, "cap_label", "capped_at", "cap_measure"), "a_cap")


def find_penalty(reader: Reader, sums: list[Mention[Decimal]]) -> Term[Decimal | str] | None:
    return _sum_or_formula(
        reader, sums, _passages(reader, "penalty_label", "penalty_of", "penalty_measure"), "a_penalty"
    )


def find_forum(reader: Reader) -> Term[str] | None:
    cues, text = reader.contract.cues, reader.contract.text
    labelled = (each for each in reader.fields("forum_label") if each.end - each.start < _LONGEST_FORUM)
    for span in labelled:
        if not cues.unfilled.search(text.of(span)) and not cues.sentence_verb.search(text.of(span).rstrip("。.")):
            return reader.as_written(_trimmed(reader, span))
    named = (each for each in _forums(reader) if not cues.unfilled.search(text.of(each)))
    specific = (reader.as_written(each) for each in named if not cues.no_forum_name.search(text.of(each)))
    return reader.best(map(reader.mention, specific), "hears_disputes")


def _forums(reader: Reader) -> Iterator[Span]:
    """Names have no literal start to search for, so they are sought only in sentences about a forum."""
    cues, text = reader.contract.cues, reader.contract.text
    sentence = None
    for word, _ in text.find(cues.each("forum_word")):
        if sentence is None or not sentence.overlaps(word):
            sentence = text.sentence(word)
            patterns = cues.each("forum_name_cased")
            found = (
                m for each in patterns for m in each.finditer(text.cased, text.start(sentence), text.end(sentence))
            )
            yield from sorted(_trimmed(reader, text.span(*each.span("name"))) for each in found)


def _passages(reader: Reader, label: str, cue: str, measure: str) -> Iterator[Span]:
    """What stands beside the label or in the cue's formula, if it is filled in and measures something."""
    text, cues = reader.contract.text, reader.contract.cues
    labelled = (each for each in reader.fields(label) if each.end - each.start < _LONGEST_FORMULA)
    spans = [each for each in labelled if not cues.a_whole_clause.search(text.of(each))]
    spans += [text.span(*found.span("formula")) for _, found in text.find(cues.each(cue))]
    for span in (_trimmed(reader, each) for each in spans):
        if getattr(cues, measure).search(text.of(span)) and not cues.unfilled.search(text.of(span)):
            yield span


def _sum_or_formula(
    reader: Reader, sums: list[Mention[Decimal]], passages: Iterator[Span], cue: str
) -> Term[Decimal | str] | None:
    """A sum only where the sum is all that is said: not "$500 a day", nor "the greater of $500 and the fees"."""
    text, cues = reader.contract.text, reader.contract.cues
    formula = reader.best((reader.mention(reader.as_written(each)) for each in passages), cue)
    if formula is None:
        return None
    inside = [each.term for each in sums if each.term.span.overlaps(formula.span)]
    return inside[0] if len(inside) == 1 and not cues.a_formula.search(text.of(formula.span)) else formula


def _trimmed(reader: Reader, span: Span) -> Span:
    words = reader.contract.text.of(span)
    kept = reader.contract.cues.lead_in.sub("", words.lstrip(" ,:"))
    start = span.end - len(kept)
    return span._replace(start=start, end=start + len(kept.rstrip(" ,:.。;")))
