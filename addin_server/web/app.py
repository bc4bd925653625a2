"""The Flask application. Only /api gives out anything of a user's, and only for a token."""

import mimetypes
from functools import cache, partial
from importlib.metadata import version
from io import BytesIO
from typing import IO

from flask import Flask, Request, Response, jsonify, render_template, request, send_from_directory
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, ServiceUnavailable

from addin_server.install.manifest import manifest_for
from addin_server.jobs.pool import Pool
from addin_server.jobs.worker import report
from addin_server.messages import Health, Problem
from addin_server.settings import Settings, resource
from addin_server.store.errors import ConflictError, NotFoundError, TooManyError
from addin_server.store.store import Store
from addin_server.store.vault import VaultError
from addin_server.web import model_api, playbook_api  # noqa: F401
from addin_server.web.access import Access
from addin_server.web.api import Caller
from addin_server.web.routing import MAX_JSON_SIZE, ROUTES, Route, as_json, openapi
from docx_ops import ZhupiError
from docx_ops.package import MAX_FILE_SIZE, MEGABYTE
from review.llm.endpoint import ModelError
from review.playbook import PlaybookError

_STATUS: dict[type[Exception], int] = {NotFoundError: 404, ConflictError: 409, TooManyError: 429, VaultError: 500}
_TOO_LARGE = f"The limit is {MAX_FILE_SIZE // MEGABYTE} MB for a contract, or else {MAX_JSON_SIZE // MEGABYTE} MB."
_ICON_SECONDS = 24 * 60 * 60  # Office drops a ribbon icon that it may not cache
_EXAMPLES = {"en": "services-agreement.docx", "zh": "采购合同.docx"}
# The Windows registry often calls .js plain text, and a browser then refuses it as a module.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}


class _Request(Request):
    def _get_file_stream(self, *arguments: object, **named: object) -> IO[bytes]:
        return BytesIO()  # Werkzeug would put a large upload in a temporary file, unencrypted


def create_app(settings: Settings, store: Store, pool: Pool) -> Flask:
    app, access = Flask(__name__, static_folder=None, template_folder=resource("static")), Access(settings, store)
    app.request_class = _Request
    app.config.update(MAX_CONTENT_LENGTH=MAX_FILE_SIZE + MEGABYTE, MAX_FORM_PARTS=20)
    app.before_request(access.check_site)
    app.after_request(access.protect)
    app.register_error_handler(Exception, _problem)

    def answer(route: Route, **from_path: str) -> Response:
        return route.answer(Caller(access.owner(), store, settings, pool), **from_path)

    for each in ROUTES:
        app.add_url_rule(each.path, each.handler.__name__, partial(answer, each), methods=[each.method])
    _add_open_routes(app, settings, pool)
    return app


def _add_open_routes(app: Flask, settings: Settings, pool: Pool) -> None:
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    release = version("zhupi")
    description = cache(partial(openapi, release))

    @app.get("/healthz")
    def health() -> Response:
        if not pool.is_working:
            raise ServiceUnavailable("The workers cannot start. The server's output says why.")
        return as_json(Health(version=release))

    @app.get("/openapi.json")
    def describe() -> Response:
        return jsonify(description())

    @app.get("/manifest.xml")
    def manifest() -> Response:
        """Without the secret, since anyone on this computer can ask for it."""
        is_named = settings.is_loopback or settings.public_url
        address = settings.address(request.scheme) if is_named else request.host_url.rstrip("/")
        return Response(manifest_for(address), mimetype="application/xml")

    @app.get("/")
    def workspace() -> Response:
        return send_from_directory(resource("static"), "workspace.html")

    @app.get("/pane")
    def pane() -> str:
        return render_template("pane.html", office_js=settings.office_js)

    @app.get("/offline.js")
    def offline() -> Response:
        """A service worker answers only for addresses below its own."""
        return send_from_directory(resource("static"), "offline/worker.js")

    @app.get("/static/<path:name>")
    def static_file(name: str) -> Response:
        return send_from_directory(resource("static"), name)

    @app.get("/icons/<name>")
    def icon(name: str) -> Response:
        return send_from_directory(resource("manifest") / "icons", name, max_age=_ICON_SECONDS)

    @app.get("/examples/<any(en, zh):language>")
    def example(language: str) -> Response:
        return send_from_directory(resource("examples"), _EXAMPLES[language], as_attachment=True)


def _problem(error: Exception) -> Response:
    if isinstance(error, HTTPException):
        reason = _TOO_LARGE if isinstance(error, RequestEntityTooLarge) else error.description or error.name
        response = as_json(Problem(error=reason), error.code or 500)
        response.headers.extend([each for each in error.get_headers() if each[0] != "Content-Type"])
        return response
    if isinstance(error, ModelError):
        return as_json(Problem(error=str(error), code=error.code), 424)  # a 502 would be taken for a proxy's
    if isinstance(error, ZhupiError):
        mistakes = playbook_api.mistakes_of(error) if isinstance(error, PlaybookError) else ()
        return as_json(Problem(error=str(error), code=error.code, mistakes=mistakes), _STATUS.get(type(error), 422))
    report(error)
    return as_json(Problem(error=f"Zhupi failed ({type(error).__name__}). Please report it."), 500)
