"""What only a worker or a migration needs stays out of the bot."""

import subprocess
import sys

import pytest
from alembic.script import ScriptDirectory

from bot.store import migrate

LOADS_IT_ALL = """
import importlib, pkgutil, sys
import bot.cli.run, cogs
from bot.loading import load_features
load_features()
for cog in pkgutil.walk_packages(cogs.__path__, "cogs."):
    importlib.import_module(cog.name)
print(*sys.modules)
"""


@pytest.mark.slow
def test_the_bot_loads_neither_numpy_nor_alembic():
    loaded = subprocess.run([sys.executable, "-c", LOADS_IT_ALL], capture_output=True, text=True, check=True)
    assert {"discord", "numpy", "alembic"} & {*loaded.stdout.split()} == {"discord"}


def test_the_scripts_names_give_the_revisions_that_alembic_finds():
    assert migrate.revisions() == [script.revision for script in ScriptDirectory(migrate.SCRIPTS).walk_revisions()]
