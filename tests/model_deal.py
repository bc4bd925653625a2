"""A small contract for the tests of the model, and ways to script what it says of it."""

from bench.endpoint import Answer, finds_nothing
from tests.word import word

SUSPEND = "The Supplier may pause the Services whenever it sees fit."
PAY = "The Customer shall pay each invoice within 30 days."
PAY_AGAIN = "The Customer shall pay each invoice within 60 days of receiving it."
COPIES = "This Agreement may be executed in counterparts, each of which shall be deemed an original."
CLAUSES = [
    "Services Agreement",
    "This Agreement is between Quillfeather Stores Ltd (the “Customer”) and Marlowe Tools Ltd (the “Supplier”).",
    "1. Services",
    "1.1 “Services” means the cleaning of the Customer’s shops.",
    f"1.2 {SUSPEND}",
    "2. Payment",
    f"2.1 {PAY}",
    "2.2 The Supplier shall quote the order number, subject to clause 1.2.",
    "3. Tax",
    "3.1 The Customer bears all taxes on the Services.",
    "4. Accounts",
    f"4.1 {PAY_AGAIN}",
    "5. Counterparts",
    f"5.1 {COPIES}",
]
CONTRACT = word(*CLAUSES)
NO_RULES = "name: No rules"
PAUSING = {
    "quote": SUSPEND,
    "topic": "termination",
    "severity": "medium",
    "title": "They may stop work at will",
    "reason": "We would go on paying for nothing.",
    "note": "A pause should need a cause.",
    "rewrite": "The Supplier may pause the Services only while an invoice is overdue.",
}


def saying(*remarks, **steps):
    """Each remark is made of the clause that holds its `about`, or else its quotation. `steps` answer the rest."""

    def script(asked):
        if asked.step in steps:
            answer = steps[asked.step]
            answer = answer(asked) if callable(answer) else answer
            return answer if isinstance(answer, Answer) else Answer(answer)
        clauses = asked.each("clauses").items()
        items = [
            {"id": n, **each} for each in remarks for n, text in clauses if each.get("about", each["quote"]) in text
        ]
        return Answer({"items": items}) if asked.step == "read" else finds_nothing(asked)

    return script


def in_turn(*answers):
    """The last one is given from then on."""
    left = list(answers)
    return lambda asked: left.pop(0) if len(left) > 1 else left[0]
