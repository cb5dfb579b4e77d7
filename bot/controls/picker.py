"""The picker's menus and buttons. A half-made pick is a private draft; only Lock in touches the game."""

import discord

from bot.controls.router import Tap, control
from bot.pickers import Picking, read_draft, read_picker
from bot.render import parts
from bot.render.picker import closing
from bot.render.text import bold
from bot.replies import Interaction, send_letters
from bot.seats import Seat
from bot.sitting import Sitting
from bot.store import people
from bot.tables import Outcome
from rules import fights, prompts
from rules.act import Act, Who
from rules.characters import Character
from rules.names import clean_text
from rules.record import SAY_LIMIT
from rules.referee import perform
from rules.spellbound import drafts, picks
from rules.spellbound.sheet import Pick


def may_attach(interaction: Interaction) -> bool:
    """Without the permission, the text carries the same facts."""
    return interaction.guild_id is None or interaction.app_permissions.attach_files


async def show_picker(interaction: Interaction, picking: Picking) -> None:
    view, files = await picking.draw(picture=may_attach(interaction))
    await interaction.edit_original_response(view=view, attachments=files)


async def open_picker(
    interaction: Interaction, seat: Seat, character: Who | None = None, round_id: int | None = None
) -> None:
    async def read(sitting: Sitting) -> Picking:
        if round_id is not None:
            picks.need_round(sitting.act, round_id)
        return await read_picker(sitting, character)

    await show_picker(interaction, await interaction.client.tables.study(seat, read))


async def after_lock(interaction: Interaction, seat: Seat, outcome: Outcome[tuple[int, int]]) -> None:
    """Move on to the caller's next fighter, or show the receipt, or say that the round is revealed."""
    fighter, round_id = outcome.value

    async def read(sitting: Sitting) -> Picking | str:
        act, fight = sitting.act, sitting.act.game.fight
        if fight is None or fight.round_id != round_id or fighter not in act.game.secrets.picks:
            return sitting.link
        more = any(act.game.keeper(c) == act.user for c in fights.awaited(act.game))
        return await read_picker(sitting, None if more else fighter, after=act.find(fighter).name if more else "")

    shown = await interaction.client.tables.study(seat, read)
    if isinstance(shown, Picking):
        await show_picker(interaction, shown)
    else:
        text = f"🔒 Locked in. That was the last pick, so the round is {bold('revealed')}."
        await interaction.edit_original_response(view=closing(text, shown), attachments=[])
    await send_letters(interaction, outcome.private)


@control("choose")
async def choose(tap: Tap, round_id: int) -> None:
    await tap.open()
    await open_picker(tap.interaction, tap.seat, round_id=round_id)


def _unchanged(act: Act, fighter: Character, pick: Pick) -> None:
    pass


async def _revise(
    tap: Tap,
    round_id: int,
    character: int,
    revision: drafts.Revision = _unchanged,
    *,
    more: int = 0,
    page: int = 0,
    afresh: bool = False,
) -> None:
    """With `afresh`, the draft starts again from the locked pick."""

    async def script(sitting: Sitting) -> Picking:
        picks.need_round(sitting.act, round_id)
        earlier = None if afresh else await read_draft(sitting, character)
        draft, user = drafts.revised(sitting.act, character, earlier, revision), tap.interaction.user.id
        await people.save_draft(sitting.connection, tap.seat.game_id, user, character, round_id, draft)
        return await read_picker(sitting, character, change=True, more=bool(more), page=page, draft=draft)

    await tap.stay()
    await show_picker(tap.interaction, await tap.tables.study(tap.seat, script, lock=True))


def _offered(interaction: Interaction) -> list[str]:
    """Every value of the menu that was used."""
    message, used = interaction.message, interaction.custom_id
    items = discord.ui.LayoutView.from_message(message).walk_children() if message else ()
    menus = (item for item in items if isinstance(item, discord.ui.Select) and item.custom_id == used)
    return [option.value for menu in menus for option in menu.options]


@control("pick.set")
async def set_choice(tap: Tap, round_id: int, character: int, more: int, page: int, field: str) -> None:
    if field == "character":
        await tap.stay()
        await open_picker(tap.interaction, tap.seat, int(tap.values[0]), round_id)
    else:
        revision = drafts.choosing(field, tap.values, _offered(tap.interaction) if field == "targets" else [])
        await _revise(tap, round_id, character, revision, more=more, page=page)


@control("pick.page")
async def turn_page(tap: Tap, round_id: int, character: int, more: int, page: int, *_: str) -> None:
    await _revise(tap, round_id, character, more=more, page=page)


@control("pick.receipt")
async def turn_receipt(tap: Tap, round_id: int, character: int, _more: int, page: int, *_: str) -> None:
    async def read(sitting: Sitting) -> Picking:
        picks.need_round(sitting.act, round_id)
        return await read_picker(sitting, character, page=page)

    await tap.stay()
    await show_picker(tap.interaction, await tap.tables.study(tap.seat, read))


@control("pick.change")
async def change_pick(tap: Tap, round_id: int, character: int) -> None:
    await _revise(tap, round_id, character, afresh=True)


@control("pick.say")
async def ask_narration(tap: Tap, round_id: int, character: int) -> None:
    async def said(sitting: Sitting) -> str:
        picks.need_round(sitting.act, round_id)
        return drafts.revised(sitting.act, character, await read_draft(sitting, character), _unchanged).say

    default = await tap.tables.study(tap.seat, said)
    style = discord.TextStyle.paragraph
    field = parts.text_field("say", style=style, max_length=SAY_LIMIT, required=False, default=default or None)
    modal = parts.form("Narrate", {"Shown at the reveal": field}, "pick.said", tap.seat.game_id, round_id, character)
    await tap.interaction.response.send_modal(modal)


@control("pick.said")
async def narrate(tap: Tap, round_id: int, character: int) -> None:
    def say(act: Act, fighter: Character, pick: Pick) -> None:
        pick.say = clean_text(tap.fields.get("say"), SAY_LIMIT, "Narration")

    await _revise(tap, round_id, character, say)


@control("pick.lock")
async def lock_in(tap: Tap, round_id: int, character: int) -> None:
    async def script(sitting: Sitting) -> tuple[int, int]:
        picks.need_round(sitting.act, round_id)
        draft = await read_draft(sitting, character)
        return perform(sitting.act, lambda act: drafts.lock_draft(act, character, draft))

    await tap.stay()
    await after_lock(tap.interaction, tap.seat, await tap.tables.transact(tap.seat, script))


@control("pick.answer")
async def answer_in_picker(tap: Tap, round_id: int, character: int, prompt_id: int, choice: str) -> None:
    def answer(act: Act) -> bool:
        prompts.answer(act, prompt_id, choice)
        fight, fighter = act.game.fight, act.find(character)
        return fight is not None and fight.round_id == round_id and fighter.fighting and fighter.standing

    await tap.stay()
    outcome = await tap.run(answer)
    if outcome.value and not outcome.advanced:
        await open_picker(tap.interaction, tap.seat, character)
    else:
        link = await tap.tables.study(tap.seat, Sitting.card_link)
        await tap.show(view=closing("That is settled.", link), attachments=[])
    await send_letters(tap.interaction, outcome.private)
