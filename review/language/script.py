"""Tells which language a text is in, and folds the ways of typing one character into one."""

import re
from typing import Literal

Language = Literal["zh", "en", "pt"]
LANGUAGES: tuple[Language, ...] = ("zh", "en", "pt")

# Only the traditional characters that cue words need, each followed by its simplified form.
_TRADITIONAL = (
    "條条節节編编項项號号約约協协議议書书幣币圓圆萬万億亿貳贰參叁叄叁陸陆兩两點点總总價价額额計计費费單单數数稅税務务"
    "貨货買买賣卖雙双執执壹壹簽签訂订蓋盖見见詳详錄录圖图據据規规則则辦办釋释違违償偿賠赔過过於于為为應应當当須须"
    "負负責责擔担權权爭争糾纠紛纷訴诉訟讼轄辖準准適适華华國国臺台灣湾歐欧種种選选擇择個个週周間间屆届滿满終终結结"
    "預预餘余尾尾驗验質质證证統统會会碼码納纳稱称簡简係系義义寫写與与後后內内無无頁页報报備备並并將将給给對对該该"
    "這这們们請请略略輸输審审風风險险視视產产業业團团體体託托僱雇聘聘贈赠貸贷親亲聯联絡络電电話话處处機机關关員员"
    "裁裁達达發发確确認认遲迟滯滞損损讓让轉转續续開开時时長长經经營营補补充充題题標标齊齐鎊镑調调區区縣县廣广東东"
)
_FOLD = {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
_FOLD |= dict.fromkeys("\t\n\r\x0b\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " ")
_FOLD |= dict(zip("\xad￥￡‐‑−İ﹪「」『』〔〕﹙﹚＿", "-¥£---I%“”‘’[]()_", strict=True))
_FOLD |= dict(zip(_TRADITIONAL[::2], _TRADITIONAL[1::2], strict=True))
_FOLDABLE = re.compile(f"[{''.join(_FOLD)}]")
_NOT_A_WORD = re.compile(r"[^\w%‰]+|_")
_HAN = re.compile("[\u4e00-\u9fff]+")
_COMMON_WORDS: dict[Language, frozenset[str]] = {
    "en": frozenset(
        {"the", "of", "and", "shall", "to", "this", "by", "with", "is", "will", "in", "or", "any", "article"}
    ),
    "pt": frozenset(
        {
            "de",
            "do",
            "da",
            "que",
            "em",
            "para",
            "o",
            "e",
            "dos",
            "pelo",
            "ao",
            "será",
            "não",
            "os",
            "serão",
            "significa",
            "contrato",
            "cláusula",
        }
    ),
}
_HAN_PER_COMMON_WORD = 5  # how many characters say as much as the text around one such word
_TRADITIONAL_SHARE = 0.03  # of the characters
_SAMPLES, _SAMPLE_LENGTH = 40, 1000


def fold(text: str) -> str:
    """Full-width to ASCII, odd spaces to spaces, traditional to simplified. Offsets do not move."""
    return _FOLDABLE.sub(lambda found: _FOLD[found[0]], text)


def squeezed(text: str) -> str:
    """For telling whether two passages are the same, whatever their capitals, spaces and punctuation."""
    return _NOT_A_WORD.sub("", fold(text).lower())


def is_traditional(text: str) -> bool:
    return sum(map(text.count, set(_TRADITIONAL[::2]) - set(_TRADITIONAL[1::2]))) > _TRADITIONAL_SHARE * len(text)


def is_chinese(text: str) -> bool:
    return _HAN.search(text) is not None


def shares(text: str) -> dict[Language, float]:
    """How much of the text each language has, from evenly spread samples."""
    if len(text) > _SAMPLES * _SAMPLE_LENGTH:
        step = len(text) // _SAMPLES
        text = " ".join(text[start : start + _SAMPLE_LENGTH] for start in range(0, len(text), step))
    words = text.lower().split()
    weights: dict[Language, float] = {"zh": sum(map(len, _HAN.findall(text))) / _HAN_PER_COMMON_WORD}
    weights |= {language: sum(map(common.__contains__, words)) for language, common in _COMMON_WORDS.items()}
    total = sum(weights.values())
    return {language: weight / total for language, weight in weights.items() if weight}


def detect(text: str, default: Language = "en") -> Language:
    found = shares(text)
    return max(found, key=lambda each: (found[each], each == default), default=default)
