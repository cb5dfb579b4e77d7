"""Reading a person's picker, with their draft, ready to send."""

from dataclasses import dataclass

import discord

from bot.render.picker import Frame, picker
from bot.sitting import Sitting
from bot.store import people
from rules.act import Who
from rules.spellbound.picks import picker_for
from rules.spellbound.sheet import Pick
from rules.views.picker import PickerView, picker_view


@dataclass(frozen=True)
class Picking:
    view: PickerView
    frame: Frame

    async def draw(self) -> tuple[discord.ui.LayoutView, list[discord.File]]:
        return picker(self.view, self.frame), []


async def read_picker(
    sitting: Sitting,
    character: Who | None = None,
    *,
    change: bool = False,
    more: bool = False,
    page: int = 0,
    draft: Pick | None = None,
    after: str = "",
) -> Picking:
    act, stored = sitting.act, sitting.stored
    fighter = picker_for(act, character).id
    assert act.user is not None
    draft = draft or await people.draft(sitting.connection, stored.id, act.user, fighter, act.need_fight().round_id)
    return Picking(
        picker_view(act, fighter, draft, change=change), Frame(stored.id, stored.place, sitting.link, more, page, after)
    )
