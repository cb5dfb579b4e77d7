"""Reading a person's picker, with their draft, and working out its odds."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from typing import Self

from bot import workers
from bot.engine.transaction import Transaction
from bot.features.maneuvers.advising import Position, advise, suggest
from bot.features.maneuvers.picker_face import Frame, PickerFace, picker
from bot.features.plans import plan_words
from bot.features.plans.recaps import last_rounds
from bot.render.results import recap
from bot.store import people
from bot.workers.sharing import Jobs, shared
from rules.action.act import Who
from rules.core.errors import OverLimit
from rules.maneuvers.drafts import own_pick
from rules.maneuvers.picks import picker_for
from rules.state.arena import Arena, Mix
from rules.state.character import Character
from rules.state.pick import Pick
from rules.views.advice import Advice, choices, public_arena
from rules.views.picker import PickerView, picker_view
from rules.views.plan import plan_view

CROWD = 16
"""With more fighters than this, planning for them all may be long work."""
_ADVICE = Jobs[Advice](3000)
"""Enough for the open pickers of a thousand fights, at about 5 KB each."""


@dataclass(frozen=True)
class Picking:
    """All that was read. The slow part of drawing it comes after the transaction."""

    view: PickerView
    frame: Frame
    arena: Arena
    fighter: Character
    unsaid: str = ""
    """Narration from an earlier round that was never locked in."""

    def saying(self, notice: str) -> Self:
        return replace(self, frame=replace(self.frame, notice=notice))

    async def advice(self) -> Advice:
        if self.view.able and not self.view.locked:
            position = Position.of(self.arena)
            # A picker without its odds is better than none.
            with suppress(OverLimit, workers.WorkerDied):
                return await shared(_ADVICE, (position.key, self._question()), partial(self._work_out, position))
        return Advice({})

    def _question(self) -> Hashable:
        """Choosing a maneuver seldom changes it, since the advice covers them all."""
        picks = choices(self.arena, self.fighter, self.view.pick).values()
        asked = "".join(pick.model_dump_json(exclude={"say", "readers"}) for pick in picks)
        if self.view.pick.say and self.view.pick.inspiration in self.view.strong:
            asked += "narrated"
        return self.fighter.id, sha256(asked.encode()).digest()

    async def _work_out(self, position: Position) -> Advice:
        question = position, self.fighter, self.view.pick
        return await workers.run(self.frame.game_id, advise, *question, long=_is_crowded(self.arena))

    async def face(self) -> PickerFace:
        return picker(self.view, self.frame, await self.advice())


async def suggestion(game_id: int, arena: Arena, fighter: int) -> Mix:
    return await workers.run(game_id, suggest, Position.of(arena), fighter, long=_is_crowded(arena))


def _is_crowded(arena: Arena) -> bool:
    return len(arena.fighters) > CROWD


async def read_picker(
    transaction: Transaction,
    character: Who | None = None,
    *,
    change: bool = False,
    more: int = 0,
    page: int = 0,
    draft: Pick | None = None,
    after: str = "",
) -> Picking:
    act = transaction.act
    stored = transaction.stored
    fighter = picker_for(act, character)
    if draft is None and (change or own_pick(act, fighter) is None):
        draft = await read_draft(transaction, fighter.id)
    view = picker_view(act, fighter.id, draft, change=change)
    plan, last_round, story = plan_view(act, fighter), [], []
    unseen = plan.rounds_unseen if plan else 0
    # For the picker to fit a phone's screen, the recap gives way to a choice.
    if view.round > 1 and not more and (unseen if view.locked else view.chosen is None):
        events = await last_rounds(transaction, act.user, unseen)
        if unseen > 1:
            story = plan_words.story(events, fighter.name)
        else:
            last_round = recap(events, fighter.name)
    frame = Frame(
        stored.id, stored.place, transaction.link, more, page, after, tuple(last_round), plan=plan, story=tuple(story)
    )
    return Picking(view, frame, public_arena(act), fighter)


async def read_draft(transaction: Transaction, character: int) -> Pick | None:
    act = transaction.act
    assert act.user is not None
    latest = await people.draft(transaction.connection, transaction.stored.id, act.user, character)
    return latest[1] if latest and latest[0] == act.need_fight().round_id else None
