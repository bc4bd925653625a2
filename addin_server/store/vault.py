"""Encrypted blobs in the database. The key is a file kept apart from it."""

import zlib
from collections.abc import Collection, Mapping
from hashlib import sha256
from pathlib import Path
from secrets import token_bytes, token_hex

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from sqlalchemy import ColumnElement, Connection, delete, insert, select

from addin_server.store.identity import Owner
from addin_server.store.tables import blobs
from docx_ops import ZhupiError, save

_KEY_BYTES, _NONCE_BYTES = 32, 12
_NAMES_AT_ONCE = 500
_ZIP = b"PK"  # packed already, and no zlib stream begins so


class VaultError(ZhupiError):
    """The key or the stored data is not as it was."""


class Vault:
    """A blob is named within its subject, such as a review, and is sealed to that name and to its owner."""

    def __init__(self, key_file: Path, connection: Connection) -> None:
        in_use = connection.scalar(select(blobs.c.key).limit(1))
        if not in_use and not key_file.exists():
            save(token_hex(_KEY_BYTES).encode(), key_file, private=True)
        restore = "Restore it from your backup: the stored reviews cannot be read without it."
        try:
            key = bytes.fromhex(key_file.read_text(encoding="utf-8-sig").strip())
            self._cipher = AESGCM(key)
        except (OSError, ValueError) as error:
            raise VaultError(f"The vault's key {key_file} is missing or damaged. {restore}") from error
        self._key_id = sha256(b"zhupi key id" + key).hexdigest()[:16]
        if in_use not in (None, self._key_id):
            raise VaultError(f"{key_file} is not the key of this database. {restore}")

    def put(self, connection: Connection, owner: Owner, subject: str, contents: Mapping[str, bytes]) -> None:
        for name, content in contents.items():
            nonce = token_bytes(_NONCE_BYTES)
            packed = content if content.startswith(_ZIP) else zlib.compress(content, 1)
            sealed = nonce + self._cipher.encrypt(nonce, packed, _label(owner, subject, name))
            connection.execute(delete(blobs).where(blobs.c.subject == subject, blobs.c.name == name))
            row = {"subject": subject, "name": name, "key": self._key_id, "data": sealed}
            connection.execute(insert(blobs), row | owner.columns)

    def get(self, connection: Connection, owner: Owner, subject: str, name: str) -> bytes | None:
        return self.get_all(connection, owner, subject, [name]).get(name)

    def get_all(self, connection: Connection, owner: Owner, subject: str, names: Collection[str]) -> dict[str, bytes]:
        return self.find(connection, (blobs.c.subject == subject) & owner.owns(blobs), names)

    def find(
        self, connection: Connection, among: ColumnElement[bool], names: Collection[str] | None = None
    ) -> dict[str, bytes]:
        """By name, whatever their subjects."""
        query, listed, found = select(blobs).where(among), list(names or ()), {}
        batches = (listed[start : start + _NAMES_AT_ONCE] for start in range(0, len(listed), _NAMES_AT_ONCE))
        for part in [query] if names is None else (query.where(blobs.c.name.in_(each)) for each in batches):
            for row in connection.execute(part):
                label = _label(Owner(row.organisation, row.owner), row.subject, row.name)
                try:
                    packed = self._cipher.decrypt(row.data[:_NONCE_BYTES], row.data[_NONCE_BYTES:], label)
                except InvalidTag as error:
                    raise VaultError("The stored data has been damaged or altered. Restore a backup.") from error
                found[row.name] = packed if packed.startswith(_ZIP) else zlib.decompress(packed)
        return found

    def erase(self, connection: Connection, owner: Owner, subject: str) -> None:
        connection.execute(delete(blobs).where(blobs.c.subject == subject, owner.owns(blobs)))


def _label(owner: Owner, subject: str, name: str) -> bytes:
    return f"{owner.organisation}/{owner.id}/{subject}/{name}".encode()
