"""Automatic clause numbers against LibreOffice's rendering of the same files."""

import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from bench.shared import word_files
from docx_ops import Document, accept_all, read

_LOOK_AHEAD = 60  # lines that LibreOffice has and we list elsewhere, such as a text box's
_LONGEST_LABEL = 40


def rendered(files: dict[str, bytes]) -> dict[str, list[str]]:
    """LibreOffice's plain-text export puts each number before its paragraph."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for stem, data in files.items():
            (folder / f"{stem}.docx").write_bytes(data)
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        command = ["soffice", profile, "--headless", "--convert-to", "txt:Text (encoded):UTF8", "--outdir", name]
        subprocess.run([*command, *folder.glob("*.docx")], check=True, capture_output=True, timeout=900)
        return {each.stem: each.read_text(encoding="utf-8-sig").splitlines() for each in folder.glob("*.txt")}


def compared(document: Document, lines: list[str]) -> Iterator[tuple[str, str, str]]:
    """Ours, theirs and the text, for each paragraph that either numbers and whose text both agree on."""
    squeezed, at = ["".join(each.split()) for each in lines], 0
    for paragraph in document.paragraphs:
        text = "".join(paragraph.text.partition("\n")[0].split())
        nearby = range(at, min(at + _LOOK_AHEAD, len(lines))) if text and paragraph.story == "body" else ()
        found = next(
            (n for n in nearby if squeezed[n].endswith(text) and len(squeezed[n]) < len(text) + _LONGEST_LABEL), None
        )
        if found is not None:
            at, theirs = found + 1, squeezed[found].removesuffix(text)
            if not paragraph.bullet and (
                paragraph.label or (any(map(str.isalnum, theirs)) and paragraph.list_level is not None)
            ):
                yield "".join((paragraph.label or "").split()), theirs, text


def measure() -> Iterator[str]:
    paths = word_files()
    accepted = {str(n): accept_all(read(path)) for n, path in enumerate(paths)}
    lines, total, differing = rendered(accepted), 0, 0
    for n, path in enumerate(paths):
        pairs = list(compared(read(path), lines.get(str(n), [])))
        wrong = [each for each in pairs if each[0] != each[1]]
        total, differing = total + len(pairs), differing + len(wrong)
        if wrong:
            yield f"  {path.name}: {len(wrong)}, first {wrong[0][0]!r} for {wrong[0][1]!r} at {wrong[0][2][:30]!r}"
    yield f"clause numbers equal to LibreOffice's: {total - differing} of {total}"
