"""A stand-in that babbles reviews every Word contract. Is each quotation real, and each redline sound?"""

import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from bench.endpoint import Scripted, babbles
from bench.shared import DATA, tool
from docx_ops import read, redline
from review import Brief, Model, edits_for, review

_LONGEST = 60_000  # characters


def measure() -> Iterator[str]:
    counts = Counter[str]()
    for path in sorted(DATA.glob("contracts/*/*.docx")):
        document = read(path)
        if sum(len(each.text) for each in document.paragraphs) > _LONGEST:
            continue
        with Scripted(babbles) as server, tempfile.TemporaryDirectory() as folder:
            result, output = review(document, Brief(), model=Model(server.endpoint())), Path(folder) / "out.docx"
            output.write_bytes(
                redline(document, edits_for(document, result.findings, "internal", "en"), author="Bench")
            )
            faults = [
                *tool("check_redline").faults(path, output),
                *(e.reason for e in result.not_reviewed if not e.screened),
            ]
        found = [each for each in result.findings if each.model]
        counts.update(contracts=1, sound=not faults, shown=len(found), reworded=sum(bool(each.edits) for each in found))
        counts.update(quoted=sum(each.quote == document.quote(each.span) for each in found))
        counts.update(dropped=result.deepening.dropped if result.deepening else 0)
        if faults:
            yield f"{path.name}: {faults[0]}"
    yield ", ".join(f"{name} {count}" for name, count in counts.items())
