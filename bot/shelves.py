"""The styles that a person can look at from where they are: the shipped ones, and their table's own."""

from contextlib import suppress
from typing import NamedTuple

from bot.replies import Interaction
from bot.seats import seats_here
from bot.sitting import Sitting
from bot.store import games
from rules.errors import Refusal
from rules.game import RuleSet
from rules.names import find
from rules.spellbound.library import shipped
from rules.spellbound.style import Style


class Shelved(NamedTuple):
    style: Style
    rules: RuleSet
    game_id: int | None = None
    """None for a shipped style."""
    digest: str = ""


async def styles_here(interaction: Interaction) -> dict[str, Shelved]:
    """By folded name. A DM belongs to no one game, so there no table's style replaces a shipped one."""

    async def read(sitting: Sitting) -> tuple[RuleSet, dict[str, Shelved]]:
        game, shelf = sitting.act.game, sitting.act.shelf
        own = {
            key: Shelved(shelf[digest], game.rules, sitting.stored.id, digest) for key, digest in game.styles.items()
        }
        return game.rules, own

    bot, own = interaction.client, dict[str, Shelved]()
    rules: RuleSet = "stormbringer"
    for seat in await seats_here(bot.database, interaction):
        with suppress(Refusal):
            rules, styles = await bot.tables.study(seat, read)
            own |= styles
    ours = {key: Shelved(loaded.style, rules) for key, loaded in shipped().items()}
    return ours | own if interaction.guild_id else ours | own | ours


def find_shelved(typed: str, styles: dict[str, Shelved]) -> Shelved:
    return find(typed, styles.values(), lambda shelved: shelved.style.name, "style")


async def text_of(interaction: Interaction, shelved: Shelved) -> str:
    """The file, as its author wrote it."""
    if shelved.game_id is None:
        return next(loaded.text for loaded in shipped().values() if loaded.style is shelved.style)
    async with interaction.client.database.read() as connection:
        return (await games.style_texts(connection, shelved.game_id, [shelved.digest]))[shelved.digest]
