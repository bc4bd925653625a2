"""How many planted faults each check finds in real contracts."""

import io
import random
import re
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count

import docx
from docx.shared import Pt, RGBColor

from bench.faults import PLANTERS
from bench.shared import contracts
from docx_ops import Document, Replace, Span, read
from docx_ops.plan import preview
from review import review

Trial = tuple[str, str, bool]  # check, language, found
_DEFINITION = re.compile(r'(?=.{,900}$)[\d.() a-z]{0,8}[“"]([A-Z][\w ]+)[”"] (?:shall )?means?')
_SECRET = {"en": "The Customer shall pay a further fee each month.", "zh": "乙方同意放弃全部索赔权利。"}


def _places(document: Document, check: str) -> list[Span]:
    findings = review(document, checks=[check]).findings
    return [span for each in findings for span in (each.span, *each.related, *each.repeats)]


def is_found(document: Document, check: str, edits: list[Replace]) -> bool:
    """Whether the check points at the planted words, or has a place in their paragraph that it had not before."""
    places = _places(preview(document, edits), check)
    planted = [each.span._replace(end=each.span.start + len(each.text)) for each in edits]
    if any(place.overlaps(span) for place in places for span in planted):
        return True
    new = Counter(each.paragraph for each in places) - Counter(each.paragraph for each in _places(document, check))
    return any(span.paragraph in new for span in planted)


def _trials(name: str, data: bytes, seed: int) -> list[Trial]:
    document, rng = read(data, name=name), random.Random(seed)
    language = "zh" if name.startswith("zh") else "en"
    plants = ((check, rng.choice(planters[language])(document, rng)) for check, planters in PLANTERS.items())
    trials = [(check, language, is_found(document, check, edits)) for check, edits in plants if edits]
    trials += _definition_deleted(document, rng)
    return trials + (_concealed(data, language, rng) if name.endswith(".docx") else [])


def _definition_deleted(document: Document, rng: random.Random) -> list[Trial]:
    """Takes out the only definition of a term that is used twice or more."""
    whole = "\n".join(each.text for each in document.paragraphs)
    defined = [
        (each, found[1])
        for each in document.paragraphs
        if (found := _DEFINITION.match(each.text))
        and whole.count(found[1]) - each.text.count(found[1]) >= 2
        and len(re.findall(f'[“"]{found[1]}s?[,.]?[”"]', whole)) == 1
    ]
    if not defined:
        return []
    paragraph, term = rng.choice(defined)
    changed = preview(document, [Replace(paragraph.span, "Reserved.")])
    quotes = (changed.quote(each).lower() for each in _places(changed, "definition-missing"))
    source = "text" if document.converted else "Word"
    return [
        (f"definition-missing, deleted from {source}", "en", any(term.lower().rstrip("s") in each for each in quotes))
    ]


def _concealed(data: bytes, language: str, rng: random.Random) -> list[Trial]:
    file = docx.Document(io.BytesIO(data))
    font = (
        rng.choice([each for each in file.paragraphs if each.text.strip()] or file.paragraphs)
        .add_run(_SECRET[language])
        .font
    )
    trick = rng.choice([("hidden", True), ("size", Pt(1)), None])
    setattr(font, *trick) if trick else setattr(font.color, "rgb", RGBColor(255, 255, 255))
    file.sections[0].footer.add_paragraph(_SECRET[language])
    saved = io.BytesIO()
    file.save(saved)
    document = read(saved.getvalue())
    found = {
        each.check
        for each in review(document).findings
        if any(_SECRET[language][:10] in document.quote(span) for span in (each.span, *each.repeats))
    }
    return [(check, language, check in found) for check in ("hidden-text", "footer-clause")]


def measure() -> Iterator[str]:
    files = {name: data for name, data in contracts().items() if not name.startswith("pt")}
    with ProcessPoolExecutor() as pool:
        trials = Counter(
            each for found in pool.map(_trials, files, files.values(), count(), chunksize=8) for each in found
        )
    for check in dict.fromkeys(each[0] for each in sorted(trials)):
        scores = ((each, trials[check, each, True], trials[check, each, False]) for each in ("en", "zh"))
        yield f"{check}: " + ", ".join(
            f"{each} {hits}/{hits + misses} ({hits / max(1, hits + misses):.0%})" for each, hits, misses in scores
        )
