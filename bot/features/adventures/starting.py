"""/play: finding the adventure, and the game to play it in."""

from dataclasses import replace
from functools import cache

from bot import workers
from bot.controls.replies import Interaction, acknowledge, reply_privately, send_letters
from bot.engine import channels
from bot.engine.caller import Caller, caller_of, callers_here
from bot.engine.imports import Unpacked
from bot.engine.runner import running
from bot.features.adventures.adventure_face import script_message
from bot.features.library.lookups import body_of, saved
from bot.render import parts
from bot.render.text import bold
from bot.store import games
from rules.action.act import Act
from rules.adventures import playing
from rules.adventures.adventure import Adventure
from rules.adventures.adventure_file import read_adventure
from rules.adventures.saving import unsealed
from rules.adventures.scenes import need_playing
from rules.adventures.shelf import entry_of
from rules.adventures.shipped import shipped_adventures
from rules.adventures.views import script_view
from rules.core.errors import Impossible
from rules.core.names import find, fold
from rules.library.library import Label
from rules.state.game import RulesName
from rules.table import gm_tools


@cache
def _shipped() -> list[Label]:
    return [entry_of(adventure).label for adventure in shipped_adventures().values()]


async def on_offer(interaction: Interaction) -> list[Label]:
    """The shipped ones first, but one's own takes the place of its namesake."""
    return list({label.key: label for label in [*_shipped(), *await saved(interaction, "adventure")]}.values())


async def find_adventure(interaction: Interaction, typed: str | None) -> Adventure:
    if typed is None:
        return next(iter(shipped_adventures().values()))
    label = find(typed, await on_offer(interaction), lambda label: label.name, "adventure")
    if any(label is each for each in _shipped()):
        return shipped_adventures()[fold(label.name)]
    return await workers.run(interaction.user.id, read_adventure, (await body_of(interaction, label)).encode())


async def with_adventure(interaction: Interaction, unpacked: Unpacked) -> Unpacked:
    """A player's export lacks its adventure, so the importer's own of that name takes its place."""
    state = unpacked.imported.game.playing
    if state is None or state.digest:
        return unpacked
    is_known = any(label.name == state.name for label in await on_offer(interaction))
    adventure = await find_adventure(interaction, state.name) if is_known else None
    return replace(unpacked, imported=unsealed(unpacked.imported, adventure))


def _standing(act: Act) -> tuple[RulesName, str, bool]:
    game = act.game
    return game.rules, game.playing.name if game.playing else "", playing.is_under_way(game)


async def play_alone(interaction: Interaction, typed: str | None, rules: RulesName | None) -> None:
    """A person has one such game for each rule set, so a hero and their story outlast every adventure."""
    bot, user = interaction.client, interaction.user.id
    callers = [Caller(key, user) for key in reversed(await bot.database.ask(games.private_of, user))]
    own = [(caller, *await bot.runner.look(caller, _standing)) for caller in callers]
    own = [each for each in sorted(own, key=lambda each: not each[3]) if each[2] and rules in (None, each[1])]
    if own and typed is None:
        await bot.show_private(interaction, own[0][0].game_id)
        return
    adventure = await find_adventure(interaction, typed)
    rules = playing.rules_for(adventure, rules or adventure.rules or (own[0][1] if own else None))
    if caller := next((each[0] for each in own if each[1] == rules), None):
        await take_up(interaction, replace(caller, interaction_id=interaction.id), adventure)
        return
    script, game = running(lambda act: playing.take_up(act, adventure)), playing.new_game(user, rules, alone=True)
    await acknowledge(interaction, await bot.runner.transact(caller_of(interaction, 0), script, new_game=game))


async def play_here(interaction: Interaction, typed: str | None, rules: RulesName | None, pace: str | None) -> None:
    runner = interaction.client.runner
    for caller in await callers_here(runner.database, interaction):
        ours, name, is_under_way = await runner.look(caller, _standing)
        is_gm, has_gm = await runner.look(caller, lambda act: (act.is_gm, not act.game.runs_itself))
        if has_gm and not is_gm:
            raise Impossible("Only a GM can start an adventure in this game. Use /play alone:True, or another channel.")
        if rules not in (None, ours):
            raise Impossible(f"This channel's game is {ours.title()}. Leave rules out, or use another channel.")
        if pace:
            await runner.run(replace(caller, interaction_id=None), lambda act: gm_tools.change_settings(act, pace))
        if typed is None and (is_under_way or (name and not has_gm)):
            await _show_current(interaction, caller, name, is_gm=is_gm)
        else:
            await take_up(interaction, caller, await find_adventure(interaction, typed))
        return
    adventure = await find_adventure(interaction, typed)
    game = playing.new_game(interaction.user.id, playing.rules_for(adventure, rules), alone=False, typed_pace=pace)
    script = running(lambda act: playing.take_up(act, adventure))
    await acknowledge(interaction, await channels.start_game(runner, interaction, game, script))


async def _show_current(interaction: Interaction, caller: Caller, name: str, *, is_gm: bool) -> None:
    if is_gm:
        view = await interaction.client.runner.look(caller, script_view)
        await reply_privately(interaction, **script_message(caller.game_id, view))
        return
    buttons = [
        parts.button("Join", "play.join", caller.game_id),
        parts.button("Another adventure", "play.list", caller.game_id),
    ]
    await reply_privately(interaction, f"This channel is playing {bold(name)}.", view=parts.controls(buttons))


async def take_up(
    interaction: Interaction, caller: Caller, adventure: Adventure, *, leaving: int | None = None
) -> None:
    """It asks before one that is under way is given up. `leaving` is the visit at which they agreed to that."""

    def visit_to_leave(act: Act) -> tuple[str, int | None]:
        playing.rules_for(adventure, act.game.rules)
        playing.need_say(act)
        return (need_playing(act).name, need_playing(act).visit) if playing.is_under_way(act.game) else ("", None)

    runner = interaction.client.runner
    name, visit = await runner.look(caller, visit_to_leave)
    if visit not in (None, leaving):
        text = f"Leave {bold(name)} unfinished, and start {bold(adventure.name)}? Heroes keep all that they have."
        menu = parts.menu(
            "Confirm",
            [parts.choice(f"Start {adventure.name}", adventure.name)],
            "play.leave",
            caller.game_id,
            visit or 0,
        )
        await reply_privately(interaction, text, view=parts.controls([menu]))
        return
    outcome = await runner.run(caller, lambda act: playing.take_up(act, adventure))
    if await runner.look(caller, lambda act: act.is_gm):
        await reply_privately(interaction, **script_message(caller.game_id, await runner.look(caller, script_view)))
        await send_letters(interaction, outcome.private)
    else:
        await acknowledge(interaction, outcome)
