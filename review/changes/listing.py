"""Lists what they changed. All that was done to one sentence, or in one stroke, is one `Change`."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from docx_ops import DeleteParagraph, Document, InsertParagraph, Replace, Span
from docx_ops.diff import Change as Hunk
from docx_ops.document import CONCEALED, Paragraph, Revision
from docx_ops.pending import Pending
from review.changes.change import Change, Kind, with_moves, with_renumbering
from review.changes.versions import Versions, meets, reversal, touches
from review.contract import Contract

_DISGUISES = CONCEALED | {"struck"}  # a line drawn through words looks like a deletion, and is none
_SETTLED: tuple[Kind, Kind] = ("accepted", "earlier")


def list_changes(versions: Versions, before: Contract, after: Contract) -> list[Change]:
    found, previous = list[Change](), None
    runs = [list(run) for _, run in groupby(versions.pairs, lambda each: None in each)]
    for run in runs:
        olds, news = [a for a, _ in run if a is not None], [b for _, b in run if b is not None]
        if None not in run[0] or _are_rewritten(before.document, olds, after.document, news):
            for old, new in zip(olds, news, strict=True):
                found += _within(versions, before, after, old, new)
        elif olds and news and _story(before, olds) == _story(after, news) != {None}:
            found.append(_whole(versions, olds, news, previous))
        else:
            found += [_whole(versions, each, [], previous) for each in _clauses(before, olds)]
            found += [_whole(versions, [], each, previous) for each in _clauses(after, news)]
        previous = news[-1] if news else previous
    return with_renumbering(sorted(with_moves(found), key=lambda each: each.at))


def _story(contract: Contract, indexes: Sequence[int]) -> set[str | None]:
    """None where they are of several."""
    stories: set[str | None] = {contract.document.paragraphs[each].story for each in indexes}
    return stories if len(stories) == 1 else {None}


def _are_rewritten(before: Document, olds: Sequence[int], after: Document, news: Sequence[int]) -> bool:
    """Each paragraph has given its place to another, however unlike."""
    pairs = [(before.paragraphs[a], after.paragraphs[b]) for a, b in zip(olds, news, strict=False)]
    return len(olds) == len(news) and all(a.story == b.story and not (a.cell or b.cell) for a, b in pairs)


def _clauses(contract: Contract, indexes: Sequence[int]) -> list[list[int]]:
    """A new clause starts a change of its own, and takes its subclauses with it."""
    groups, level = list[list[int]](), 0
    for index in indexes:
        opened = [each.level for each in contract.outline.at(index) if each.first == index and each.marker]
        if (
            not groups
            or (opened and (not level or opened[0] <= level))
            or None in _story(contract, [groups[-1][0], index])
        ):
            groups, level = [*groups, []], opened[0] if opened else 0
        groups[-1].append(index)
    return groups


def _within(versions: Versions, before: Contract, after: Contract, was_at: int, now_at: int) -> Iterator[Change]:
    old, new = before.document.paragraphs[was_at], after.document.paragraphs[now_at]
    back = versions.hunks(versions.received, new, old.text)  # in their text
    silent = versions.untracked(old.index)  # in ours
    if silent == [Hunk(0, len(old.text), "")]:  # another paragraph may have taken its place
        silent = [silent[0]._replace(text=versions.slipped_in(new.index))]
    disguised = _newly_disguised(old, new)
    places = [Span(new.index, each.start, each.end) for each in back] + disguised
    places += [Span(new.index, *_carried(back, each.start, each.end, forward=True)) for each in silent]
    reported = list[Span]()
    number = _new_number(before, old, after, new)
    in_number = [each for each in places if number and each.end <= number.end]
    stretches = _stretches(after, [each for each in places if each not in in_number], versions.tracked[new.index])
    if number and in_number and all(each.start >= number.end for each in stretches):
        stretches.insert(0, number)
    elif in_number:
        stretches = _stretches(after, places, versions.tracked[new.index])
    for span in stretches:
        own = [each for each in back if span.start <= each.start and each.end <= span.end]
        was = Span(old.index, *_carried(back, span.start, span.end, forward=False))
        unmarked = [each for each in silent if was.start <= each.end and each.start <= was.end]
        silent = [each for each in silent if each not in unmarked]
        made = [each for each in versions.tracked[new.index] if meets(each.span, span)]
        ours = (each.span for each in versions.pending_when_sent[old.index])
        reported.append(was)
        kind = "renumbered" if span == number else _kind(was.end > was.start, span.end > span.start)
        yield Change(
            kind=kind if own or unmarked else "concealed",
            at=span,
            old=(was,) * (was.end > was.start),
            new=(span,) * (span.end > span.start),
            swaps=tuple((each.text, new.text[each.start : each.end]) for each in own),
            undo=tuple(Replace(span._replace(start=each.start, end=each.end), each.text) for each in own),
            authors=tuple(dict.fromkeys(each.author for each in made)),
            date=max((each.date for each in made if each.date), default=None),
            untracked=tuple((old.text[each.start : each.end], each.text) for each in unmarked),
            reverses_ours=any(touches(one, Span(old.index, *each[:2])) for one in ours for each in unmarked),
            undoing=versions.undoing(was, unmarked),
            concealed=tuple(new.text[each.start : each.end] for each in disguised if each.overlaps(span)),
        )
    resolved = [
        each for each in versions.resolved(old.index, new.index) if not any(meets(each.span, s) for s in reported)
    ]
    yield from _settled(versions, after, resolved, new.index, back)


def _settled(
    versions: Versions, after: Contract, resolved: Sequence[Revision], index: int, back: Sequence[Hunk]
) -> Iterator[Change]:
    """Changes that were pending when we sent the file, and are now plain text. One that we wrote over is ours."""
    ours = [each for each in resolved if not versions.may_be_theirs(each)]
    others = [each for each in resolved if not any(touches(each.span, one.span) for one in ours)]
    for kind, own in zip(_SETTLED, (ours, others), strict=True):
        if own:
            swaps = tuple(("", each.text) if each.kind == "insertion" else (each.text, "") for each in own)
            places = [Span(index, *_carried(back, e.span.start, e.span.end, forward=True)) for e in own]
            undo = tuple(Replace(at, reversal(each).text) for at, each in zip(places, own, strict=True))
            sentences = _stretches(after, places, ())
            span = sentences[0].to(sentences[-1])
            authors = tuple(dict.fromkeys(each.author for each in own)) * (kind == "earlier")
            yield Change(kind, span, (), (span,) * (span.end > span.start), swaps, undo, authors, untracked=swaps)


def _new_number(before: Contract, old: Paragraph, after: Contract, new: Paragraph) -> Span | None:
    """The typed number of a clause, where it had another."""
    numbers = [
        paragraph.text[: each.marker.length].rstrip()
        for contract, paragraph in ((before, old), (after, new))
        for each in contract.outline.at(paragraph.index)[-1:]
        if each.first == paragraph.index and each.typed and each.marker
    ]
    return Span(new.index, 0, len(numbers[1])) if len(set(numbers)) == 2 else None


def _kind(had_words: bool, has_words: bool) -> Kind:
    return "reworded" if had_words == has_words else "added" if has_words else "deleted"


def _newly_disguised(old: Paragraph | None, new: Paragraph) -> list[Span]:
    known = "".join(old.text[each.start : each.end] for each in old.marks if each.kind in _DISGUISES) if old else ""
    marks = (each for each in new.marks if each.kind in _DISGUISES)
    return list(
        dict.fromkeys(
            Span(new.index, each.start, each.end)
            for each in marks
            if new.text[each.start : each.end].strip() not in known
        )
    )


def _carried(back: Sequence[Hunk], start: int, end: int, *, forward: bool) -> tuple[int, int]:
    """A range of their text in ours, or `forward` one of ours in theirs. It takes in the hunks that it touches."""
    first, last, shift = start, end, 0
    for each in back:
        theirs, ours = (each.start, each.end), (each.start + shift, each.start + shift + len(each.text))
        (a, b), (x, y) = (ours, theirs) if forward else (theirs, ours)
        shift = ours[1] - theirs[1]
        first = y + start - b if start > b or start == b > a else x if start >= a else first
        last = y + end - b if end >= b else y if end > a else x if end == a else last
    return first, max(first, last)


def _stretches(after: Contract, places: list[Span], tracked: Sequence[Revision]) -> list[Span]:
    """Each place grows to its tracked words and to whole sentences. Those that then meet are one."""
    sentences, grown = list(after.full_text.sentences(places[0].paragraph)) if places else [], list[Span]()
    for place in places:
        parts = [place, *(each.span for each in tracked if meets(each.span, place))]
        whole = place._replace(start=min(each.start for each in parts), end=max(each.end for each in parts))
        parts += [each for each in sentences if each.start < whole.end and whole.start < each.end]
        grown.append(place._replace(start=min(each.start for each in parts), end=max(each.end for each in parts)))
    joined = list[Span]()
    for each in sorted(grown):
        if joined and meets(joined[-1], each):
            joined[-1] = joined[-1]._replace(end=max(joined[-1].end, each.end))
        else:
            joined.append(each)
    return joined


def _whole(versions: Versions, olds: Sequence[int], news: Sequence[int], previous: int | None) -> Change:
    """Whole paragraphs that went, came, or both. `previous` is the last of theirs before them."""
    received = versions.received
    gone, come = [versions.before.paragraphs[each] for each in olds], [received.paragraphs[each] for each in news]
    old, new = ("\n".join(each.text for each in side) for side in (gone, come))
    host = come[-1] if come else None if previous is None else received.paragraphs[previous]
    at = come[0].span if come else _gap(received, previous)
    silent = [(each.text[h.start : h.end], h.text) for each in gone for h in versions.untracked(each.index)]
    silent += [("", words) for each in news if (words := versions.slipped_in(each))]
    near = [each for index in {*news, at.paragraph, at.paragraph + 1} for each in versions.tracked[index]]
    made = [each for each in near if each.text in (new if each.kind == "insertion" else old)]
    struck = (each for each in versions.theirs if each.kind == "deletion" and each.text.strip() and each.text in old)
    is_all_silent = "\n".join(each for swap in silent for each in swap if each) == "\n".join(filter(None, (old, new)))
    makers: Sequence[Revision | Pending] = [] if is_all_silent else made or list(struck)
    undone = [versions.undoing(each.span, versions.untracked(each.index)) for each in gone]
    can_restore = all(host and _would_look_alike(host, each) for each in gone)
    restored = [InsertParagraph(host.index, each.text) for each in gone if host]
    return Change(
        kind=_kind(bool(gone), bool(come)),
        at=at,
        old=tuple(each.span for each in gone),
        new=tuple(each.span for each in come),
        swaps=((old, new),),
        undo=(*map(DeleteParagraph, news), *restored) if can_restore else (),
        authors=tuple(dict.fromkeys(each.author for each in makers)),
        date=max((each.date for each in makers if each.date), default=None),
        untracked=tuple(silent),
        reverses_ours=any(versions.pending_when_sent[each] and versions.untracked(each) for each in olds),
        undoing=undone[0] if undone and all(undone) and not come else None,
        concealed=tuple(received.quote(span) for each in come for span in _newly_disguised(None, each)),
        is_whole=True,
    )


def _gap(document: Document, previous: int | None) -> Span:
    """Where paragraphs were: at the start of the next, which is where their struck words are read."""
    following = 0 if previous is None else previous + 1
    paragraphs = document.paragraphs[max(0, following - 1) : following + 1]
    if previous is None or (len(paragraphs) == 2 and paragraphs[0].story == paragraphs[1].story):
        return Span(following, 0, 0)
    return Span(previous, len(paragraphs[0].text), len(paragraphs[0].text))


def _would_look_alike(host: Paragraph, gone: Paragraph) -> bool:
    """A new paragraph takes the form of the one before it. The wrong form would renumber the contract."""
    looks = [(each.story, each.cell, each.list_level, each.outline_level, not each.label) for each in (host, gone)]
    return looks[0] == looks[1]
