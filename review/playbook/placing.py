"""Where a new clause goes: among its kin, and so that nothing is renumbered."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from docx_ops import Edit, InsertParagraph, Replace
from review.contract import Contract
from review.contract.clauses import Clause
from review.deal import Deal
from review.deal.provisions import clauses_headed, provision_kinds
from review.deal.sides import Side
from review.language.markers import DIVISIONS, Marker, read_markers, respell
from review.language.prepared import compiled
from review.language.script import fold, is_chinese

RUN_IN = compiled(
    r"[.\"”] +(?:\d{1,2}(?:\.\d{1,2})+\.?|\d{1,2}\.|\(?[a-z]{1,3}\)|[a-z]\.) +[A-Z]"
)  # the next clause's number
_PUNCTUATION = 4  # characters around a number and a heading
_NUMBER_AND_HEADING = 16  # characters
_STOPS = ("。", ".", ";", "”", '"', ")")
_A_NUMBER = compiled(r" *[(\d]")
_FULL_WIDTH = str.maketrans("0123456789.", "０１２３４５６７８９．")
# Where a new clause also reads well, if no heading is of its own kind.
_KIN = {
    "acceptance": ("delivery",),
    "cap-on-liability": ("indemnity",),
    "data-protection": ("confidentiality",),
    "deposit": ("rent", "payment"),
    "indemnity": ("liquidated-damages", "warranty"),
    "invoice-and-tax": ("rent",),
    "late-payment": ("payment", "rent"),
    "post-termination-services": ("termination",),
    "price": ("payment",),
    "service-levels": ("warranty", "scope"),
    "title-and-risk": ("delivery",),
}


class Body:
    """The operative clauses: from the first to where the parties sign, or a form's notes begin."""

    def __init__(self, contract: Deal) -> None:
        self._contract, text, cues = contract, contract.full_text, contract.cues
        clauses = [each for each in contract.clauses if each.kind == "clause" and is_in_the_body(contract, each)]
        start = next((each.first for each in clauses if each.marker), contract.preamble_end)
        articles = [each for each in clauses if each.marker and self._is_an_article(each)]
        cued = [span.paragraph for span, _ in text.find(cues.each("afterword"))]
        self._start = 0
        if start - 1 in cued:  # a form's notes come first, and the contract counts from 1 again
            firsts = (each.first for each in articles[1:] if each.marker and each.marker.number == (1,))
            self._start = start = next(firsts, start)
        endings = (n for n in cued if n > start and not self._is_numbered_on(articles, n))
        annexes = (each.first for each in contract.clauses if each.kind == "annex" and each.first > start)
        self._end = min(next(each, len(text.paragraphs)) for each in (endings, annexes))
        self._articles = [each for each in articles if self._start <= each.first < self._end]

    def _is_numbered_on(self, articles: Sequence[Clause], paragraph: int) -> bool:
        """The body has not ended where the next article counts on from an earlier one."""
        following = articles[bisect_right(articles, paragraph, key=lambda each: each.first) :][:1]
        return any(each.previous is not None for each in following)

    @property
    def last_paragraph(self) -> int:
        return self._last_sentence(0, self._end) or 0

    def new_clause(self, kinds: Sequence[str], heading: str | None, text: str) -> Edit | None:
        """Last in the clause on its subject, or else in the general one, or else last of all.

        None where the layout cannot be trusted, as in text from a PDF, or among a form's notes.
        """
        contract = self._contract
        clause = None if contract.is_ragged else self._placed(kinds, heading, text)
        if isinstance(clause, InsertParagraph):
            before = contract.full_text.paragraphs[clause.after]
            if contract.cues.binds_no_one.search(before.lower()) or (is_chinese(text) and not is_chinese(before)):
                return None
        return clause

    def _placed(self, kinds: Sequence[str], heading: str | None, text: str) -> Edit | None:
        homes = self._homes(kinds, text)
        under = (self._under(home, heading, text, is_its_own=is_its_own) for home, is_its_own in homes)
        if edit := next(filter(None, under), None):
            return edit
        if self._articles:
            article = self._before_the_closing(self._articles) if is_chinese(text) else None
            return self._last_of_all(article or self._articles[-1], heading, text)
        last = self._before_formalities(0, self._end)
        return None if last is None or self._contract.is_numbered else self._unnumbered(last, heading, text)

    def _homes(self, kinds: Sequence[str], text: str) -> Iterator[tuple[Clause, bool]]:
        """Best first, each with whether it is on the very subject. For another subject, only an article will do."""
        others = kinds[1:] if is_chinese(text) else ()  # a Chinese article gathers related subjects
        kin = (each for kind in kinds[:1] for each in _KIN.get(kind, ()))
        for n, kind in enumerate((*kinds[:1], *others, *kin)):
            headed = [each for each in self._headed(kind) if not n or self._takes_others(each)]
            neutral = (each for each in headed if len(self._sides_in(each.heading or "")) != 1)
            its_sides = (each for each in headed if self._sides_in(each.heading or "")[:1] == self._sides_in(text)[:1])
            if home := next(chain(neutral, its_sides), None):
                yield home, not n
        yield from [(each, False) for each in self._headed("general") if self._is_an_article(each)][-1:]

    def _takes_others(self, clause: Clause) -> bool:
        defines = self._contract.cues.only_defines.search(fold(clause.heading or "").lower())
        return self._is_an_article(clause) and not defines

    def _sides_in(self, text: str) -> list[Side]:
        """In the order that it names them."""
        words, sides = fold(text), self._contract.sides
        places = {each: at for each in sides for name in each.names if (at := words.find(name)) >= 0}
        return sorted(places, key=lambda each: places[each])

    def _before_the_closing(self, articles: Sequence[Clause]) -> Clause | None:
        """Those on copies and on taking effect stay last, where Word numbers them and so can move them down."""
        for article in reversed(articles):
            if not self._is_a_formality(article):
                return article
            if article.typed or self._is_cited(article):
                break
        return None

    def _is_a_formality(self, article: Clause) -> bool:
        contract, last = self._contract, self._last_sentence(article.first, article.last) or article.first
        lines = contract.full_text.paragraphs[article.first : last + 1]
        found = [contract.cues.formality.search(each) for each in lines if each.rstrip().endswith("。")]
        return bool(found) and all(each and each.start() < _NUMBER_AND_HEADING for each in found)

    def _is_cited(self, article: Clause) -> bool:
        number = article.marker.number if article.marker else ()
        return any(each.number[: len(number)] == number for each in self._contract.references)

    def _last_of_all(self, article: Clause, heading: str | None, text: str) -> Edit | None:
        """A lone "1" is more likely a part or a form than an article. A stray line shows that notes follow it."""
        contract, lines = self._contract, self._contract.full_text.paragraphs
        last = self._before_formalities(article.first, article.last)
        numbered = {each.first for each in contract.clauses if each.marker}
        between = (lines[n].rstrip() for n in range(article.first + 1, last or 0) if n not in numbered)
        if article.previous is None or not all(each.endswith(_STOPS) for each in between if each):
            return None
        has_parts = any(each.marker for each in contract.outline.children(article))
        return self._after(article, heading, text) or (self._under(article, heading, text) if has_parts else None)

    def _headed(self, kind: str) -> list[Clause]:
        """Articles come before parts of one."""
        headed = (each for each in clauses_headed(self._contract, kind) if self._start <= each.first < self._end)
        inside = (each for each in headed if is_in_the_body(self._contract, each))
        return sorted(inside, key=lambda each: not self._is_an_article(each))

    def _has_heading_and_text(self, clause: Clause) -> bool:
        """A short sentence with nothing after it can pass for a heading."""
        rest = len(self._contract.outline.text_of(clause)) - len(clause.heading or "") - len(clause.label or "")
        return bool(clause.heading) and rest > _PUNCTUATION

    def _has_one_subject(self, clause: Clause) -> bool:
        """Unlike "Liability Insurance"."""
        return sum(clause in clauses_headed(self._contract, kind) for kind in provision_kinds()) == 1

    def _is_an_article(self, clause: Clause) -> bool:
        above = self._contract.outline.lineage(clause)[:-1]
        is_a_division = clause.marker is not None and clause.marker.style in DIVISIONS
        return not is_a_division and all(not each.marker or each.marker.style in DIVISIONS for each in above)

    def _last_sentence(self, first: int, last: int) -> int | None:
        """The last paragraph that ends in a full stop: lines for signing may trail a clause."""
        contract = self._contract
        lines, paragraphs = contract.full_text.paragraphs, contract.document.paragraphs
        numbers = range(min(last, self._end - 1), first - 1, -1)
        ends = (n for n in numbers if lines[n].rstrip(' "”)]').endswith(("。", ".")))
        in_the_body = (n for n in ends if not paragraphs[n].cell and paragraphs[n].story == "body")
        return next((n for n in in_the_body if not contract.cues.closing_words.search(lines[n][:80].lower())), None)

    def _before_formalities(self, first: int, last: int) -> int | None:
        """Unnumbered lines on copies and on taking effect trail the last article, and are no part of it."""
        lines, end = self._contract.full_text.paragraphs, self._last_sentence(first, last)
        while end and self._contract.cues.formality.match(lines[end].lower()):
            if (earlier := self._last_sentence(first, end - 1)) is None:
                break
            end = earlier
        return end

    def _under(self, home: Clause, heading: str | None, text: str, *, is_its_own: bool = False) -> Edit | None:
        """Under its own heading it needs none, unless its neighbours have theirs."""
        contract = self._contract
        if reserved := contract.cues.reserved.search(contract.outline.text_of(home)[:300]):
            start = contract.full_text.start(contract.full_text.paragraph(home.first))
            return Replace(contract.full_text.span(*(start + each for each in reserved.span("words"))), text)
        children = [each for each in contract.outline.children(home) if each.marker and each.first < self._end]
        last, lines = self._last_sentence(home.first, home.last), contract.full_text.paragraphs
        if last is None or any(
            each.rstrip().endswith((":", ";", "_")) for each in lines[last + 1 : min(home.last + 1, self._end)]
        ):
            return None  # it ends in a list or a blank, of which the new words would seem a part
        is_a_list = children and any(
            lines[n].rstrip().endswith((":", ";")) for n in range(home.first, children[0].first + 1)
        )
        if children and not is_a_list:
            return self._after(children[-1], heading if self._has_heading_and_text(children[-1]) else None, text)
        paragraph = contract.document.paragraphs[last]
        if last == home.first:
            is_alone = self._has_one_subject(home) and not RUN_IN.search(paragraph.text, len(home.label or ""))
            if not (is_its_own and is_alone and self._has_heading_and_text(home)):
                return None
            end = paragraph.span._replace(start=paragraph.span.end)
            return Replace(end, text if is_chinese(text) else f" {text}")
        if children and children[-1].first == last and children[-1].marker and len(children[-1].marker.number) > 1:
            return self._after(children[-1], None, text)  # 4.5 is no item of the list within 4.2
        last = self._before_formalities(home.first + 1, last) or last
        return self._unnumbered(last, None if is_its_own else heading, text)

    def _unnumbered(self, after: int, heading: str | None, text: str) -> Edit | None:
        """Not after a numbered paragraph, of which it would seem a part, nor after the words on copies."""
        line, paragraph = self._contract.full_text.paragraphs[after], self._contract.document.paragraphs[after]
        is_numbered = paragraph.label or paragraph.bullet or _A_NUMBER.match(line) or read_markers(line)
        is_the_end = self._contract.cues.formality.match(line.lower())
        return None if is_numbered or is_the_end else InsertParagraph(after, _with_heading(heading, text))

    def _after(self, sibling: Clause, heading: str | None, text: str) -> Edit | None:
        """A new paragraph takes the form of the one before it, so Word's numbering must be at the right level there."""
        last, label = self._before_formalities(sibling.first, sibling.last), self._next_label(sibling)
        if last is None or label is None or self._contract.outline.has_run_in(sibling.first, last):
            return None
        if any(each.marker and last < each.first <= sibling.last for each in self._contract.clauses):
            return None  # it would come between the items
        last = self._with_its_fields(sibling, last)
        model = self._contract.document.paragraphs[last]
        fits = not (model.label or model.bullet) if sibling.typed else last == sibling.first
        return InsertParagraph(last, label + _with_heading(heading, text)) if fits else None

    def _with_its_fields(self, clause: Clause, last: int) -> int:
        """Lines such as a bank account's end a clause with no full stop. After the last, they are for signing."""
        paragraphs = self._contract.document.paragraphs[last : clause.last + 1]
        is_followed = self._articles and clause.last < self._articles[-1].first
        if not is_followed or any(each.cell for each in paragraphs):
            return last
        return max(each.index for each in paragraphs if each.text.strip())

    def _next_label(self, clause: Clause) -> str | None:
        """None where that number is taken: articles are numbered on through the next chapter."""
        contract, marker = self._contract, clause.marker
        if marker is None or not clause.typed:
            return ""
        wanted, line = (*marker.number[:-1], marker.number[-1] + 1), contract.document.paragraphs[clause.first].text
        later = (each for each in contract.outline.marked(wanted) if clause.first < each.first)
        if self._is_an_article(clause) and contract.document.converted and wanted in contract.outline.run_in_numbers:
            return None
        if any(each.previous is not None and contract.clauses[each.previous] == clause for each in later):
            return None
        number = _renumbered(line[marker.start : marker.end], marker, wanted)
        gap = len(line[marker.length :]) - len(line[marker.length :].lstrip(" \t\u3000、.．"))
        return number and line[: marker.start] + number + line[marker.end : marker.length + gap]


def is_in_the_body(contract: Contract, clause: Clause) -> bool:
    return not contract.outline.annex_at(clause.first) and not contract.document.paragraphs[clause.first].cell


def _renumbered(written: str, marker: Marker, number: tuple[int, ...]) -> str | None:
    """In full-width digits, if it was."""
    new = respell(fold(written), marker.style, number)
    return new.translate(_FULL_WIDTH) if new and written != fold(written) and fold(written)[0].isdigit() else new


def _with_heading(heading: str | None, text: str) -> str:
    return text if not heading else f"{heading}：{text}" if is_chinese(text) else f"{heading}. {text}"


def numbered_after(text: str, earlier: int) -> str:
    """A new clause's text, where that many others were inserted at its place before it."""
    marker = next(iter(read_markers(fold(text))), None)
    if not earlier or marker is None or marker.doubtful:
        return text
    number = _renumbered(text[marker.start : marker.end], marker, (*marker.number[:-1], marker.number[-1] + earlier))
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
