"""What LibreOffice makes of a redline: its text with the changes accepted, and rejected."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from docx_ops.ooxml import Element

_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_UNREAD = {"tracked-changes", "change-info", "annotation", "note-citation", "number", "binary-data", "title", "desc",
           "object", "forms", "index-title-template"}  # fmt: skip


def open_all(paths: list[Path], folder: Path) -> None:
    """Leaves a .fodt in `folder` for each file that opens."""
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "fodt", "--outdir", str(folder), *map(str, paths)]
    subprocess.run(command, check=True, capture_output=True)


def office_text(path: Path, view: str) -> str | None:
    """The letters and digits of the body of a .fodt, in the view "accept" or "reject"."""
    if not path.exists():
        return None
    body = etree.parse(path, etree.XMLParser(huge_tree=True, collect_ids=False)).find("{*}body")
    assert body is not None
    regions = {each.get(f"{_TEXT}id"): each for each in body.iter(f"{_TEXT}changed-region")}
    unwanted, inside = _TEXT + ("deletion" if view == "accept" else "insertion"), set[str | None]()

    def texts(element: Element) -> Iterator[str]:
        kind, change = etree.QName(element).localname, element.get(f"{_TEXT}change-id")
        if kind == "change" and regions[change].find(unwanted) is None and not inside:
            yield from texts(regions[change])
        elif kind == "change-start" and regions[change].find(unwanted) is not None:
            inside.add(change)
        elif kind == "change-end":
            inside.discard(change)
        elif kind not in _UNREAD:
            yield "" if inside else element.text or ""
            for each in element:
                yield from texts(each)
                yield "" if inside else each.tail or ""

    return "".join(filter(str.isalnum, "".join(texts(body))))
