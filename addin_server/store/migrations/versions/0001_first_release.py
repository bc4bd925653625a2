"""The schema of the first release."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "organisations",
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("name", sa.String(200), nullable=False),
        sa.Column("requests", sa.Integer(), nullable=True),
        sa.Column("tokens", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_organisations"),
        sa.UniqueConstraint("name", name="uq_organisations_name"),
    )
    op.create_table(
        "audit",
        sa.Column("organisation", sa.String(32), nullable=False),
        sa.Column("number", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("time", sa.String(32), nullable=False),
        sa.Column("actor", sa.String(200), nullable=False),
        sa.Column("action", sa.String(64), nullable=False),
        sa.Column("subject", sa.String(200), nullable=False),
        sa.Column("outcome", sa.String(16), nullable=False),
        sa.Column("detail", sa.Text(), nullable=False),
        sa.Column("seal", sa.String(64), nullable=False),
        sa.ForeignKeyConstraint(["organisation"], ["organisations.id"], name="fk_audit_organisation"),
        sa.PrimaryKeyConstraint("organisation", "number", name="pk_audit"),
    )
    op.create_table(
        "counts",
        sa.Column("organisation", sa.String(32), nullable=False),
        sa.Column("day", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("release", sa.String(64), nullable=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("name", sa.String(32), nullable=False),
        sa.Column("label", sa.String(200), nullable=False),
        sa.Column("amount", sa.Float(), nullable=False),
        sa.ForeignKeyConstraint(["organisation"], ["organisations.id"], name="fk_counts_organisation"),
        sa.PrimaryKeyConstraint("organisation", "day", "release", "kind", "name", "label", name="pk_counts"),
    )
    op.create_table(
        "users",
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("organisation", sa.String(32), nullable=False),
        sa.Column("name", sa.String(200), nullable=False),
        sa.Column("role", sa.String(16), server_default="reviewer", nullable=False),
        sa.Column("identity", sa.String(64), nullable=True),
        sa.Column("is_active", sa.Boolean(), server_default=sa.true(), nullable=False),
        sa.Column("requests", sa.Integer(), nullable=True),
        sa.Column("tokens", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(["organisation"], ["organisations.id"], name="fk_users_organisation"),
        sa.PrimaryKeyConstraint("id", name="pk_users"),
    )
    op.create_index("ix_users_identity", "users", ["identity"], unique=True)
    op.create_index("ix_users_organisation_name", "users", ["organisation", "name"], unique=True)
    op.create_table(
        "blobs",
        sa.Column("subject", sa.String(32), nullable=False),
        sa.Column("name", sa.String(100).with_variant(sa.String(100, collation="C"), "postgresql"), nullable=False),
        sa.Column("organisation", sa.String(32), nullable=False),
        sa.Column("owner", sa.String(32), nullable=False),
        sa.Column("key", sa.String(16), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["organisation"], ["organisations.id"], name="fk_blobs_organisation"),
        sa.ForeignKeyConstraint(["owner"], ["users.id"], name="fk_blobs_owner"),
        sa.PrimaryKeyConstraint("subject", "name", name="pk_blobs"),
    )
    op.create_index("ix_blobs_key", "blobs", ["key"])
    op.create_index("ix_blobs_name_organisation", "blobs", ["name", "organisation"])
    op.create_table(
        "calls",
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("organisation", sa.String(32), nullable=False),
        sa.Column("owner", sa.String(32), nullable=False),
        sa.Column("subject", sa.String(32), nullable=False),
        sa.Column("started", sa.Float(), nullable=False),
        sa.Column("step", sa.String(200), nullable=False),
        sa.Column("prompt", sa.String(200), nullable=False),
        sa.Column("model", sa.String(200), nullable=False),
        sa.Column("host", sa.String(300), nullable=False),
        sa.Column("outcome", sa.String(16), nullable=False),
        sa.Column("prompt_tokens", sa.Integer(), nullable=False),
        sa.Column("completion_tokens", sa.Integer(), nullable=False),
        sa.Column("seconds", sa.Float(), nullable=False),
        sa.Column("digest", sa.String(64), nullable=False),
        sa.Column("trace", sa.String(32), nullable=True),
        sa.Column("cost", sa.Float(), nullable=True),
        sa.ForeignKeyConstraint(["organisation"], ["organisations.id"], name="fk_calls_organisation"),
        sa.ForeignKeyConstraint(["owner"], ["users.id"], name="fk_calls_owner"),
        sa.PrimaryKeyConstraint("id", name="pk_calls"),
    )
    op.create_index("ix_calls_organisation_started", "calls", ["organisation", "started"])
    op.create_index("ix_calls_subject", "calls", ["subject"])
    op.create_table(
        "playbooks",
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("organisation", sa.String(32), nullable=False),
        sa.Column("owner", sa.String(32), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("changed", sa.Float(), nullable=False),
        sa.Column("is_default", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["organisation"], ["organisations.id"], name="fk_playbooks_organisation"),
        sa.ForeignKeyConstraint(["owner"], ["users.id"], name="fk_playbooks_owner"),
        sa.PrimaryKeyConstraint("id", name="pk_playbooks"),
    )
    op.create_index("ix_playbooks_organisation", "playbooks", ["organisation"])
    op.create_table(
        "releases",
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("organisation", sa.String(32), nullable=False),
        sa.Column("owner", sa.String(32), nullable=False),
        sa.Column("name", sa.String(64), nullable=False),
        sa.Column("created", sa.Float(), nullable=False),
        sa.Column("promoted", sa.Float(), nullable=True),
        sa.Column("tried", sa.Float(), nullable=True),
        sa.Column("share", sa.Integer(), nullable=True),
        sa.Column("testers", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["organisation"], ["organisations.id"], name="fk_releases_organisation"),
        sa.ForeignKeyConstraint(["owner"], ["users.id"], name="fk_releases_owner"),
        sa.PrimaryKeyConstraint("id", name="pk_releases"),
    )
    op.create_index("ix_releases_organisation_name", "releases", ["organisation", "name"], unique=True)
    op.create_table(
        "reviews",
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("organisation", sa.String(32), nullable=False),
        sa.Column("owner", sa.String(32), nullable=False),
        sa.Column("document", sa.String(64), nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("created", sa.Float(), nullable=False),
        sa.Column("attempt", sa.Integer(), nullable=False),
        sa.Column("held_until", sa.Float(), nullable=True),
        sa.Column("batch", sa.String(32), nullable=True),
        sa.Column("not_before", sa.Float(), nullable=True),
        sa.ForeignKeyConstraint(["organisation"], ["organisations.id"], name="fk_reviews_organisation"),
        sa.ForeignKeyConstraint(["owner"], ["users.id"], name="fk_reviews_owner"),
        sa.PrimaryKeyConstraint("id", name="pk_reviews"),
    )
    op.create_index("ix_reviews_batch", "reviews", ["batch"], sqlite_where=sa.text("batch IS NOT NULL"))
    op.create_index("ix_reviews_owner_created", "reviews", ["owner", "created"])
    op.create_index("ix_reviews_owner_document_created", "reviews", ["owner", "document", "created"])
    op.create_index("ix_reviews_status_owner", "reviews", ["status", "owner"])
    op.create_table(
        "tokens",
        sa.Column("digest", sa.String(64), nullable=False),
        sa.Column("organisation", sa.String(32), nullable=False),
        sa.Column("owner", sa.String(32), nullable=False),
        sa.Column("created", sa.Float(), nullable=False),
        sa.Column("expires", sa.Float(), nullable=True),
        sa.ForeignKeyConstraint(["organisation"], ["organisations.id"], name="fk_tokens_organisation"),
        sa.ForeignKeyConstraint(["owner"], ["users.id"], name="fk_tokens_owner"),
        sa.PrimaryKeyConstraint("digest", name="pk_tokens"),
    )
    op.create_table(
        "traces",
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("organisation", sa.String(32), nullable=False),
        sa.Column("owner", sa.String(32), nullable=False),
        sa.Column("subject", sa.String(32), nullable=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("release", sa.String(64), nullable=False),
        sa.Column("started", sa.Float(), nullable=False),
        sa.Column("outcome", sa.String(16), nullable=False),
        sa.Column("verdict", sa.String(16), nullable=True),
        sa.Column("first_seconds", sa.Float(), nullable=True),
        sa.Column("seconds", sa.Float(), nullable=True),
        sa.Column("steps", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["organisation"], ["organisations.id"], name="fk_traces_organisation"),
        sa.ForeignKeyConstraint(["owner"], ["users.id"], name="fk_traces_owner"),
        sa.PrimaryKeyConstraint("id", name="pk_traces"),
    )
    op.create_index("ix_traces_organisation_started", "traces", ["organisation", "started"])
    op.create_index("ix_traces_subject_started", "traces", ["subject", "started"])
    op.create_table(
        "events",
        sa.Column("review", sa.String(32), nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("organisation", sa.String(32), nullable=False),
        sa.Column("owner", sa.String(32), nullable=False),
        sa.Column("type", sa.String(16), nullable=False),
        sa.Column("finding", sa.String(32), nullable=True),
        sa.Column("fraction", sa.Float(), nullable=True),
        sa.Column("seconds_left", sa.Float(), nullable=True),
        sa.ForeignKeyConstraint(["organisation"], ["organisations.id"], name="fk_events_organisation"),
        sa.ForeignKeyConstraint(["owner"], ["users.id"], name="fk_events_owner"),
        sa.ForeignKeyConstraint(["review"], ["reviews.id"], name="fk_events_review", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("review", "number", name="pk_events"),
    )
    op.create_table(
        "findings",
        sa.Column("review", sa.String(32), nullable=False),
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("organisation", sa.String(32), nullable=False),
        sa.Column("owner", sa.String(32), nullable=False),
        sa.Column("severity", sa.String(16), nullable=False),
        sa.Column("action", sa.String(16), nullable=False),
        sa.Column("decided", sa.Float(), nullable=True),
        sa.ForeignKeyConstraint(["organisation"], ["organisations.id"], name="fk_findings_organisation"),
        sa.ForeignKeyConstraint(["owner"], ["users.id"], name="fk_findings_owner"),
        sa.ForeignKeyConstraint(["review"], ["reviews.id"], name="fk_findings_review", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("review", "id", name="pk_findings"),
    )
    op.create_table(
        "shares",
        sa.Column("review", sa.String(32), nullable=False),
        sa.Column("colleague", sa.String(32), nullable=False),
        sa.ForeignKeyConstraint(["colleague"], ["users.id"], name="fk_shares_colleague"),
        sa.ForeignKeyConstraint(["review"], ["reviews.id"], name="fk_shares_review", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("review", "colleague", name="pk_shares"),
    )
    op.create_index("ix_shares_colleague", "shares", ["colleague"])
