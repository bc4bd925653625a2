"""`Deal`: a `Contract`, with what a lawyer makes of it. As there, each fact is found when first asked for."""

import datetime
from dataclasses import dataclass, field
from functools import cached_property

from review.contract import Contract
from review.deal.contract_type import ContractType, find_type
from review.deal.governing_law import GoverningLaw, find_law

_WHOLE_CONTRACT = 600  # characters of Chinese; other languages take three times as many


@dataclass(frozen=True)
class Brief:
    """What the user says of a contract. Whatever is left out is read from the text."""

    side: str | None = None
    our_names: tuple[str, ...] = ()
    contract_type: ContractType | None = None
    governing_law: str | None = None
    today: datetime.date = field(default_factory=lambda: datetime.datetime.now().astimezone().date())


@dataclass(frozen=True)
class Deal(Contract):
    brief: Brief = field(default_factory=Brief)

    @cached_property
    def type(self) -> ContractType:
        return self.brief.contract_type or find_type(self)

    @cached_property
    def law(self) -> GoverningLaw | None:
        return GoverningLaw(self.brief.governing_law) if self.brief.governing_law else find_law(self)

    def is_under(self, place: str) -> bool:
        return self.law is not None and self.law.place == place

    @cached_property
    def is_whole(self) -> bool:
        """Whether a clause that it lacks is really missing: it is no excerpt, annex, order or amendment."""
        is_long = len(self.text.cased) >= _WHOLE_CONTRACT * (1 if self.language == "zh" else 3)
        return is_long and not self.is_an_annex and not self.supplements_another
