"""Their markup: is every change listed, every untracked one exposed and none invented, and is the advice a lawyer's?"""

import json
import random
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from addin_server.negotiation.changes import markup_object
from addin_server.negotiation.changes_exports import answered
from bench.changes_planted import Plant, planted
from bench.converting import read_pdf, rendered
from bench.redlines import schema_errors
from bench.shared import DATA, tool
from docx_ops import Document, Replace, accept_all, read, redline
from review import Brief, Contract
from review.changes import Change, review_changes
from review.changes.listing import list_changes
from review.changes.versions import Versions

STACKING = DATA / "reviews/freeform_stacking"
_LABELS = {"reject": "REJECT", "counter": "MODIFY", "accept": "ACCEPT", "check": "CHECK"}
_ROUNDS, _EVERY = 10, 3
_OUR_WORDS = " The parties record their further understanding here."


def markups() -> Iterator[tuple[Document, Document, Brief, list[dict[str, str]]]]:
    """Theirs, ours, our side, and the labels of their changes."""
    for path in sorted((STACKING / "ground_truth").glob("*.json")):
        labels = json.loads(path.read_text(encoding="utf-8"))
        name, side = (labels["gt_metadata"][each] for each in ("contract_id", "representing_party"))
        theirs = read(STACKING / f"redlined_contracts/{name}_Stacking.docx")
        yield theirs, read(DATA / f"reviews/freeform/contracts/{name}.docx"), Brief(side), labels["part_a_cp_redlines"]


def listed(received: Document, sent: Document) -> list[Change]:
    versions = Versions(received, sent, "Us")
    return list_changes(versions, Contract(versions.before), Contract(received))


def with_a_change_of_ours(*documents: Document) -> list[Document]:
    """The same pending insertion, at the end of a paragraph that they all have."""
    shared = set.intersection(*({e.text for e in each.paragraphs if e.story == "body"} for each in documents))
    text = max(sorted(shared), key=len)
    ends = [next(e.span._replace(start=len(text)) for e in each.paragraphs if e.text == text) for each in documents]
    return [
        read(redline(each, [Replace(end, _OUR_WORDS)], author="Us", time=datetime(2026, 1, 1, tzinfo=UTC)))
        for each, end in zip(documents, ends, strict=True)
    ]


def exposed(changes: Sequence[Change], plants: Sequence[Plant]) -> tuple[list[Plant], int]:
    """The plants that are in a change which is called untracked, and how many such changes hold no plant."""
    silent = [each.untracked for each in changes if each.untracked]
    texts = [(" ".join(old for old, _ in each), " ".join(new for _, new in each)) for each in silent]
    found = [[_holds(was, now, each) for was, now in texts] for each in plants]
    alarms = sum(not any(each[n] for each in found) for n in range(len(texts)))
    return [each for each, hits in zip(plants, found, strict=True) if any(hits)], alarms


def _holds(was: str, now: str, plant: Plant) -> bool:
    """A comparison of Chinese may keep one character of a word, or take its like from beside it."""
    went = plant.old in was if plant.old.isascii() else any(each in was for each in plant.old)
    return went and plant.new in now


class _Plants:
    def __init__(self) -> None:
        self.made, self.found, self.alarms = Counter[str](), Counter[str](), 0

    def add(self, changes: Sequence[Change], plants: Sequence[Plant]) -> None:
        found, alarms = exposed(changes, plants)
        self.made.update(each.kind for each in plants)
        self.found.update(each.kind for each in found)
        self.alarms += alarms

    def __str__(self) -> str:
        kinds = ", ".join(f"{kind} {self.found[kind]}/{count}" for kind, count in self.made.items())
        return f"{self.found.total()} of {self.made.total()} exposed, {self.alarms} others called untracked ({kinds})"


def _advice() -> Iterator[str]:
    """Every label says to refuse. So the changes are also turned round, when to reject one is the mistake."""
    tally, given, reversed_ = Counter[str](), Counter[str](), Counter[str]()
    for theirs, ours, brief, labels in markups():
        markup = review_changes(theirs, ours, brief, author="Us")
        places = {each.id: dict(each.place.arguments).get("number") for each in markup.review.findings}
        by_section = {places[key]: each for key, each in markup.advice.items()}
        tally.update(labelled=len(labels), changes=len(markup.advice))
        for label in (each for each in labels if each["section"] in by_section):
            given[action := by_section[label["section"]].action] += 1
            tally.update(listed=1, allowed=_LABELS[action] in label["acceptable_actions"])
        changed = read(accept_all(theirs))
        undoing = [one for each in listed(changed, ours) for one in each.undo]
        back = review_changes(read(redline(changed, undoing, author="Them")), changed, brief, author="Us")
        reversed_.update(each.action for each in back.advice.values())
    yield f"tracked changes listed: {tally['listed']} of {tally['labelled']}, among {tally['changes']} listed"
    yield f"advice that the labels allow: {tally['allowed']} of {tally['labelled']}; given: {dict(given)}"
    yield f"the same changes made the other way, in our favour: {dict(reversed_)}"


def _answers(folder: Path, theirs: Document, sent: Document) -> tuple[bool, bool]:
    """With every change rejected: are both files sound, and do all that could be undone read as we sent them?"""
    markup = markup_object("a.docx", review_changes(theirs, sent, author="Us"), "Us", "en")
    for each in markup.changes:
        each.answer = next((one for one in each.options if one.action == "reject"), each.answer)
    source, output, faults = folder / "theirs.docx", folder / "answered.docx", list[object]()
    source.write_bytes(theirs.package.to_bytes())
    for audience in ("internal", "counterparty"):
        output.write_bytes(answered(theirs, markup, audience, "Our counsel", False))
        faults += tool("check_redline").faults(source, output)
    if errors := schema_errors(output):
        faults += errors - schema_errors(source)
    left = listed(read(accept_all(read(output))), read(accept_all(sent)))
    return not faults, len(left) <= sum(not each.answer.changes for each in markup.changes)


def _saved_again(pairs: Sequence[tuple[Document, Document]], folder: Path, kind: str) -> list[list[Change]]:
    """By LibreOffice."""
    paths = [folder / f"{n}.docx" for n in range(len(pairs))]
    for path, (theirs, _) in zip(paths, pairs, strict=True):
        path.write_bytes(theirs.package.to_bytes())
    saved, reader = rendered(paths, folder / kind, kind), read_pdf if kind == "pdf" else read
    return [listed(reader(path.read_bytes()), sent) for path, (_, sent) in zip(saved, pairs, strict=True)]


def _on(name: str, pairs: Sequence[tuple[Document, Document]], rounds: int, folder: Path) -> Iterator[str]:
    plants, tracked, sound = _Plants(), Counter[bool](), list[tuple[bool, bool]]()
    for theirs, sent in (with_a_change_of_ours(*each) for each in pairs):
        open_changes = sum(bool(each.authors) for each in listed(theirs, sent))
        for seed in range(rounds):
            tampered, made = planted(theirs, random.Random(seed))
            plants.add(changes := listed(tampered, sent), made)
            tracked[sum(bool(each.authors) for each in changes) == open_changes] += 1
        sound.append(_answers(folder, tampered, sent))
    yield f"{name}, planted: {plants}"
    yield f"{name}, files that list as many tracked changes beside the plants: {tracked[True]} of {tracked.total()}"
    passed, restored = map(sum, zip(*sound, strict=True))
    yield f"{name}, all rejected: {passed} of {len(sound)} pass both judges, {restored} read as sent"
    plain = [(read(accept_all(sent)),) * 2 for _, sent in pairs]
    for kind, files in (("docx", pairs), ("pdf", plain)):
        alarms = [sum(bool(e.untracked or e.concealed) for e in each) for each in _saved_again(files, folder, kind)]
        yield f"{name}, saved again as {kind}: {alarms.count(0)} of {len(alarms)} raise nothing, {sum(alarms)} alarms"
    quiet = [sent for (sent, _), count in zip(plain, alarms, strict=True) if not count]
    doctored, printed = [planted(each, random.Random(0)) for each in quiet], _Plants()
    returned = _saved_again([(each, sent) for (each, _), sent in zip(doctored, quiet, strict=True)], folder, "pdf")
    for changes, (_, made) in zip(returned, doctored, strict=True):
        printed.add(changes, [each for each in made if each.kind != "hidden words"])  # those are not printed
    yield f"{name}, planted in those and returned as PDF: {printed}"


def measure() -> Iterator[str]:
    started = time.process_time()
    yield from _advice()
    contracts = map(read, sorted(DATA.glob("contracts/*/*.docx"))[::_EVERY])
    with TemporaryDirectory() as name:
        yield from _on("freeform_stacking", [each[:2] for each in markups()], _ROUNDS, Path(name))
        yield from _on("contracts", [(each, each) for each in contracts], 1, Path(name))
    yield f"processor time: {time.process_time() - started:.0f} s"
