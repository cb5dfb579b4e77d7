"""Building a hero by taps."""

from bot.controls.replies import acknowledge
from bot.controls.router import Tap, control
from bot.engine.transaction import Transaction
from bot.features.sheets.builder_face import question_message
from bot.features.sheets.pastes import kept
from bot.features.sheets.sheet_face import sheet_messages
from bot.render import parts
from bot.render.text import plain
from bot.store import pastes
from rules.core.errors import BadInput, Impossible
from rules.core.names import NAME_LIMIT, clean_name
from rules.referee.consequences import perform
from rules.sheets import builder
from rules.table import roster
from rules.table.requests import NewHero
from rules.views.sheet import SheetView, sheet_view

BUILD = "*build*"
"""Its value in the Join form's menu, beside the templates' names."""
OPTION = parts.choice("Build my own", BUILD, "A few taps: scores, weapon and style")
_CLOSED = "That builder is closed. /sheet shows your hero, and Join starts another."


async def begin(tap: Tap, name: str, stats: str) -> None:
    if stats.strip():
        raise BadInput("Choose Build my own or give stats, not both.")
    await _name(tap, tap.interaction.id, name)
    await _ask(tap, tap.interaction.id, builder.START)


async def _name(tap: Tap, key: int, typed: str) -> None:
    """Only the name is stored, since it may not fit in a button."""

    async def keep(transaction: Transaction) -> None:
        request = NewHero(name=clean_name(typed))
        roster.need_room(transaction.act, request.name)
        await pastes.keep(transaction.connection, transaction.stored.id, tap.interaction.user.id, key, request)

    await tap.runner.write_draft(tap.caller, keep)


@control("build")
async def answer(tap: Tap, key: int, code: str) -> None:
    await tap.stay()
    await _ask(tap, key, code)


async def _ask(tap: Tap, key: int, code: str) -> None:
    request = await kept(tap, key)
    if not isinstance(request, NewHero):
        raise Impossible(_CLOSED)
    built = await tap.look(lambda act: builder.build(act, code))
    if isinstance(built, builder.Building):
        await tap.show(view=question_message(tap.caller.game_id, key, request.name, built))
        return
    hero = request.model_copy(update={"stats": built.stats, "style": built.style})

    async def save(transaction: Transaction) -> SheetView:
        if not await pastes.drop(transaction.connection, key):
            raise Impossible(_CLOSED)
        return sheet_view(transaction.act, perform(transaction.act, hero.carry_out).characters[0])

    try:
        outcome = await tap.runner.transact(tap.caller, save)
    except BadInput as refusal:  # Somebody took the name meanwhile.
        rename = parts.button("Rename", "build.name", tap.caller.game_id, key, code, look="primary")
        await tap.show(view=parts.panel(plain(str(refusal)), rename))
        return
    (sheet, _), *_ = await sheet_messages(tap.runner.database, tap.caller.game_id, outcome.value)
    await tap.show(view=sheet)
    await acknowledge(tap.interaction, outcome)


@control("build.name")
async def ask_name(tap: Tap, key: int, code: str) -> None:
    if await kept(tap, key) is None:
        raise Impossible(_CLOSED)
    fields = {"Your character's name": parts.text_field("name", max_length=NAME_LIMIT)}
    await tap.interaction.response.send_modal(
        parts.form("Rename", fields, "build.named", tap.caller.game_id, key, code)
    )


@control("build.named")
async def named(tap: Tap, key: int, code: str) -> None:
    await tap.stay()
    if await kept(tap, key) is None:
        raise Impossible(_CLOSED)
    await _name(tap, key, tap.form.text("name"))
    await _ask(tap, key, code)
