"""The vault's keys: those of the setting `vault_keys`, and then those of the key file. Each lists the newest first."""

import os
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from secrets import token_hex

from addin_server.home import home, private_folder
from addin_server.settings import Settings, load_settings
from docx_ops import ZhupiError, save
from docx_ops.convert.encoding import decode

_KEY_BYTES = 32
_KEY = f"[0-9a-fA-F]{{{2 * _KEY_BYTES}}}"
_RESTORE = "Put your copy of it in that file, or in ZHUPI_VAULT_KEYS: what is stored cannot be read without it."


class VaultError(ZhupiError):
    """The key or the stored data is not as it was."""


def new_key() -> str:
    return token_hex(_KEY_BYTES)


class Keys:
    """By id, which is a digest and no secret."""

    def __init__(self, settings: Settings) -> None:
        self.is_set, self._set = bool(settings.vault_keys), settings.vault_keys
        named = settings.vault_key_file
        self._is_at_home, self.file = not named, named.expanduser() if named else home() / "keys" / "vault.key"
        if re.match(_KEY, str(named)):  # or a file of that name would be made, with another key in it
            raise VaultError("Setting “vault_key_file” names a file. A key goes in vault_keys (ZHUPI_VAULT_KEYS).")
        self.retired_file = self.file.with_name(f"{self.file.name}.retired")
        self.source = "ZHUPI_VAULT_KEYS (vault_keys)" if self.is_set else str(self.file)
        self.held = self._read()

    def require(self, ids: Iterable[str]) -> None:
        """Looks again for one that is lacking, since a rotation may have added it."""
        if lacking := set(ids) - self.held.keys():
            found = self._read()
            with suppress(ZhupiError):
                found = _parsed(load_settings().vault_keys, "") | found
            self.held = found | self.held
            lacking -= self.held.keys()
        if not lacking:
            return
        key = min(lacking)
        if key in _in_file(self.retired_file):
            raise VaultError(
                f"The key {key} is retired. Add the lines of {self.retired_file} to the end of {self.file}."
            )
        if not self.held:
            raise VaultError(f"The vault's key {self.file} is missing. {_RESTORE}")
        raise VaultError(
            f"{self.source} is not the key of this data, which needs the key with the id {key}. "
            "Add your copy of that one to it: what is stored cannot be read without it."
        )

    def add(self) -> None:
        """A new one, at the top of the file."""
        if self._is_at_home:
            private_folder("keys")
        _write(self.file, _parsed(new_key(), "") | _in_file(self.file))
        self.held = self._read()

    def retire(self, ids: Collection[str]) -> None:
        """They are put aside and not destroyed, because older backups need them."""
        filed = _in_file(self.file)
        _write(self.retired_file, {each: filed[each] for each in ids} | _in_file(self.retired_file))
        _write(self.file, {each: key for each, key in filed.items() if each not in ids})
        self.held = self._read()

    def _read(self) -> dict[str, bytes]:
        problem = "Setting “vault_keys”: each key is 64 hexadecimal digits, as `zhupi vault new-key` prints."
        return _parsed(self._set, problem) | _in_file(self.file)


def _parsed(text: str, problem: str) -> dict[str, bytes]:
    written = re.findall(r"[^\s,;，；\"'\[\]]+", text)
    if not all(re.fullmatch(_KEY, each) for each in written):
        raise VaultError(problem)
    return {sha256(b"zhupi key id" + key).hexdigest()[:16]: key for key in map(bytes.fromhex, written)}


def _in_file(file: Path) -> dict[str, bytes]:
    try:
        return _parsed(decode(file.read_bytes()), "")
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise VaultError(f"The vault's key {file} cannot be read: {error.strerror}.") from error
    except ZhupiError as error:
        raise VaultError(f"The vault's key {file} is damaged. {_RESTORE}") from error


def _write(file: Path, keys: dict[str, bytes]) -> None:
    file = file.resolve()
    if hasattr(os, "geteuid") and file.exists() and file.stat().st_uid != os.geteuid():
        raise VaultError(f"Run this as the account that owns {file}, or the server could no longer read it.")
    save("".join(f"{each.hex()}\n" for each in keys.values()).encode(), file, private=True)
    with suppress(OSError):  # a power cut must not lose a key that data is under. Windows opens no folder
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
