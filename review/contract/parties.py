"""Who the parties are, what the contract calls them, and every place where a company is named."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from docx_ops import Document, Span
from review.contract.definitions import Definition
from review.contract.preamble import listed_parties, name_at
from review.contract.text import INERT, Text
from review.language.lexicon import Lexicon
from review.language.prepared import compiled
from review.language.script import fold, is_chinese

_NAME_WORD = r"(?:[A-ZÀ-Ú\d][\w&'’.-]*|\([A-Z][\w ]{1,14}\))"
_NAME_BEFORE = compiled(rf"(?<![\w.'’-]){_NAME_WORD}(?: (?:(?:of|&|de|do|da) )?{_NAME_WORD}){{0,6}},? $")
_AND_BETWEEN_NAMES = r"(?:^|(?<=[.)] )|(?:INC|LLC|LTD|LIMITED|CORPORATION) )AND"
_LEAD_IN = (
    rf".*\b(?:{_AND_BETWEEN_NAMES}|BETWEEN|Between|BY|WHEREAS|AGREEMENT|Agreement|THIS|\d{{4}})\b[ ,.]*(?:(?:of|OF) )?"
)
_NOT_IN_A_NAME = compiled(rf"^(?:{_LEAD_IN}|\d+\. +|(?:Board of )?Directors of |(?:An?|AN?|The) (?=\S+,? $))")
_GIVEN_NAME = r"[A-ZÀ-Ú][\w.'’-]+"
_PERSON = compiled(
    rf"(?:^|\) |between |and |entre |\be )(?P<name>{_GIVEN_NAME}(?: (?:d[aeo]s? )?{_GIVEN_NAME}){{1,4}})(?=,| of | \()"
)
_NOT_A_NAME = re.compile(rf"[{{\[{INERT}]|^\W*$|^(?:x|×)+", re.IGNORECASE)
_DESCRIPTION = 400  # between a name and its short name


@dataclass(frozen=True, slots=True)
class Party:
    name: str | None  # None in a blank form
    short_name: str | None
    role: str | None  # as written beside the short name: 甲方（买方）
    span: Span


@dataclass(frozen=True, slots=True)
class Company:
    """A name in the Latin alphabet that ends in a legal form."""

    span: Span
    stem: str
    form: str


def find_companies(text: Text, cues: Lexicon) -> Iterator[Company]:
    for span, found in text.find(cues.each("company_suffix_cased"), cased=True):
        before = text.paragraphs[span.paragraph][max(0, span.start - 100) : span.start]
        name = None if text.after(span, 1).isalpha() else _NAME_BEFORE.search(before)
        stem = _NOT_IN_A_NAME.sub("", name[0]) if name else ""
        if stem.strip(" ,") and not cues.not_a_company.search(text.before(span, 40) + "|" + text.after(span, 12)):
            yield Company(span._replace(start=span.start - len(stem)), stem.strip(" ,"), found[0])


def find_labelled(document: Document, text: Text, cues: Lexicon) -> Iterator[Party]:
    """Every line such as "甲方：…" or "Customer: …", at the top and again where the parties sign."""
    for line, found in text.find(cues.each("party_line")):
        short, span = text.span(*found.span("short")), text.span(*found.span("name"))
        name = document.quote(span).strip(" \t\u3000,;")
        company = None if is_chinese(name) else name_at(text, cues, text.start(span))
        if company and company.span.start == span.start and cues.legal_form_at_end.search(company.words.lower()):
            name = document.quote(company.span)  # without the address that follows it
        label, role = _label_and_role(cues, document.quote(short), found["role"])
        if _NOT_A_NAME.search(name) or name.islower() or len(name) < 2 or _is_left_blank(text, cues, name, span):
            yield Party(None, label, role, line)
        else:
            yield Party(name, label, role, span._replace(end=span.start + len(name)))


def _label_and_role(cues: Lexicon, label: str, bracketed: str | None) -> tuple[str, str | None]:
    """甲方（出租人） and 出租人（以下简称甲方） say the same. A label may be spaced out, as 甲 方."""
    label = "".join(label.split()) if is_chinese(label) else label
    if not bracketed or cues.signing_line.search(bracketed) or cues.field_label.match(bracketed):
        return label, None
    role = cues.called_in_brackets.sub("", bracketed)
    is_reversed = is_chinese(role) and cues.party_letter.fullmatch(role) and not cues.party_letter.fullmatch(label)
    return (role, label) if is_reversed else (label, role)


def find_parties(
    document: Document, text: Text, cues: Lexicon, labelled: list[Party], companies: list[Company],
    definitions: list[Definition], preamble_end: int,
) -> list[Party]:  # fmt: skip
    opening = [each for each in definitions if each.kind == "passing" and each.span.paragraph <= preamble_end]
    candidates = [each for each in labelled if each.span.paragraph <= preamble_end] or labelled[:4]
    listed = [
        Party(name.words, document.quote(short) if short else None, None, name.span)
        for name, short in listed_parties(text, cues)
    ]
    if len(listed) > 1 and (not candidates or all(each.short_name for each in listed[:2])):
        return listed
    introduced = _introduced(document, text, cues, companies, opening)
    candidates += [*listed, *(each for each in introduced if not any(each.span.overlaps(e.span) for e in listed))]
    parties: dict[str | None, Party] = {}
    for party in sorted(candidates, key=lambda each: each.span):
        if party.name and _is_left_blank(text, cues, party.name, party.span):
            party = replace(party, name=None)
            if not cues.party_label.fullmatch(fold(party.short_name or "").lower()):
                continue  # a statute or an authority
        key = party.short_name or party.name
        known = parties.get(key)
        same_line = next(
            (
                each
                for each in parties.values()
                if each.span.paragraph == party.span.paragraph and each.name == party.name and each is not known
            ),
            None,
        )
        if (
            same_line
            and party.short_name
            and cues.party_letter.fullmatch(party.short_name.lower())
            and not cues.party_letter.fullmatch((same_line.short_name or "").lower())
        ):
            del parties[same_line.short_name or same_line.name]  # 出租方：某公司（以下简称甲方）
            party = Party(party.name, party.short_name, same_line.short_name, same_line.span)
        if known is None or (known.name is None and party.name):
            parties[key] = replace(party, role=party.role or (known.role if known else None))
        elif party.role and not known.role:
            parties[key] = replace(known, role=party.role)
    return list(parties.values())


def _is_left_blank(text: Text, cues: Lexicon, name: str, span: Span) -> bool:
    """In a form, what stands in a name's place is the next label, or the printed end of the name: ____设计院."""
    ends_a_blank = text.before(span, 2) == "__" and text.after(span, 1) != "_" and cues.kind_of_body.fullmatch(name)
    return bool(ends_a_blank or cues.no_party_name.fullmatch(fold(name).lower()))


def _introduced(
    document: Document, text: Text, cues: Lexicon, companies: list[Company], definitions: list[Definition]
) -> Iterator[Party]:
    """A name, perhaps a description, and then a short name in brackets."""
    last: Span | None = None
    for definition in definitions[:40]:
        span, term = definition.span, document.quote(definition.span)
        since = last.end if last and last.paragraph == span.paragraph else 0
        last = span
        if cues.self_name.fullmatch(text.of(span)) or cues.not_a_party.search(text.of(span)):
            continue
        if _is_only_recited(text, cues, span) and not cues.party_label.fullmatch(text.of(span)):
            continue
        named = [
            each.span
            for each in companies
            if each.span.paragraph == span.paragraph
            and not cues.no_party_name.fullmatch(text.of(each.span))
            and max(since, span.start - _DESCRIPTION) <= each.span.start < span.start
        ]
        if named and cues.a_go_between.search(text.of(named[0])) and not cues.party_label.fullmatch(text.of(span)):
            continue
        if named:
            yield Party(document.quote(named[0]), term, None, named[0])
        else:
            where = _name_before(text, cues, Span(span.paragraph, max(since, span.start - _DESCRIPTION), span.start))
            if cues.party_label.fullmatch(text.of(span)) or (where and cues.organisation.search(text.of(where))):
                yield Party(document.quote(where) if where else None, term, None, where or span)


def _is_only_recited(text: Text, cues: Lexicon, short_name: Span) -> bool:
    """A recital also gives short names to a party's parent or affiliate."""
    line = text.paragraphs[short_name.paragraph][:20].lower()
    return bool(cues.recital.match(line) and cues.other_company.search(text.before(short_name, 60)))


def _name_before(text: Text, cues: Lexicon, passage: Span) -> Span | None:
    """A Chinese name ends at its bracket or description. A person's in the Latin alphabet opens the passage."""
    words = text.cased_of(passage)
    found = cues.described_company.match(words) or cues.chinese_name_before.search(words[-60:]) or _PERSON.search(words)
    if found is None or cues.not_a_name.search(found["name"].lower()):
        return None
    start = passage.end - len(found.string) + found.start("name")
    return Span(passage.paragraph, start, start + len(found["name"]))
