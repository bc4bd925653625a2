"""Whatever went wrong, as an answer."""

import sys

from flask import Response
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from addin_server.jobs.worker import report
from addin_server.store.database import is_an_outage, reason_for
from addin_server.store.errors import ConflictError, NotFoundError, TooManyError
from addin_server.store.vault import VaultError
from addin_server.web.caller import in_their_language
from addin_server.web.playbook_api import mistakes_of
from addin_server.web.routing import MAX_JSON_SIZE, MistakeObject, Problem, as_json
from docx_ops import ZhupiError
from docx_ops.package import MAX_FILE_SIZE, MEGABYTE
from review.llm.endpoint import ModelError
from review.playbook import PlaybookError

_STATUS: dict[type[Exception], int] = {NotFoundError: 404, ConflictError: 409, TooManyError: 429, VaultError: 500}
_TOO_LARGE = f"The limit is {MAX_FILE_SIZE // MEGABYTE} MB for a contract, or else {MAX_JSON_SIZE // MEGABYTE} MB."


def problem(error: Exception) -> Response:
    if isinstance(error, HTTPException):
        reason = _TOO_LARGE if isinstance(error, RequestEntityTooLarge) else error.description or error.name
        response = _answer(error.code or 500, reason)
        response.headers.extend([each for each in error.get_headers() if each[0] != "Content-Type"])
        return response
    if isinstance(error, ModelError):
        return _answer(424, str(error), error.code)  # a 502 would be taken for a proxy's
    if isinstance(error, ZhupiError):
        mistakes = mistakes_of(error) if isinstance(error, PlaybookError) else ()
        return _answer(_STATUS.get(type(error), 422), str(error), error.code, mistakes)
    if is_an_outage(error):
        print(f"The database does not answer: {reason_for(error)}.", file=sys.stderr, flush=True)
        return _answer(503, "The database does not answer. Try again in a moment.")
    report(error)
    return _answer(500, f"Zhupi failed ({type(error).__name__}). Please report it.")


def _answer(status: int, reason: str, code: str | None = None, mistakes: tuple[MistakeObject, ...] = ()) -> Response:
    return as_json(Problem(error=in_their_language(reason), code=code, mistakes=mistakes), status)
