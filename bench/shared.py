"""The public data and the independent tools in ../shared, which the repository does not carry."""

import gzip
import importlib.util
import json
from functools import cache
from pathlib import Path
from types import ModuleType

SHARED = Path(__file__).resolve().parents[2] / "shared"
DATA = SHARED / "data"


@cache
def tool(name: str) -> ModuleType:
    spec = importlib.util.spec_from_file_location(name, SHARED / "tools" / f"{name}.py")
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def word_files() -> list[Path]:
    return sorted([*DATA.glob("docx/*/*.docx"), *DATA.glob("contracts/*/*.docx")])


def contracts() -> dict[str, bytes]:
    """The Word and text contracts, and CUAD's signed ones as text, by name."""
    paths = sorted(path for path in DATA.glob("contracts/*/*") if path.suffix in (".docx", ".txt", ".md"))
    with gzip.open(DATA / "cuad/train.jsonl.gz", "rt", encoding="utf-8") as lines:
        signed = {f"cuad/{n}.txt": json.loads(line)["text"].encode() for n, line in enumerate(lines)}
    return {f"{path.parent.name}/{path.name}": path.read_bytes() for path in paths} | signed
