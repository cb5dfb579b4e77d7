"""Games' own styles, each parsed once, and the files of their adventures."""

from cachetools import LRUCache
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import sources
from rules.state.game import Game
from rules.styles.style import Style
from rules.styles.style_file import read_style

CAPACITY = 500
ADVENTURE_CHARACTERS = 10**7


class SourceCache:
    def __init__(self) -> None:
        # Keyed by the digest of their text, so an entry can never go stale.
        self._parsed: LRUCache[str, Style] = LRUCache(CAPACITY)
        self._adventures: LRUCache[str, str] = LRUCache(ADVENTURE_CHARACTERS, getsizeof=len)

    async def adventure(self, connection: AsyncConnection, game_id: int, game: Game) -> str:
        if game.playing is None:
            return ""
        if (digest := game.playing.digest) not in self._adventures:
            self._adventures.update(await sources.load(connection, game_id, [digest]))
        return self._adventures[digest]

    async def styles(self, connection: AsyncConnection, game_id: int, game: Game) -> dict[str, Style]:
        """The game's own styles, by digest."""
        styles = {digest: self._parsed[digest] for digest in game.styles.values() if digest in self._parsed}
        if missing := set(game.styles.values()) - styles.keys():
            for digest, text in (await sources.load(connection, game_id, missing)).items():
                styles[digest] = read_style(text.encode()).style
                self._parsed[digest] = styles[digest]
        return styles
