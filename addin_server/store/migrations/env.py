"""Alembic's entry. `Database.migrate` passes it a connection that holds the write lock."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
