"""The schema. No column but `blobs.data` holds anything from a contract. A change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    text,
    true,
)

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)
_ID = String(32)


def _owned() -> list[Column[str]]:
    return [
        Column("organisation", _ID, ForeignKey("organisations.id"), nullable=False),
        Column("owner", _ID, ForeignKey("users.id"), nullable=False),
    ]


def _limits() -> list[Column[int]]:
    """Requests a minute, and a model's tokens a month. Null leaves it to the settings."""
    return [Column("requests", Integer), Column("tokens", BigInteger)]


organisations = Table(
    "organisations",
    metadata,
    Column("id", _ID, primary_key=True),
    Column("name", String(200), nullable=False, unique=True),
    *_limits(),
)

users = Table(
    "users",
    metadata,
    Column("id", _ID, primary_key=True),
    Column("organisation", _ID, ForeignKey("organisations.id"), nullable=False),
    Column("name", String(200), nullable=False),
    Column("role", String(16), nullable=False, server_default="reviewer"),
    Column("identity", String(64), index=True, unique=True),  # a digest of a provider's issuer and subject
    Column("is_active", Boolean, nullable=False, server_default=true()),
    *_limits(),
    Index(None, "organisation", "name", unique=True),
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", String(64), primary_key=True),
    *_owned(),
    Column("created", Float, nullable=False),
    Column("expires", Float),
)

blobs = Table(
    "blobs",
    metadata,
    Column("subject", _ID, primary_key=True),
    # Names are looked up by range, which a language's own order would break.
    Column("name", String(100).with_variant(String(100, collation="C"), "postgresql"), primary_key=True),
    *_owned(),
    Column("key", String(16), nullable=False, index=True),
    Column("data", LargeBinary, nullable=False),
    Index(None, "name", "organisation"),  # the other way round, SQLite would take it for a search by subject too
)

reviews = Table(
    "reviews",
    metadata,
    Column("id", _ID, primary_key=True),
    *_owned(),
    Column("document", String(64), nullable=False),  # a keyed digest, the same for each review of one document
    Column("status", String(16), nullable=False),
    Column("created", Float, nullable=False),
    Column("attempt", Integer, nullable=False),
    Column("held_until", Float),  # by the worker of this attempt
    Column("batch", _ID),
    Column("not_before", Float),
    Index(None, "owner", "created"),
    Index(None, "owner", "document", "created"),
    Index(None, "status", "owner"),
    Index(None, "batch", sqlite_where=text("batch IS NOT NULL")),  # or SQLite takes those outside batches to be few
)

findings = Table(
    "findings",
    metadata,
    Column("review", _ID, ForeignKey("reviews.id", ondelete="CASCADE"), primary_key=True),
    Column("id", _ID, primary_key=True),  # a keyed digest of the finding's own
    *_owned(),
    Column("severity", String(16), nullable=False),
    Column("action", String(16), nullable=False),
    Column("decided", Float),
)

events = Table(
    "events",
    metadata,
    Column("review", _ID, ForeignKey("reviews.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    *_owned(),
    Column("type", String(16), nullable=False),
    Column("finding", _ID),
    Column("fraction", Float),
    Column("seconds_left", Float),
)

playbooks = Table(
    "playbooks",
    metadata,
    Column("id", _ID, primary_key=True),
    *_owned(),  # by whoever made it, and open to all of the organisation
    Column("version", Integer, nullable=False),
    Column("changed", Float, nullable=False),
    Column("is_default", Boolean, nullable=False),
    Index(None, "organisation"),
)

calls = Table(
    "calls",
    metadata,
    Column("id", _ID, primary_key=True),
    *_owned(),
    Column("subject", _ID, nullable=False, index=True),  # a review, which this row outlives
    Column("started", Float, nullable=False),
    Column("step", String(200), nullable=False),
    Column("prompt", String(200), nullable=False),
    Column("model", String(200), nullable=False),
    Column("host", String(300), nullable=False),
    Column("outcome", String(16), nullable=False),
    Column("prompt_tokens", Integer, nullable=False),
    Column("completion_tokens", Integer, nullable=False),
    Column("seconds", Float, nullable=False),
    Column("digest", String(64), nullable=False),
    Column("trace", _ID),
    Column("cost", Float),
    Index(None, "organisation", "started"),
)

traces = Table(
    "traces",
    metadata,
    Column("id", _ID, primary_key=True),
    *_owned(),
    Column("subject", _ID, nullable=False),  # a review or a conversation, which this row outlives
    Column("kind", String(16), nullable=False),
    Column("release", String(64), nullable=False),
    Column("started", Float, nullable=False),
    Column("outcome", String(16), nullable=False),
    Column("verdict", String(16)),
    Column("first_seconds", Float),
    Column("seconds", Float),
    Column("steps", Text, nullable=False),
    Index(None, "subject", "started"),
    Index(None, "organisation", "started"),
)

counts = Table(
    "counts",
    metadata,
    Column("organisation", _ID, ForeignKey("organisations.id"), primary_key=True),
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("release", String(64), primary_key=True),
    Column("kind", String(16), primary_key=True),
    Column("name", String(32), primary_key=True),
    Column("label", String(200), primary_key=True),
    Column("amount", Float, nullable=False),
)

releases = Table(
    "releases",
    metadata,
    Column("id", _ID, primary_key=True),
    *_owned(),
    Column("name", String(64), nullable=False),
    Column("created", Float, nullable=False),
    Column("promoted", Float),  # the latest is in force, and a rollback clears it
    Column("tried", Float),  # when its last trial began
    Column("share", Integer),  # per cent of users, while it is on trial
    Column("testers", Text, nullable=False),  # the ids of users who have it whatever the share
    Index(None, "organisation", "name", unique=True),
)

shares = Table(
    "shares",
    metadata,
    Column("review", _ID, ForeignKey("reviews.id", ondelete="CASCADE"), primary_key=True),
    Column("colleague", _ID, ForeignKey("users.id"), primary_key=True, index=True),
)

audit = Table(
    "audit",
    metadata,
    Column("organisation", _ID, ForeignKey("organisations.id"), primary_key=True),
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("time", String(32), nullable=False),
    Column("actor", String(200), nullable=False),
    Column("action", String(64), nullable=False),
    Column("subject", String(200), nullable=False),  # which this row outlives
    Column("outcome", String(16), nullable=False),
    Column("detail", Text, nullable=False),
    Column("seal", String(64), nullable=False),
)
