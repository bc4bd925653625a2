"""Tries each rule on its own examples, and each failing example again with the rule's wording accepted."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from docx_ops import Document, ZhupiError, accept_all, read, redline
from review.deal import Brief, Deal
from review.deal.sides import PAIRS, ROLES, Role, Side, opposite
from review.language.script import detect
from review.language.wording import Phrase, phrase
from review.playbook.placing import in_sequence
from review.playbook.reviewer import Checked, apply_rules
from review.playbook.schema import GROUPS, Playbook, Rule

_PARTIES = {"zh": ("甲方", "乙方"), "en": ("Party A", "Party B"), "pt": ("EMPRESA", "COLABORADOR")}
_EXPECTED = {"pass": ("met", "not-applicable"), "fallback": ("fallback",), "fail": ("not-met",)}


@dataclass(frozen=True, slots=True)
class Trial:
    """`fault` is None where the example came out as its author said. `accepted` is its text with our wording."""

    rule: str
    example: str
    fault: Phrase | None
    accepted: str | None = None


@dataclass(frozen=True)
class _Example(Deal):
    """A clause that stands for a whole contract. Unless its rule names a side, we are <us> and they are <them>."""

    names: tuple[str, str] = ("", "")
    is_whole = True

    @cached_property
    def _camps(self) -> tuple[list[Side], Side | None]:
        if self.brief.side:
            return super()._camps
        roles = self.brief.role, opposite(self.brief.role)
        sides = [Side(None, name, (name,), role) for name, role in zip(self.names, roles, strict=True)]
        return sides, sides[0]


def try_examples(playbook: Playbook) -> Iterator[Trial]:
    for name, rule in playbook.rules.items():
        examples = {"pass": rule.examples.pass_, "fallback": rule.examples.fallback, "fail": rule.examples.fail}
        for outcome, example in ((outcome, each) for outcome, listed in examples.items() for each in listed):
            try:
                yield _try(name, rule, example, outcome, playbook.approved)
            except ZhupiError as error:
                yield Trial(name, example, phrase("places.as_written", label=str(error)))


def _try(name: str, rule: Rule, example: str, outcome: str, approved: tuple[str, ...]) -> Trial:
    language = detect(example)
    names, role = _PARTIES[language], _first_role(rule)
    contract_type = next(iter(rule.types), None) or next((key for key, pair in PAIRS.items() if role in pair), "other")
    brief = Brief(rule.examples.side, role, contract_type=contract_type, governing_law=rule.law)

    def judged(document: Document) -> Checked:
        return apply_rules(_Example(document, brief, names), {name: rule}, approved)[0]

    document = read(example.replace("<us>", names[0]).replace("<them>", names[1]).encode(), name="example.txt")
    checked = judged(document)
    if checked.status not in _EXPECTED[outcome]:
        return Trial(name, example, phrase(f"example.should_{outcome}", status=phrase(f"status.{checked.status}")))
    if not (checked.finding and checked.finding.edits):
        return Trial(name, example, None)
    accepted = read(accept_all(read(redline(document, list(in_sequence(checked.finding.edits)), author="Zhupi"))))
    trial = Trial(name, example, None, "\n".join(each.text for each in accepted.paragraphs))
    is_reached = judged(accepted).status in _EXPECTED["pass"]
    return (
        trial if is_reached else replace(trial, fault=phrase("example.wording_falls_short", text=trial.accepted or ""))
    )


def _first_role(rule: Rule) -> Role | None:
    named = [role for each in rule.protects for role in GROUPS.get(each, (each,))]
    return next((role for each in named for role in ROLES if role == each), None)
