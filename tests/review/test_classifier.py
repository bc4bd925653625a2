import subprocess
import sys
from itertools import islice

import pytest

from bench.provisions import Labelled, Tally, cuad, tally
from review.deal.classifier import KINDS, classify
from review.deal.classifier.sentences import spans_of, split_sentences
from tests.review.contracts import contract

LAW = "This Agreement is governed by the laws of the State of Ohio, without regard to its conflict of laws rules."
CLAUSES = {
    "document-name": "Software Reseller Agreement",
    "parties": 'This Agreement is made on March 3, 2024 between Alder Tools, Inc., an Ohio corporation ("Alder"), and '
    'Birch Trading LLC, a Texas company ("Birch").',
    "license-grant": "Alder grants Birch a non-exclusive license to use and distribute the Software in the Territory.",
    "expiration-date": "The term of this Agreement begins on the Effective Date and continues for three (3) years.",
    "termination-for-convenience": "Either party may terminate this Agreement without cause on 60 days' notice.",
    "audit-rights": "Alder may audit the books and records of Birch once a year, during normal business hours.",
    "insurance": "Birch shall maintain general liability insurance of at least $1,000,000 per occurrence.",
    "cap-on-liability": "In no event shall Alder's total liability exceed the fees paid under this Agreement.",
    "anti-assignment": "Neither party may assign this Agreement without the prior written consent of the other.",
    "governing-law": LAW,
}
FILLER = "Each party shall name a contact person. Meetings take place by telephone."
AGREEMENT = "\n".join(
    text if n < 2 else f"{n - 1}. {FILLER} {text} The contact persons shall keep minutes of their meetings."
    for n, text in enumerate(CLAUSES.values())
)


def quotes(text):
    parsed = contract(text)
    return [(each.kind, parsed.document.quote(each.span)) for each in classify(parsed)]


def sentences(text):
    parsed = contract(text)
    return ["|".join(map(parsed.document.quote, spans_of(each, parsed.text))) for each in split_sentences(parsed)]


@pytest.mark.parametrize("kind", CLAUSES)
def test_a_provision_is_found_and_narrowed_to_its_sentence(kind):
    found = [quote for name, quote in quotes(AGREEMENT) if name == kind]
    assert any(CLAUSES[kind] in each for each in found)
    assert not any("contact person." in each for each in found)


def test_provisions_come_in_reading_order_and_absent_kinds_are_not_reported():
    found = classify(contract(AGREEMENT))
    assert [each.span for each in found] == sorted(each.span for each in found)
    assert all(0 < each.score <= 1 for each in found)
    assert {each.kind for each in found} <= {*CLAUSES, "agreement-date", "effective-date"} < set(KINDS)


def test_neighbouring_sentences_are_one_provision():
    clause = f"{CLAUSES['anti-assignment']} Any attempted assignment without such consent is null and void."
    assert ("anti-assignment", clause) in quotes(f"{CLAUSES['parties']}\n{FILLER}\n{clause}\n{LAW}")


@pytest.mark.parametrize(
    "text", ["", "* * *", "本合同适用中华人民共和国法律。", "O contrato será regido pela lei do Brasil."]
)
def test_nothing_is_found_without_english(text):
    assert quotes(text) == []


@pytest.mark.parametrize("between", ["\n", ""])
@pytest.mark.parametrize(
    "translation",
    ["本协议适用俄亥俄州法律，不适用其冲突法规则。", "O contrato será regido pelas leis do Estado de Ohio. "],
)
def test_only_the_english_of_a_bilingual_contract_is_classified(translation, between):
    found = quotes(f"{CLAUSES['parties']}\n{translation}{between}{LAW}\n{translation}")
    assert ("governing-law", LAW) in found
    assert not any(translation[:8] in quote for _, quote in found)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1.1 Fees. Alder Inc. Holdings pays. It is due.", ["1.1 Fees.", "Alder Inc. Holdings pays.", "It is due."]),
        (
            "Birch shall not:\n(a) copy it; or\n(b) sell it.\nIt ends.",
            ["Birch shall not:|(a) copy it; or|(b) sell it.", "It ends."],
        ),
        (
            "Birch shall always keep the\n7\nPage Header\nrecords safe.",
            ["Birch shall always keep the|7|Page Header|records safe."],
        ),
        ("Audit Rights\nthe buyer may audit.", ["Audit Rights", "the buyer may audit."]),
        ("The buyer shall pay the price.买方应当支付价款。", ["The buyer shall pay the price."]),
        ("SUPPLY AGREEMENT This one is short.", ["SUPPLY AGREEMENT", "This one is short."]),
    ],
)
def test_sentences_are_whole(text, expected):
    assert sentences(text) == expected


def test_text_without_full_stops_is_cut_to_a_bounded_length():
    assert max(map(len, sentences("the buyer and the seller " * 2000))) <= 3000


def test_numpy_is_not_imported_until_it_is_needed():
    code = "import sys, review.deal.classifier; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("returned", "outcome"),
    [
        ([("insurance", "So one"), ("insurance", "two.\nThree")], ("insurance", "hit")),
        ([("insurance", "one two.")], ("insurance", "missed")),
        ([("parties", "one")], ("parties", "false")),
    ],
)
def test_a_hit_must_cover_all_the_labelled_text(returned, outcome):
    assert tally(Labelled("one  two. Three", [("insurance", 0, 9), ("insurance", 10, 15)]), returned)[outcome] == 1


@pytest.mark.needs("shared")
def test_the_model_still_fits_the_features():
    counts = Tally()
    for labelled in islice(cuad(held_out=False), 12):
        parsed = labelled.parse()
        counts += tally(labelled, ((each.kind, parsed.document.quote(each.span)) for each in classify(parsed)))
    hit, false, missed = (sum(counts[kind, name] for kind in KINDS) for name in ("hit", "false", "missed"))
    assert hit > 4 * (false + missed)
