"""Demon weapons: binding, drawing, their will, their hunger, and parting from one."""

from functools import partial

from rules.action.act import Act, Who, need_able
from rules.action.checks import MIND, Checked
from rules.blades.events import Handling, Wielded
from rules.blades.passing import fallen_with, need_loose, need_unbound, pass_on
from rules.core.errors import Impossible
from rules.core.names import clean_name, fold
from rules.core.weapons import UNARMED, WEAPONS, find_weapon
from rules.map.pieces import on_map
from rules.state.character import Character
from rules.state.check import Verdict
from rules.state.storm_sheet import Blade
from rules.stormbringer.modifiers import resist, resists
from rules.stormbringer.wounds import lapse_soul_choices
from rules.turns.attacks import strike_nearest

_SWORDS = ["sword", "greatsword"]


def bind(
    act: Act,
    character: Who,
    name: str,
    stormbringer: bool | None = None,
    weapon: str | None = None,
    *,
    found: bool = False,
) -> None:
    """One that is `found` in an adventure is drawn for its wielder when a fight begins."""
    act.need_rules("stormbringer")
    act.need_gm("bind a demon weapon")
    wielder, name = act.work_on(act.find(character, hidden=True)), clean_name(name)
    need_unbound(wielder)
    if stormbringer is None:
        stormbringer = fold(name) == "stormbringer"
    forms = _SWORDS if stormbringer else [w.name for w in WEAPONS.values() if w.melee and w is not UNARMED]
    kinds = [carried.kind or carried.name for carried in wielder.arms]
    form = find_weapon(weapon).name if weapon else next((kind for kind in kinds if kind in forms), "sword")
    if form == UNARMED.name:
        raise Impossible("A demon needs a weapon to be bound in. Name one, such as sword or spear.")
    if fallen := fallen_with(act, name):
        pass_on(act, fallen, wielder, form if weapon else None)
        return
    wielder.storm.blade = Blade(name=name, weapon=form, stormbringer=stormbringer)
    bond: Handling = "bound for ever" if stormbringer else "bound"
    act.emit(Wielded(wielder.name, name, "found" if found else bond, form))


def _wielder(act: Act, character: Who | None, *, hidden: bool = False) -> tuple[Character, Blade]:
    act.need_rules("stormbringer")
    wielder = act.act_as(character, hidden=hidden)
    if wielder.storm.blade is None:
        raise Impossible(f"{wielder.subject} has no demon weapon. The GM binds one with /blade bind.")
    need_able(wielder)
    return wielder, wielder.storm.blade


def _need_free(wielder: Character, blade: Blade) -> None:
    if wielder.storm.seized:
        raise Impossible(f"{blade.name} has seized {wielder.name}, and will not be put away.")


def draw(act: Act, character: Who | None = None) -> None:
    wielder, blade = _wielder(act, character, hidden=True)
    fight = act.game.fight
    if blade.drawn:
        raise Impossible(f"{blade.name} is already drawn.")
    if wielder.storm.loses == "turn":
        raise Impossible(f"{wielder.name} is frozen by Fear, and cannot draw {blade.name}.")
    if fight and blade.drawn_in == (fight.id, fight.round):
        raise Impossible(f"{blade.name} has been drawn once this round already.")
    blade.drawn, blade.drawn_in = True, (fight.id, fight.round) if fight else None
    act.emit(Wielded(wielder.name, blade.name, "drawn"))
    # A hidden wielder has nobody to strike, and enters with the blade already mastered.
    if not blade.stormbringer or act.result.secret:
        return
    if resists(act, wielder, "hunger", blade.name):
        return
    if wielder.footing:
        blade.grip = "once"
        act.emit(Wielded(wielder.name, blade.name, "seizes"))
    else:
        _lash_out(act, wielder)


def _lash_out(act: Act, wielder: Character) -> None:
    if on_map(act.game, wielder):
        act.play_out(act, partial(_hunt, wielder.id))
    else:
        strike_nearest(act, wielder)


def _hunt(wielder: int, act: Act) -> None:
    strike_nearest(act, act.find(wielder))


def sheathe(act: Act, character: Who | None = None) -> None:
    wielder, blade = _wielder(act, character, hidden=True)
    _need_free(wielder, blade)
    if not blade.drawn:
        raise Impossible(f"{blade.name} is not drawn.")
    blade.drawn = False
    act.emit(Wielded(wielder.name, blade.name, "sheathed"))


def will(act: Act, character: Who | None = None) -> None:
    act.need_gm("call on the Will of the Blade")
    wielder, blade = _wielder(act, character)
    roll = resist(wielder, act.roll)
    seized = not roll.success and roll.total <= 6
    verdict: Verdict = "success" if roll.success else "failure" if seized else "partial"
    act.emit(Checked(wielder.name, MIND, verdict, roll, "will", blade.name))
    blade.urging |= not roll.success
    if not seized:
        return
    if not blade.drawn:
        blade.drawn = True
        act.emit(Wielded(wielder.name, blade.name, "leaps"))
    if wielder.fighting:
        blade.grip = "seized"
    else:
        _lash_out(act, wielder)


def hunger(act: Act, character: Who | None = None) -> None:
    act.need_gm("start a blade's hunger")
    wielder, blade = _wielder(act, character)
    if blade.hunger:
        raise Impossible(f"{blade.name} already hungers. The penalty grows with each /scene.")
    blade.hunger = 1
    act.emit(Wielded(wielder.name, blade.name, "hungers"))


def part(act: Act, character: Who | None = None) -> None:
    wielder, blade = _wielder(act, character)
    need_loose(wielder, blade)
    _need_free(wielder, blade)
    if blade.clung_to:
        raise Impossible(f"{wielder.name} cannot try to part with {blade.name} again until the next scene.")
    if blade.bond and not resists(act, wielder, "parting", blade.name):
        blade.obsessed = blade.clung_to = True
        return
    lapse_soul_choices(act, wielder)
    wielder.storm.blade = None
    act.emit(Wielded(wielder.name, blade.name, "parted"))
