"""Random edits and comments on every Word file, judged by tools that share no code with ours."""

import json
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from bench.random_edits import random_edits
from bench.shared import tool, word_files
from docx_ops import accept_all, read, redline, reject_all

VALIDATOR = Path(__file__).parents[1] / "node_modules" / ".bin" / "ooxml-validator"


def schema_errors(path: Path) -> set[str]:
    """By Microsoft's Open XML SDK. Kinds and not counts, since splitting a run copies any fault in its formatting."""
    report = json.loads(subprocess.run([VALIDATOR, path], capture_output=True, check=False, timeout=300).stdout)
    return {each["description"] for each in report["errors"]}


def pandoc_text(path: Path, view: str) -> str | None:
    """Letters and digits only, since layout is not in question. None if pandoc cannot read the file."""
    command = ["pandoc", f"--track-changes={view}", "--to=json", str(path)]
    result = subprocess.run(command, capture_output=True, check=False, timeout=300)
    words: list[str] = []

    def collect(node: dict[str, object]) -> None:
        if node.get("t") in ("Str", "Code"):
            words.append(str(node["c"] if node["t"] == "Str" else node["c"][1]))  # type: ignore[index]

    json.loads(result.stdout or "{}", object_hook=collect)
    return "".join(filter(str.isalnum, "".join(words))) if result.returncode == 0 else None


def faults(path: Path, seed: int = 0) -> list[str]:
    document = read(path)
    edits, wanted = random_edits(document, seed)
    with tempfile.TemporaryDirectory() as name:
        output, accepted = Path(name, "redline.docx"), Path(name, "accepted.docx")
        output.write_bytes(redline(document, edits, author="Bench"))
        result = read(output)
        accepted.write_bytes(accept_all(result))
        found = [f"check_redline: {each}" for each in tool("check_redline").faults(path, output)]
        found += [f"schema: {each}" for each in schema_errors(output) - schema_errors(path)]
        if [each.text for each in read(accepted).paragraphs if each.text] != wanted:
            found.append("accepted text: not what was asked")
        rejected = [
            [each.text for each in read(reject_all(side)).paragraphs if each.text] for side in (result, document)
        ]
        if rejected[0] != rejected[1]:
            found.append("rejected text: not the original's")
        if pandoc_text(output, "reject") != pandoc_text(path, "reject"):
            found.append("pandoc: its rejected view is not the original's")
        if pandoc_text(output, "accept") != pandoc_text(accepted, "accept"):
            found.append("pandoc: its accepted view is not ours")
    return found


def measure() -> Iterator[str]:
    paths, failed = word_files(), Counter[str]()
    with ProcessPoolExecutor() as pool:
        for path, found in zip(paths, pool.map(faults, paths), strict=True):
            failed.update({each.partition(":")[0] for each in found})
            yield from (f"  {path.name}: {each[:200]}" for each in found)
    for judge in ("check_redline", "schema", "accepted text", "rejected text", "pandoc"):
        yield f"{judge}: {len(paths) - failed[judge]} of {len(paths)} files pass"
