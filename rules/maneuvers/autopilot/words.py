"""Which of the style file's words a style uses, so that the autopilot spends nothing on the rest."""

from functools import lru_cache
from typing import NamedTuple

from rules.core.names import fold
from rules.sorcery.rites import SUMMON
from rules.state.arena import Ground
from rules.state.character import Character
from rules.styles.style import CHARACTERISTICS, DIFFICULTY, WAS_HIT, Need, Style, StyleEffect


class Words(NamedTuple):
    versus: tuple[str, ...]
    """The characteristics that resist its attacks."""
    effects: frozenset[StyleEffect]
    of_target: frozenset[Need]
    names: frozenset[str]
    """Those of the effects that it lays or asks about, folded."""
    minds_hits: bool
    hits_many: bool
    guards: bool
    aids: bool
    heals: bool
    minds_difficulty: bool
    needs_gear: bool
    estimated: bool
    """In a duel, the tables only estimate some of what it does."""


def styles_of(ground: Ground, fighter: Character) -> tuple[Style, ...]:
    """In the sheet's order, whichever is in use."""
    return tuple(ground.styles[key] for key in map(fold, fighter.fighting_styles) if key in ground.styles)


@lru_cache(maxsize=128)
def words_of(*styles: Style) -> Words:
    maneuvers = [maneuver for style in styles for maneuver in style.ways]
    ripostes = [maneuver.riposte.attack for maneuver in maneuvers if maneuver.riposte]
    attacks = [attack for maneuver in maneuvers for attack in maneuver.attacks] + ripostes
    effects = {effect for style in styles for effect in style.always}
    effects.update(effect for maneuver in maneuvers for effect in maneuver.effects)
    effects.update(effect for attack in attacks for effect in attack.effects)
    needs = [need for maneuver in maneuvers for need in maneuver.needs]
    of_target = frozenset(need for need in needs if need.of_target)
    bearers = {effect.on for effect in effects}
    return Words(
        versus=tuple(
            sorted(
                {
                    a.versus
                    for a in attacks
                    if isinstance(a.versus, str) and a.versus in CHARACTERISTICS and a.versus != "magic"
                }
            )
        ),
        effects=frozenset(effects),
        of_target=of_target,
        names=frozenset([*(fold(effect.name) for effect in effects), *(need.name for need in (*needs, *SUMMON.needs))]),
        minds_hits=Need(name=WAS_HIT) in needs or Need(name=WAS_HIT, lacking=True) in needs,
        hits_many="enemies" in bearers or any(maneuver.sweeps for maneuver in maneuvers),
        guards=any(maneuver.guard for maneuver in maneuvers),
        aids=not bearers.isdisjoint(("ally", "allies")),
        heals=any(effect.heal for effect in effects),
        minds_difficulty=any(a.versus == DIFFICULTY for a in attacks) or any(m.test for m in maneuvers),
        needs_gear=any(s.requires.gear or s.requires.forbids for s in styles) or any(m.gear for m in maneuvers),
        estimated=(
            bool(effects or of_target)
            or any(attack.drains for attack in attacks)
            or any(attack.on_hit for attack in ripostes)
            or any(m.uses is not None or len({attack.on_hit for attack in m.attacks}) > 1 for m in maneuvers)
        ),
    )
