"""What the governing law forbids, caps or requires. Importing a family registers its checks."""

from review.checks.law import (  # noqa: F401
    brazil_contract,
    brazil_hours,
    citations,
    essentials,
    prc_disputes,
    prc_employment,
    prc_finance,
    prc_hours_and_pay,
    prc_liability,
    prc_probation,
)
