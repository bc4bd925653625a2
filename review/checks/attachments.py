"""Annexes that a contract relies on and does not have."""

import re
from collections.abc import Iterator

from docx_ops import Span
from review.checks.rule import Problem, check
from review.contract import Contract
from review.contract.references import AnnexMention, annex_key
from review.language.script import fold

_INTERCHANGEABLE = {"annexure": "annex", "附录": "附件"}


@check("attachment-missing", "medium")
def annex_that_is_absent(contract: Contract) -> Iterator[Problem]:
    text, cues = contract.text, contract.cues
    if contract.is_an_annex or cues.amendment_only.search(contract.title):
        return  # its neighbours are in other files
    annexes = [each for each in contract.clauses if each.kind == "annex"]
    titles = {each.first for each in annexes}
    present, unnumbered = set(), set()
    for annex in annexes:
        found = cues.match("annex_heading", fold(annex.label or "").lower().strip())
        if found and found["id"]:
            present.add(_key(found["word"], annex_key(found["id"])))
        elif found:
            unnumbered.add(found["word"])
    mentions = [each for each in contract.annex_mentions if each.span.paragraph not in titles or each.span.start > 3]
    present |= {_key(each.word, each.key) for each in mentions if _is_a_title(contract, each)}
    for mention in mentions:
        key = _key(mention.word, mention.key)
        main = _key(mention.word, re.split(r"[-(]", mention.key)[0])
        is_the_only_one = mention.word in unnumbered and mention.key in ("1", "a")
        has_parts = any(word == key[0] and each.startswith((f"{key[1]}-", f"{key[1]}.")) for word, each in present)
        names_this_file = mention.word == "exhibit" and re.fullmatch(r"(?:10|99|[1-4])\.\d.*", mention.key) and not contract.outline.numbered(tuple(map(int, re.findall(r"\d+", mention.key)[:2]))) or (mention.span.paragraph < 8 and mention.span.start < 30 and mention.word == "exhibit")
        if key not in present and main not in present and not (is_the_only_one or has_parts or names_this_file):
            if contract.outline.annex_at(mention.span.paragraph) is None or _is_attached_here(contract, mention.span):
                yield Problem("absent", mention.span, subject=" ".join(key))
    for span, found in text.find(cues.each("annex_by_title")):
        if contract.full_text.lower.count(found["title"]) == text.lower.count(f"《{found['title']}》") and span.start > 3 and not any(found["title"] in (each.heading or "") for each in annexes):
            yield Problem("absent", span, subject=found["title"])


def _key(word: str, key: str) -> tuple[str, str]:
    return _INTERCHANGEABLE.get(word, word), key


def _is_attached_here(contract: Contract, span: Span) -> bool:
    """An annex that is a form of another agreement mentions that agreement's annexes."""
    return bool(contract.cues.own_annex.search(contract.text.before(span, 12) + "|" + contract.text.after(span, 30)))


def _is_a_title(contract: Contract, mention: AnnexMention) -> bool:
    """A title that conversion ran into other text, or that stands in a table or a header."""
    text, span = contract.text, mention.span
    line, paragraph = text.paragraphs[span.paragraph], contract.document.paragraphs[span.paragraph]
    before, after = line[max(0, span.start - 30) : span.start], line[span.end : span.end + 30].lstrip("\"”")
    if paragraph.cell or paragraph.story != "body":
        return not before.strip() and len(line) < 100 and (paragraph.story != "body" or paragraph.cell is not None and paragraph.cell.row == 0)
    in_a_sentence = re.search(r"(?:[a-z,(\u4e00-\u9fff]|\b(?:IN|ON|TO|AS|OF|AND)) {0,2}$", before) or re.match(r" ?[,.)]| +[a-z]{3}|[\u4e00-\u9fff]", after)
    is_late = text.start(span) >= contract.signed_at
    return is_late and not in_a_sentence
