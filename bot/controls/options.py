"""Their options: what any fighter can do this round, from public facts only."""

from bot.controls.router import Tap, control
from bot.render.options import their_options
from rules.act import Act
from rules.spellbound.picks import need_round
from rules.views.picker import OptionsView, options_view
from rules.views.table import Seen


async def _show(tap: Tap, round_id: int, character: int | None, page: int) -> None:
    def view(act: Act) -> tuple[OptionsView, list[Seen]]:
        need_round(act, round_id)
        return options_view(act, character)

    options, fighters = await tap.look(view)
    await tap.show(view=their_options(tap.seat.game_id, round_id, options, fighters, page))


@control("options")
async def open_options(tap: Tap, round_id: int) -> None:
    await tap.open()
    await _show(tap, round_id, None, 0)


@control("options.of")
async def switch_fighter(tap: Tap, round_id: int, page: int, character: int | None = None) -> None:
    await tap.stay()
    await _show(tap, round_id, character or int(tap.values[0]), page)
