"""The styles that a person can look at from where they are: the shipped ones, their table's and their library's."""

from contextlib import suppress
from typing import NamedTuple

from bot import workers
from bot.controls.replies import Interaction
from bot.engine.caller import callers_here
from bot.engine.transaction import Transaction
from bot.features.library.lookups import body_of, saved
from bot.store import sources
from rules.core.errors import Refusal
from rules.core.names import find, fold
from rules.state.game import RulesName
from rules.styles.shipped import shipped
from rules.styles.style import Style
from rules.styles.style_file import read_style


class KnownStyle(NamedTuple):
    style: Style
    rules: RulesName
    game_id: int | None = None
    """None for a style that is not a table's own."""
    digest: str = ""
    saved_text: str = ""
    """The file of one from their library."""
    editable_in: int | None = None
    """The id of this channel's game, if they are its GM."""

    @property
    def is_shipped(self) -> bool:
        return self.game_id is None and not self.saved_text


async def styles_here(interaction: Interaction) -> dict[str, KnownStyle]:
    """By folded name. A DM belongs to no one game, so there no table's style replaces a shipped one."""

    async def read(transaction: Transaction) -> tuple[RulesName, dict[str, KnownStyle], int | None]:
        game = transaction.act.game
        own = {
            key: KnownStyle(transaction.act.own_styles[digest], game.rules, transaction.stored.id, digest)
            for key, digest in game.styles.items()
        }
        return game.rules, own, transaction.stored.id if interaction.guild_id and transaction.act.is_gm else None

    bot = interaction.client
    own = dict[str, KnownStyle]()
    rules: RulesName = "stormbringer"
    editable_in = None
    for caller in await callers_here(bot.database, interaction):
        with suppress(Refusal):
            rules, styles, editable_in = await bot.runner.read(caller, read)
            own |= styles
    ours = {key: KnownStyle(loaded.style, rules) for key, loaded in shipped().items()}
    here = ours | own if interaction.guild_id else ours | own | ours
    return {key: known._replace(editable_in=editable_in) for key, known in here.items()}


async def find_style(interaction: Interaction, typed: str) -> KnownStyle:
    """One that can be used here, or else one from their library."""
    here = await styles_here(interaction)
    own = {label.name: label for label in await saved(interaction, "style") if fold(label.name) not in here}
    name = find(typed, [*(known.style.name for known in here.values()), *own], str, "style")
    if name not in own:
        return here[fold(name)]
    loaded = await workers.run(interaction.user.id, read_style, (await body_of(interaction, own[name])).encode())
    return KnownStyle(loaded.style, next(iter(here.values())).rules, saved_text=loaded.text)


async def text_of(interaction: Interaction, known: KnownStyle) -> str:
    """The file, as its author wrote it."""
    if known.saved_text:
        return known.saved_text
    if known.game_id is None:
        return next(loaded.text for loaded in shipped().values() if loaded.style is known.style)
    return (await interaction.client.database.ask(sources.load, known.game_id, [known.digest]))[known.digest]
