"""A demon weapon changes hands, and is the same weapon."""

from rules.action.act import Act, need_able
from rules.blades.events import Wielded
from rules.core.errors import Impossible
from rules.core.names import fold
from rules.state.character import Character
from rules.state.storm_sheet import Blade
from rules.stormbringer.wounds import lapse_soul_choices


def need_unbound(wielder: Character) -> None:
    need_able(wielder)
    if wielder.rabble:
        raise Impossible("A demon weapon will not bind itself to rabble.")
    if wielder.storm.blade:
        raise Impossible(f"{wielder.name} is already bound to {wielder.storm.blade.name}.")


def need_loose(wielder: Character, blade: Blade) -> None:
    if blade.stormbringer:
        raise Impossible(f"The bond with {blade.name} cannot be broken.")
    if blade.souls:
        raise Impossible(f"{blade.name} has a soul still to drink. Answer {wielder.name}'s Hero Point offer first.")


def _holds(character: Character, name: str) -> bool:
    return character.storm.blade is not None and fold(character.storm.blade.name) == fold(name)


def fallen_with(act: Act, name: str) -> Character | None:
    return next((c for c in act.game.characters if _holds(c, name) and not c.standing), None)


def give_blade(act: Act, name: str, giver: Character | None, taker: Character | None) -> bool:
    """False if the name is of no demon weapon that the giver has or, with no giver, that lies with the fallen."""
    giver = giver or fallen_with(act, name)
    if giver is None or not _holds(giver, name):
        return False
    if taker is None:
        raise Impossible("A demon weapon is not simply dropped. Use /blade part, or name who takes it.")
    act.need_gm("hand on a demon weapon")
    pass_on(act, giver, taker)
    return True


def pass_on(act: Act, giver: Character, taker: Character, form: str | None = None) -> None:
    """Its shape and its Hunger go with it. The bond was the old wielder's."""
    old = giver.storm.blade
    assert old is not None
    need_unbound(taker)
    if giver.standing:
        need_loose(giver, old)
    lapse_soul_choices(act, giver)
    blade = Blade(name=old.name, weapon=form or old.weapon, stormbringer=old.stormbringer, hunger=old.hunger)
    giver.storm.blade, taker.storm.blade = None, blade
    act.emit(Wielded(taker.name, blade.name, "passes", blade.weapon))
