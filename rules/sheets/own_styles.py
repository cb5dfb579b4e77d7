"""A table's own styles."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256

from rules.action.act import Act
from rules.action.events import Aside, SourceSaved
from rules.action.naming import all_named
from rules.core.errors import Impossible, OverLimit
from rules.core.names import find, fold, listed
from rules.maneuvers.options import ground_of, legal, option_for
from rules.sheets.applying import PRIMER_STYLES, bring_gear
from rules.sheets.style_remarks import remarks
from rules.sheets.waiting import awaited_styles, is_meant
from rules.state.character import Character
from rules.state.game import STYLE_LIMIT, Game
from rules.styles.shipped import shipped
from rules.styles.style import Style
from rules.styles.style_file import Loaded, read_style
from rules.styles.style_text import parse

StyleTexts = Mapping[str, str]
"""The files of a game's own styles, by digest."""
Waiting = list[tuple[int, str]]
"""Characters, each with a style that their game lacks."""

_NAME_LINE = re.compile(r"""^[ \t]*["']?name["']?[ \t]*=[^\r\n]*""", re.MULTILINE)


def renamed_style(text: str, name: str) -> str:
    """The rest of the file stays as its author wrote it."""
    line = f"name = {json.dumps(name, ensure_ascii=False)}"
    renamed = _NAME_LINE.sub(lambda _: line, text, count=1)
    if parse(renamed).get("name") != name:
        raise Impossible("That name is taken. Remove the other one first.")
    return renamed


def digest_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:24]


def digest_under(act: Act, name: str) -> str:
    """That of the style which the game has by this name, its own or shipped. Empty if it has none."""
    ours = shipped().get(fold(name))
    return act.game.styles.get(fold(name), digest_of(ours.text) if ours else "")


def origin_note(style: Style) -> str:
    """What must be said wherever one of the primer's two styles is shown as we ship it."""
    ours = shipped().get(fold(style.name))
    if ours is None or style.name not in PRIMER_STYLES or ours.style != style:
        return ""
    return f"{style.name}'s dice and most of its cells are our own, not the published sheet's."


def find_style(act: Act, name: str) -> Style:
    return find(name, act.styles.values(), lambda style: style.name, "style")


def add_style(act: Act, loaded: Loaded, *, changed: str = "") -> None:
    """`changed` is the one maneuver in which it differs from the style that it replaces."""
    act.need_gm("add styles")
    own, style, key = act.game.styles, loaded.style, fold(loaded.style.name)
    how, hint = "is ready to use.", "See it with /style show."
    if key in own:
        how = "replaces the earlier style of that name, in this game."
    elif key in shipped():
        how = "replaces the shipped style of that name, in this game."
        hint += " /style remove brings the shipped one back."
    if changed:
        how = f"has a change to {changed}, in this game."
    with _minding_picks(act):
        takers = _keep(act, loaded)
    act.tell(style.name, how, f"{len(style.maneuvers)} maneuvers. {hint}")
    _tell_of(act, takers, style)
    for warning in (*loaded.warnings, *remarks(act, style)):
        act.aside(warning)


def _keep(act: Act, loaded: Loaded) -> list[Character]:
    """Gives those who were waiting for it."""
    own, key = act.game.styles, fold(loaded.style.name)
    if key not in own and len(own) >= STYLE_LIMIT:
        raise OverLimit(f"A game can have {STYLE_LIMIT} styles of its own at most. Remove one first.")
    awaited = waiting_in(act.game)
    own[key] = digest_of(loaded.text)
    act.own_styles[own[key]] = loaded.style
    act.emit(SourceSaved(own[key], loaded.text))
    return _hand_out(act, awaited, loaded.style)


def waiting_in(game: Game) -> Waiting:
    return [(c.id, name) for c in game.characters + game.hidden for name in awaited_styles(game, c)]


def end_waits(act: Act, awaited: Waiting) -> None:
    """For sheets and styles that have come together from two games."""
    for style in map(act.styles.__getitem__, act.game.styles):
        _tell_of(act, _hand_out(act, awaited, style), style)


def _hand_out(act: Act, awaited: Waiting, style: Style) -> list[Character]:
    takers = [(act.find(key, hidden=True), name) for key, name in awaited if is_meant(name, style.name)]
    for character, name in takers:
        _take_up(act, character, name, style)
    return [character for character, _ in takers]


@contextmanager
def _minding_picks(act: Act) -> Iterator[None]:
    """A pick that the change closes stays locked, since to lift it would show what it was. Its maker alone is told."""
    before = _open_picks(act)
    yield
    for key in before - _open_picks(act):
        fighter, pick, plan = act.find(key), act.game.secrets.picks[key], act.game.secrets.plans.get(key)
        keeper = act.game.keeper(fighter)
        # A plan watches over the picks that it locks.
        if keeper is not None and keeper in pick.readers and not (plan and plan.playing):
            act.emit(Aside(keeper, f"{fighter.name}'s {pick.maneuver} is no longer open. Change it with /maneuver."))


def _open_picks(act: Act) -> set[int]:
    picks, ground = act.game.secrets.picks, ground_of(act)
    return {c.id for c in act.game.fighters if c.id in picks and option_for(legal(ground, c), picks[c.id])}


def _take_up(act: Act, character: Character, awaited: str, style: Style) -> None:
    for names in (character.styles, character.mastered):
        names[:] = dict.fromkeys(
            style.name if name == awaited else name for name in names if name != character.stand_in
        )
    character.stand_in = None
    bring_gear(act, character, set())


def _tell_of(act: Act, takers: list[Character], style: Style) -> None:
    """A foe's sheet is the GM's."""
    if heroes := all_named(dict.fromkeys(c.name for c in takers if c.owner is not None)):
        act.tell(style.name, f"is taken up by {heroes}.")
    if foes := listed(dict.fromkeys(c.name for c in takers if c.owner is None)):
        act.aside(f"{style.name} is taken up by {foes}.")


def bring_styles(act: Act, texts: Iterable[str]) -> None:
    """From a library. Only a GM's come in, and a style that the game has under that name stands."""
    for text in texts if act.is_gm else ():
        if digest_of(text) not in act.game.styles.values():
            loaded = read_style(text.encode())
            if fold(loaded.style.name) not in act.styles:
                _tell_of(act, _keep(act, loaded), loaded.style)
                act.aside(f"{loaded.style.name} is now one of this game's styles.")


def remove_style(act: Act, name: str) -> None:
    act.need_gm("remove styles")
    style = find_style(act, name)
    key = fold(style.name)
    if key not in act.game.styles:
        raise Impossible(f"{style.name} comes with the bot. You can replace it by adding a style of the same name.")
    with _minding_picks(act):
        del act.game.styles[key]
    users = all_named(c.name for c in act.game.characters if key in map(fold, c.fighting_styles))
    after = ""
    if key in shipped():
        after = "The shipped style of that name is back."
    elif users:
        after = f"{users} can no longer use it."
    act.tell(style.name, "is removed.", after)
