"""Random styles made of all the words, played by people and by the autopilot."""

import json
import pickle
from dataclasses import astuple
from itertools import product
from random import Random

import pytest

from bot.features.maneuvers.maneuver_words import what_it_does
from bot.features.styles.layout import lay_out
from bot.features.styles.style_face import sheet_in_words
from rules.maneuvers import autopilot, picks
from rules.maneuvers.courses import Courses
from rules.maneuvers.intents import allies_near
from rules.maneuvers.matchup import Foe, Sizer, defense_of, offense_of
from rules.maneuvers.options import destinations, ground_of, legal, option_for
from rules.maneuvers.repertoire import guessable
from rules.referee import transfer
from rules.state.arena import Arena
from rules.styles.maneuver_table import read_effects
from rules.styles.style_fields import Faults
from rules.styles.style_file import read_style
from rules.table import fights
from rules.views.advice import advice, public_arena
from tests.dice import seeded
from tests.rules.game import GM
from tests.rules.maneuvers.ring import Ring

DICE = ["d2", "d6", "d12", "Str", "mgc", "reputation"]
CHANGES = {
    "lasts": [1, 3, "rebalance", "fight"],
    "breaks": [True],
    **{key: [-2, 1] for key in ("attack", "defense", "magic_defense", "damage", "mood")},
    **dict.fromkeys(("bonus_die", "extra_attack", "defense_die", "penalty_die"), DICE),
    "dice_of": ["maker"],
    **{key: [1, 2] for key in ("soak", "harm", "heal")},
    "bans": [["move"], ["attack"], ["melee", "move"]],
    "against": ["melee", "ranged", "spell", "maker", "target", "hex"],
}
PASSING = {
    **{key: [1, 3] for key in ("rolls", "absorbs")},
    "ends_on_trick": [True],
    "only": [["flee"], ["spell", "a"], ["nothing"]],
    "never": [["attack"], ["balancing", "basic"], ["move"]],
    "cures": [["hex", "grabbed"]],
    "restores": [{"body": 1, "strength": 2}, {"mood": 1, "armor": 1, "heart": 1}],
}
ATTACK = {
    "damage": [0, 2, {"body": 1, "Str": 2, "mood": 1, "armor": 1}, {"reputation": 1, "heart": 9}],
    "reach": [1],
    "ranged": [True],
    "versus": ["reason", "magic", 4, "difficulty"],
    "falloff": [True],
    "on_hit": [["grab"], ["push 2", "grab"], ["disarm"], ["rebalance"], ["drag"]],
}
MANEUVER = {
    "magic_defense": DICE,
    "move": ["must", 2],
    "gives": [{"loaded": 2}],
    "spends": [{"loaded": 1}],
    "uses": [1],
    "gear": ["sword", "net"],
    "choices": [{"X": {"attack": "d8"}, "Y": {"defense": "d10", "move": 1}}],
    "needs": [["loaded"], ["not hit"], ["target grabbed"], ["target not hex"]],
    "next_round": [{"damage": 1}],
    "stance": [{"attack": 1}],
    "summons": [True, "Imp"],
    **{key: [True] for key in ("guard", "trick", "rebalance")},
}


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml(item)}" for key, item in value.items()) + "}"
    return f"[{', '.join(map(toml, value))}]" if isinstance(value, list) else json.dumps(value)


def is_sound(effect, *, always):
    """Some words make no sense together, and the loader knows which."""
    faults = Faults()
    read_effects("", [effect], faults)
    return not faults.lines and not (always and effect.get("against") == "target")


def any_style(chance):
    def some(keys):
        return {key: chance.choice(values) for key, values in keys.items() if chance.random() < 0.25}

    def effects(*bearers, keys=CHANGES | PASSING, **fixed):
        effect = {"name": chance.choice(["Hex", "Ward"]), "on": chance.choice(bearers), **some(keys), **fixed}
        return [effect] if is_sound(effect, always=keys is CHANGES) else effects(*bearers, keys=keys, **fixed)

    def attack(**more):
        return {"attack": chance.choice(DICE), **some(ATTACK | more | {"effects": [effects("target")]})}

    def maneuver(balancing):
        untargeted = effects("self", "ally", "allies", "enemies")
        at_once = effects("self", "ally", "allies", "enemies", lasts=0)
        guess = effects("self", lasts=0, against="guessed")
        counter = attack(when=["attacked", "entered"], most=[1])
        keys = some(MANEUVER | {"counter": [counter], "effects": [untargeted, at_once, guess]})
        if keys.get("effects") is untargeted:
            keys |= some({"test": DICE})
        if "move" in keys:
            keys |= some({"carries": [True]})
        attacks = [attack(targets=[3, "area"]) for _ in range(chance.randrange(3))]
        return {"defense": chance.choice(DICE), "balancing": balancing, "attacks": attacks, **keys}

    style = {
        "name": "Any",
        "grid": [["A", "B", "C"], ["D", "E", "A"]],
        "counters": {"loaded": {"start": chance.randrange(2), "most": 2}},
        "maneuvers": {name: maneuver(name < "D") for name in "ABCDE"},
        **some({"always": [effects("self", "target", "allies", "enemies", keys=CHANGES)]}),
    }
    return "\n".join(f"{key} = {toml(value)}" for key, value in style.items())


def check_what_is_shown(ring, fighter):
    view, arena = ring.view(fighter.name), public_arena(ring.act(GM))
    for odds in advice(Courses(arena, autopilot.plan(arena)), fighter, view.pick).odds.values():
        assert all(0 <= low <= high + 1e-9 <= 1 + 2e-9 for low, high in (odds.hit or (0, 0), odds.get_hit))
    assert all(what_it_does(option, ring.game.rules) for option in view.mine.options if option.maneuver.spends)
    style = arena.ground.styles["any"]
    assert len(sheet_in_words(style, ring.game.rules)) > len(style.maneuvers)
    assert len(lay_out(style).cells) == 6


def check_that_dice_sized_together_are_as_if_sized_apart(ring, fighter):
    ground = ground_of(ring.act(GM))
    sizer = Sizer(ground, fighter)
    for option in legal(ground, fighter):
        assert astuple(sizer.defense(option)) == astuple(defense_of(ground, fighter, option))
        for attack, distance in product(option.maneuver.every_attack, (0, 2)):
            apart = offense_of(ground, fighter, option, attack, Foe(distance))
            assert astuple(sizer.offense(option, attack, Foe(distance))) == astuple(apart)


@pytest.mark.parametrize("seed", range(20))
def test_a_style_reaches_a_worker_whole_and_without_the_caches_that_other_games_may_be_filling(seed):
    style = read_style(any_style(Random(seed)).encode()).style
    unused = pickle.dumps(style)
    style.legal("A")
    assert pickle.dumps(style) == unused
    assert pickle.loads(unused) == style


def check_that_an_export_keeps_it_all(ring):
    imported = transfer.read_export(transfer.export(ring.act(GM), ring.style_texts, []))
    for before, after in zip(ring.game.characters, imported.game.characters, strict=True):
        assert (after.effects, after.footing, after.uses) == (before.effects, before.footing, before.uses)


@pytest.mark.parametrize("seed", [*range(6), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(6, 16))])
def test_no_round_sticks_no_game_is_invalid_and_the_autopilot_picks_nothing_closed(seed):
    chance, roll = Random(seed), seeded(seed)
    rules = ("stormbringer", "spellbound")[seed % 2]
    tough = {"stormbringer": "hero points 3", "spellbound": "body 9"}[rules]
    ring = Ring(rules, style="Any", ann=tough, files=[any_style(chance)], areas="3")
    ring.enter("Bea", "red", tough, style="Any")
    ring.enter("Sam", "blue", tough, style="Any", area="Area 2")
    ring.enter("Mob", "blue", kind="rabble", count=3, style="Any")
    for number in range(1, 7):
        act = ring.act(GM)
        ground, fighters = ground_of(act), [c for c in act.game.fighters if c.able]
        if not fighters or act.game.fight.ending:
            break
        piloted = chance.choice(fighters)
        plan = autopilot.plan(Arena(ground, tuple(fighters), (piloted.id,)))[piloted.id]
        assert all(option_for(legal(ground, piloted), pick) for pick, _ in plan.picks)
        check_that_dice_sized_together_are_as_if_sized_apart(ring, piloted)
        if number == 2:
            check_what_is_shown(ring, piloted)
        # The last makes no pick, so that the default maneuver is tried too.
        for fighter in [c for c in fighters if not c.auto][:-1]:
            option = chance.choice(
                [option for option in legal(ground, fighter) if option.style] or legal(ground, fighter)[:1]
            )
            pick, others = option.as_pick(), [c.id for c in fighters if c is not fighter]
            pick.targets = chance.choices(others, k=min(2, option.maneuver.aims))
            if option.maneuver.guesses:
                pick.guess = chance.choice([None, *guessable(ground, ring.game.enemies_of(fighter))])
            if option.maneuver.chooses_ally:
                pick.guard = chance.choice([None, *(ally.id for ally in allies_near(fighter, fighters))])
            if option.may_move:
                pick.move = chance.choice([None, *destinations(ground, fighter, option.maneuver.distance)])
            ring.do(GM, picks.lock, fighter.id, pick, roll=roll)
        ring.do(GM, fights.stop_waiting, roll=roll)
        assert ring.game.fight.round == number + 1
        assert ring.is_announced()
        if number == 3:
            check_that_an_export_keeps_it_all(ring)
    ring.do(GM, fights.end, roll=roll)
    assert {effect.kind for c in ring.game.characters for effect in c.effects} <= {"drain"}
