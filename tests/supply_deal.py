"""A small contract, and a playbook of its own whose findings do not move with the built-in ones."""

from tests.word import word

_FILLER = "The goods are described in the catalogue that both parties have seen and are packed for carriage by road. "
BUYER = "Quillfeather Stores Ltd"
PAYMENT = "2.1 The Buyer shall pay each invoice within 10 days."
WARRANTY = "3.1 The Seller shall repair any defect."
LAST = "4.2 This Agreement is governed by the laws of England and Wales."
CLAUSES = [
    "Supply of Goods Agreement",
    f"This Agreement is made on 4 May 2026 between {BUYER} (the “Buyer”) and Marlowe Tools Ltd (the “Seller”).",
    "1. Goods",
    f"1.1 The Seller shall deliver the goods to the Buyer. {_FILLER * 17}".strip(),
    "2. Payment",
    PAYMENT,
    "3. Defects",
    WARRANTY,
    "4. General",
    "4.1 Notices must be in writing.",
    LAST,
    "Signed for the Buyer: A. Quill",
]
CONTRACT = word(*CLAUSES)
PLAYBOOK = """\
name: Our buying
rules:
  time-to-pay:  # agreed with Finance
    title: Too little time to pay
    protects: buyer
    severity: high
    about: {says: pay … <period>}
    preferred: {days: at least 60}
    fallbacks:
      - days: at least 30
    reason: Our own customers pay late.
    note: We pay monthly.
    examples:
      pass: <us> shall pay within 90 days.
      fail: <us> shall pay within 5 days.
  free-repair:
    title: Repairs are not free
    protects: buyer
    about: {says: repair ~ defect}
    preferred: {mentions: repairs are free}
    wording: {add: Repairs are free.}
  quick-repair:
    title: Repairs have no deadline
    protects: buyer
    about: {says: repair ~ defect}
    preferred: {mentions: repairs take a week}
    wording: {add: Repairs take a week.}
  insurance:
    title: No insurance
    about: {mentions: insured}
    required: true
    preferred: present
    wording: {add: <them> shall stay insured.}
  audit:
    title: No audit
    protects: buyer
    about: {mentions: audit}
    required: true
    preferred: present
    wording: {add: <us> may audit the works.}
  spares:
    title: No spares
    protects: buyer
    about: {mentions: spares}
    required: true
    preferred: present
    wording: {add: <them> shall stock spares.}
  notices:
    title: Notices may be spoken
    about: {mentions: in writing}
    required: true
    preferred: present
  no-gifts: The supplier must not offer gifts to our staff.
"""
# A court may cut such a penalty, which the side that would pay it keeps to itself.
PRIVATE = word(
    "买卖合同",
    "甲方（买方）：青禾商贸有限公司",
    "乙方（卖方）：远川机械有限公司",
    "第一条 乙方逾期交货的，每日按合同总价的5%向甲方支付违约金。",
)
