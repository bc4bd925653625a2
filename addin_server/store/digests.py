"""Digests that may stand outside the vault. With a plain one, anyone who had the database could test a guess."""

import hmac
from functools import cached_property
from secrets import token_bytes

from sqlalchemy import Connection

from addin_server.store.database import IS_WRITING
from addin_server.store.identity import Owner
from addin_server.store.tables import blobs
from addin_server.store.vault import Vault

_SECRET = "digest-key"  # an organisation's blob, so it lasts through rotations and backups


class Digests:
    """Lives as long as its connection's transaction. Only those of a writing one are fit to be stored."""

    def __init__(self, connection: Connection, vault: Vault, user: Owner) -> None:
        self._connection, self._vault, self._user = connection, vault, user

    def of(self, content: str | bytes) -> str:
        data = content.encode(errors="replace") if isinstance(content, str) else content
        return hmac.digest(self._secret, data, "sha256").hex()

    @cached_property
    def _secret(self) -> bytes:
        organisation = self._user.organisation
        if found := self._vault.find(self._connection, blobs.c.subject == organisation, [_SECRET]):
            return found[_SECRET]
        secret = token_bytes(32)  # a reader then finds nothing by it, which is right: nothing has been stored
        if self._connection.info[IS_WRITING]:
            self._vault.put(self._connection, self._user, organisation, {_SECRET: secret})
        return secret
