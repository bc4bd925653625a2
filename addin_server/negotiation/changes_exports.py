"""The files that answer their markup: the redline, the issues list for the business, and a table of every change."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import Literal

from addin_server.describing import gap_comments, gaps_in_words
from addin_server.negotiation.changes import ChangeObject, MarkupObject, Piece, pieces
from docx_ops import Comment, Document, Edit, Reply, redline
from docx_ops.convert.blocks import Block, Composition, Heading, Prose, Run, Table, Words
from review import Contract
from review.audience import Audience, check_fit_for
from review.changes.advice import ACTIONS
from review.changes.reviewing import tally
from review.findings import SEVERITIES, Severity
from review.language.script import LANGUAGES, Language
from review.language.wording import Argument, phrase, say
from review.report.content import TAGS
from review.report.html import to_html
from review.report.requests import Request, requests_table
from review.report.sheets import Sheet, Value, to_xlsx

Kind = Literal["docx", "html", "xlsx"]
_MOST_POINTS, _MOST_MARKS = 12, 4  # rows; changes in one passage
_AROUND, _LONGEST = 45, 330  # bytes of unchanged words on each side, and of one passage
_SHARES = {
    "report.clause": 0.11, "changes.column_ask": 0.37, "changes.column_effect": 0.22, "changes.column_advice": 0.19,
    "changes.column_decision": 0.11,
}  # fmt: skip
_WIDTHS = {
    "requests.number": 6, "report.risk": 10, "report.clause": 13, "changes.column_who": 16, "changes.column_before": 40,
    "changes.column_after": 40, "changes.column_effect": 46, "changes.column_advice": 14, "changes.column_ours": 34,
    "changes.column_reply": 30, "changes.column_decision": 20,
}  # fmt: skip


def answered(
    document: Document, markup: MarkupObject, audience: Audience, author: str, unlock: bool, suffix: str | None = None
) -> bytes:
    """Their file with our answers on top. Their own changes all stay pending, the accepted ones too."""
    check_fit_for(audience, document)
    edits, language = list[Edit](), markup.messages
    for change in markup.changes:
        reply, place = change.answer.reply, change.span if not change.hidden else change.place.span
        edits += (each.edit for each in change.answer.changes)
        if reply and change.thread:
            edits.append(Reply(change.thread, reply))
        if audience == "internal" and change.kind != "accepted":  # never in their thread, which would go back to them
            edits.append(Comment(place, _for_us(change, language)))
        elif reply and not change.thread:
            edits.append(Comment(place, reply))
    if audience == "internal":
        edits += (Comment(e.span, f"{_heading(e.severity, e.title, language)}\n{e.message}") for e in markup.elsewhere)
        edits += gap_comments(document, markup.not_reviewed, language)
    return redline(document, edits, author=author, unlock=unlock, suffix=suffix)


def _heading(severity: Severity, title: Argument, language: Language) -> str:
    mark, rating = phrase("general.internal"), phrase(f"severity.{severity}")
    return say(phrase("general.heading", mark=mark, severity=rating, title=title), language)


def _for_us(change: ChangeObject, language: Language) -> str:
    answer = change.answer
    title = phrase("changes.title", action=phrase(f"changes.{answer.action}"), kind=change.title)
    by = [phrase("changes.by", authors=tuple(each.rstrip(".") for each in change.authors))] * any(change.authors)
    by_hand = [phrase("changes.by_hand")] * (answer.action == "reject" and not answer.changes and not change.hidden)
    reply = [phrase("changes.our_reply", reply=answer.reply)] * bool(answer.reply and not change.thread)
    said: list[Argument] = [*by, *change.effects, *by_hand, *reply]
    lines = (say(each, language) for each in said)
    return "\n".join([_heading(change.severity, title, language), *lines])


def requests(contract: Contract, markup: MarkupObject) -> bytes:
    """For the other side, where their file cannot be marked: what we ask for, with our replies."""
    refused = (each for each in markup.changes if each.answer.action != "accept")
    asked = (
        Request(
            each.span, False, False, [one.edit for one in each.answer.changes], _with_nothing_done(each.answer.reply)
        )
        for each in refused
    )
    return _in_word(requests_table(contract, asked))


def _with_nothing_done(reply: str) -> str:
    """A table changes nothing in their file, so it must not say that we have."""
    for key, language in product(("reply.restored", "reply.removed"), LANGUAGES):
        reply = reply.removesuffix(say(phrase(key), language))
    return reply.strip()


def issues(markup: MarkupObject, kind: Kind) -> bytes:
    """For our side alone."""
    return _table(markup) if kind == "xlsx" else (to_html if kind == "html" else _in_word)(_for_the_business(markup))


def _in_word(composition: Composition) -> bytes:
    from docx_ops.convert.composing import to_docx  # python-docx is slow to import

    return to_docx(composition)


def _gravest_first(changes: Iterable[ChangeObject]) -> list[ChangeObject]:
    return sorted(changes, key=lambda e: (SEVERITIES.index(e.severity), e.tracked, ACTIONS.index(e.answer.action)))


def _for_the_business(markup: MarkupObject) -> Composition:
    """The gravest points in a few words each, and the rest by their clauses."""

    def word(key: str, **arguments: Argument) -> str:
        return say(phrase(key, **arguments), markup.messages)

    def row(each: ChangeObject) -> list[Words]:
        answer, rating = each.answer, word(f"severity.{each.severity}").capitalize()
        advice = [Run(word(f"changes.list_{answer.action}"), "strong")]
        if answer.wording:
            advice += _marked([*pieces(each.after, answer.wording)], with_old=False)
        warning = [Run(f"{each.title}\n", each.severity)] * (not each.tracked)
        gist = each.gist or word("changes.list_unjudged") * (answer.action == "check")
        their_words = (Run(f"\n{_cut(said.quoted(markup.messages), _LONGEST)}", "faint") for said in each.comments[:1])
        return [
            [Run(f"{each.clause}\n", "strong"), Run(rating, each.severity)],
            [
                *[Run(word("changes.list_now"), "faint")] * _is_rewritten(each.pieces),
                *_marked(each.pieces),
                *their_words,
            ],
            [*warning, Run(gist)],
            advice,
            "",
        ]

    theirs = [each for each in markup.changes if each.kind != "accepted"]
    accepted = [each for each in theirs if each.answer.action == "accept"]
    points = _gravest_first(each for each in theirs if each.answer.action != "accept")
    weighty = min(_MOST_POINTS, sum(each.severity != "low" for each in points))  # a comma is no matter for the business
    shown = max(weighty, sum(each.severity == "high" for each in points))
    undecided = sum(each.answer.action == "check" for each in points)
    counts = {"will_refuse": len(points) - undecided, "will_check": undecided, "will_accept": len(accepted)}
    blocks: list[Block] = [Prose([Run(say(tally(counts), markup.messages), "strong")]), Prose(markup.caveats)]
    if shown:
        rows: list[list[Words]] = [[*map(word, _SHARES)], *map(row, points[:shown])]
        blocks += [Heading(word("changes.list_main")), Table(rows, list(_SHARES.values()))]
    for key, listed in (("changes.list_rest", points[shown:]), ("changes.list_accepted", accepted)):
        blocks += [Prose(word(key, clauses=tuple(dict.fromkeys(each.clause for each in listed))))] * bool(listed)
    if faults := tuple(dict.fromkeys(f"{each.clause} ({each.title})" for each in markup.elsewhere)):
        blocks.append(Prose(word("changes.list_caused", faults=faults)))
    if places := tuple(dict.fromkeys(each.clause for each in markup.comments if each.clause)):
        blocks.append(Prose(word("report.also_commented", clauses=places)))
    blocks += (Prose([Run(gap, "faint")]) for gap, _ in gaps_in_words(markup.not_reviewed, markup.messages))
    name = markup.file.replace("\\", "/").rpartition("/")[2]
    banner = [Run(f"{name}  ", "faint"), Run(word("report.internal"), "high")]
    return Composition(word("changes.list_title"), blocks, TAGS[markup.messages], banner, landscape=True)


def _is_rewritten(passage: Sequence[Piece]) -> bool:
    return sum(each.old != each.new for each in passage) > _MOST_MARKS


def _marked(passage: Sequence[Piece], *, with_old: bool = True) -> list[Run]:
    """The changed words and a few around them. A passage that was rewritten is given as it now reads."""
    if _is_rewritten(passage) or all(each.old == each.new for each in passage):
        return [Run(_cut("".join(each.new for each in passage), _LONGEST), "plain")]
    runs = list[Run]()
    for n, each in enumerate(passage):
        if each.old != each.new:
            old = _cut(each.old, _LONGEST // 2 if each.new else _LONGEST) * with_old
            runs += [Run(old, "old"), Run(" " * bool(old and each.new)), Run(_cut(each.new, _LONGEST), "new")]
        else:
            runs.append(Run(abridged(passage, n)))
    return runs


def abridged(passage: Sequence[Piece], n: int) -> str:
    """Of a piece that did not change, the words beside those that did."""
    text = passage[n].new
    if len(text.encode()) <= 2 * _AROUND:
        return text
    start, end = _cut(text, _AROUND)[:-1], _cut(text[::-1], _AROUND)[-2::-1]
    return f"{start * (n > 0)} … {end * (n < len(passage) - 1)}"


def _cut(text: str, size: int) -> str:
    """By bytes, since a Chinese character says as much as several letters."""
    kept = text.encode()[:size].decode(errors="ignore")
    is_in_a_word = kept[-1:].isascii() and " " in kept.strip()
    return text if kept == text else f"{kept.rpartition(' ')[0] if is_in_a_word else kept}…"


def _table(markup: MarkupObject) -> bytes:
    def word(key: str) -> str:
        return say(phrase(key), markup.messages)

    def rated(severity: Severity) -> list[Run]:
        return [Run(word(f"severity.{severity}").capitalize(), severity)]

    rows: list[list[Value]] = []
    for each in _gravest_first(markup.changes):
        who, answer = "\n".join([*each.authors, *[word("changes.nobody")] * (not each.tracked)]), each.answer
        effects = "\n".join([*each.effects, *(said.quoted(markup.messages) for said in each.comments)])
        advice = [word(f"changes.{answer.action}"), answer.wording, answer.reply]
        rows.append([rated(each.severity), each.clause, who, each.before, each.after, effects, *advice])
    rows += [
        [rated(each.severity), each.clause, word("changes.elsewhere"), None, each.quote, each.message, *[None] * 3]
        for each in markup.elsewhere
    ]
    rows += [
        [None, each.clause, each.author, None, None, each.quoted(markup.messages), *[None] * 3]
        for each in markup.comments
    ]
    overview = {
        "report.file": markup.file,
        "report.side": markup.side or word("report.no_side"),
        "report.playbook": markup.playbook,
        "report.conclusion": markup.summary.text,
        "report.not_reviewed": "\n".join([*(each.reason for each in markup.not_reviewed), word("report.limits")]),
    }
    numbered = [[number, *row, None] for number, row in enumerate(rows, 1)]
    columns = [(word("report.term"), 26), (word("report.agreed"), 90)]
    sheets = [
        Sheet(word("report.issues"), [(word(key), width) for key, width in _WIDTHS.items()], numbered, frozen=3),
        Sheet(word("report.overview"), columns, [(word(key), text) for key, text in overview.items()], filters=False),
    ]
    return to_xlsx(sheets, word("report.internal"))
