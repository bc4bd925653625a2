"""Seeded edits of every kind, anywhere in a document, and the text that they should give."""

import random

from docx_ops import Comment, DeleteParagraph, Document, Edit, InsertParagraph, Replace, Reply, Span

_WORDINGS = ["promptly", "within ten (10) days ", "三十日内", "a < b & “c”", " x\ty ", "", ""]


def random_edits(document: Document, seed: int, count: int = 12) -> tuple[list[Edit], list[str]]:
    """Half of the edits go to paragraphs that hold a field, a revision or a comment."""
    rng = random.Random(seed)
    everywhere = [each.index for each in document.paragraphs]
    tricky = [each.span.paragraph for each in document.revisions]
    tricky += [each.span.paragraph for each in document.cross_references]
    tricky += [each.span.paragraph for each in document.remarks if each.span]
    tricky += [each.host.paragraph for each in document.paragraphs if each.host]
    with_text = [each.index for each in document.paragraphs if each.text] or everywhere
    chosen = {
        rng.choice(rng.choice([tricky or with_text, with_text, everywhere])) for _ in range(count * bool(everywhere))
    }
    hosts = {each.host.paragraph for each in document.paragraphs if each.host and each.story.endswith("note")}
    edits: list[Edit] = []
    texts = [[each.text] for each in document.paragraphs]
    for index in sorted(chosen):
        text, roll = texts[index][0], rng.random()
        if roll < 0.15:
            edits.append(InsertParagraph(index, f"New paragraph {index}.", rng.choice([None, "Why it is here."])))
            texts[index].append(f"New paragraph {index}.")
        elif roll < 0.3 and index not in hosts:
            edits.append(DeleteParagraph(index))
            texts[index] = []
        else:
            points = sorted(rng.randint(0, len(text)) for _ in range(rng.choice([2, 2, 4])))
            pairs = list(zip(points[::2], points[1::2], strict=True))
            for start, end in reversed(pairs[:1] if len(set(points)) < len(points) else pairs):
                wording = rng.choice(_WORDINGS[:5] if index in hosts else _WORDINGS)
                if rng.random() < 0.8:
                    edits.append(Replace(Span(index, start, end), wording))
                    texts[index][0] = texts[index][0][:start] + wording + texts[index][0][end:]
                if rng.random() < 0.6:
                    edits.append(Comment(Span(index, start, end), f"Comment {len(edits)}."))
    anchored = [each for each in document.remarks if each.span]
    if anchored:
        edits.append(Reply(rng.choice(anchored).id, "Agreed."))
    return edits, [text for each in texts for text in each if text]
