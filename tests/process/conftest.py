import pytest

from tests.process.child import Child
from tests.process.simulated import SimulatedDiscord


@pytest.fixture
def shard_count():
    return 1


@pytest.fixture
async def discord(shard_count):
    async with SimulatedDiscord(shard_count) as simulated:
        yield simulated


@pytest.fixture
async def launch(discord, tmp_path):
    """Starts `doombound run`, or another command, in the test's folder. Whatever still runs at the end is killed."""
    children = []

    async def start(*command, port=None, **settings):
        children.append(await Child.start(port or discord.port, tmp_path, *command, **settings))
        return children[-1]

    yield start
    for child in children:
        await child.kill()
        print(child.output)
