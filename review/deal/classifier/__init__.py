"""Finds CUAD's 41 kinds of provision in English text, with the model that `training/provisions.py` makes."""

from collections.abc import Iterable

from review.contract import Contract
from review.deal.classifier.kinds import KINDS
from review.deal.classifier.sentences import spans_of, split_sentences
from review.deal.provision import Provision

__all__ = ["KINDS", "classify"]


def classify(contract: Contract) -> list[Provision]:
    """In reading order. A passage that runs over several paragraphs gives a provision for each."""
    facts = vars(contract)  # kept as its cached properties are, since the terms and the playbook both ask
    if "classified" not in facts:
        facts["classified"] = _classified(contract)
    return list(facts["classified"])


def _classified(contract: Contract) -> list[Provision]:
    sentences = split_sentences(contract)
    if not sentences:
        return []
    from review.deal.classifier.model import shipped  # numpy is slow to import, and most commands never need it

    found = (
        Provision(KINDS[kind], round(chance, 3), span)
        for index, kind, chance in shipped().find(sentences)
        for span in spans_of(sentences[index], contract.text)
    )
    return sorted(_joined(contract, found), key=lambda each: (each.span, each.kind))


def _joined(contract: Contract, provisions: Iterable[Provision]) -> list[Provision]:
    """Neighbouring sentences of one kind and paragraph are one provision, with the best of their scores."""
    joined: list[Provision] = []
    for each in sorted(provisions, key=lambda each: (each.kind, each.span)):
        last = joined[-1] if joined else None
        if last and last.kind == each.kind and not contract.text.between(last.span, each.span).strip(" "):
            joined[-1] = Provision(last.kind, max(last.score, each.score), last.span.to(each.span))
        else:
            joined.append(each)
    return joined
