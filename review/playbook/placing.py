"""Where a change goes: a new clause among its kin, and any change on the page that binds."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from docx_ops import DeleteParagraph, Edit, InsertParagraph, Replace, Span
from review.contract import Contract
from review.contract.clauses import Clause
from review.contract.places import place_of
from review.deal.provisions import clauses_headed
from review.language.markers import DIVISIONS, read_markers, respell
from review.language.script import fold, is_chinese
from review.language.wording import phrase, say

_QUOTED_CONTEXT = 24  # characters on each side of a change


def new_clause(contract: Contract, kinds: Sequence[str], heading: str | None, text: str) -> Iterator[Edit]:
    """Last in the clause on its subject, or else in the general one, or else last of all. Nothing is renumbered."""
    afterword = next(
        (
            span.paragraph
            for span, _ in contract.text.find(contract.cues.each("afterword"))
            if span.paragraph > contract.preamble_end
        ),
        None,
    )
    clauses = (
        each for each in contract.clauses if each.kind == "clause" and (afterword is None or each.first < afterword)
    )
    operative = [each for each in clauses if _is_in_the_body(contract, each)]
    own = [each for kind in kinds for each in clauses_headed(contract, kind) if each in operative][:1]
    general = [
        each for each in clauses_headed(contract, "general") if each in operative and _is_an_article(contract, each)
    ]
    for home in (*own, *general[-1:]):
        if edit := _under(contract, home, None if home in own else heading, text):
            yield edit
            return
    articles = [each for each in operative if _is_an_article(contract, each)]
    if articles and (
        edit := _after(contract, articles[-1], heading, text) or _under(contract, articles[-1], heading, text)
    ):
        yield edit
    else:
        last = contract.document.paragraphs[closing_paragraph(contract)]
        yield _appended(last.span, text) if last.label else InsertParagraph(last.index, _headed(heading, text))


def closing_paragraph(contract: Contract) -> int:
    """The last one before the parties sign."""
    signed = any(each.kind in ("signature", "annex") for each in contract.clauses)
    end = (
        contract.text.span(contract.signed_at, contract.signed_at).paragraph
        if signed
        else len(contract.text.paragraphs) - 1
    )
    return _last_sentence(contract, 0, end) or 0


def _is_in_the_body(contract: Contract, clause: Clause) -> bool:
    return not contract.outline.annex_at(clause.first) and not contract.document.paragraphs[clause.first].cell


def _is_followed_by_another(contract: Contract, paragraph: int, clause: Clause) -> bool:
    """Whether the parties sign, or a second contract begins, between a clause's start and this paragraph."""
    lines = contract.full_text.paragraphs[clause.first + 1 : paragraph]
    return any(contract.cues.match(cue, each.strip().lower()) for each in lines for cue in ("signature", "afterword"))


def _is_an_article(contract: Contract, clause: Clause) -> bool:
    above = contract.outline.lineage(clause)[:-1]
    is_a_division = clause.marker is not None and clause.marker.style in DIVISIONS
    return not is_a_division and all(not each.marker or each.marker.style in DIVISIONS for each in above)


def _last_sentence(contract: Contract, first: int, last: int) -> int | None:
    """The last paragraph that ends in a full stop: lines for signing may trail a clause."""
    lines, paragraphs = contract.full_text.paragraphs, contract.document.paragraphs
    ends = (n for n in range(last, first - 1, -1) if lines[n].rstrip(' "”)]').endswith(("。", ".", ";")))
    in_the_body = (n for n in ends if not paragraphs[n].cell and paragraphs[n].story == "body")
    return next((n for n in in_the_body if not contract.cues.closing_words.search(lines[n][:80].lower())), None)


def _under(contract: Contract, home: Clause, heading: str | None, text: str) -> Edit | None:
    if reserved := contract.cues.reserved.search(contract.outline.text_of(home)[:300]):
        start = contract.full_text.start(contract.full_text.paragraph(home.first))
        return Replace(contract.full_text.span(start + reserved.start("words"), start + reserved.end("words")), text)
    children = [each for each in contract.outline.children(home) if each.marker]
    last = _last_sentence(contract, home.first, home.last)
    if last is None or _is_followed_by_another(contract, last, home):
        return None
    opening = _last_sentence(contract, home.first, children[0].first - 1) if children else None
    is_one_sentence = children and contract.full_text.paragraphs[children[0].first].rstrip().endswith(";")
    if children and not is_one_sentence:
        if any(
            each.previous is not None and contract.clauses[each.previous] == children[-1] for each in contract.clauses
        ):
            return _under(contract, children[-1], None, text)  # articles are numbered on through the next chapter
        return _after(contract, children[-1], heading if children[-1].heading else None, text)
    paragraph = contract.document.paragraphs[opening or last]
    if paragraph.label or paragraph.bullet or paragraph.index == home.first:
        return None if heading else _appended(paragraph.span, text)
    return InsertParagraph(last, text)


def _after(contract: Contract, sibling: Clause, heading: str | None, text: str) -> Edit | None:
    """A new paragraph takes the form of the one before it, so Word's numbering must be at the right level there."""
    last = _last_sentence(contract, sibling.first, sibling.last)
    if (
        last is None
        or _is_followed_by_another(contract, last, sibling)
        or (label := _next_label(contract, sibling)) is None
    ):
        return None
    model, opening = contract.document.paragraphs[last], contract.document.paragraphs[sibling.first]
    fits = not (model.label or model.bullet) if sibling.typed or not sibling.marker else last == opening.index
    return InsertParagraph(last, label + _headed(heading, text)) if fits else None


def _next_label(contract: Contract, clause: Clause) -> str | None:
    if not (clause.marker and clause.typed):
        return ""
    marker, line = clause.marker, contract.document.paragraphs[clause.first].text
    number = respell(fold(line[marker.start : marker.end]), marker.style, (*marker.number[:-1], marker.number[-1] + 1))
    gap = len(line[marker.length :]) - len(line[marker.length :].lstrip(" \t\u3000、.．"))
    return number and line[: marker.start] + number + line[marker.end : marker.length + gap]


def _headed(heading: str | None, text: str) -> str:
    return text if not heading else f"{heading}：{text}" if is_chinese(text) else f"{heading}. {text}"


def _appended(paragraph: Span, text: str) -> Replace:
    return Replace(paragraph._replace(start=paragraph.end), text if is_chinese(text) else f" {text}")


def numbered_after(text: str, earlier: int) -> str:
    """A new clause's text, where that many others were inserted at its place before it."""
    marker = next(iter(read_markers(fold(text))), None)
    if not earlier or marker is None or marker.doubtful:
        return text
    number = respell(
        fold(text[marker.start : marker.end]), marker.style, (*marker.number[:-1], marker.number[-1] + earlier)
    )
    return text[: marker.start] + number + text[marker.end :] if number else text


def in_sequence(edits: Iterable[Edit]) -> Iterator[Edit]:
    """Each new clause is drafted as if it were the only one. Those that are made together count on."""
    earlier: Counter[tuple[int, object]] = Counter()
    for edit in edits:
        if isinstance(edit, InsertParagraph) and (markers := read_markers(fold(edit.text))):
            place = edit.after, markers[0].number
            edit = replace(edit, text=numbered_after(edit.text, earlier[place]))
            earlier[place] += 1
        yield edit


class CoverPage:
    """Where standard terms are attached only for reference, a change to that copy would change nothing."""

    def __init__(self, contract: Contract) -> None:
        self._contract, text, cues = contract, contract.text, contract.cues
        notice = next((span.paragraph for span, _ in text.find(cues.each("for_reference_only"))), None)
        copies = [
            each.first
            for each in contract.clauses
            if notice is not None and each.first > notice and each.marker and _is_in_the_body(contract, each)
        ]
        self._terms_start = copies[0] if copies else None
        self._place = self._find_place(notice, copies[0]) if notice is not None and copies else 0

    def _find_place(self, notice: int, end: int) -> int:
        """The cell that the form keeps for changes, or else the last line before the parties sign."""
        paragraphs, lines, cues = (
            self._contract.document.paragraphs,
            self._contract.full_text.paragraphs,
            self._contract.cues,
        )
        signing = next((n for n in range(notice + 1, end) if cues.signing_starts.search(lines[n].lower())), end)
        labels = (
            paragraphs[n] for n in range(signing - 1, notice, -1) if cues.changes_to_terms.search(lines[n].lower())
        )
        if cell := next((each.cell for each in labels if each.cell), None):
            return max(each.index for each in paragraphs[notice:signing] if each.cell and each.cell[:2] == cell[:2])
        return max(n for n in range(notice, signing) if lines[n].strip())

    def where_they_bind(self, edits: Iterable[Edit]) -> tuple[Edit, ...]:
        return tuple(map(self._moved, edits))

    def _moved(self, edit: Edit) -> Edit:
        contract = self._contract
        match edit:
            case InsertParagraph(after, text) if self._is_a_copy(after):
                markers = read_markers(fold(text))
                return InsertParagraph(self._place, text[markers[0].length :].lstrip(" \t、.") if markers else text)
            case DeleteParagraph(index) if self._is_a_copy(index):
                return self._moved(Replace(contract.document.paragraphs[index].span, ""))
            case Replace(span, text) if self._is_a_copy(span.paragraph):
                whole = self._with_context(span) if span.end > span.start else span
                line = contract.document.paragraphs[span.paragraph].text
                new = (line[whole.start : span.start] + text + line[span.end : whole.end]).strip(
                    " 。" if whole is span and is_chinese(text) else " "
                )
                key = "playbook.cover_add" if whole is span else "playbook.cover_replace"
                sentence = phrase(
                    key, clause=place_of(contract, span), old=contract.document.quote(whole), new=new.removeprefix(". ")
                )
                said = say(sentence, contract.language_at(span))
                says_section = contract.text.cased.count("Section ") > contract.text.count("clause ")
                return InsertParagraph(self._place, said.replace("clause ", "Section ", says_section))
        return edit

    def _is_a_copy(self, paragraph: int) -> bool:
        return self._terms_start is not None and paragraph >= self._terms_start

    def _with_context(self, span: Span) -> Span:
        """Enough whole words to tell it from any other "30" in the clause."""
        sentence, line = self._contract.text.sentence(span), self._contract.text.paragraphs[span.paragraph]
        start = max(sentence.start, line.rfind(" ", 0, max(0, span.start - _QUOTED_CONTEXT)) + 1)
        end = line.find(" ", span.end + _QUOTED_CONTEXT, sentence.end)
        near = Span(span.paragraph, min(start, span.start), max(span.end, end if end > 0 else sentence.end))
        words = self._contract.text.of(near)
        return near if words.count("(") == words.count(")") and words.count("“") == words.count("”") else sentence
