"""Files in and out. A format is judged by content, and a write is all or nothing."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path
from secrets import token_hex

from docx_ops.document import Document
from docx_ops.errors import FileError
from docx_ops.flat import flat_parts, is_flat
from docx_ops.package import MAX_FILE_SIZE, MEGABYTE, WORD_SUFFIXES, Package
from docx_ops.reader import read_package

TEXT_SUFFIXES = frozenset({".txt", ".text", ".md", ".markdown"})
READABLE_SUFFIXES = WORD_SUFFIXES | TEXT_SUFFIXES
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_FORMATS = {
    _OLD_OFFICE: "an old Office file (.doc or .wps)",
    b"%PDF": "a PDF",
    b"{\\rtf": "a Rich Text file",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


def read(source: Path | str | bytes, *, name: str = "") -> Document:
    """Reads a Word or text file from its path, or from its bytes and its `name`."""
    if not isinstance(source, bytes):
        return read(read_bytes(Path(source)), name=name or Path(source).name)
    _check_size(len(source))
    suffix = Path(name).suffix.lower()
    if source.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return read_package(Package(source))
    if is_flat(source):
        return read_package(Package(flat_parts(source)))
    if source.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in source:
        raise FileError("The file is encrypted. Remove its password in Word and try again.", "encrypted")
    for start, kind in _OTHER_FORMATS.items():
        if source.startswith(start):
            raise FileError(f"This is {kind}. Open it in Word and save it as .docx.", "otherFormat")
    if suffix not in TEXT_SUFFIXES:
        raise FileError("This is not a Word document. Give a .docx, .docm, .dotx, .txt or .md file.", "otherFormat")
    from docx_ops.convert.text import text_to_docx  # python-docx is slow to import

    data = text_to_docx(source, markdown=suffix in (".md", ".markdown"))
    return replace(read_package(Package(data)), converted=True)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            _check_size(os.fstat(file.fileno()).st_size or 1)  # a pipe has no size
            data = file.read(MAX_FILE_SIZE + 1) if not path.is_file() else file.read()
    except FileNotFoundError as error:
        raise FileError("There is no such file.") from error
    except OSError as error:
        raise FileError(f"The file cannot be read: {error.strerror}.") from error
    _check_size(len(data))
    return data


def _check_size(size: int) -> None:
    if size == 0:
        raise FileError("The file is empty.", "empty")
    if size > MAX_FILE_SIZE:
        raise FileError(f"The file is larger than the limit of {MAX_FILE_SIZE // MEGABYTE} MB.")


def save(data: bytes, path: Path, *, private: bool = False) -> None:
    """Replaces `path` whole, or leaves it as it was. No other account can read a `private` file at any time."""
    draft = path.with_name(f".{token_hex(8)}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with open(draft, "xb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except PermissionError as error:
        raise FileError(
            f"{path} cannot be written. Close it if it is open in Word, or choose another place."
        ) from error
    except OSError as error:
        raise FileError(f"{path} cannot be written: {error.strerror}.") from error
