"""The hero builder's questions."""

from typing import Any

from discord import ui

from bot.letters import Look
from bot.render import parts
from bot.render.text import bold, clip, plain, small
from rules.sheets.builder import Building, Choice

ROW = 5
ABOUT = 130


def question_message(game_id: int, key: int, name: str, building: Building) -> ui.LayoutView:
    def button(choice: Choice) -> ui.Button[Any]:
        look: Look = "primary" if choice.chosen else "secondary"
        code = building.code(choice)
        return parts.button(choice.label, "build", game_id, key, code, look=look, disabled=not choice.possible)

    question = building.question
    lines = [
        small(f"{plain(name)} · step {len(building.answers) + 1} of {building.steps}"),
        f"### {question.title}",
        question.hint,
    ]
    items: list[ui.Item[Any]] = []
    for heading, choices in question.groups.items():
        lines += [small(f"{bold(c.label)}: {plain(clip(c.about, ABOUT))}") for c in choices if c.about]
        if heading:
            items.append(ui.TextDisplay(bold(heading)))
        items += [parts.row(*map(button, choices[at : at + ROW])) for at in range(0, len(choices), ROW)]
    if building.answers:
        items.append(ui.TextDisplay(small(plain(f"Last step: {', '.join(building.last_entries)}"))))
        items.append(parts.row(parts.button("Back", "build", game_id, key, building.back)))
    text = clip("\n".join(lines), 3400)
    return parts.layout(ui.Container(ui.TextDisplay(text), *items, accent_color=parts.COLOR))
