"""What a parsed contract amounts to: its type, its law, its sides, its key terms and its provisions."""

from review.deal.deal import Deal

__all__ = ["Deal"]
