"""What a parsed contract amounts to: its type, its law, its sides, its key terms and its provisions."""

from review.deal.deal import Brief, Deal

__all__ = ["Brief", "Deal"]
