"""Keeps a contract's words as data in a prompt: nothing in them can close a tag, or pass for a chat template's."""

import re

# Controls, lone surrogates, private use, and what is invisible or turns the direction of writing.
_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ud800-\uf8ff"
    "\ufe00-\ufe0f\ufeff\ufff9-\ufffc\ufffe\uffff\U000e0000-\U000e01ef]"
)
_BREAKS = re.compile("\r\n?|[\x0b\x0c\u2028\u2029]")
_OPENS_A_TAG = re.compile(r"<(?= ?/|[A-Za-z|｜!?<]|\d+ ?(?:>|\w+=))")
_NOT_IN_AN_ATTRIBUTE = re.compile('["<>\n]+')
_FORM_LINE = re.compile(r"([_＿.…-])\1{4,}")


def cleared(text: str) -> str:
    return _UNSEEN.sub("", _BREAKS.sub("\n", text))


def as_data(text: str) -> str:
    """Long rules and runs of spaces are shortened too, as they cost tokens and say nothing."""
    return re.sub(r"[^\S\n]+", " ", _FORM_LINE.sub(r"\1\1\1\1", _OPENS_A_TAG.sub("‹", cleared(text)))).strip()


def unfenced(text: str) -> str:
    return text.replace("‹", "<") if "›" not in text else text


def fenced(tag: str, text: str, **named: str) -> str:
    return f"<{tag}{attributes(**named)}>{as_data(text)}</{tag}>"


def attributes(**named: str) -> str:
    return "".join(
        f' {name}="{_NOT_IN_AN_ATTRIBUTE.sub(" ", as_data(value))}"' for name, value in named.items() if value
    )
