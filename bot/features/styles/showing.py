"""/style show and /style check: a style's sheet, and how it fares in duels."""

from discord import ui

from bot import workers
from bot.controls import responses
from bot.controls.interaction import may_attach
from bot.controls.replies import Interaction, reply_in_pages, reply_privately
from bot.features.styles import picture as style_picture
from bot.features.styles import style_face
from bot.features.styles.lookups import KnownStyle, text_of
from bot.features.styles.typed_face import edit_button
from bot.render import parts
from bot.render.pictures.picture_keys import style_key
from bot.render.text import LONG_MESSAGE, MESSAGE, pack, plain, small
from rules.maneuvers.autopilot import review
from rules.maneuvers.autopilot.duel import Forecast
from rules.maneuvers.autopilot.matches import match
from rules.state.game import RulesName
from rules.styles.shipped import shipped
from rules.styles.style import Style
from rules.styles.style_file import read_style
from rules.views.options import StyleSheet


async def show(interaction: Interaction, known: KnownStyle) -> None:
    buttons = [edit_button(known.editable_in, known.style)] if known.editable_in else []
    await sheet(interaction, known.style, known.rules, *buttons)


async def sheet(
    interaction: Interaction, style: Style, rules: RulesName, *buttons: parts.Item, below: str = ""
) -> None:
    heading, drawn = style_face.heading(style), StyleSheet(style) if may_attach(interaction) else None
    blocks = [*style_key(drawn, MESSAGE), *style_face.sheet_in_words(style, rules)]
    first, *rest = pack(blocks, LONG_MESSAGE - len(heading) - len(below))
    # The picture comes last, since a phone opens a long message at its end.
    picture = [style_picture.gallery(drawn)] if drawn else []
    end = [*([ui.TextDisplay(below)] if below else []), *([parts.row(*buttons)] if buttons else [])]
    frame: ui.Container[ui.LayoutView] = ui.Container(
        ui.TextDisplay(heading), ui.TextDisplay(first), *picture, *end, accent_color=parts.COLOR
    )
    files = await style_picture.attachments(drawn)
    await responses.show(interaction, view=parts.layout(frame), attachments=files)
    for page in rest:
        await reply_privately(interaction, view=parts.panel(page))


async def check(interaction: Interaction, known: KnownStyle) -> None:
    style, user = known.style, interaction.user.id
    heading, rules = f"### {plain(style.name)}", review.setting_for(style, known.rules)
    warnings = (await workers.run(user, read_style, (await text_of(interaction, known)).encode())).warnings
    opponents = review.opponents(style, (loaded.style for loaded in shipped().values()), rules)
    matches: dict[Style, Forecast] = {}
    for number, rival in enumerate(opponents, 1):
        progress = f"Dueling {'itself' if rival is style else rival.name}… ({number} of {len(opponents)})"
        so_far = review.review_of(style, rules, matches).lines[:-1] if matches else ()
        await responses.show(interaction, content=pack([heading, progress, *map(plain, so_far)])[0])
        matches[rival] = await workers.run(user, match, style, rival, rules, long=True)
    *lines, scope = map(plain, review.review_of(style, rules, matches).lines)
    notes = [plain(f"Warning. {warning}") for warning in warnings]
    if rules != known.rules:
        notes.append("Nobody on the wound track has the Magic or Heart that it needs, so it was tried on Body.")
    first, *rest = pack([heading, *notes, *lines, small(scope), *style_face.origin(style)])
    await responses.show(interaction, content=first)
    await reply_in_pages(interaction, rest)
