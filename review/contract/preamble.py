"""The opening in which a contract introduces itself and its parties."""

from review.contract.text import Text
from review.language.lexicon import Lexicon

_OPENING = 2000  # characters
_LONGEST_FRONT_MATTER = 40_000  # a cover and a table of contents


def opening_end(text: Text, cues: Lexicon) -> int:
    """The offset by which it has done so."""
    found = cues.introduces_itself.search(text.lower, 0, _LONGEST_FRONT_MATTER)
    return _OPENING + (found.start() if found else 0)
