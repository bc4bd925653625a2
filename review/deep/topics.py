"""Topics, which let a model's finding be compared with a rule's."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from review.findings import Finding
from review.playbook.schema import Rule


@cache
def facts() -> dict[str, dict[str, str]]:
    return tomllib.loads((files("review.deep") / "topics.toml").read_text(encoding="utf-8"))


def topic_named(words: str) -> str:
    name = "-".join(words.lower().replace("_", " ").split())
    return name if name in facts()["topics"] else "other"


def topics_of(finding: Finding, rules: Mapping[str, Rule]) -> set[str]:
    if finding.check.startswith("model/"):
        return {finding.check.removeprefix("model/")} - {"other"}
    rule = rules.get(finding.check.removeprefix("playbook/"))
    names = " ".join(rule.provision) if rule else f"{finding.check} {getattr(finding.for_us[0], 'key', '')}"
    return {topic for topic, words in facts()["topics"].items() if any(each in names for each in words.split())}
