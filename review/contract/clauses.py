"""The clause tree. Every paragraph of the body lies in a clause, the preamble and signature block included."""

from collections import defaultdict
from dataclasses import dataclass

from docx_ops import Document, Paragraph
from review.contract.headings import heading_of, is_bare_heading, is_title
from review.contract.nesting import Kind, OpenClause, place
from review.contract.openings import find_markers, follows
from review.language.lexicon import Lexicon
from review.language.markers import Marker
from review.language.prepared import compiled
from review.language.script import detect, fold, is_chinese

FILING_NUMBER = compiled(r"(?:10|99)\.\d.*|99|1[34][a-g]")  # the SEC's Exhibit 10.1 and Schedule 13D
_ENDS_A_SENTENCE = compiled(r"[a-z\d]{2}\.$")
_LOOK_AHEAD = 60  # numbered paragraphs
_LONGEST_ANNEX_TITLE = 120
_LONGEST_LISTING = 8  # lines


@dataclass(frozen=True, slots=True)
class Clause:
    """`last` is inclusive and takes in the sub-clauses. `parent` and `previous` index the contract's clauses."""

    kind: Kind
    label: str | None
    heading: str | None
    level: int
    first: int
    last: int
    parent: int | None = None
    previous: int | None = None  # the member before it in the same list
    marker: Marker | None = None
    typed: bool = False


def split_clauses(document: Document, texts: list[str], contents: set[int], cues: Lexicon) -> tuple[Clause, ...]:
    return _Splitter(document, texts, contents, cues).split()


class _Splitter:
    def __init__(self, document: Document, texts: list[str], contents: set[int], cues: Lexicon) -> None:
        self.document, self.texts, self.cues = document, texts, cues
        self.body = [each for each in document.paragraphs if each.story == "body"]
        self.lines = [p for p in self.body if p.index not in contents and (p.label or texts[p.index].strip())]
        self.markers = find_markers(document, self.lines, texts, cues)
        self.length = sum(map(len, texts))
        self.numbered = list(self.markers)
        self.numbered_seen = 0
        self.clauses: list[OpenClause] = []
        self.stack: list[OpenClause] = []
        self.latest: dict[str, OpenClause] = {}  # by style, within the contract or one annex
        self.translated: dict[tuple[str, tuple[int, ...]], list[int]] = defaultdict(list)

    def split(self) -> tuple[Clause, ...]:
        for position, paragraph in enumerate(self.lines):
            self.numbered_seen += paragraph.index in self.markers
            following = self.lines[position + 1] if position + 1 < len(self.lines) else None
            if not self.clauses and paragraph.index not in self.markers:
                self._open("preamble", paragraph, None, None)
            elif not (self._annex(paragraph, following) or self._numbered(paragraph, following)):
                self._unnumbered(paragraph, following, position)
        if self.body and (not self.clauses or any(p.text.strip() for p in self.body[: self.clauses[0].first])):
            self._add_preamble()
        for each in self.stack:
            each.last = len(self.body) - 1
        return tuple(self._frozen(each) for each in self.clauses)

    def _upcoming(self) -> list[list[Marker]]:
        return [self.markers[index] for index in self.numbered[self.numbered_seen : self.numbered_seen + _LOOK_AHEAD]]

    def _resumed(self) -> OpenClause | None:
        """The outermost open list, if it goes on later. Whatever stands here is then inside it."""
        top = next((each for each in self.stack if each.marker), None)
        if top is None or top.marker is None:
            return None
        for marker in (each for readings in self._upcoming() for each in readings):
            if marker.style == top.marker.style and not marker.doubtful:
                return top if marker.number > top.marker.number else None
            if len(marker.number) > 1 and marker.number[0] >= top.marker.number[0] > 1:
                return top
        return None

    def _annex(self, paragraph: Paragraph, following: Paragraph | None) -> bool:
        text = f"{fold(paragraph.label or '')} {self.texts[paragraph.index][:300]}".strip()
        found = self.cues.match("annex_heading", text.lower())
        if (
            not found
            or paragraph.cell
            or self._is_too_early(paragraph, following)
            or FILING_NUMBER.fullmatch(found["id"] or "")
        ):
            return False
        rest = text[found.end() :].strip(" :-–—.]】)")
        shouts = text[: found.end()].isupper() and not rest[:1].islower()
        if rest and not shouts and (len(rest) > _LONGEST_ANNEX_TITLE or not _is_annex_title(rest, self.cues)):
            return False
        resumed = self._resumed()
        if resumed and resumed.marker and (resumed.marker.style == "article" or self.stack[0].kind != "annex"):
            return False  # a list of annexes inside a clause
        if not rest and following and is_title(self.texts[following.index].strip(), self.cues):
            rest = following.text.strip()
        self._close_down_to(None, paragraph)
        self.latest.clear()
        lead = len(found.groupdict().get("lead") or "")
        label = paragraph.label or paragraph.text.strip()[lead : found.end()].strip()
        self._open("annex", paragraph, label, rest[:_LONGEST_ANNEX_TITLE] or None)
        return True

    def _is_too_early(self, paragraph: Paragraph, following: Paragraph | None) -> bool:
        """At the top, a title names the file itself, or is one of a list of what comes later."""
        above = self.texts[: min(paragraph.index, _LOOK_AHEAD * 5)]
        has_begun = any(
            self.cues.sentence_verb.search(each[:400].lower()) or _ENDS_A_SENTENCE.search(each[-5:]) for each in above
        )
        neighbours = (
            self.texts[each].strip().lower() for each in (paragraph.index - 1, following and following.index) if each
        )
        is_listed = any(self.cues.match("annex_heading", each[:100]) for each in neighbours)
        return not (has_begun or self.latest) or (
            is_listed and sum(map(len, above)) < self.length / 4 and len(above) == paragraph.index
        )

    def _numbered(self, paragraph: Paragraph, following: Paragraph | None) -> bool:
        readings = self.markers.get(paragraph.index)
        if not readings:
            return False
        marker = self._reading(readings, paragraph)
        if self._is_translation(marker, paragraph):
            return True
        parent, previous = place(marker, paragraph.list_level, self.stack, self.latest.get(marker.style))
        if marker.number == (1,) and self._is_for_a_witness(paragraph):
            parent, previous = self.stack[-1], None
        if (
            marker.doubtful
            and not follows(marker, previous.marker if previous else None)
            and not self._opens_a_list(marker)
        ):
            return False
        text = self.texts[paragraph.index]
        start = 0 if paragraph.label else marker.length
        heading = heading_of(paragraph, text, start, self.cues)
        if not text[start:].strip(" .:-–—") and following and following.index not in self.markers:
            heading = heading_of(following, self.texts[following.index], 0, self.cues)
        self._close_down_to(parent, paragraph)
        clause = self._open(
            "clause", paragraph, paragraph.label or paragraph.text[:start].strip(" \t\u3000[_"), heading
        )
        clause.marker, clause.previous, clause.list_level = marker, previous, paragraph.list_level
        self.latest[marker.style] = clause
        return True

    def _is_for_a_witness(self, paragraph: Paragraph) -> bool:
        if not self.stack or self.stack[-1].kind != "signature":
            return False
        above = self.texts[max(self.stack[-1].first, paragraph.index - _LONGEST_LISTING) : paragraph.index]
        return any(self.cues.witnesses.match(each.strip().lower()) for each in above)

    def _opens_a_list(self, marker: Marker) -> bool:
        later = (each for readings in self._upcoming() for each in readings if each.style == marker.style)
        second = next(later, None)
        if len(marker.number) > 1:
            return marker.number[-1] == 1 and any(
                each.marker and each.marker.number == marker.number[:-1] for each in self.stack
            )
        return marker.number == (1,) and second is not None and second.number == (2,)

    def _reading(self, readings: list[Marker], paragraph: Paragraph) -> Marker:
        """(i) after (h) is a letter, unless (ii) comes next."""
        if len(readings) == 1:
            return readings[0]
        letter, numeral = readings
        if numeral.number == (1,) and any(follows(each, numeral) for first in self._upcoming()[:1] for each in first):
            return numeral
        for clause in reversed(self.stack):
            if fitting := [each for each in readings if follows(each, clause.marker)]:
                return fitting[0]
        if numeral.number == (1,) and self.texts[paragraph.index - 1].rstrip().endswith(":"):
            return numeral
        near = (abs(c.marker.number[0] - each.number[0]) < 3 for c in self.stack for each in [letter]
                if c.marker and c.marker.style == letter.style)  # fmt: skip
        return letter if any(near) or numeral.number[0] > 30 else numeral

    def _is_translation(self, marker: Marker, paragraph: Paragraph) -> bool:
        """In a bilingual contract each number comes twice, and both halves are one clause."""
        if len(self.cues.languages) == 1 and marker.style != "article":
            return False
        seen = self.translated[marker.style, marker.number]
        top = next(
            (each for each in reversed(self.clauses[-_LOOK_AHEAD:]) if each.marker and each.level == 1), None
        ) or next(iter(self.stack), None)
        recent = [index for index in seen[-1:] if top and index >= top.first]
        if recent and self._language(recent[0]) != self._language(paragraph.index):
            seen.clear()
            return True
        seen.append(paragraph.index)
        return False

    def _language(self, index: int) -> str:
        """A short heading in the Latin alphabet is judged along with the text under it."""
        own, following = self.texts[index], "".join(self.texts[index + 1 : index + 2])
        if is_chinese(own) or len(self.cues.languages) == 1:
            return "zh" if is_chinese(own) else "latin"
        return detect(own[:400] if len(own) > 60 or is_chinese(following) else f"{own} {following}"[:400])

    def _unnumbered(self, paragraph: Paragraph, following: Paragraph | None, position: int) -> None:
        text = self.texts[paragraph.index].strip()
        annex = next((each for each in self.stack if each.kind == "annex"), None)
        in_signature = bool(self.stack) and self.stack[-1].kind == "signature"
        if not in_signature and self.cues.signature.match(text[:120].lower()) and self._is_time_to_sign(position):
            self._close_down_to(None if annex and self._only_lists(annex, paragraph) else annex, paragraph)
            self._open("signature", paragraph, None, None)
        elif annex and self._opens_another_contract(annex, position):
            self._close_down_to(None, paragraph)
            self._open("clause", paragraph, None, paragraph.text.strip())
        elif following and self._heads_something(paragraph, following, in_signature):
            self._bare_heading(paragraph, annex)

    def _only_lists(self, annex: OpenClause, signature: Paragraph) -> bool:
        """A contract may name its annexes just above its signatures."""
        lines = self.texts[annex.first : signature.index]
        is_brief = len(lines) < _LONGEST_LISTING and all(len(each) < 60 and "。" not in each for each in lines)
        return is_brief and all(each.kind != "signature" for each in self.clauses)

    def _opens_another_contract(self, annex: OpenClause, position: int) -> bool:
        """In Chinese, a contract's title straight after a list of annexes is not the text of the last of them."""
        line, earlier = self.lines[position], self.clauses[annex.index - 1]
        ends_a_list = earlier.kind == "annex" and [earlier.first, annex.first] == [
            each.index for each in self.lines[max(0, position - 2) : position]
        ]
        text = self.texts[line.index].strip()
        is_a_title = ends_a_list and is_chinese(text) and is_title(text, self.cues)
        heading = fold(annex.heading or "")
        return (
            is_a_title and bool(self.cues.own_instrument.search(text)) and heading not in text and text not in heading
        )

    def _is_time_to_sign(self, position: int) -> bool:
        """Parties also sign on a cover page, or are named with a seal at the top."""
        past_the_top = len(self.clauses) > 1 or bool(self.latest) or position > len(self.lines) / 2 or position > 15
        return past_the_top and self._resumed() is None

    def _heads_something(self, paragraph: Paragraph, following: Paragraph, in_signature: bool) -> bool:
        if not self.stack:
            return False
        text, top = self.texts[paragraph.index], self.stack[-1]
        if len(text) > 100 or (top.heading and top.heading == paragraph.text.strip()):
            return False
        if self.cues.heads_nothing.search(text.strip().lower()) or (
            in_signature and self.cues.signature.match(text.lower())
        ):
            return False
        plain = self.document.converted and not self.markers
        if not is_bare_heading(paragraph, text, self.cues, plain=plain):
            return False
        leads_prose = len(self.texts[following.index]) > 2 * len(text) or following.index in self.markers
        if top.kind == "preamble" and (paragraph.centered or self.cues.preamble_heading.search(text.lower())):
            return False
        is_sub_heading = paragraph.outline_level is not None and following.outline_level is not None
        return (following.index in self.markers if in_signature else leads_prose) or is_sub_heading

    def _bare_heading(self, paragraph: Paragraph, annex: OpenClause | None) -> None:
        if self._resumed():
            return  # a caption inside a numbered clause
        level = paragraph.outline_level
        above = [c for c in self.stack if level is not None and c.outline_level is not None and c.outline_level < level]
        self._close_down_to(above[-1] if above else annex, paragraph)
        self._open("clause", paragraph, None, paragraph.text.strip().rstrip(":：")).outline_level = level

    def _close_down_to(self, parent: OpenClause | None, paragraph: Paragraph) -> None:
        while self.stack and self.stack[-1] is not parent:
            self.stack.pop().last = paragraph.index - 1

    def _open(self, kind: Kind, paragraph: Paragraph, label: str | None, heading: str | None) -> OpenClause:
        parent = self.stack[-1] if self.stack else None
        clause = OpenClause(
            len(self.clauses), kind, label, heading, 0 if kind == "preamble" else paragraph.index, parent
        )
        self.clauses.append(clause)
        self.stack.append(clause)
        return clause

    def _add_preamble(self) -> None:
        """For a document that opens with its table of contents."""
        last = self.clauses[0].first - 1 if self.clauses else len(self.body) - 1
        self.clauses.insert(0, OpenClause(0, "preamble", None, None, 0, None, last=last))
        for index, clause in enumerate(self.clauses):
            clause.index = index

    def _frozen(self, clause: OpenClause) -> Clause:
        parent, previous = (each.index if each else None for each in (clause.parent, clause.previous))
        typed = clause.marker is not None and not self.body[clause.first].label
        place = (clause.level, clause.first, clause.last, parent, previous)
        return Clause(clause.kind, clause.label, clause.heading, *place, clause.marker, typed)


def _is_annex_title(text: str, cues: Lexicon) -> bool:
    return not text[0].islower() and not cues.sentence_verb.search(text.lower().rstrip("。;"))
