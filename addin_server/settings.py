"""Settings: `ZHUPI_*` variables first, then `settings.toml` in the home folder."""

import os
import tomllib
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, ValidationError
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

from docx_ops import ZhupiError
from docx_ops.convert.encoding import decode
from review.language.script import Language


def language_code(written: object) -> object:
    """zh-CN, pt_BR and EN name our languages too."""
    return written.strip().lower().replace("_", "-").partition("-")[0] if isinstance(written, str) else written


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="ZHUPI_", env_ignore_empty=True, extra="forbid")

    lang: Annotated[Language | None, BeforeValidator(language_code)] = None
    author: str = "Zhupi"

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return env_settings, init_settings  # the file's values arrive as arguments


def home() -> Path:
    return Path(os.environ.get("ZHUPI_HOME") or "~/.zhupi").expanduser()


def load_settings() -> Settings:
    file = home() / "settings.toml"
    try:
        return Settings(**(tomllib.loads(decode(file.read_bytes())) if file.is_file() else {}))
    except (tomllib.TOMLDecodeError, OSError, ZhupiError) as error:
        raise ZhupiError(f"{file} cannot be read: {error}") from error
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        problem = "there is no such setting" if first["type"] == "extra_forbidden" else first["msg"].lower()
        raise ZhupiError(f"Setting “{name}” (ZHUPI_{name.upper()}, or in {file}): {problem}.") from error
