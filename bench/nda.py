"""ContractNLI's 17 questions, answered from the NDA playbook's checklist. Every third NDA is held out."""

import gzip
import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from bench.shared import DATA
from docx_ops import read
from review import Brief, review
from review.deal import Deal
from review.playbook.reviewer import Checked

YES, NO, SILENT = "Entailment", "Contradiction", "NotMentioned"
# For each question, the first of these outcomes that a sentence decided gives the answer. With none, it is SILENT.
ANSWERS: dict[str, list[tuple[str, str, str]]] = {
    "nda-1": [("marking-required", "not-met", YES), ("marking-required", "met", NO)],
    "nda-2": [("business-information", "not-met", YES), ("business-information", "met", NO)],
    "nda-3": [("oral-information", "met", YES)],
    "nda-4": [("purpose-limit", "met", YES)],
    "nda-5": [("sharing-with-staff", "met", YES), ("sharing-with-staff", "not-met", NO)],
    "nda-7": [("sharing-with-advisers", "met", YES), ("sharing-with-advisers", "not-met", NO)],
    "nda-8": [("notice-of-compulsion", "met", YES)],
    "nda-10": [("talks-confidential", "met", YES)],
    "nda-11": [("reverse-engineering", "met", YES)],
    "nda-12": [("independent-development", "met", YES)],
    "nda-13": [("from-a-third-party", "met", YES)],
    "nda-15": [("no-licence", "met", YES)],
    "nda-16": [("return-on-request", "met", YES), ("return-on-request", "not-met", YES)],
    "nda-17": [
        ("copies-protected", "met", YES),
        ("copies-protected", "not-met", YES),
        ("copying-banned", "not-met", NO),
    ],
    "nda-18": [("no-poaching", "met", YES), ("no-poaching", "not-met", YES)],
    "nda-19": [("duties-survive", "met", YES)],
    "nda-20": [("no-copy-may-stay", "met", YES), ("backup-copies", "met", YES), ("no-copy-may-stay", "not-met", NO)],
}


@dataclass(frozen=True)
class Labelled:
    text: str
    answers: dict[str, str]


def ndas(*, held_out: bool) -> list[Labelled]:
    with gzip.open(DATA / "contractnli/dev.jsonl.gz", "rt", encoding="utf-8") as lines:
        rows = [json.loads(line) for n, line in enumerate(lines) if (n % 3 == 0) == held_out]
    return [Labelled(row["text"], {key: label["choice"] for key, label in row["labels"].items()}) for row in rows]


def checklist(text: str) -> dict[str, Checked]:
    """We hold both roles, so that the rules of both sides run, and are whichever party is named first."""
    document = read(text.encode(), name="nda.txt")
    sides = Deal(document, Brief(contract_type="nda")).sides
    brief = Brief(side=sides[0].label if sides else "mutual", role="mutual", contract_type="nda")
    return {each.rule: each for each in review(document, brief).checklist}


def answers(outcomes: dict[str, Checked]) -> dict[str, str]:
    decided = {(rule, each.status) for rule, each in outcomes.items() if each.span}
    return {
        question: next((answer for rule, status, answer in table if (rule, status) in decided), SILENT)
        for question, table in ANSWERS.items()
    }


def measure() -> Iterator[str]:
    development = ndas(held_out=False)
    commonest = {key: Counter(each.answers[key] for each in development).most_common(1)[0][0] for key in ANSWERS}
    for name, part in (("development", development), ("held out", ndas(held_out=True))):
        right = sum(given == nda.answers[key] for nda in part for key, given in answers(checklist(nda.text)).items())
        baseline = sum(commonest[key] == nda.answers[key] for nda in part for key in ANSWERS)
        asked = len(part) * len(ANSWERS)
        yield (
            f"{name}: {right / asked:.1%} of {asked} answers right, on {len(part)} NDAs; "
            f"each question's commonest answer in development gives {baseline / asked:.1%}"
        )
