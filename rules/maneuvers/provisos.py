"""Effects that count only against one foe or one kind of attack.

A blow has marks: its kind, and what each of the two fighters is to the other. An effect's `against` names one of them.
"""

from collections.abc import Sequence

from rules.core.changes import ATTACK_KINDS, GUESSED, MAKER, TARGET
from rules.core.names import fold
from rules.maneuvers.options import known_styles
from rules.state.arena import Ground
from rules.state.character import Character
from rules.state.effect import Effect
from rules.styles.style import Maneuver

Marks = frozenset[str]
UNMARKED: Marks = frozenset()
# No name has a line break, so these two cannot be taken for an effect's.
_BYSTANDER, _FIGHTER = "\nbystander", "\n{}"
_NO_NAMES = {*ATTACK_KINDS, MAKER, TARGET, GUESSED}


def mark_for(effect: Effect) -> str:
    """Empty, if it counts in every blow."""
    return (effect.against or "") if effect.foe is None else _FIGHTER.format(effect.foe)


def is_among(mark: str, marks: Marks) -> bool:
    """Until the pick says otherwise, whoever is weighed is taken for the target."""
    return not mark or mark in marks or (mark == TARGET and _BYSTANDER not in marks)


def borne_marks(ground: Ground, fighter: Character, other: Character) -> Marks:
    """What the other is to the fighter's effects. They are cache keys, so those that nothing asks for are left out."""
    if not (fighter.effects or other.effects):
        return UNMARKED
    marks = {mark_for(effect) for effect in fighter.effects if effect.foe == other.id}
    # An effect of this round alone is quiet, and so no mark: the picks were made without it.
    if names := {fold(effect.name) for effect in other.effects if not effect.quiet} - _NO_NAMES:
        marks |= names & {effect.against for effect in fighter.effects}
        marks.update(*(names & style.asks_for for style in known_styles(ground, fighter)))
    return frozenset(marks)


def picked_marks(maneuver: Maneuver, guess: str | None, targets: Sequence[int], other: int, theirs: Maneuver) -> Marks:
    """What the other is to the fighter by this round's two picks."""
    if not maneuver.effects:
        return UNMARKED
    marks = {
        GUESSED: maneuver.guesses and fold(guess or "") == fold(theirs.cell),
        _BYSTANDER: maneuver.singles_out and other not in targets[:1],
    }
    return frozenset(mark for mark, holds in marks.items() if holds)


def facing(fighter: Character, marks: Marks) -> Character:
    """The fighter with only those effects that count in a blow with these marks, and those outright."""
    if not (fighter.effects and any(effect.against for effect in fighter.effects)):
        return fighter
    counting = [e.model_copy(update={"against": None}) for e in fighter.effects if is_among(mark_for(e), marks)]
    return fighter.model_copy(update={"effects": counting})
