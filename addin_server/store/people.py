"""One organisation's users, their tokens, and the reviews that they share. Another's are not found."""

from datetime import UTC, datetime
from typing import Annotated

from pydantic import Field
from sqlalchemy import Connection, delete, insert, select, update

from addin_server.bodies import Count, Request
from addin_server.objects import Object
from addin_server.store.budgets import spent_this_month
from addin_server.store.errors import ConflictError, NotFoundError
from addin_server.store.identity import Owner, Role, end_sessions, is_in_force, tidy
from addin_server.store.tables import organisations, reviews, shares, tokens, users

_TOKEN_ID = 12  # characters of its digest


class Limits(Request):
    """Only those that are given change. Null leaves one to the server's settings."""

    requests: Annotated[Count | None, Field(ge=1, description="A minute.")] = None
    tokens: Annotated[int | None, Field(ge=0, lt=2**63, description="Of a model, in a month.")] = None


class UserChanges(Limits):
    role: Role = "reviewer"
    is_active: bool = True


class TokenObject(Object):
    id: str
    created: datetime
    expires: datetime | None


class UserObject(Object):
    """`spent` counts a model's tokens this month."""

    id: str
    name: str
    role: Role
    is_active: bool
    requests: int | None
    tokens: int | None
    spent: int
    api_tokens: list[TokenObject]


class People:
    """Lives as long as its connection's transaction."""

    def __init__(self, connection: Connection, organisation: str) -> None:
        self._connection, self._organisation = connection, organisation
        self._ours = users.c.organisation == organisation

    def listed(self) -> list[UserObject]:
        spent, held = spent_this_month(self._connection, self._organisation), dict[str, list[TokenObject]]()
        for each in self._connection.execute(
            select(tokens).filter_by(organisation=self._organisation).where(is_in_force())
        ):
            created, expires = (e and datetime.fromtimestamp(e, UTC) for e in (each.created, each.expires))
            made = TokenObject(id=each.digest[:_TOKEN_ID], created=created, expires=expires)
            held.setdefault(each.owner, []).append(made)
        rows = self._connection.execute(select(users).where(self._ours).order_by(users.c.name))
        return [UserObject(**e._asdict(), spent=spent[e.id], api_tokens=held.get(e.id, [])) for e in rows]

    def names(self) -> dict[str, str]:
        """Of those who can sign in, by id."""
        query = select(users.c.id, users.c.name).where(self._ours, users.c.is_active).order_by(users.c.name)
        return {each.id: each.name for each in self._connection.execute(query)}

    def find(self, user: str) -> Owner:
        """By id or by name."""
        query = select(users.c.id).where(self._ours, (users.c.name == tidy(user)) | (users.c.id == user))
        if (found := self._connection.scalar(query.order_by(users.c.id != user))) is None:
            within = self._connection.scalar(select(organisations.c.name).filter_by(id=self._organisation))
            raise NotFoundError(f"There is no such user in the organisation “{within}”.")
        return Owner(self._organisation, found)

    def change(self, user: Owner, changes: UserChanges, *, by: Owner | None = None) -> UserObject:
        if given := changes.model_dump(exclude_unset=True):
            if user == by and (not changes.is_active or given.get("role", "administrator") != "administrator"):
                raise ConflictError("You cannot take away your own rights. Ask another administrator.")
            self._connection.execute(update(users).where(self._ours, users.c.id == user.id).values(given))
        return next(each for each in self.listed() if each.id == user.id)

    def link(self, user: Owner, identity: str) -> None:
        """From now on, whoever signs in with this identity is this user."""
        holder = self._connection.scalar(
            select(users.c.name).where(users.c.identity == identity, users.c.id != user.id)
        )
        if holder:
            raise ConflictError(f"That account signs in as “{holder}”. Give that name as --from to move it.")
        if self._identity(user) not in (None, identity):
            raise ConflictError("That user is linked to another account. `zhupi user unlink` ends that.")
        self._connection.execute(update(users).where(self._ours, users.c.id == user.id).values(identity=identity))

    def unlink(self, user: Owner) -> str:
        """Ends their sessions too, and gives the identity that they had."""
        if (identity := self._identity(user)) is None:
            raise NotFoundError("That user is linked to no account.")
        self._connection.execute(update(users).where(self._ours, users.c.id == user.id).values(identity=None))
        end_sessions(self._connection, user)
        return identity

    def _identity(self, user: Owner) -> str | None:
        found: str | None = self._connection.scalar(select(users.c.identity).where(self._ours, users.c.id == user.id))
        return found

    def limit(self, limits: Limits) -> Limits:
        """Gives them as they are now."""
        if given := limits.model_dump(exclude_unset=True):
            self._connection.execute(update(organisations).filter_by(id=self._organisation).values(given))
        query = select(organisations.c.requests, organisations.c.tokens).filter_by(id=self._organisation)
        return Limits(**self._connection.execute(query).one()._asdict())

    def revoke(self, user: Owner, token: str | None = None) -> int:
        """One by its id, or all."""
        held = self._connection.scalars(select(tokens.c.digest).where(user.owns(tokens))).all()
        if not (gone := [each for each in held if token in (None, each[:_TOKEN_ID])]):
            raise NotFoundError("That user has no such token." if token else "That user has no tokens.")
        self._connection.execute(delete(tokens).where(tokens.c.digest.in_(gone)))
        return len(gone)

    def shared_with(self, review: str) -> list[str]:
        return list(self._connection.scalars(select(shares.c.colleague).filter_by(review=review).order_by("colleague")))

    def share(self, review: str, colleagues: list[str]) -> None:
        """With these and no others. The caller is known to own it."""
        found = {self.find(each).id for each in colleagues}
        self._connection.execute(delete(shares).filter_by(review=review))
        for each in found:
            self._connection.execute(insert(shares).values(review=review, colleague=each))

    def sharers(self, colleague: Owner, review: str | None = None, limit: int = 1) -> dict[str, Owner]:
        """The owner of each review that is shared with this colleague, the newest first."""
        query = select(reviews.c.id, reviews.c.owner).join(shares).where(shares.c.colleague == colleague.id)
        query = query.where(reviews.c.organisation == self._organisation, reviews.c.owner != colleague.id)
        query = query if review is None else query.where(reviews.c.id == review)
        rows = self._connection.execute(query.order_by(reviews.c.created.desc()).limit(limit))
        return {each.id: Owner(self._organisation, each.owner) for each in rows}
