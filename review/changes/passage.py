"""`Passage`: the sentences of a change in one version, read for their duties, rights and figures."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from docx_ops import Span
from review.changes.versions import meets
from review.contract.figures import Figure
from review.deal import Deal
from review.deal.statements import Actor, Hit, Statement
from review.language.phrases import MARKS, PARTY_MARKS
from review.language.wording import shortened

# In this order, so that "shall not be liable" is no prohibition and "shall not" no duty. True: good for its holder.
TERMS = {"exemption": True, "asset": True, "prohibition": False, "duty": False, "right": True}
ACTORS: dict[str, Actor] = {MARKS["us"]: "us", MARKS["them"]: "them", MARKS["both"]: "both"}
_OPPOSITE: dict[Actor, Actor] = {"us": "them", "them": "us"}
_FIGURE_MARKS = {MARKS[kind]: kind for kind in ("period", "percent", "amount")}
MARKED = re.compile(f"([{''.join(MARKS.values())}])\\1*")
PARTY = re.compile(f"[{PARTY_MARKS}]")
_STOP = re.compile(r"[ .;。；]+[”’\"]*$")
_HALF_A_WORD = re.compile(r"[,;]? [A-Za-zÀ-ÿ]*…$")
_BREAK = re.compile("[,;]")
NEAR = 40  # characters


class Sum(NamedTuple):
    """A figure, and its place in its sentence."""

    figure: Figure
    hit: Hit


class Passage:
    """One version's sentences, with the parties and figures marked."""

    def __init__(self, deal: Deal, spans: Sequence[Span]) -> None:
        self.deal, self.cues = deal, deal.cues
        within = ((span, each) for span in spans for each in deal.statements.within(span.paragraph, span.paragraph))
        self.statements = [each for span, each in within if each.span.overlaps(span)]
        own = " ".join(each.text[each.lead :] for each in self.statements)
        # What is in no statement, as a heading is, counts too.
        rest = "".join(deal.document.quote(each) for each in spans)
        for each in self.statements:
            rest = rest.replace(deal.document.quote(each.span), "", 1)
        self.frame = MARKED.sub(r"\1", own) + rest.strip()
        self.parties, self.denials = PARTY.findall(self.frame), len(self.cues.change_denial.findall(own))
        self.named = {ACTORS[each] for each in self.parties if each in ACTORS}
        self.dates = tuple(deal.words(each.span) for each in deal.dates if any(meets(each.span, s) for s in spans))
        self.sums = [one for each in self.statements for one in self._sums(each)]
        self.terms = list(self._terms())

    def _sums(self, statement: Statement) -> Iterator[Sum]:
        for found in MARKED.finditer(statement.text, statement.lead):
            hit, kind = Hit(statement, *found.span()), _FIGURE_MARKS.get(found[1])
            figure = kind and self.deal.statements.figure(hit, kind)  # type: ignore[arg-type]
            if figure and figure.span.overlaps(hit.span):
                yield Sum(figure, hit)

    def _terms(self) -> Iterator[tuple[str, Actor, Hit]]:
        for statement in self.statements:
            text = statement.text
            for term in TERMS:
                for found in getattr(self.cues, f"change_{term}").finditer(text):
                    hit = Hit(statement, *found.span())
                    text = text[: found.start()] + "·" * len(found[0]) + text[found.end() :]
                    if term == "asset":
                        yield term, ACTORS.get(text[found.end() : found.end() + 1], "unstated"), hit
                    elif self.cues.change_neither.search(text, max(0, found.start() - NEAR), found.start()):
                        is_exempt = term == "exemption" or self.cues.change_liable.match(text, found.end())
                        yield "exemption" if is_exempt else "prohibition", "both", hit
                    elif term == "duty" and self.cues.change_power.match(text, found.end()):
                        yield "right", self.actor(hit), hit
                    else:
                        yield term, self.actor(hit), hit

    def actor(self, hit: Hit) -> Actor:
        """Whoever is named last before it, unless it is a claim on that very party."""
        who, text = self.deal.statements.actor(Hit(hit.statement, hit.start, hit.start + 1)), hit.statement.text
        claim = self.cues.change_claim_on.match(text, hit.start)
        return _OPPOSITE.get(who, who) if claim and ACTORS.get(text[claim.end() : claim.end() + 1]) == who else who

    def governing(self, hit: Hit) -> tuple[str, Actor, Hit] | None:
        """The duty or right that these words are part of."""
        own = [each for each in self.terms if each[2].statement is hit.statement and each[0] != "asset"]
        earlier = [each for each in own if each[2].start <= hit.start]
        return max(earlier, key=lambda each: each[2].start) if earlier else next(iter(own), None)

    def sense(self, found: Sum) -> tuple[str, Actor] | None:
        """What the figure measures, and for whom. One in a condition or a description may cut either way."""
        hit, cues, kind, text = found.hit, self.cues, found.figure.kind, found.hit.statement.text
        if kind == "percent" and (to := cues.change_share.match(text, hit.end)):
            who = ACTORS.get(text[to.end() : to.end() + 1])
            is_shared = cues.change_gains.search(text) and not cues.change_burdens.search(text)
            if is_shared and who in ("us", "them"):
                return "share", who
        term, who, verb = self._holder(hit)
        clause = text[verb.end : hit.start] + "#" + text[hit.end : hit.end + NEAR]
        if who not in ("us", "them") or cues.change_aside.search(clause):
            return None
        if kind == "period" and term == "right" and cues.change_notice.search(clause):
            return "notice", who
        if kind == "period" and term in ("duty", "right") and cues.change_deadline.search(clause):
            return None if cues.change_lasting.search(clause) else ("time", who)
        is_paid = term == "duty" and cues.change_pays.search(text[verb.start : verb.end] + clause)
        return ("payment", who) if kind != "period" and is_paid else None

    def _holder(self, figure: Hit) -> tuple[str, Actor, Hit]:
        """The duty or right that a figure is part of, whose that is, and what the words about it follow."""
        text, cues = figure.statement.text, self.cues
        term, who, verb = self.governing(figure) or ("", "unstated", figure)
        if verb.start > figure.start:  # "Within 10 days of the end, the Landlord shall"
            is_fronted = cues.change_fronted.fullmatch(MARKED.sub("@", text[figure.end : verb.start]))
            return term, who if is_fronted else "unstated", Hit(figure.statement, 0, 0)
        for named in reversed(list(MARKED.finditer(text, verb.end, figure.start))):
            is_doer = cues.change_doer.search(text[: named.start()]) and not cues.change_whose.match(text, named.end())
            if is_doer and named[1] in ACTORS:  # "A shall invoice, and B pays within 5 days"
                return "duty", ACTORS[named[1]], Hit(figure.statement, *named.span())
        return term, who, verb

    def saying(self, cue: re.Pattern[str]) -> list[Hit]:
        return [Hit(each, *found.span()) for each in self.statements for found in cue.finditer(each.text, each.lead)]

    def words(self, hit: Hit) -> str:
        return self.deal.words(hit.span)

    def onward(self, hit: Hit) -> str:
        """From the party that is named just before it in its part of the sentence, so that a reader knows the place."""
        text = hit.statement.text
        opening = max((each.end() for each in _BREAK.finditer(text, 0, hit.start)), default=0)
        named = [each.start() for each in MARKED.finditer(text, opening, hit.start) if each[1] in PARTY_MARKS]
        start = named[-1] if named and hit.start - named[-1] < NEAR else hit.start
        if neither := self.cues.change_neither.search(text, max(0, hit.start - NEAR), hit.start):
            start = neither.start()
        quote = self.deal.document.quote(hit.statement.span_of(start, len(text)))
        return _HALF_A_WORD.sub(" …", shortened(_STOP.sub("", quote)))
