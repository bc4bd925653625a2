"""Sets Zhupi up in .venv if need be, and runs it. Needs only Python 3.11 or later.

python run.py review contract.docx    any zhupi command
python run.py ocr                     adds OCR, as naming a PDF or a picture does
python run.py test                    the tests
python run.py lint                    linters and the type checker
python run.py bench [PART...]         the figures of docs/figures.md
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
NPM = shutil.which("npm")
MAY_BE_SCANS = (".pdf", ".png", ".jpg", ".jpeg", ".tif", ".tiff", ".bmp", ".webp")
TASKS = {
    "test": [[PYTHON, "-m", "pytest"]],
    "bench": [[PYTHON, "-m", "bench"]],
    "lint": [
        [PYTHON, "-m", "ruff", "check"],
        [PYTHON, "-m", "ruff", "format", "--check"],
        [PYTHON, "-m", "mypy"],
        [str(PROGRAMS / "lint-imports")],
        [str(NPM), "run", "--silent", "lint"],
    ],
}


class SetUpError(Exception):
    """With pip's own words."""


def install(extras: str) -> None:
    """Again whenever pyproject.toml changes or the folder moves."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT) + extras.encode()).hexdigest()
    receipt = ENVIRONMENT / f"installed-{wanted[:16]}"
    if receipt.exists():
        return
    print("Installing what this command needs in .venv.", file=sys.stderr)
    if (
        not (ENVIRONMENT / "pyvenv.cfg").exists()
        or subprocess.run([PYTHON, "-m", "pip"], capture_output=True).returncode
    ):
        venv.create(ENVIRONMENT, with_pip=True, clear=True)
    result = subprocess.run([PYTHON, "-m", "pip", "install", "--editable", f"{ROOT}{extras}"], capture_output=True)
    if result.returncode:
        raise SetUpError(result.stderr.decode(errors="replace"))
    if not str(ROOT).isascii():
        link_in_ascii(ENVIRONMENT, ROOT)
    receipt.touch()


def offer_ocr() -> None:
    """ONNX Runtime comes months late to each new Python, and most work needs no OCR."""
    try:
        install("[ocr]")
    except SetUpError:
        print("OCR could not be installed, so scans cannot be read. `run.py ocr` shows why.", file=sys.stderr)


def link_in_ascii(environment: Path, root: Path) -> None:
    """pip writes our folder's name in UTF-8, and Python 3.11 reads it in Windows' code page."""
    for link in environment.rglob("*zhupi*.pth"):
        link.write_text(f"import sys; sys.path.append({str(root)!a})\n", encoding="ascii")


def install_javascript_tools() -> None:
    """Without npm, the tests that need them skip."""
    receipt = (
        ROOT / "node_modules" / f".installed-{hashlib.sha256((ROOT / 'package.json').read_bytes()).hexdigest()[:16]}"
    )
    if NPM and not receipt.exists() and not subprocess.run([NPM, "install", "--silent"], cwd=ROOT).returncode:
        receipt.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Zhupi needs Python 3.11 or later.")
    task = arguments[0] if arguments else ""
    if task not in TASKS:
        install("[ocr]" if task == "ocr" else "")
        if task == "ocr":
            return 0
        if any(each.lower().endswith(MAY_BE_SCANS) for each in arguments):
            offer_ocr()
        signal.signal(signal.SIGINT, lambda *caught: None)  # Ctrl+C reaches the command too, which ends by itself
        command = [PYTHON, "-P", "-m", "addin_server", *arguments]  # -P keeps the working folder off the path
        return subprocess.run(command).returncode if os.name == "nt" else os.execv(PYTHON, command)
    if task == "lint" and not NPM:
        sys.exit("Linting the JavaScript needs Node.js and npm.")
    install_javascript_tools()
    install("[lint,test]" if task == "lint" else f"[{task}]")
    offer_ocr()
    os.environ["PYTHONUTF8"] = "1"  # tests and benchmarks, unlike the product, open text without naming an encoding
    return max(subprocess.run([*each, *arguments[1:]], cwd=ROOT).returncode for each in TASKS[task])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except SetUpError as error:
        sys.exit(f"{error}\nThe set-up failed. It needs a package index that has these packages for this Python.")
