"""Whether a figure's sense is sure enough to accept a change on.

There is no end to the sentences that can be misread, so it lists the few shapes that cannot, and doubts all others.
"""

from itertools import product

from review.changes.passage import ACTORS, MARKED, Passage, Sum
from review.contract.figures import Figure
from review.deal.statements import Actor
from review.playbook.judging import DAYS_IN

_SIGNS = str.maketrans("#@¤%", "····")
_LONGEST_DEADLINE = 186  # days; a longer period is more likely how long something lasts


def is_certain(old: Passage, was: Sum, new: Passage, now: Sum) -> bool:
    sense = new.sense(now)
    if not sense or sense != old.sense(was) or sense[0] == "share":  # a share of what may be a burden
        return False
    (matter, who), cues = sense, new.cues
    if matter == "time" and any(
        each.value * DAYS_IN.get(each.unit or "", 1) > _LONGEST_DEADLINE for each in (was.figure, now.figure)
    ):
        return False
    shape = _shape(now, who)
    is_a_part = now.figure.kind == "percent" and not cues.change_penalty.search(shape)  # the rest may fall due sooner
    return (
        bool(getattr(cues, f"change_plain_{matter}").search(shape))
        and not (is_a_part or cues.change_two_edged.search(shape))
        and _moves_one_way(was.figure, now.figure)
    )


def _shape(found: Sum, holder: Actor) -> str:
    """Its sentence: # is the figure, @ whose it is, ¤ the other party, ¤¤ either party, and % any other figure."""
    signs: dict[Actor, str] = {holder: "@", "both": "¤¤", "unstated": "%"}
    text = found.hit.statement.text.translate(_SIGNS)
    return MARKED.sub(
        lambda mark: signs.get(ACTORS.get(mark[1], "unstated"), "¤"),
        f"{text[: found.hit.start]}#{text[found.hit.end :]}",
    )


def _moves_one_way(was: Figure, now: Figure) -> bool:
    """From 1,000 to 1.500 may be up or down."""
    return len(was.readings) == len(now.readings) or len({a < b for a, b in product(was.readings, now.readings)}) == 1
