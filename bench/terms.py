"""Key terms against the labels of CUAD and Kleister NDA, read as text files. Every fifth record is held out.

CUAD: a contract counts for a term where its label is a whole value. A label that is blank or redacted in part
("[]/[]/2020"), or is no value of ours ("perpetual"), is counted apart, with how often we gave a value there all the
same; so is a contract with no label. Of several labelled values ("California; Hong Kong"), any one is right.
Its parties leave out redacted names, and entries such as "A and B are together the Parties".
Kleister: micro F1 over every labelled and every returned value, so a value with no label counts against us.
"""

import datetime
import gzip
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from bench.shared import DATA
from docx_ops import read
from review.deal import Deal
from review.deal.governing_law import place_named
from review.deal.terms import KeyTerms, Term, find_terms

Record = dict[str, Any]
Values = set[object]
_DAYS_IN = {"year": 360, "month": 30, "week": 7, "day": 1}
_PERIOD = re.compile(r"(\d+(?:\.\d+)?) (?:\w+ )?(year|month|week|day)", re.IGNORECASE)
_NO_NAME = re.compile(r"\[|\b(?:referred|individually|collectively|together|each|party|parties)\b", re.IGNORECASE)
_SHORT_FORMS = {"incorporated": "inc", "limited": "ltd"}
_CUAD = {
    "Governing Law": "governing_law",
    "Agreement Date": "agreement_date",
    "Effective Date": "effective_date",
    "Expiration Date": "expiry_date",
    "Renewal Term": "renewal",
    "Notice Period To Terminate Renewal": "renewal_notice_days",
}


def _name(words: str, *, fold_forms: bool = False) -> str:
    parts = re.findall(r"\w+", words.lower().replace("&", " and "))
    return "".join(_SHORT_FORMS.get(each, each) if fold_forms else each for each in parts)


def _days(term: Term[Any]) -> Decimal:
    return Decimal(term.value * _DAYS_IN.get(term.unit or "day", 1))


def _periods(label: str) -> Values:
    return {Decimal(count) * _DAYS_IN[unit.lower()] for count, unit in _PERIOD.findall(label)}


def _dates(label: str) -> Values:
    found: Values = set()
    for month, day, year in re.findall(r"(?<![\d\]])(\d\d?)/(\d\d?)/(?:\d\d)?(\d\d)\b(?!\[)", label):
        found.add((int(year), int(month), int(day)))
    return found


def cuad_values(kind: str, label: str, terms: KeyTerms) -> tuple[Values, object]:
    """What the label allows, and what we found, in one form."""
    term = getattr(terms, _CUAD[kind])
    if kind == "Governing Law":
        places = (re.sub(r"^(?:Federal )?Republic of ", "", each.strip()) for each in re.split("[;,]", label))
        return {place_named(each) for each in places if each and "[" not in each}, term and term.value
    if kind.endswith("Date"):
        return _dates(label), term and (term.value.year % 100, term.value.month, term.value.day)
    return _periods(label), term and _days(term)


def cuad_parties(label: str) -> set[str]:
    names = (re.split(r'[("“]', each)[0] for each in label.split(";"))
    return {_name(each) for each in names if not _NO_NAME.search(each)} - {""}


def kleister_values(answers: Record, terms: KeyTerms) -> Iterator[tuple[str, Values, Values]]:
    date, law = terms.effective_date or terms.agreement_date, terms.governing_law
    for key, fold in (("party", False), ("party, with Incorporated as Inc. and Limited as Ltd.", True)):
        yield (
            key,
            {_name(each, fold_forms=fold) for each in answers.get("party", [])},
            {_name(each.value, fold_forms=fold) for each in terms.parties},
        )
    yield "effective_date", set(answers.get("effective_date", [])), {date.value.isoformat()} if date else set()
    yield "jurisdiction", set(map(place_named, answers.get("jurisdiction", []))), {law.value} if law else set()
    yield "term", _periods(" ".join(answers.get("term", []))), {_days(terms.term)} if terms.term else set()


def _read(name: str) -> dict[str, list[tuple[Record, KeyTerms]]]:
    parts = defaultdict(list)
    with gzip.open(DATA / name / "train.jsonl.gz", "rt", encoding="utf-8") as lines:
        for n, record in enumerate(map(json.loads, lines)):
            deal = Deal(read(record["text"].encode(), name="x.txt"))
            parts["tuned on" if n % 5 else "held out"].append((record["answers"], find_terms(deal, deal.law)))
    return parts


def _f1(pairs: list[tuple[Any, Any]]) -> str:
    right = sum(len(labelled & found) for labelled, found in pairs)
    labelled, found = (sum(len(each[n]) for each in pairs) for n in (0, 1))
    return f"F1 {2 * right / (labelled + found):.3f} ({right} right of {found} found and {labelled} labelled)"


def score_cuad(results: list[tuple[Record, KeyTerms]]) -> Iterator[str]:
    for kind in _CUAD:
        counts: Counter[str] = Counter()
        for answers, terms in results:
            allowed, found = cuad_values(kind, answers.get(kind, ""), terms)
            group = "whole" if allowed else "blank" if answers.get(kind) else "unlabelled"
            counts.update([group, *[f"{group} given"] * (found is not None), *["right"] * (found in allowed)])
            if kind == "Expiration Date" and terms.expiry_date:
                later = terms.expiry_date.value + datetime.timedelta(days=1)
                counts["a day early"] += (later.year % 100, later.month, later.day) in allowed
        early = f" ({counts['a day early']} of them a day before the label)" if counts["a day early"] else ""
        yield (
            f"{kind}: {counts['right']}/{counts['whole']} right ({counts['right'] / counts['whole']:.1%}), "
            f"{counts['whole given'] - counts['right']} wrong{early}; a value given for {counts['blank given']} of "
            f"{counts['blank']} blank labels and {counts['unlabelled given']} of {counts['unlabelled']} with none"
        )
    names = [(cuad_parties(a.get("Parties", "")), {_name(each.value) for each in t.parties}) for a, t in results]
    yield f"Parties: {_f1(names)}"


def score_kleister(results: list[tuple[Record, KeyTerms]]) -> Iterator[str]:
    pairs = defaultdict(list)
    for answers, terms in results:
        for key, labelled, found in kleister_values(answers, terms):
            pairs[key].append((labelled, found))
    yield from (f"{key}: {_f1(each)}" for key, each in pairs.items())
    yield f"all four: {_f1([each for key in pairs if ',' not in key for each in pairs[key]])}"
    yield f"all four, legal forms folded: {_f1([each for key in pairs if key != 'party' for each in pairs[key]])}"


def measure() -> Iterator[str]:
    for name, score in (("cuad", score_cuad), ("kleister-nda", score_kleister)):
        for part, results in _read(name).items():
            yield from (f"{name}, {part} ({len(results)}): {line}" for line in score(results))
