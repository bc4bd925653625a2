"""Prompts are the TOML files beside this one. Raise a file's `version` whenever its text changes."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from review.llm.endpoint import Tier


@dataclass(frozen=True, slots=True)
class Prompt:
    name: str
    version: int
    text: str
    tier: Tier = "strong"

    @property
    def id(self) -> str:
        return f"{self.name}@{self.version}"


@cache
def prompt(name: str) -> Prompt:
    written = tomllib.loads((files(__name__) / f"{name}.toml").read_text(encoding="utf-8"))
    return Prompt(name, **written | {"text": written["text"].strip()})
