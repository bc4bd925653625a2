"""Asks for a shape, and finds it in whatever comes back."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError
from pydantic_core import from_json

from review.llm.dialect import Json
from review.llm.fencing import cleared

_THINKING = re.compile(r"(?s)^.*</think(?:ing)?>|<think(?:ing)?>.*")
_OPENING = re.compile(r"\{\s*\"|\[\s*[{\]]")
_MOST_OPENINGS, _MOST_ERRORS = 20, 3
# All that Azure's strict mode takes.
_KEYWORDS = ("type", "properties", "items", "enum", "anyOf", "description")


class Shape(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True, coerce_numbers_to_str=True)


S = TypeVar("S", bound=Shape)
Words = Annotated[str, BeforeValidator(lambda each: cleared(each).strip() if isinstance(each, str) else each or "")]
Lowered = BeforeValidator(lambda each: each.strip().lower() if isinstance(each, str) else each)


class ShapeError(ValueError):
    """Its message is for the model."""


@cache
def schema_of(shape: type[Shape]) -> Json:
    whole = shape.model_json_schema()

    def strict(node: Json) -> Json:
        node = whole["$defs"][node["$ref"].rpartition("/")[2]] if "$ref" in node else node
        kept = {name: node[name] for name in _KEYWORDS if name in node}
        if "properties" in kept:
            fields = {name: strict(each) for name, each in kept["properties"].items()}
            return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}
        return (
            kept
            | ({"items": strict(kept["items"])} if "items" in kept else {})
            | ({"anyOf": list(map(strict, kept["anyOf"]))} if "anyOf" in kept else {})
        )

    return strict(whole)


def parse(text: str, shape: type[S], context: object = None) -> S:
    """The last JSON in it that fits: a model may think aloud, fence its answer, or show a draft first."""
    complaint = "The reply holds no complete JSON object." if text.strip() else "The reply is empty."
    for n, value in enumerate(reversed(list(_values(_THINKING.sub("", text))))):
        is_bare = isinstance(value, list) and len(shape.model_fields) == 1 and (value or len(text.strip()) < 20)
        try:
            return shape.model_validate({next(iter(shape.model_fields)): value} if is_bare else value, context=context)
        except ValidationError as error:
            complaint = complaint if n else complaints(error)
    raise ShapeError(complaint)


def complaints(error: ValidationError) -> str:
    return "; ".join(f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()[:_MOST_ERRORS])


def salvaged(text: str, shape: type[S]) -> list[S]:
    """The whole entries of a list that was cut short, or that has bad ones among them."""
    text, found = _THINKING.sub("", text), list[S]()
    with suppress(ValueError):
        listed = from_json(text[text.index("[") :].encode(errors="replace"), allow_partial=True)
        for entry in listed:
            with suppress(ValidationError):
                found += [shape.model_validate(entry)] * (entry is not listed[-1] or text.rstrip("` \n")[-2:] == "]}")
    return found


def _values(text: str) -> Iterator[Any]:
    """Nothing inside one that is broken counts: an empty list there is no answer."""
    decoder, end = json.JSONDecoder(strict=False), 0
    for opening in islice((each for each in _OPENING.finditer(text) if each.start() >= end), _MOST_OPENINGS):
        try:
            value, end = decoder.raw_decode(text, opening.start())
            yield value
        except json.JSONDecodeError as error:
            end = error.pos + 1
        except (RecursionError, ValueError):
            return
