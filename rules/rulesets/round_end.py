"""What effects do as a round ends, in either kind of fight."""

from rules.action import effects, traits
from rules.action.act import Act
from rules.action.changes import ConditionChanged
from rules.rulesets import rule_set
from rules.state.character import Character
from rules.state.effect import Effect
from rules.state.game import Fight
from rules.stormbringer.wounds import Hit


def run_effects(act: Act, fight: Fight) -> None:
    """Harm, healing and Mood fall due, and then each effect is a round nearer its end."""
    for character in act.game.characters:
        # Whatever counts down falls due too, in the fight or out of it.
        for effect in [*character.effects, *(traits.innate_effects(character) if character.fighting else ())]:
            if character.able and fight.round % effect.every == 0:
                _fall_due(act, character, effect)
        if character.effects:
            effects.end(act, character, lambda effect: effect.rounds is not None and effect.rounds <= 1)
            character.effects = [effects.a_round_older(effect) for effect in character.effects]


def _fall_due(act: Act, character: Character, effect: Effect) -> None:
    rules = rule_set(act.game.rules)
    rules.shift_mood(act, character, effect.mood, effect.name)
    if effect.heal:
        rules.heal(act, character, effect.heal, effect.name)
    if effect.harm:
        act.emit(ConditionChanged(character.name, effect.name, "harms"))
        rules.land(act, character, [Hit(effect.harm)])
