"""Answers to Hero Point offers, Soul Drains, Fear choices, summonings and the fight's end."""

from bot.controls.router import Tap, control
from bot.render import parts
from bot.replies import acknowledge
from rules import prompts
from rules.stormbringer import sorcery


@control("answer")
async def answer(tap: Tap, prompt_id: int, choice: str) -> None:
    if choice == "terms":
        await _ask_terms(tap, prompt_id)
        return
    await tap.stay()
    outcome = await tap.run(lambda act: prompts.answer(act, prompt_id, choice))
    await tap.show(view=None)
    await acknowledge(tap.interaction, outcome)


async def _ask_terms(tap: Tap, prompt_id: int) -> None:
    prompt = await tap.look(lambda act: prompts.answerable(act, prompt_id))
    assert prompt.character is not None
    fields = {
        "Difficulty": parts.text_field(
            "difficulty", default="moderate", placeholder="easy, moderate, hard, tough, demanding…"
        ),
        "Doom price": parts.text_field("doom", default="0", max_length=3),
    }
    modal = parts.form("Terms of the summoning", fields, "terms", tap.seat.game_id, prompt.character, prompt_id)
    await tap.interaction.response.send_modal(modal)


@control("terms")
async def give_terms(tap: Tap, character: int, prompt_id: int) -> None:
    await tap.open()
    difficulty, doom = tap.fields["difficulty"], tap.fields.get("doom", "")
    await acknowledge(
        tap.interaction, await tap.run(lambda act: sorcery.give_terms(act, character, prompt_id, difficulty, doom))
    )
