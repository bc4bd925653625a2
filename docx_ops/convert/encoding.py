"""Text from bytes, as editors on Chinese, English and Brazilian machines save it."""

import codecs
import re
import unicodedata

from docx_ops.errors import FileError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# An encoding without a mark is the one under which the text is richest in what contracts are made of.
_FREQUENT = re.compile("[的方合同甲乙第条條年月日款为為人本不应應元，。、：（）一二三有在]")
_WESTERN = re.compile("[A-Za-z][áàâãçéêíóôõúüÁÀÂÃÇÉÊÍÓÔÕÚ’]|(?<![^ -~\n])[“”‘’–—§ºª£€éÉàÀ•…\xa0](?![^ -~\r\n])")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
_SAMPLE = 200_000


def _as_euro(error: UnicodeError) -> tuple[str, int]:
    """Windows adds the euro sign to GBK, at a byte that the standard leaves out."""
    if isinstance(error, UnicodeDecodeError) and error.object[error.start] == 0x80:
        return "€", error.start + 1
    raise error


codecs.register_error("zhupi.euro", _as_euro)


def decode(data: bytes) -> str:
    declared = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    text = _attempt(data, declared or "utf-8")
    if declared is None and (text is None or text.count("\x00") > len(text) / 100):
        guesses = ("utf-16-le", "utf-16-be") if b"\x00" in data else ("gb18030", "cp950", "cp1252", "utf-16-le")
        readings = [each for encoding in guesses if (each := _attempt(data, encoding))]
        text = max(filter(_plausibility, readings), key=_plausibility, default=None)
    if text is None or len(_CONTROL.findall(text, 0, _SAMPLE)) > max(5, min(len(text), _SAMPLE) / 100):
        raise FileError("This is not text in UTF-8, UTF-16, GB18030, Big5 or Windows-1252. Save it as UTF-8.")
    return unicodedata.normalize("NFC", text.replace("\ufeff", ""))


def _attempt(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding, "zhupi.euro" if encoding == "gb18030" else "strict")
    except UnicodeDecodeError:
        return None


def _plausibility(text: str) -> int:
    sample = text[:_SAMPLE]
    return 3 * len(_FREQUENT.findall(sample)) + len(_WESTERN.findall(sample)) + sample.count(" ")
