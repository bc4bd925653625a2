"""Finds CUAD's 41 kinds of provision in English text, with the model that `training/provisions.py` makes."""

from review.contract import Contract
from review.deal.classifier.kinds import KINDS
from review.deal.classifier.sentences import spans_of, split_sentences
from review.deal.provision import Provision

__all__ = ["KINDS", "classify"]


def classify(contract: Contract) -> list[Provision]:
    """In reading order. A sentence that runs over several paragraphs gives a provision for each."""
    sentences = split_sentences(contract)
    if not sentences:
        return []
    from review.deal.classifier.model import shipped  # numpy is slow to import, and most commands never need it

    found = [
        Provision(KINDS[kind], round(score, 3), span)
        for index, kind, score in shipped().find(sentences)
        for span in spans_of(sentences[index], contract.text)
    ]
    return sorted(found, key=lambda each: (each.span, each.kind))
