"""How a feature adds to what an action sends, from its `telling.py`."""

from bot.engine.transaction import Transaction
from bot.letters import Letter
from bot.store.prompt_posts import PromptPost

Addressed = list[tuple[int, Letter]]


class Teller:
    async def before_saving(self, transaction: Transaction) -> None:
        """It may still change the game and the action's events, and use the store."""

    async def own_posts(self, transaction: Transaction, posted: list[PromptPost]) -> Addressed:
        """Letters for the messages that it keeps up to date. It takes those out of `posted`."""
        return []

    async def after(self, transaction: Transaction) -> Addressed:
        """Letters that follow the action's own."""
        return []

    def in_order(self, transaction: Transaction, letters: Addressed) -> Addressed:
        """All the action's letters, as they should go out."""
        return letters


TELLERS: list[Teller] = []


async def own_posts(transaction: Transaction, posted: list[PromptPost]) -> Addressed:
    return [letter for teller in TELLERS for letter in await teller.own_posts(transaction, posted)]
