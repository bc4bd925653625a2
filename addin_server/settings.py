"""Settings: `ZHUPI_*` variables first, then `settings.toml` in the home folder."""

import json
import os
import re
import tomllib
from contextlib import suppress
from dataclasses import fields, replace
from decimal import Decimal
from difflib import get_close_matches
from importlib.util import find_spec
from pathlib import Path
from socket import gethostname
from typing import TYPE_CHECKING, Annotated, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    model_validator,
)

from addin_server.home import home
from addin_server.store.periods import retention_named
from docx_ops import ZhupiError
from docx_ops.convert.encoding import decode
from review.deal.deal import Depth
from review.language.script import Language
from review.llm.endpoint import Endpoint

if TYPE_CHECKING:
    from addin_server.store.releases import Release
    from review.llm.prompts import Prompt

OFFICE_JS = {
    "global": "https://appsforoffice.microsoft.com/lib/1/hosted/office.js",
    "china": "https://appsforoffice.cdn.partner.office365.cn/appsforoffice/lib/1/hosted/office.js",
}
LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
_AUTHORITY = r"(?:[A-Za-z0-9.-]+|\[[0-9a-f:]+\])(?::\d{1,5})?"
_ANY_AUTHORITY = _AUTHORITY.replace(".-]", "._-]")  # a container's name may have an underscore
_ANY_ADDRESS = rf"https?://{_ANY_AUTHORITY}(?:/[\w./%@~-]*)?"
_AZURE = r"(?i)https://[a-z0-9-]+\.(?:openai|cognitiveservices|services\.ai)\.azure\.(?:com|cn|us)(?=/|$)"
_PATH_WITH_ESCAPES = re.compile(r'^ *(\w+) *= *"[A-Za-z]:\\(?!\\)', re.MULTILINE)  # "D:\new" would hold a line feed
_SHORTEST_TOKEN = 16
_T = TypeVar("_T")


def language_code(written: object) -> object:
    """zh-CN, pt_BR and EN name our languages too."""
    return written.strip().lower().replace("_", "-").partition("-")[0] if isinstance(written, str) else written


def _from_json(written: object) -> object:
    """As the environment gives a table or a list."""
    try:
        return json.loads(written) if isinstance(written, str) else written
    except ValueError:
        raise ValueError("it must be JSON") from None


def _names(written: object) -> object:
    """One text, as in the environment, has semicolons between the names: a company's name may hold a comma."""
    written = _from_json(written) if re.match(r'\s*\[\s*["\]]', str(written)) else written
    return (
        [name for each in re.split("[;；]", written) if (name := each.strip())] if isinstance(written, str) else written
    )


def _origin(written: str | None) -> str | None:
    """As a browser writes it in the Origin header."""
    origin = written and written.strip().rstrip("/").lower().removesuffix(":443")
    if origin and not re.fullmatch(f"https://{_AUTHORITY}", origin):
        raise ValueError("it must be like https://zhupi.example.com, with no path")
    return origin or None


def _script_address(written: str) -> str:
    address = OFFICE_JS.get(written.strip().lower(), written.strip())
    if not re.fullmatch(rf"(?:https://{_AUTHORITY}|http://(?:localhost|127\.0\.0\.1):\d+)/[\w./-]+", address):
        raise ValueError('it must be "global", "china", or the https address of a copy of office.js')
    return address


def _base_url(written: str | None) -> str | None:
    """People paste the whole address of the route too, and Azure's portal shows others than the one to use."""
    address = written and written.strip().rstrip("/").removesuffix("/chat/completions")
    if address and (azure := re.match(_AZURE, address)):
        return f"{azure[0]}/openai/v1"
    if address and not re.fullmatch(_ANY_ADDRESS, address):
        raise ValueError("it must be like https://api.example.com/v1, with no key or question mark in it")
    return address or None


def _api_key(written: str) -> str:
    key = written.strip().removeprefix("Bearer ")
    if not re.fullmatch("[!-~]*", key):
        raise ValueError("it holds a space or a character that no key has; copy it again")
    return key


def _broker(written: str | None) -> str | None:
    address = written and written.strip()
    if address and not re.fullmatch(rf"rediss?://(?:[^/?#;]*@)?{_ANY_AUTHORITY}(?:/\d*)?(?:\?.*)?", address):
        raise ValueError("it must be like redis://:password@host:6379/0, with any signs in the password %-encoded")
    return address


def _issuer(written: str | None, known: ValidationInfo) -> str | None:
    """People paste the address of its configuration too."""
    issuer = written and written.strip().removesuffix("/.well-known/openid-configuration")
    if issuer and not re.fullmatch(
        rf"(?:https://{_AUTHORITY}|http://(?:localhost|127\.0\.0\.1):\d+)(?:/[\w./~%-]*)?", issuer
    ):
        raise ValueError("it must be like https://login.microsoftonline.com/TENANT-ID/v2.0")
    if issuer and re.search(r"/(?:common|organizations|consumers)(?:/v2\.0)?/?$", issuer):
        raise ValueError("it must name your own tenant, by its id")
    if issuer and not known.data.get("oidc_client_id"):
        raise ValueError("it needs oidc_client_id too")
    return _needing("joserfc", issuer or None)


def _collector(written: str | None) -> str | None:
    """People paste the address of its route for traces too."""
    address = written and written.strip().rstrip("/").removesuffix("/v1/traces")
    if address and not re.fullmatch(_ANY_ADDRESS, address):
        raise ValueError("it must be like http://collector:4318")
    return _needing("opentelemetry.exporter.otlp.proto.http", address or None)


def _scraping_token(written: str) -> str:
    if 0 < len(token := _api_key(written)) < _SHORTEST_TOKEN:
        raise ValueError(f"it must have at least {_SHORTEST_TOKEN} characters")
    return _needing("prometheus_client", token)


def _needing(package: str, value: _T) -> _T:
    with suppress(ImportError):
        if not value or find_spec(package):
            return value
    raise ValueError('it needs more packages: pip install "zhupi[department]"')


def _tokens(written: object) -> object:
    """128k and 300,000 are how people write them."""
    return re.sub("[kK]$", "000", written.strip().replace(",", "")) if isinstance(written, str) else written


_Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]
_Tokens = Annotated[int, BeforeValidator(_tokens), Field(ge=0)]
_Prices = Annotated[list[Annotated[Decimal, Field(ge=0)]], Field(min_length=2, max_length=3)]


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True)

    lang: Annotated[Language | None, BeforeValidator(language_code)] = None
    author: str = "Zhupi"
    playbook: str | None = None
    our_names: Annotated[tuple[str, ...] | None, BeforeValidator(_names)] = None
    host: str = "localhost"
    port: Annotated[int, Field(ge=0, le=65535)] = 8443
    public_url: Annotated[str | None, AfterValidator(_origin)] = None
    certificate: Path | None = None
    private_key: Path | None = None
    office_js: Annotated[str, AfterValidator(_script_address)] = OFFICE_JS["global"]
    workers: Annotated[int, Field(ge=0, le=64)] = 2
    batch_workers: Annotated[int, Field(ge=0, le=64)] = min(os.cpu_count() or 1, 64)
    database_url: Annotated[str | None, Field(repr=False)] = None
    broker_url: Annotated[str | None, AfterValidator(_broker), Field(repr=False)] = None
    user_requests: Annotated[int, Field(ge=1)] = 3000
    organisation_requests: Annotated[int, Field(ge=1)] = 60_000
    user_tokens: _Tokens | None = None
    organisation_tokens: _Tokens | None = None
    otlp_endpoint: Annotated[str | None, AfterValidator(_collector)] = None
    metrics_token: Annotated[str, AfterValidator(_scraping_token), Field(repr=False)] = ""
    oidc_client_id: _Name | None = None
    oidc_issuer: Annotated[str | None, AfterValidator(_issuer)] = None
    oidc_client_secret: Annotated[str, AfterValidator(str.strip), Field(repr=False)] = ""
    oidc_scopes: str = "profile email"
    oidc_organisation: Annotated[_Name, Field(min_length=1)] = "default"
    oidc_everyone: bool = False
    oidc_roles: Annotated[dict[str, Literal["reviewer", "editor", "administrator"]], BeforeValidator(_from_json)] = {}
    oidc_roles_claim: _Name = "roles"
    oidc_hours: Annotated[float, Field(gt=0, le=720)] = 12
    vault_key_file: Path | None = None
    vault_keys: Annotated[str, BeforeValidator(str), Field(repr=False)] = ""  # one text or a list: see store/keys.py
    retention: Annotated[str | None, BeforeValidator(retention_named)] = None
    llm_base_url: Annotated[str | None, AfterValidator(_base_url)] = None
    llm_api_key: Annotated[str, AfterValidator(_api_key), Field(repr=False)] = ""
    llm_model: _Name | None = None
    llm_small_model: _Name | None = None
    llm_embedding_model: _Name | None = None
    vector_model: str | None = None
    llm_depth: Depth = "standard"
    llm_mask: bool = Endpoint.mask
    llm_context: Annotated[int, BeforeValidator(_tokens), Field(ge=2048)] = Endpoint.context
    llm_concurrency: Annotated[int, Field(ge=1, le=64)] = Endpoint.concurrency
    llm_budget: _Tokens = Endpoint.budget
    llm_call_seconds: Annotated[float, Field(gt=0, le=3600)] = Endpoint.call_seconds
    llm_review_seconds: Annotated[float, Field(gt=0, le=86_400)] = Endpoint.review_seconds
    llm_prices: Annotated[dict[str, _Prices], BeforeValidator(_from_json)] = {}
    llm_options: Annotated[dict[str, JsonValue], BeforeValidator(_from_json)] = {}
    _release: "Release | None" = None

    def under(self, release: "Release | None") -> Self:
        """A release chooses the models, but cannot turn one on where the operator has not."""
        models = dict(release.models) if release else {}
        changed = self.model_copy(update=models | ({} if self.llm_model else {"llm_model": None}))
        changed._release = release
        return changed

    @property
    def release(self) -> "Release | None":
        return self._release

    @property
    def release_name(self) -> str:
        return self._release.name if self._release else ""

    @property
    def llm_prompts(self) -> "dict[str, Prompt]":
        return self._release.prompts if self._release else {}

    @property
    def endpoint(self) -> Endpoint | None:
        """None until both the address and the model are set."""
        return self._endpoint_for(self.llm_model)

    @property
    def embedding_endpoint(self) -> Endpoint | None:
        return self._endpoint_for(self.llm_embedding_model)

    def _endpoint_for(self, model: str | None) -> Endpoint | None:
        given = {each.name: getattr(self, f"llm_{each.name}") for each in fields(Endpoint)}
        return replace(Endpoint(**given), model=model) if self.llm_base_url and model else None

    @property
    def model_problem(self) -> str | None:
        names = {f"ZHUPI_{each.upper()}" for each in type(self).model_fields}
        if unknown := sorted(
            each for each in map(str.upper, os.environ) if each.startswith("ZHUPI_LLM_") and each not in names
        ):
            return f"There is no setting {unknown[0]}. Did you mean {get_close_matches(unknown[0], names, 1, 0)[0]}?"
        if bool(self.llm_base_url) == bool(self.llm_model or self.llm_embedding_model):
            return None
        lacking = "llm_model" if self.llm_base_url else "llm_base_url"
        return f"No language model is used, because the setting {lacking} (ZHUPI_{lacking.upper()}) is missing."

    @property
    def is_loopback(self) -> bool:
        return self.host.lower() in LOOPBACK_NAMES

    @property
    def is_personal(self) -> bool:
        """Whether only this computer can reach the server."""
        return self.is_loopback and not self.public_url

    def address(self, scheme: str = "https") -> str:
        host = "localhost" if self.is_loopback else gethostname() if self.host in ("0.0.0.0", "::") else self.host
        return self.public_url or f"{scheme}://{f'[{host}]' if ':' in host else host}:{self.port}"

    @model_validator(mode="before")
    @classmethod
    def _under_the_environment(cls, from_file: dict[str, object]) -> dict[str, object]:
        """Not by pydantic-settings, which is slow to import."""
        variables = {name.upper(): value for name, value in os.environ.items() if value}
        named = ((each, f"ZHUPI_{each.upper()}") for each in cls.model_fields)
        return from_file | {each: variables[name] for each, name in named if name in variables}


def load_settings() -> Settings:
    file = home() / "settings.toml"
    try:
        text = decode(file.read_bytes()) if file.is_file() else ""
        if path := _PATH_WITH_ESCAPES.search(text):
            raise ZhupiError(f"put the path of “{path[1]}” in single quotes, or write it with /.")
        return Settings(**tomllib.loads(text))
    except (tomllib.TOMLDecodeError, OSError, ZhupiError) as error:
        raise ZhupiError(f"{file} cannot be read: {error}") from error
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        problem = first["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        if first["type"] == "extra_forbidden":
            meant = get_close_matches(name, Settings.model_fields, 1, 0.75)
            problem = "there is no such setting" + "".join(f", but there is “{each}”" for each in meant)
        raise ZhupiError(f"Setting “{name}” (ZHUPI_{name.upper()}, or in {file}): {problem}.") from error
