"""Bringing a database up to this version's tables. Alembic takes 10 MB, so it is loaded only to migrate."""

from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, inspect, text

if TYPE_CHECKING:
    from alembic.config import Config

SCRIPTS = Path(__file__).with_name("migrations")


def _config(connection: Connection | None = None) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    return config


def revisions() -> list[str]:
    """Newest first. Each script's name starts with its revision."""
    return sorted((script.stem.partition("_")[0] for script in SCRIPTS.glob("versions/*.py")), reverse=True)


def revision_of(connection: Connection) -> str | None:
    is_ours = inspect(connection).has_table("alembic_version")
    return connection.scalar(text("SELECT version_num FROM alembic_version")) if is_ours else None


def upgrade(connection: Connection) -> None:
    from alembic import command

    command.upgrade(_config(connection), "head")
