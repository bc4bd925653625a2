"""A page prints our notes at its foot or among its text, perhaps broken in two. This finds them there."""

import re
from bisect import bisect, bisect_left
from itertools import accumulate

from docx_ops import Span
from review.changes.stream import Difference, Token, bare, differences, most_alike

_SHORTEST_PIECE, _MOST_LOST = 24, 12  # bytes; words
_LONGEST_MARK = 4  # characters


class PrintedNotes:
    def __init__(self, lines: list[list[Token]]) -> None:
        self._lines, self._tokens = lines, [each for line in lines for each in line]
        self._text, self._starts = bare(self._tokens), [0, *accumulate(len(each.word) for each in self._tokens)]
        self._taken = set[Token]()

    @property
    def left(self) -> list[list[Token]]:
        return [kept for line in self._lines if (kept := [each for each in line if each not in self._taken])]

    def take(self, notes: list[list[Token]], body: list[list[Token]], end: Span) -> list[Difference]:
        """Takes our `notes` out, and gives what was done to them. Words with no place of their own go at the `end`."""
        altered, found, known = list[list[Token]](), list[Difference](), {*map(bare, body)}
        for note in notes:
            printed, lost = self._pieces(note)
            altered.append(note) if lost else self._taken.update(printed)
        lines = [each for each in self.left if bare(each) not in known] if altered else []
        for note in altered:
            printed, lost = self._pieces(note)
            line = most_alike(note, lines)
            words = line[len(line) > 1 and line[0].word.isdigit() and not note[0].word.isdigit() :] if line else ()
            reworded = list(differences([note], [words])) if words else []
            if line and sum(len(each.gone) for each in reworded) <= len(lost):  # or the note goes on elsewhere
                lines.remove(line)
                printed, found = line, found + reworded
            else:
                found.append(Difference(lost, [], end))
            self._taken.update(printed)
        return found

    def _pieces(self, note: list[Token]) -> tuple[list[Token], list[Token]]:
        """Their words that print it, and those of its own that are not printed."""
        tokens, text, starts = self._tokens, self._text, self._starts
        rest, printed, lost = note, list[Token](), list[Token]()
        while rest and len(lost) < _MOST_LOST:
            count = bisect(range(1, len(rest) + 1), False, key=lambda n: bare(rest[:n]) not in text)
            words = bare(rest[:count])
            if not count or (count < len(note) and len(words.encode()) < _SHORTEST_PIECE):
                rest, lost = rest[1:], [*lost, rest[0]]
                continue
            places = [bisect(starts, each.start()) - 1 for each in re.finditer(re.escape(words), text)]
            free = [n for n in places if tokens[n] not in self._taken and tokens[n] not in printed] or places
            first = min(free, key=lambda n: tokens[n].span.start > _LONGEST_MARK)  # a note opens its line
            is_numbered = (
                rest is note
                and first
                and tokens[first - 1].word.isdigit()
                and tokens[first - 1].span.paragraph == tokens[first].span.paragraph
            )
            printed += tokens[first - bool(is_numbered) : bisect_left(starts, starts[first] + len(words))]
            rest = rest[count:]
        return printed, [*lost, *rest]
