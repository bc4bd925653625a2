"""Puts a playbook's wording into a contract's own terms: its names for the parties, the goods and itself."""

import re
from collections import Counter
from functools import cached_property

from docx_ops.number_formats import spell
from review.deal import Deal
from review.deal.sides import PRONOUNS, Side
from review.language.lexicon import any_of, lexicon_for
from review.language.prepared import compiled
from review.language.script import Language, basic_words, is_chinese, is_traditional
from review.playbook.schema import PLACEHOLDER

_SAMPLE = 100_000  # characters
_YOU = compiled(r"\b([Yy]ou)('s| (?:is|has|does|retains|warrants|gives|commits|owes|disputes|terminates|causes))\b")
_AFTER_YOU = {"'s": "r", " is": " are", " has": " have", " does": " do"}
_OWN_TERMS = ("contract", "goods", "licensed", "premises", "secrets", "services", "venture", "work")
_IN_DIGITS = {spell(number, "cardinalText").lower(): number for number in range(1, 100)}
_UNIT = r"(?= (?:[Bb]usiness )?(?:[Dd]ay|month|year))"
_PERIOD = compiled(rf"(?<![\w-])(?:{any_of(_IN_DIGITS)}){_UNIT}")
_PERIOD_STYLES = {
    "{words}": re.compile(rf"(?:ty|teen|ten|ive|ree|two|six|one|lve){_UNIT}"),
    "{words} ({digits})": re.compile(rf"\(\d+\){_UNIT}"),
    "{digits}": re.compile(rf" \d+{_UNIT}"),
}
_ANY_PARTY = compiled(r"\b(?:[Ee]ach|[Ee]ither|[Nn]either|other) (party|Party|Partner|Member|Shareholder)\b")
_SENTENCE_START = compiled(r"(?:^|(?<=[.:] ))<[a-z]+>")


class Vocabulary:
    def __init__(self, deal: Deal) -> None:
        self._deal, self._sample = deal, deal.text.cased[:_SAMPLE]
        self._chosen: dict[tuple[str, Language], str | None] = {}

    def filled(self, wording: str, language: Language, *, opens: bool = True) -> str | None:
        """None where it names a party whose name is not known. `opens`: does it start a sentence?"""
        words = {name: self._word(name, language) for name in PLACEHOLDER.findall(wording)}
        if None in words.values():
            return None
        openings = {each.start() for each in _SENTENCE_START.finditer(wording) if opens or each.start()}

        def put(found: re.Match[str]) -> str:
            word = words[found[1]] or ""
            return word[0].upper() + word[1:] if found.start() in openings else word

        text = PLACEHOLDER.sub(put, self._in_its_style(wording) if language == "en" else wording)
        if language == "zh" and self._speaks_of_all_parties:
            return text.replace("双方", "各方")
        if language != "en":
            return text
        text = re.sub(r"\bshall\b", self._word("shall", "en") or "shall", text)
        text = _YOU.sub(lambda found: found[1] + _AFTER_YOU.get(found[2], found[2].removesuffix("s")), text)
        return text.replace("'", "’") if self._curls_its_quotes else text

    def has_terms_for(self, wording: str, language: Language) -> bool:
        """Whether a whole contract uses the terms that would go in, so that none is a stranger to it."""
        deal, words = (
            self._deal,
            {name: (self._word(name, language) or "").lower() for name in PLACEHOLDER.findall(wording)},
        )
        is_no_name = deal.type != "nda" and any(deal.cues.generic_party.fullmatch(each) for each in words.values())
        terms = (word.removeprefix("the ").removeprefix("this ") for name, word in words.items() if name in _OWN_TERMS)
        roles = (each[0] for each in deal.cues.roles.finditer(wording) if is_chinese(each[0]))
        return not deal.is_whole or (not is_no_name and all(each in deal.text.lower for each in (*terms, *roles)))

    def _in_its_style(self, wording: str) -> str:
        """With the contract's own spelling, capitals and way of writing a period."""
        for stock, own in self._own_forms.items():
            wording = re.sub(rf"(?<![<\w-])(?<!third ){stock}(?=s?\b)", own, wording)
        return _PERIOD.sub(self._period, wording)

    @cached_property
    def _own_forms(self) -> dict[str, str]:
        lexicon, lower = lexicon_for(("en",)), self._sample.lower()
        spellings = {british: american for british, (american,) in lexicon.listed("american").items()}
        is_american = sum(map(lower.count, spellings.values())) > sum(map(lower.count, spellings))
        forms = {
            stock: max([stock, *others], key=lambda each: self._sample.count(f" {each}"))
            for stock, others in lexicon.listed("defined").items()
        }
        for party, _ in Counter(_ANY_PARTY.findall(self._sample)).most_common(1):
            forms |= {} if party.lower() == "party" else {"party": party, "parties": f"{party}s"}
        for british, american in spellings.items():  # a word that it uses counts for more than its habit
            forms[british] = (
                american if (lower.count(american), is_american) > (lower.count(british), False) else british
            )
        return {stock: own for stock, own in forms.items() if own != stock}

    @cached_property
    def _period_style(self) -> str:
        counts = {style: len(pattern.findall(self._sample)) for style, pattern in _PERIOD_STYLES.items()}
        return max(counts, key=lambda each: counts[each])

    def _period(self, found: re.Match[str]) -> str:
        return self._period_style.format(words=found[0], digits=_IN_DIGITS[found[0]])

    @cached_property
    def is_traditional(self) -> bool:
        return is_traditional("".join(each.text for each in self._deal.document.paragraphs[:200]))

    @cached_property
    def _speaks_of_all_parties(self) -> bool:
        return self._sample.count("各方") > self._sample.count("双方")

    @cached_property
    def _curls_its_quotes(self) -> bool:
        return self._sample.count("’") + self._sample.count("“") > self._sample.count("'") + self._sample.count('"')

    def _word(self, name: str, language: Language) -> str | None:
        if (name, language) not in self._chosen:
            self._chosen[name, language] = self._choose(name, language)
        return self._chosen[name, language]

    def _choose(self, name: str, language: Language) -> str | None:
        if name in ("us", "them"):
            side = self._deal.us if name == "us" else self._deal.them
            return self._party(side, language) if side else None
        options = lexicon_for((language,)).listed("vocabulary").get(name)
        if not options:
            return None
        if name == "contract" and language == "en":  # "the Contractor" and "the Contract Year" are no uses of it
            return max(options, key=lambda each: len(re.findall(rf"(?i:{each})\b(?! [A-Z][a-z])", self._sample)))
        best = max(options, key=lambda each: self._uses(name, each, options))
        if best == options[0] and (side := next((each for each in self._deal.sides if each.role == name), None)):
            return self._party(side, language) or best
        is_bare = (
            name != "contract"
            and best.startswith("the ")
            and best[4].isupper()
            and not self._takes_an_article(best[4:], "the")
        )
        return (best[4:] if is_bare else best).strip()

    def _uses(self, name: str, option: str, options: list[str]) -> int:
        """One use may be chance, unless it is a definition or the word can mean nothing else."""
        term = option.removeprefix("the ")
        longer = (
            each for each in options if each != option and each.startswith(option)
        )  # 租赁物件 is no use of 租赁物
        count = self._sample.count(term) - sum(self._sample.count(each.removeprefix("the ")) for each in longer)
        is_defined = any(f"{term}{each}" in self._sample for each in '”"')
        return count * (option == options[0] or count > 1 or is_defined or name == "deposit")

    def _party(self, side: Side, language: Language) -> str | None:
        names = (
            each
            for each in self._deal.names_in(side, language)
            if is_chinese(each) == (language == "zh") and each.lower() not in PRONOUNS
        )
        name = max(names, key=self._favour, default=None) if language == "zh" else next(names, None)
        if "you" in side.names and (name is None or self._sample.count(" you ") > self._sample.count(name)):
            return "you"
        if name is None:
            return None
        if language == "pt" and f"(a) {name.lower()}(a)" in self._sample.lower():
            return f"o(a) {name}({'A' if name.isupper() else 'a'})"
        articles = basic_words(language).get("articles", "").split()
        is_a_role = language == "pt" and self._deal.cues.roles.fullmatch(name.lower())  # which always takes one
        unattested = f"{'a' if name[-1] in 'aA' else 'o'} {name}" if is_a_role else name
        return next((f"{each} {name}" for each in articles if self._takes_an_article(name, each)), unattested)

    def _favour(self, name: str) -> tuple[int, int]:
        """Both sides go by letter, or both by role: not 定作方 and 乙方 in one sentence."""
        is_a_letter, count = self._deal.cues.party_letter.fullmatch, self._sample.count
        alike = (
            [count(each) for each in side.names if bool(is_a_letter(each)) == bool(is_a_letter(name))]
            for side in self._deal.sides
        )
        return sum(max(each, default=0) for each in alike), count(name)

    def _takes_an_article(self, name: str, article: str) -> bool:
        openings = (f" {article} ", f"{article.title()} ", f"({article} “", f'({article} "')
        with_it = sum(self._sample.count(each + word) for each in openings for word in {name, name.lower()})
        return with_it * 3 > self._sample.count(name)
