"""How much of a contract survives being a PDF or a scan. SCANNED=n scans n pages of each language."""

import gzip
import io
import json
import os
import random
import re
import subprocess
import sys
import time
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from html import escape
from itertools import cycle, groupby, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pypdfium2 as pdfium
from PIL import Image
from playwright.sync_api import Browser
from rapidfuzz.distance import LCSseq, Levenshtein

from bench.browser import chromium
from bench.shared import DATA
from docx_ops import Document, FileError, Paragraph, read
from docx_ops.convert.paged import paged_to_docx
from docx_ops.convert.text import text_to_docx
from docx_ops.files import as_docx
from review import Contract, review

_WORD = re.compile(r"[\u3400-\u9fff]|[^\W_\u3400-\u9fff]+")
_PRINT_STYLE = (
    "@page{margin:22mm} body{font:10.5pt/1.4 serif} table{border-collapse:collapse;width:100%} td{padding:4pt}"
    "p{margin:0 0 5pt;white-space:pre-wrap;overflow-wrap:break-word}"
)
_PEAK = (
    "import docx_ops, resource, sys; docx_ops.read(sys.stdin.buffer.read());"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024)"
)
_RUNNING_LINE = re.compile(r"Source: [^\n]{3,80}?, \d{1,2}/\d{1,2}/\d{4}|Page \d+ of \d+")
_TURNS = (0, 1.5, 90, 180, -3, 270)


def rendered(files: Sequence[Path], folder: Path, kind: str = "pdf") -> list[Path]:
    options = [f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless", "--convert-to", kind]
    if files:  # given none, it waits for ever
        subprocess.run(["soffice", *options, "--outdir", folder, *files], check=True, capture_output=True)
    return [folder / f"{each.stem}.{kind}" for each in files]


def printed(browser: Browser, html: str, style: str = "") -> bytes:
    """As a browser prints it, with its own header and footer."""
    page = browser.new_page()
    page.set_content(f"<!doctype html><title>Print</title><style>{_PRINT_STYLE}{style}</style>{html}")
    data = page.pdf(format="A4", display_header_footer=True, print_background=True)
    page.close()
    return data


def as_html(document: Document) -> str:
    def line(paragraph: Paragraph) -> str:
        text = escape(f"{paragraph.label or paragraph.bullet or ''} {paragraph.text}".strip())
        return f"<p{' align=center' * paragraph.centered}>{text}</p>"

    html, paragraphs = [], (each for each in document.paragraphs if each.story == "body")
    for table, within in groupby(paragraphs, lambda each: each.cell and each.cell.table):
        html.append("<table border=1>" * (table is not None))
        for row, in_row in groupby(within, lambda each: each.cell and each.cell.row):
            html.append("<tr>" * (row is not None))
            for cell, in_cell in groupby(in_row, lambda each: each.cell):
                html += [f"<td colspan={cell.width}>" if cell else "", *map(line, in_cell)]
        html.append("</table>" * (table is not None))
    return "".join(html)


def excerpt(data: bytes, pages: Iterable[int]) -> bytes:
    file, buffer = pdfium.PdfDocument.new(), io.BytesIO()
    file.import_pages(pdfium.PdfDocument(data), list(pages))
    file.save(buffer)
    return buffer.getvalue()


def scanned(data: bytes, turn: float = 0, kind: str = "PDF") -> bytes:
    """Grey, at 200 dpi, compressed as a scanner would."""
    pages, buffer = (each.render(200 / 72).to_pil().convert("L") for each in pdfium.PdfDocument(data)), io.BytesIO()
    first, *rest = (each.rotate(turn, Image.Resampling.BICUBIC, expand=True, fillcolor=255) for each in pages)
    first.save(buffer, kind, resolution=200, **({"save_all": True, "append_images": rest} if rest else {}))
    return buffer.getvalue()


def body(document: Document) -> str:
    paragraphs = (each for each in document.paragraphs if each.story == "body")
    return unicodedata.normalize("NFKC", "\n".join(f"{each.label or ''} {each.text}" for each in paragraphs))


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def numbers(document: Document) -> list[str]:
    return ["".join(words(each.label)) for each in Contract(document).clauses if each.label]


def findings(document: Document) -> Counter[tuple[str, str]]:
    return Counter((each.check, "".join(words(each.quote or ""))[:30]) for each in review(document).findings)


def _share(pairs: Sequence[tuple[list[str], list[str]]]) -> str:
    kept, total = sum(LCSseq.similarity(*each) for each in pairs), sum(len(each[0]) for each in pairs)
    return f"{kept / total:.2%} of {total:,}"


class Reading(NamedTuple):
    words: list[str]
    numbers: list[str]
    findings: Counter[tuple[str, str]]


def reading(document: Document) -> Reading:
    return Reading(words(body(document)), numbers(document), findings(document))


def against_word(name: str, named: dict[str, tuple[Reading, Reading]]) -> Iterator[str]:
    pairs = named.values()
    texts, found = [(a.words, b.words) for a, b in pairs], [(a.findings, b.findings) for a, b in pairs]
    added = sum(len(b) - LCSseq.similarity(a, b) for a, b in texts)
    yield f"{name}, {len(pairs)} contracts: words in order {_share(texts)}, and {added:,} others"
    yield f"  clause numbers {_share([(a.numbers, b.numbers) for a, b in pairs])}"
    again, own, made = (
        sum(each.total() for each in side) for side in zip(*((a & b, a, b) for a, b in found), strict=True)
    )
    yield f"  findings: {again} of the .docx's {own} found again, and {made - again} others"
    yield f"  contracts with exactly the same findings: {sum(a == b for a, b in found)}"
    for file, (a, b) in zip(named, found, strict=True):
        if a != b:
            yield f"    {file}: lost {list(a - b)}, gained {list(b - a)}"


@cache
def _cuad() -> dict[str, str]:
    with gzip.open(DATA / "cuad/train.jsonl.gz", "rt", encoding="utf-8") as lines:
        return {row["id"]: row["text"] for row in map(json.loads, lines)}


def later_sample(folder: Path) -> Iterator[str]:
    """Other contracts than the converter was mended on: the .doc files, and texts made into Word files."""
    rng, texts = random.Random(1), [each for each in _cuad().values() if len(each) < 40_000]
    forms = sorted(DATA.glob("contracts/zh-text/*.txt"))
    english = [text_to_docx(each.encode(), markdown=False) for each in rng.sample(texts, 15)]
    chinese = [text_to_docx(each.read_bytes(), markdown=False) for each in rng.sample(forms, 30)]
    older = [each.read_bytes() for each in rendered(sorted(DATA.glob("contracts/*/*.doc")), folder, "docx")]
    for name, part in {"doc": older, "zh-text": chinese, "cuad-text": english}.items():
        files = [folder / f"{name}-{n}.docx" for n in range(len(part))]
        for file, data in zip(files, part, strict=True):
            file.write_bytes(data)
        printouts = zip(files, rendered(files, folder), strict=True)
        pairs = {a.name: (reading(read(a)), reading(read_pdf(b.read_bytes()))) for a, b in printouts}
        yield from against_word(f"later sample, {name}", pairs)


def against_cuad() -> Iterator[str]:
    texts = _cuad()
    pairs = [(texts[each.stem], read_pdf(each.read_bytes())) for each in sorted(DATA.glob("contracts/en-pdf/*"))]
    whole = [(words(a), words(body(b))) for a, b in pairs]
    bare = [(words(_RUNNING_LINE.sub("", a)), words(body(b))) for a, b in pairs]
    clauses = [(numbers(read(a.encode(), name="a.txt")), numbers(b)) for a, b in pairs]
    for name, part in {"CUAD": slice(None), "CUAD, every third": slice(2, None, 3)}.items():
        yield f"{name}, {len(whole[part])} contracts: words in order {_share(whole[part])}"
        yield f"  without the footers in CUAD's text {_share(bare[part])}"
        yield f"  clause numbers {_share(clauses[part])}"


def as_scans(files: Sequence[Path], count: int) -> Iterator[str]:
    """Against the text of the same page, without spaces and blanks. Each page is turned or skewed in its own way."""
    rng, wrong, total, pairs, started = random.Random(0), 0, 0, [], time.process_time()
    for file, turn in zip(rng.sample(files, min(count, len(files))), cycle(_TURNS)):
        page = excerpt(data := file.read_bytes(), [rng.randrange(max(1, len(pdfium.PdfDocument(data)) - 1))])
        pairs.append((read_pdf(page), read_pdf(scanned(page, turn))))
        truth, seen = (re.sub(r"[\s_]", "", body(each)) for each in pairs[-1])
        wrong, total = wrong + Levenshtein.distance(truth, seen), total + len(truth)
    seconds = (time.process_time() - started) / len(pairs)
    yield f"{len(pairs)} pages, {1 - wrong / total:.2%} of {total:,} characters, {seconds:.0f} s of CPU a page"
    yield f"findings that the page's text lacks: {[each for a, b in pairs for each in findings(b) - findings(a)]}"


def at_length(file: Path) -> Iterator[str]:
    data = file.read_bytes()
    long, beats, before = excerpt(data, [n % 20 for n in range(2000)]), [time.monotonic()], os.times().children_user
    as_docx(long, lambda done, total: beats.append(time.monotonic()))
    longest = max(b - a for a, b in pairwise([*beats, time.monotonic()]))
    yield f"2,000 pages: {os.times().children_user - before:.0f} s of CPU, at most {longest:.1f} s without progress"
    for name, bad in {"2,001 pages": excerpt(data, [0] * 2001), "cut short": data[: len(data) // 2]}.items():
        before = os.times().children_user
        with suppress(FileError):
            read(bad)
            name += ", NOT refused"
        yield f"{name}: answered in {os.times().children_user - before:.2f} s of CPU"


def memory(file: Path) -> Iterator[str]:
    for count in (2, 8):
        scan = scanned(excerpt(file.read_bytes(), [0] * count))
        peak = subprocess.check_output([sys.executable, "-c", _PEAK], input=scan)
        yield f"peak memory for {count} scanned pages: {int(peak)} MB"


def read_pdf(data: bytes) -> Document:
    """In this process, which spares the start of another for each file."""
    return read(paged_to_docx("pdf", data, lambda done, total: None))


def measure() -> Iterator[str]:
    sources = {each: read(each) for each in sorted(DATA.glob("contracts/*/*.docx"))}
    with TemporaryDirectory() as folder, chromium() as browser:
        files = dict(zip(sources, rendered(list(sources), Path(folder)), strict=True))
        files = {source: file for source, file in files.items() if file.exists()}  # LibreOffice cannot open them all
        printers: dict[str, Callable[[Path], bytes]] = {
            "LibreOffice": lambda each: files[each].read_bytes(),
            "Chromium": lambda each: printed(browser, as_html(sources[each])),
        }
        truths = {each: reading(sources[each]) for each in files}
        for name, printer in printers.items():
            pairs = {each.name: (truth, reading(read_pdf(printer(each)))) for each, truth in truths.items()}
            yield from against_word(name, pairs)
        yield from later_sample(Path(folder))
        yield from against_cuad()
        for language in ("zh", "en"):
            own = [file for source, file in files.items() if source.parent.name == language]
            yield from (f"scans, {language}: {each}" for each in as_scans(own, int(os.environ.get("SCANNED", "12"))))
    yield from memory(DATA / "contracts/zh/销售合同.pdf")
    yield from at_length(DATA / "contracts/en/uk-gov-Core-Terms.pdf")
