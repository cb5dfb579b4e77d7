"""What an adventure changes in an action's telling."""

from bot.engine.telling.tellers import TELLERS, Addressed, Teller
from bot.engine.transaction import Transaction
from bot.store import story
from rules.action.story import AdventureEnded
from rules.adventures.scenes import Concluded
from rules.state.audience import Reader
from rules.story import endings


class _Adventures(Teller):
    async def before_saving(self, transaction: Transaction) -> None:
        """An ending can come in the course of any action, and its reckoning needs the whole adventure's log."""
        act = transaction.act
        events = act.result.events
        if not any(isinstance(event, Concluded) for event in events):
            return
        since = await story.this_adventure(transaction.connection, transaction.stored.id, Reader(), endings.RECKONED)
        for at, event in enumerate(events):
            if isinstance(event, AdventureEnded):
                events[at] = endings.reckon(act.game, [*since, *events], event.points)

    def in_order(self, transaction: Transaction, letters: Addressed) -> Addressed:
        """What the bot calls for follows from the story that it tells in the same action. The card still ends it."""
        if not transaction.act.game.runs_itself:
            return letters
        asks = [each for each in letters if each[1].kind == "post" and each[1].post_key and not each[1].prompt]
        rest = [each for each in letters if each not in asks]
        card = next((at for at, (_, letter) in enumerate(rest) if letter.kind == "card"), len(rest))
        return [*rest[:card], *asks, *rest[card:]]


TELLERS.append(_Adventures())
