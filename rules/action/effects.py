"""Putting effects on characters, gathering what applies to a roll, and ending them."""

from collections.abc import Callable, Collection
from typing import Literal

from rules.action.act import Act
from rules.action.changes import ConditionChanged, ScoreChanged
from rules.core.changes import Ban, RollKind
from rules.core.model import Modifier
from rules.state.character import Character
from rules.state.effect import EFFECT_LIMIT, Effect, End

Rolled = Literal["resistance", "test", "attack", "damage"]
Changed = Literal["dice", "attack", "defense", "magic_defense", "damage", "soak"]

_DICE_FOR: dict[Rolled, tuple[RollKind, ...]] = {
    "resistance": ("any",),
    "test": ("any", "action"),
    "attack": ("any", "action", "attack"),
    "damage": ("damage",),
}


def gather(
    character: Character, changed: Changed, rolled: Rolled = "attack", member: int | None = None
) -> list[Modifier]:
    """What the character's effects add to one part of a roll, each under its name.

    One that counts only `against` something is left to `rules.maneuvers.provisos`.
    """
    if not character.effects:
        return []
    return [
        Modifier(effect.name, getattr(effect, changed))
        for effect in character.effects
        if getattr(effect, changed)
        and effect.member == member
        and not effect.against
        and (changed != "dice" or effect.roll in _DICE_FOR[rolled])
    ]


def score_changes(character: Character, score: str) -> list[Modifier]:
    if not character.effects:
        return []
    return [Modifier(e.name, amount) for e in character.effects for name, amount in e.scores if name == score]


def banning(character: Character, ban: Ban) -> Effect | None:
    for effect in character.effects:
        if ban in effect.bans:
            return effect
    return None


def attack_ban(character: Character, *, ranged: bool) -> Effect | None:
    return banning(character, "attack") or (None if ranged else banning(character, "melee"))


def put(character: Character, effect: Effect) -> None:
    others = [other for other in character.effects if other.key != effect.key]
    character.effects = [*others, effect][-EFFECT_LIMIT:]


def a_round_older(effect: Effect) -> Effect:
    return effect if effect.rounds is None else effect.model_copy(update={"rounds": effect.rounds - 1})


def lower_score(character: Character, score: str, amount: int) -> None:
    """The losses of one score add up, until a long rest."""
    lost = amount + lost_score(character, score)
    drain = Effect(name=f"Lost {score.title()}", kind="drain", scores=((score, -min(lost, 99)),), until=("long rest",))
    if lost > 0:
        put(character, drain)
    else:
        drop(character, lambda effect: effect.key == drain.key)


def lost_score(character: Character, score: str) -> int:
    drains = [effect for effect in character.effects if effect.kind == "drain"]
    return -sum(change for effect in drains for name, change in effect.scores if name == score)


def regain_score(act: Act, character: Character, score: str, amount: int, why: str) -> None:
    if regained := min(amount, lost_score(character, score)):
        lower_score(character, score, -regained)
        act.emit(ScoreChanged(character.name, score.title(), regained, why=why))


def drop(character: Character, test: Callable[[Effect], bool]) -> list[Effect]:
    """Take off the effects that pass the test, with no word said, and return them."""
    dropped = [effect for effect in character.effects if test(effect)]
    if dropped:
        character.effects = [effect for effect in character.effects if effect not in dropped]
    return dropped


def spend(character: Character, rolls: Collection[str], member: int | None = None) -> None:
    """Drop what was waiting for one of these rolls. The roll's own sums have named it."""

    def waited(effect: Effect) -> bool:
        roll = "action" if effect.roll == "any" else effect.roll
        return ("roll" in effect.until or "action" in effect.until) and roll in rolls and effect.member == member

    drop(character, waited)


def end(act: Act, character: Character, test: Callable[[Effect], bool]) -> None:
    """As `drop`, and the table is told."""
    if not character.effects:
        return
    ended = [effect.title for effect in drop(character, test) if not effect.quiet]
    if ended and character.standing and character.id > 0:
        for title in dict.fromkeys(ended):
            act.emit(ConditionChanged(character.name, title, "ends"))


def reach_end(act: Act, character: Character, *moments: End) -> None:
    end(act, character, lambda effect: any(moment in effect.until for moment in moments))


def end_fight(act: Act, character: Character) -> None:
    """It goes without saying that what maneuvers made ends with the fight."""
    drop(character, lambda effect: "fight" in effect.until and effect.source is not None)
    reach_end(act, character, "fight")


def break_concentration(act: Act, maker: Character) -> None:
    """End all that the maker kept up until forced to rebalance."""
    for character in act.game.characters:
        end(act, character, lambda effect: "rebalance" in effect.until and effect.source == maker.id)


def cut_ties(act: Act, moved: Collection[int] = ()) -> None:
    """End what depended on someone who has fallen, left the fight or, if among `moved`, changed area."""
    bearers = [character for character in act.game.characters if character.effects]
    present = {fighter.id for fighter in act.game.fighters} if bearers else set()
    for character in bearers:
        cut = [effect for effect in character.effects if _is_cut(effect, character, present, moved)]
        end(act, character, cut.__contains__)


def _is_cut(effect: Effect, bearer: Character, present: set[int], moved: Collection[int]) -> bool:
    if "source" in effect.until and not (bearer.id in present and effect.source in present):
        return True
    return "parting" in effect.until and (bearer.id in moved or effect.source in moved)
