"""Walks two versions side by side: stories, tables, rows, cells and paragraphs, and then what moved."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from docx_ops.align import moves, pair, unnumbered
from docx_ops.comparison.breaks import parts_of, split
from docx_ops.comparison.columns import changed_rows
from docx_ops.comparison.margins import Section, compare_margins
from docx_ops.comparison.marking import Marker
from docx_ops.comparison.version import BLOCKS, CELLS, ROWS, Version
from docx_ops.diff import words
from docx_ops.document import Document
from docx_ops.errors import FileError
from docx_ops.ooxml import (
    UTC_NAMESPACE,
    UTC_PREFIX,
    Element,
    attribute,
    child,
    descend,
    integer,
    name,
    neighbour,
    parent,
)
from docx_ops.package import Package
from docx_ops.tracking import Stamp


@dataclass(slots=True, eq=False)
class _Step:
    """A block or a row of either version, or of both."""

    old: Element | None
    new: Element | None
    twin: "_Step | None" = None  # the other end of a move
    placed: Element | None = None  # what stands in the redline
    mark: str | None = None  # "ins" or "del", if the break after it comes or goes

    @property
    def kind(self) -> str | None:
        if self.old is None:
            return "moveTo" if self.twin else "ins"
        return None if self.new is not None else "moveFrom" if self.twin else "del"


class Comparer:
    """First everything is paired, so that a move can be found across containers. Then the old version is marked."""

    def __init__(self, package: Package, old: Document, new: Version, stamp: Stamp, *, spacing: bool) -> None:
        for part in package.stories():
            package.declare_ignorable(part, UTC_PREFIX, UTC_NAMESPACE)
            package.edit(part)
        self.old, self.new = Version(package, old), new
        self.marker = Marker(self.old, new, stamp, spacing=spacing)
        self._original = old.package
        self.reshaped: list[tuple[tuple[str, str], ...]] = []
        self._containers: list[tuple[Element, list[_Step]]] = []
        self._rewordings: list[tuple[Element, Element, list[Element], list[tuple[Element, int]]]] = []

    def compare(self) -> None:
        if self.old.body is None or self.new.body is None:
            raise FileError("The file is damaged: it has no body. Repair it in Word.")
        self.story(self.old.body, self.new.body)
        compare_margins(self.marker, self._original, self._sections(), self.story)
        self._sort_notes()

    def story(self, old: Element, new: Element | None) -> None:
        self._containers, self._rewordings = [], []
        self._pair_blocks(old, new, eager=old is not self.old.body)
        self._find_moves()
        for container, steps in self._containers:
            self._place(container, steps)
        for _, steps in self._containers:
            self._mark(steps)
        for paragraph, twin, gone, come in self._rewordings:
            self.marker.reword(paragraph, self.old.reading(paragraph), twin, gone, come)

    def _pair_blocks(self, old: Element, new: Element | None, *, eager: bool = True) -> None:
        was, now = list(descend(old, BLOCKS)), [] if new is None else list(descend(new, BLOCKS))
        keys = [_key(self.old, each) for each in was], [_key(self.new, each) for each in now]
        steps = list(_steps(was, now, pairs := pair(*keys, eager=eager)))
        for one, other in ((was[a], now[b]) for a, b in pairs if a is not None and b is not None):
            if name(one) == name(other) == "tbl" and _shape(one) != _shape(other):
                self.reshaped.append(tuple(changed_rows(self.old, one, self.new, other)))
        steps = [each for each in self._with_breaks(steps) if self.marker.spacing or not self._is_a_gap(each)]
        self._containers.append((old, steps))
        for step in steps:
            if step.old is not None and step.new is not None:
                (self._pair_rows if name(step.old) == "tbl" else self._pair_paragraphs)(step.old, step.new)

    def _is_a_gap(self, step: _Step) -> bool:
        """A blank paragraph between two others, which only one version has."""
        side, block = (self.new, step.new) if step.old is None else (self.old, step.old)
        if block is None or not step.kind or _shape(block) != ("p", False):
            return False
        is_blank = not side.text(block).strip() and not side.attachments(block)
        return is_blank and neighbour(block) is not None and neighbour(block, before=True) is not None

    def _with_breaks(self, steps: list[_Step]) -> list[_Step]:
        """A paragraph that was split or merged is paired piece by piece."""
        done: list[_Step] = []
        waiting = steps[::-1]
        while waiting:
            step = waiting.pop()
            before, after = ([] if step.kind else _unpaired_end(each) for each in (done, waiting))
            pieces = self._pieces(step, before, after) if before or after else []
            if pieces:
                taken = {block for each in pieces for block in (each.old, each.new)}
                for side, near in ((done, before), (waiting, after)):
                    side[len(side) - len(near) :] = [e for e in near[::-1] if not {e.old, e.new} & taken]
            done += pieces or [step]
        return done

    def _pieces(self, step: _Step, before: list[_Step], after: list[_Step]) -> list[_Step]:
        old, new, stamp = step.old, step.new, self.marker.stamp
        assert old is not None and new is not None
        if _shape(old) != ("p", False) or (was := self.old.reading(old).text) == (now := self.new.reading(new).text):
            return []
        olds = parts_of(now, self.old, old, *([e.old for e in near if e.old is not None] for near in (before, after)))
        news = parts_of(was, self.new, new, *([e.new for e in near if e.new is not None] for near in (before, after)))
        if len(news) > 1:
            mark, olds = "ins", split(self.old, old, map(self.new.text, news), stamp)
        elif len(olds) > 1:
            mark, news = "del", split(self.new, self.new.spare(new), map(self.old.text, olds), stamp)
        else:
            return []
        return [_Step(a, b, mark=None if a is olds[-1] else mark) for a, b in zip(olds, news, strict=False)]

    def _pair_rows(self, old: Element, new: Element) -> None:
        was, now = list(descend(old, ROWS)), list(descend(new, ROWS))
        keys = (
            ["\t".join(side.text(cell).replace("\t", " ") for cell in descend(row, CELLS)) for row in rows]
            for side, rows in ((self.old, was), (self.new, now))
        )
        steps = list(_steps(was, now, pair(*keys, eager=len(was) == len(now) == 1)))
        self._containers.append((old, steps))
        for step in steps:
            if step.old is not None and step.new is not None:
                for cells in zip(descend(step.old, CELLS), descend(step.new, CELLS), strict=True):
                    self._pair_blocks(*cells)

    def _pair_paragraphs(self, old: Element, new: Element) -> None:
        gone, come = [each for each, _ in self.old.attachments(old)], self.new.attachments(new)
        if gone and come:
            was, now = gone[:], come[:]
            for a, b in pair([*map(self.old.says, was)], [self.new.says(each) for each, _ in now], eager=True):
                if a is not None and b is not None and _nature(self.old, was[a]) == _nature(self.new, now[b][0]):
                    gone.remove(was[a])
                    come.remove(now[b])
                    if self.old.says(was[a]) != self.new.says(now[b][0]):
                        for inside in zip(self.old.contents(was[a]), self.new.contents(now[b][0]), strict=True):
                            self._pair_blocks(*inside)
        self.marker.restyle(old, old, new)
        if gone or come or self.old.reading(old).text != self.new.reading(new).text:
            self._rewordings.append((old, new, gone, come))

    def _find_moves(self) -> None:
        """Within one part, and outside text boxes, whose two copies must stay alike."""
        root = self._containers[0][0].getroottree().getroot()
        texts: dict[_Step, tuple[str, ...]] = {}
        for container, steps in self._containers:
            for step in (each for each in steps if each.kind):
                side, block = (self.new, step.new) if step.old is None else (self.old, step.old)
                is_free = container.getroottree().getroot() is root and not _in_a_box(container)
                if is_free and block is not None and _shape(block) == ("p", False):
                    texts[step] = tuple(words(unnumbered(side.reading(block).text)))
        gone, come = ([each for each in texts if each.kind == kind] for kind in ("del", "ins"))
        for source, target in moves([texts[each] for each in gone], [texts[each] for each in come]):
            gone[source].twin, come[target].twin = come[target], gone[source]

    def _place(self, container: Element, steps: list[_Step]) -> None:
        """Puts a copy of each new block among the old ones."""
        previous, part = None, self.old.part_of(container)
        for step in steps:
            step.placed = step.old
            if step.placed is None:
                source, side = (step.twin.old, self.old) if step.twin else (step.new, self.new)
                assert source is not None
                self.marker.tally["placed"] += 1
                step.placed = self.marker.grafter.graft(source, side, part)
                if previous is None:
                    first = sum(name(each) in ("tblPr", "tblGrid", "tcPr") for each in container[:2])
                    container.insert(first, step.placed)
                else:
                    _outside_controls(previous, container).addnext(step.placed)
                if step.twin and step.new is not None:
                    self.marker.restyle(step.placed, source, step.new)
                else:
                    self.marker.insert(step.placed)
            previous = step.placed

    def _mark(self, steps: list[_Step]) -> None:
        marker = self.marker
        for step in steps:
            assert step.placed is not None
            if step.kind == "del":
                marker.delete(step.placed)
            elif step.twin and step.twin.old is not None and step.new is not None:
                marker.move(step.twin.old, step.placed, step.new)
            elif step.mark:
                marker.track(step.placed, step.mark)
            if (counted := step.kind or step.mark) in ("ins", "del"):
                marker.tally[counted] += 1
        blocks = [(step.placed, step.kind) for step in steps if step.placed is not None]
        for block, kind in self._with_the_last_mark_kept(blocks):
            if kind and name(block) == "p":
                marker.track(block, kind)
        for (first, kind), (second, other) in pairwise(blocks):
            if name(first) == name(second) == "tbl" and {kind, other} == {"del", "ins"}:  # Word would join the two
                second.addprevious(between := second.makeelement(self.old.w.p))
                marker.track(between, "ins")
                marker.track(between, "del")

    def _with_the_last_mark_kept(self, blocks: list[tuple[Element, str | None]]) -> list[tuple[Element, str | None]]:
        """Word never removes the last mark of a cell or a story. Changed paragraphs there take the mark before them."""
        kept = next((n for n in reversed(range(len(blocks))) if blocks[n][1] is None), len(blocks))
        tail = [block for block, _ in blocks[kept:]]
        are_plain = all(_shape(each) == ("p", False) for each in tail)
        if len(tail) < 2 or not are_plain or any(neighbour(a) is not b for a, b in pairwise(tail)):
            return blocks
        kinds = [kind for _, kind in blocks[kept:]]
        if kinds[-1] in ("ins", "moveTo"):
            self.marker.hand_down(tail[-1], [e for e, kind in blocks[kept:] if kind not in ("ins", "moveTo")][-1])
        plain = {"moveTo": "ins", "moveFrom": "del"}
        return blocks[:kept] + [
            (e, plain.get(kind or "", kind)) for e, kind in zip(tail, [*kinds[1:], None], strict=True)
        ]

    def _sections(self) -> list[Section]:
        """Those of the redline, in order. Call when the body has just been marked."""
        assert self.old.body is not None and self.new.body is not None
        steps = {step.placed: step for _, each in self._containers for step in each}
        if child(self.old.body, "sectPr") is None and any(self.new.margins.values()):
            self.old.body.append(self.old.body.makeelement(self.old.w.sectPr))
        found = []
        for section in self.old.body.iter(self.old.w.sectPr):
            if parent(section) is self.old.body:
                found.append(Section(section, True, True, next(reversed(self.new.margins), None)))
            elif step := steps.get(parent(parent(section))):
                found.append(
                    Section(section, step.old is not None, step.new is not None, child(step.new, "pPr", "sectPr"))
                )
        return found

    def _sort_notes(self) -> None:
        """LibreOffice gives a mark the wrong note unless the notes and their ids are in the order of the marks."""
        package = self.old.package
        for kind in ("footnote", "endnote"):
            root, before = package.related_tree(f"{kind}s"), self._original.related_tree(f"{kind}s")
            if root is not None and (before is None or len(root) > len(before)):
                stories = map(package.edit, package.stories())
                marks = [each for story in stories for each in story.iter(self.old.w[f"{kind}Reference"])]
                order = {attribute(each, "id"): n for n, each in enumerate(marks)}
                notes = [each for each in root if attribute(each, "type") in (None, "normal") and name(each) == kind]
                numbers = sorted((attribute(each, "id") or "" for each in notes), key=lambda each: integer(each) or 0)
                notes.sort(key=lambda each: order.get(attribute(each, "id"), len(marks)))
                root.extend(notes)
                ids = {attribute(each, "id"): number for each, number in zip(notes, numbers, strict=True)}
                for each in (each for each in (*notes, *marks) if attribute(each, "id") in ids):
                    each.set(self.old.w.id, ids[attribute(each, "id")])


def _key(version: Version, block: Element) -> str:
    if name(block) == "tbl":
        return "\t" + version.text(block).replace("\t", " ")
    return version.reading(block).text or "\f" * (child(block, "pPr", "sectPr") is not None)


def _shape(block: Element) -> tuple[str, object]:
    """Blocks of different shapes are not changed into each other: one goes and the other comes."""
    kind = name(block)
    if kind == "p":
        return kind, child(next(iter(block), None), "sectPr") is not None
    rows = [block] if kind == "tr" else descend(block, ROWS)
    return kind, max((len(list(descend(each, CELLS))) for each in rows), default=0)


def _nature(version: Version, attachment: Element) -> tuple[str, int, str]:
    kind = name(attachment)
    return kind if kind.endswith("Reference") else "", len(version.contents(attachment)), version.images(attachment)


def _steps(old: list[Element], new: list[Element], pairs: Sequence[tuple[int | None, int | None]]) -> Iterator[_Step]:
    """Between two kept blocks, all that goes stands before all that comes."""
    coming: list[_Step] = []
    for a, b in pairs:
        if a is not None and b is not None and _shape(old[a]) == _shape(new[b]):
            yield from (*coming, _Step(old[a], new[b]))
            coming = []
        else:
            yield from [] if a is None else [_Step(old[a], None)]
            coming += [] if b is None else [_Step(None, new[b])]
    yield from coming


def _unpaired_end(steps: list[_Step]) -> list[_Step]:
    return list(takewhile(lambda each: each.kind, reversed(steps)))


def _in_a_box(container: Element) -> bool:
    return any(name(each) == "txbxContent" for each in (container, *container.iterancestors()))


def _outside_controls(block: Element, container: Element) -> Element:
    """What follows the last block of a content control goes after the control."""
    found = block
    while parent(block) is not container and not any(_holds_blocks(each) for each in block.itersiblings()):
        block = parent(block)
        found = block if name(block) in ("sdt", "customXml", "mc:AlternateContent") else found
    return found


def _holds_blocks(element: Element) -> bool:
    return name(element) in BLOCKS | ROWS | {"sdt", "customXml"}
