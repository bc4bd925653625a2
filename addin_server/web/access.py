"""Who gets in, and what a browser may do with the answer."""

import re
from hmac import compare_digest
from urllib.parse import urlsplit

from flask import Response, g, request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Forbidden, Unauthorized

from addin_server.settings import LOOPBACK_NAMES, Settings
from addin_server.store.identity import LOCAL_USER, Holder, holder_of, local_secret, user_named
from addin_server.store.store import Store

_UNKNOWN = "The token is unknown, revoked or expired, or its user is disabled."
_POLICY = (
    "default-src 'none'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'"
)
_WORD_ON_THE_WEB = (
    "officeapps.live.com",
    "office.com",
    "office365.com",
    "microsoft365.com",
    "cloud.microsoft",
    "live.com",
    "microsoftpersonalcontent.com",
    "sharepoint.com",
    "partner.officewebapps.cn",
    "sharepoint.cn",
)
# office.js loads this on some hosts. The rest of that site is libraries that could be turned against the page.
_MICROSOFT_AJAX = "https://ajax.aspnetcdn.com/ajax/3.5/MicrosoftAjax.js"


def bearer() -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def allow_office() -> None:
    """This answer is a page that may load office.js."""
    g.loads_office = True


class Access:
    def __init__(self, settings: Settings, store: Store) -> None:
        self._settings, self._store = settings, store
        with store.writing() as connection:
            self._local_user = user_named(connection, LOCAL_USER)

    def check_site(self) -> None:
        """Host stops a page whose own name has been pointed at this computer, and Origin stops any other page."""
        public = self._settings.public_url
        name = re.sub(r":\d+$", "", request.host).strip("[]").lower()
        known = {*LOOPBACK_NAMES, urlsplit(public).hostname} if public else LOOPBACK_NAMES
        if name not in known and (public or self._settings.is_loopback):
            raise Forbidden("This server does not answer to that name. Behind a proxy, set public_url.")
        origin = request.headers.get("Origin")
        if origin is not None and origin not in (public, f"{request.scheme}://{request.host}"):
            raise Forbidden("Requests from other sites are refused. Behind a proxy, set public_url.")

    def holder(self) -> Holder:
        if token := bearer():
            if self._settings.is_personal and compare_digest(token.encode(errors="replace"), local_secret().encode()):
                return Holder(self._local_user, "administrator")
            with self._store.reading() as connection:
                if holder := holder_of(connection, token):
                    return holder
        fault = _UNKNOWN if token else "Send a token as “Authorization: Bearer”."
        raise Unauthorized(f"{fault} `zhupi token create USER` makes one.", www_authenticate=WWWAuthenticate("bearer"))

    def protect(self, response: Response) -> Response:
        scripts, framers = "'self'", "'none'"
        if g.get("loads_office"):
            scripts += " {0.scheme}://{0.netloc} ".format(urlsplit(self._settings.office_js)) + _MICROSOFT_AJAX
        if request.endpoint == "pane":
            framers = " ".join([*(f"https://*.{each}" for each in _WORD_ON_THE_WEB), "https://teams.microsoft.com"])
        response.headers["Content-Security-Policy"] = f"{_POLICY}; script-src {scripts}; frame-ancestors {framers}"
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "same-origin"  # the pane's address holds the secret
        if request.endpoint not in ("static_file", "icon"):
            response.headers["Cache-Control"] = "no-store"
        return response
