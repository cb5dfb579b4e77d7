"""The table of a game's styles holds its adventure too."""

from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.rename_table("styles", "sources")
