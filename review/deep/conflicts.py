"""Gathers what distant clauses say of one matter, and asks whether they can all be true."""

from collections.abc import Iterator, Mapping, Sequence

from docx_ops import Span
from review.deal.provisions import BY_WORDS
from review.deep.dossier import Dossier
from review.deep.grounding import locate
from review.deep.lookups import tools_for
from review.deep.points import Point
from review.deep.topics import facts, topics_of
from review.findings import Finding
from review.llm.gateway import Task
from review.llm.packing import Entry, Outcome, Question, ask_each
from review.llm.prompts import prompt
from review.llm.replies import Words
from review.playbook.schema import Rule

_MOST_SENTENCES = 3
_LONGEST_SENTENCE = 60  # tokens


class _Conflict(Entry):
    quote: Words
    other: Words
    title: Words = ""
    reason: Words
    note: Words = ""


async def find_conflicts(
    dossier: Dossier, findings: Sequence[Finding], rules: Mapping[str, Rule]
) -> tuple[list[Point | None], list[Outcome[_Conflict]]]:
    """None stands for a conflict between words that are not there. Then come the matters that failed."""
    tools = tools_for(dossier) if dossier.deal.brief.depth == "thorough" else ()
    task, outcomes = (
        Task(prompt("conflicts"), _Conflict, dossier.opening, tools, "matters"),
        list[Outcome[_Conflict]](),
    )
    matters = {_question(dossier, spans): spans for spans in _matters(dossier, findings, rules)}
    await ask_each(dossier.gateway, task, list(matters), outcomes.extend)

    def point(spans: list[Span], said: _Conflict) -> Point | None:
        within = [dossier.document.paragraphs[each].span for each in dict.fromkeys(span.paragraph for span in spans)]
        one, other = (locate(dossier.document, within, each) for each in (said.quote, said.other))
        if not one or not other or one.span.paragraph == other.span.paragraph:
            return None
        first, second = sorted((one.span, other.span))
        return Point(
            check="model/conflict", severity="medium", span=second, related=(first,), title=said.title,
            reason=said.reason, note=said.note, prompt=task.prompt.id, model=dossier.gateway.model_of(task),
        )  # fmt: skip

    points = [point(matters[each.question], said) for each in outcomes for said in each.entries]
    return points, [each for each in outcomes if each.error]


def _matters(dossier: Dossier, findings: Sequence[Finding], rules: Mapping[str, Rule]) -> Iterator[list[Span]]:
    """Each article's best sentence on a matter comes before any second one."""
    deal = dossier.deal

    def has_a_figure(span: Span) -> bool:
        return any(deal.figures_in(span, kind) for kind in ("period", "amount", "percent"))

    for topic, kinds in (facts()["figures"] | facts()["words"]).items():
        stated = (each for kind in kinds.split() for each in dossier.provisions[kind].items())
        spans = {each.span for each, score in stated if score >= BY_WORDS or has_a_figure(each.span)}
        raised = {deal.text.sentence(e.span) for e in findings if e.quote and topic in topics_of(e, rules)}
        wanted = [each for each in spans | raised if topic in facts()["words"] or has_a_figure(each)]
        by_article: dict[int, list[Span]] = {}
        for span in sorted(wanted, key=lambda each: (not has_a_figure(each), each not in raised, each)):
            article = next((each.first for each in deal.outline.at(span.paragraph)), span.paragraph)
            by_article.setdefault(article, []).append(span)
        ranked = sorted((rank, n, span) for n, each in enumerate(by_article.values()) for rank, span in enumerate(each))
        if len(by_article) > 1:
            yield sorted(span for _, _, span in ranked[:_MOST_SENTENCES])


def _question(dossier: Dossier, spans: list[Span]) -> Question:
    lines = [dossier.opening_of(dossier.excerpt(each), _LONGEST_SENTENCE) for each in spans]
    text = "\n".join(f"{dossier.place(span)}: {line}" for span, line in zip(spans, lines, strict=True))
    gist = "\n".join(dossier.text(dossier.excerpt(each), numbered=False) for each in spans)
    return Question(text, spans[0], gist=gist)
