"""Figures that the law refers to and that change over time."""

import datetime
from decimal import Decimal
from functools import cache
from typing import Literal, NamedTuple

from review.law.catalogue import read_facts

RateName = Literal["prime_rate", "weekly_hours", "weekly_rest_days", "benefit_ceiling"]


class Rate(NamedTuple):
    since: datetime.date
    value: Decimal


def rate_on(name: RateName, day: datetime.date) -> Rate | None:
    return max((each for each in _table(name) if each.since <= day), default=None)


@cache
def _table(name: RateName) -> list[Rate]:
    return [Rate(datetime.date.fromisoformat(day), Decimal(value)) for day, value in read_facts("rates")[name].items()]
