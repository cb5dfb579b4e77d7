"""Fate's own controls: the welcome's offer, the forms for a demand and for last words, and a whisper in turns."""

import discord

from bot.controls.router import Tap, control
from bot.features.referee.prompts import form_for, settle
from bot.features.turns.controls import take_turn
from bot.render import parts
from rules.action.act import Act
from rules.core.errors import Stale
from rules.core.model import SAY_LIMIT
from rules.fate import bargains, demands, reckoning
from rules.referee import prompts
from rules.state.character import Character
from rules.table import gm_tools


@control("fate.on")
async def turn_on(tap: Tap) -> None:
    await tap.stay()
    await settle(tap, lambda act: gm_tools.change_settings(act, fate=True))


def _hero(act: Act, prompt_id: int, choice: str) -> Character:
    """Whom an open prompt with that choice is about, if the actor may answer it."""
    prompt = prompts.answerable(act, prompt_id)
    if choice not in dict(prompt.choices) or prompt.character is None:
        raise Stale("That is no longer on offer, so nothing was changed.")
    act.result.chosen[prompt_id] = dict(prompt.choices)[choice]
    return act.find(prompt.character)


def _words(key: str, *, required: bool, default: str | None = None) -> discord.ui.TextInput[discord.ui.Modal]:
    style = discord.TextStyle.paragraph
    return parts.text_field(key, style=style, max_length=SAY_LIMIT, required=required, default=default)


@form_for(demands.WRITE)
async def ask_demand(tap: Tap, prompt_id: int) -> None:
    hero = await tap.look(lambda act: _hero(act, prompt_id, demands.WRITE).name)
    fields = {"What is demanded": _words("demand", required=True)}
    modal = parts.form(f"A demand of {hero}", fields, "fate.demand", tap.caller.game_id, prompt_id)
    await tap.interaction.response.send_modal(modal)


@control("fate.demand")
async def make_demand(tap: Tap, prompt_id: int) -> None:
    await tap.stay()
    await settle(tap, lambda act: demands.make(act, _hero(act, prompt_id, demands.WRITE), tap.form.text("demand")))


@form_for(reckoning.SPEAK)
async def ask_last_words(tap: Tap, prompt_id: int) -> None:
    hero = await tap.look(lambda act: _hero(act, prompt_id, reckoning.SPEAK))
    ended = hero.storm.fate.reckoning
    fields = {
        "Last words": _words("words", required=False),
        "Epitaph": _words("epitaph", required=False, default=ended.epitaph if ended else None),
    }
    modal = parts.form(f"The end of {hero.name}", fields, "fate.words", tap.caller.game_id, prompt_id)
    await tap.interaction.response.send_modal(modal)


@control("fate.words")
async def say_last_words(tap: Tap, prompt_id: int) -> None:
    def say(act: Act) -> None:
        hero = act.speak_for(_hero(act, prompt_id, reckoning.SPEAK))
        reckoning.say_last_words(act, hero, tap.form.text("words"), tap.form.text("epitaph"))

    await tap.stay()
    await settle(tap, say)


@control("turn.heed")
async def heed(tap: Tap, round_id: int, character: int) -> None:
    await tap.stay()
    await take_turn(tap, round_id, lambda act: bargains.heed(act, character), mover=character)
