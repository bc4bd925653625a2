"""Key terms, each with the words that it came from. What the contract does not say is None."""

import datetime
from dataclasses import dataclass
from decimal import Decimal

from review.contract import Contract
from review.contract.mentions import Reader, Term
from review.deal.governing_law import GoverningLaw
from review.deal.terms.duration import Duration, in_days
from review.deal.terms.quantities import find_periods, find_sums
from review.deal.terms.remedies import find_cap, find_forum, find_penalty
from review.deal.terms.signatories import find_names
from review.deal.terms.value import Value

__all__ = ["KeyTerms", "Term", "find_terms"]


@dataclass(frozen=True)
class KeyTerms:
    parties: tuple[Term[str], ...] = ()
    agreement_date: Term[datetime.date] | None = None
    effective_date: Term[datetime.date] | None = None
    expiry_date: Term[datetime.date] | None = None
    term: Term[Decimal] | None = None
    renewal: Term[Decimal] | None = None  # the length of each automatic renewal
    renewal_notice_days: Term[int] | None = None
    renewal_deadline: Term[datetime.date] | None = None
    total_value: Term[Decimal] | None = None
    annual_value: Term[Decimal] | None = None
    payment_days: Term[int] | None = None
    termination_notice_days: Term[int] | None = None  # to end it without cause
    liability_cap: Term[Decimal | str] | None = None  # a sum, or the contract's own formula
    penalty: Term[Decimal | str] | None = None
    governing_law: Term[str] | None = None
    forum: Term[str] | None = None


def find_terms(contract: Contract, law: GoverningLaw | None) -> KeyTerms:
    reader = Reader(contract)
    periods, sums = find_periods(reader), find_sums(reader)
    duration = Duration(reader, periods)
    value = Value(reader, sums, duration.term)
    return KeyTerms(
        parties=find_names(reader),
        agreement_date=duration.agreement_date,
        effective_date=duration.effective_date,
        expiry_date=duration.expiry_date,
        term=duration.term,
        renewal=duration.renewal,
        renewal_notice_days=in_days(duration.renewal_notice),
        renewal_deadline=duration.renewal_deadline,
        total_value=value.total,
        annual_value=value.annual,
        payment_days=in_days(reader.best(periods, "pays_within")),
        termination_notice_days=in_days(reader.best(periods, "ends_on_notice")),
        liability_cap=find_cap(reader, sums),
        penalty=find_penalty(reader, sums),
        governing_law=Term(law.place, law.span) if law and law.span else None,
        forum=find_forum(reader),
    )
