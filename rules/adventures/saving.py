"""A game with no GM as a player may export it, without what lies ahead, and its way back into play."""

from dataclasses import replace

from rules.adventures.adventure import Adventure
from rules.core.errors import Impossible
from rules.referee.transfer import Imported
from rules.sheets.own_styles import digest_of
from rules.state.game import Game
from rules.state.playing import Playing


def _renamed(playing: Playing, names: dict[str, str]) -> Playing:
    scenes = {"scene": names.get(playing.scene, ""), "onward": names.get(playing.onward, "")}
    lists = {key: [names[each] for each in getattr(playing, key) if each in names] for key in ("visited", "flags")}
    return playing.model_copy(update=scenes | lists)


def sealed(game: Game) -> Game:
    """An author's names for scenes and flags can give the plot away, so only their digests go."""
    assert game.playing is not None
    if game.fight:
        raise Impossible("The file would show the foes' sheets, so export the game once this fight is over.")
    state = game.playing
    names = {name: digest_of(name) for name in (state.scene, state.onward, *state.visited, *state.flags) if name}
    shown = {
        "playing": _renamed(state, names).model_copy(update={"digest": "", "offered": []}),
        "characters": [c for c in game.characters if c.owner is not None and not c.lent],
        "clocks": [clock for clock in game.clocks if not clock.hidden],
    }
    return game.model_copy(update=shown | {"hidden": [], "hidden_serial": 0, "hidden_map": None, "prizes": {}})


def unsealed(imported: Imported, adventure: Adventure | None) -> Imported:
    """Without an adventure that has its scene, the heroes and their story come back alone."""
    game = imported.game.copied()
    assert game.playing is not None
    was, scenes = game.playing, adventure.scenes if adventure else {}
    names = {digest_of(name): name for key, scene in scenes.items() for name in (key, *scene.sets)}
    state = _renamed(was, names)
    fits = (state.scene in scenes or was.stage in ("gathering", "over")) and (
        state.onward in scenes or not (was.onward or was.stage == "onward")
    )
    if was.stage == "vote" or not fits:  # The file has no votes, and the choices may have been edited since.
        game.calls, state.call = [call for call in game.calls if call.id != was.call], None
    if adventure and fits:
        game.playing, remark = state, "To play on with no GM, once all have joined: /game gm with remove, on yourself."
        return replace(imported, game=game, adventure=adventure.text, remark=remark)
    game.playing = None
    remark = f"Its place in {was.name} is left out. To keep it, /library import that adventure, and import this again."
    return replace(imported, game=game, remark=remark)
