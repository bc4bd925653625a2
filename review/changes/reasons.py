"""What we tell ourselves of a change."""

from collections.abc import Iterator, Sequence

from review.changes.change import Change
from review.changes.versions import meets
from review.findings import PROPOSALS, Finding
from review.language.wording import Argument, Phrase, phrase, shortened

Reason = tuple[Argument, ...]  # sentences that make one point
UNJUDGED: Reason = (phrase("changes.unjudged"),)
SEEMS_GOOD: Reason = (phrase("changes.seems_good"),)
_ON_WORDING = (*PROPOSALS, "bilingual.change_both")
MOST_EFFECTS, _MOST_IN_A_GIST = 4, 2


def one_each(*sentences: Argument) -> tuple[Reason, ...]:
    return tuple((each,) for each in sentences)


def joined(moved: Sequence[Phrase]) -> tuple[Phrase, ...]:
    """Several new qualifiers are one point."""
    limits = [each for each in moved if each.key == "changes.limit"]
    if len(limits) < 2:
        return tuple(moved)
    together = phrase("changes.limits", words=tuple(Phrase("changes.quoted", each.arguments) for each in limits))
    return tuple(dict.fromkeys(together if each in limits else each for each in moved))


def gist_of(grave: Sequence[Finding], moved: Sequence[Phrase]) -> tuple[Argument, ...]:
    """The business sees the changed words beside it, so what a playbook makes of them comes first."""
    titles = (phrase("changes.point", title=each.title) for each in grave)
    return tuple(dict.fromkeys([*titles] or moved))[:_MOST_IN_A_GIST]


def warnings_of(change: Change, is_explained: bool) -> Iterator[Phrase]:
    if change.is_silent:
        yield phrase("changes.ours_altered" if change.reverses_ours else "changes.untracked")
    elif change.undoing:
        yield phrase("changes.ours_rejected" if change.undoing == "rejected" else "changes.withdrawn")
    if change.is_silent and (change.authors or not (is_explained or change.is_whole)):
        yield phrase("changes.untracked_part", words=tuple(map(swap_in_words, change.untracked[:MOST_EFFECTS])))
    if change.concealed:
        yield phrase("changes.hidden", words=shortened(" ".join(change.concealed)))


def swap_in_words(swap: tuple[str, str]) -> Phrase:
    old, new = (shortened(each.rstrip(" .。") or each) for each in swap)  # the sentence around them has its own stop
    return phrase(f"changes.{'swap' if old and new else 'cut' if old else 'put'}", old=old, new=new)


def fault_alone(said: Reason) -> Reason:
    """A rule's closing advice is about mending the text, and not about answering them."""
    return _without_proposals(said)[:-1]


def _without_proposals(said: Reason) -> Reason:
    return tuple(each for each in said if getattr(each, "key", "") not in _ON_WORDING)


def reason_of(finding: Finding, change: Change) -> tuple[Argument, ...]:
    if finding.source == "rule":
        return fault_alone(finding.for_us)
    is_here = finding.quote is None or any(meets(finding.span, each) for each in change.new)  # or its figures are not
    said = _without_proposals(finding.for_us) if is_here else ()
    return phrase("changes.playbook", title=finding.title), *said
