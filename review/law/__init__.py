"""What Zhupi knows of the law."""

from review.law.catalogue import Statute, citation_phrase, citation_text, cite, statutes

__all__ = ["Statute", "citation_phrase", "citation_text", "cite", "statutes"]
