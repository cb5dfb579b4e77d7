"""Rolling a round: every attack, from the state at the round's start."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from rules.action import effects
from rules.action.act import Act
from rules.action.naming import named
from rules.core.ladder import die_for
from rules.core.model import Modifier
from rules.maneuvers.bearing import at_once, laid_by, poised
from rules.maneuvers.costs import need_words, unmet_by_target
from rules.maneuvers.events import Blow, counted
from rules.maneuvers.features import round_features
from rules.maneuvers.intents import Intent, meet_charges
from rules.maneuvers.matchup import (
    against_the_scene,
    attacks_of,
    defense_of,
    foe_of,
    matchup,
    offense_of,
    points_of,
    striking,
    swing_of,
)
from rules.maneuvers.provisos import Marks, facing, picked_marks
from rules.maneuvers.reach import falls_on, is_caught, named_targets, provokes, reaches, walks_into
from rules.rulesets import rule_set
from rules.state.arena import Ground
from rules.state.character import Character
from rules.state.effect import Effect
from rules.stormbringer.events import Damage
from rules.stormbringer.wounds import Hit
from rules.styles.style import Attack, Bearer

MOST_BLOWS_KEPT = 500
"""The dice of more would fill megabytes, and be read again for every picker and Catch up."""
# Every blow rolls every guard's dice, so a crowd of guards would make a reveal very long.
MOST_GUARDS = 8


@dataclass(frozen=True)
class Landed:
    attacker: Intent
    victim: Intent
    hit: Hit
    counter: bool
    attack: Attack | None = None


def bearers(intent: Intent, on: Bearer, intents: list[Intent]) -> list[Character]:
    """Whom an effect that needs no hit falls on."""
    ward = intent.ward.id if intent.ward else None
    return [other.fighter for other in intents if falls_on(intent, on, ward, other)]


class Clash:
    """One round's rolls. Nothing that they lead to is applied until all of them are made."""

    def __init__(self, act: Act, ground: Ground, intents: list[Intent]) -> None:
        self.act, self.ground, self.rules = act, ground, rule_set(ground.rules)
        self.intents = {intent.fighter.id: intent for intent in intents}
        _take_up_positions(ground, intents)
        self._facing = {key: defense_of(ground, i.fighter, i.option) for key, i in self.intents.items()}
        self.defenses = {key: defense.dice for key, defense in self._facing.items()}
        self.guards: dict[int, list[Intent]] = defaultdict(list)
        self.blows: dict[int, list[Blow]] = defaultdict(list)
        self.landed: list[Landed] = []
        self._blows_made = 0
        self._rolls: Counter[tuple[int, object]] = Counter()
        self._absorbed: Counter[tuple[int, object]] = Counter()
        for intent in intents:
            if intent.ward and intent.option.maneuver.guard:
                self.guards[intent.ward.id].append(intent)
        for ward, guards in self.guards.items():
            while len(guards) > MOST_GUARDS:
                guards.remove(min(guards, key=lambda guard: max(self.defenses[guard.fighter.id])))
            for guard in guards:
                self._lend_defense(guard, self.intents[ward].fighter)
            self._facing[ward] = defense_of(ground, self.intents[ward].fighter, self.intents[ward].option)

    def _lend_defense(self, guard: Intent, ward: Character) -> None:
        name, dice = guard.option.maneuver.name, self.defenses[guard.fighter.id]
        effects.put(
            ward, Effect(name=name, source=guard.fighter.id, kind="guard", rounds=1, quiet=True, lent_dice=dice)
        )

    def roll(self) -> None:
        openings = []
        for key, intent in self.intents.items():
            openings += self._attack(intent)
            self._blows_made += len(self.blows[key])
            self._count_if_vast(key)
        openings += self._entries()
        made: dict[int, int] = defaultdict(int)
        for defender, attacker in openings:
            riposte, fighter = defender.option.maneuver.riposte, defender.fighter
            assert riposte is not None
            has_more = riposte.most is None or made[fighter.id] < riposte.most * fighter.members
            if has_more and self._may_roll(defender, riposte.attack, attacker):
                made[fighter.id] += 1
                self._blow(defender, attacker, riposte.attack, counter=True)
        self._blows_made += sum(made.values())
        for key in self.intents:
            self._count_if_vast(key)
        for intent in self.intents.values():
            if test := against_the_scene(self.ground, intent.fighter, intent.option):
                intent.test = test.roll(self.act.roll)
            self._wear_effects(intent)

    def _wear_effects(self, intent: Intent) -> None:
        """One that is used up ends with this round."""
        fighter = intent.fighter
        for effect in [effect for effect in fighter.effects if effect.rolls or effect.absorbs]:
            rolls, absorbed = self._rolls[fighter.id, effect.key], self._absorbed[fighter.id, effect.key]
            if absorbed:
                intent.remarks.append(f"{effect.name} absorbs {absorbed}")
            left = {"rolls": max(0, effect.rolls - rolls), "absorbs": effect.absorbs - absorbed}
            if (rolls and not left["rolls"]) or (absorbed and not left["absorbs"]):
                left["rounds"] = 1
            effects.put(fighter, effect.model_copy(update=left))

    def _count_rolls(self, fighter: Character, victim: Character, attack: Attack, *, lands: bool) -> None:
        """Both are given with just the effects that count in the blow."""
        for effect in fighter.effects:
            if effect.rolls and effect.changes_attacks:
                self._rolls[fighter.id, effect.key] += 1
        for effect in (effect for effect in victim.effects if effect.rolls):
            defends = attack.versus is None and (effect.defense or effect.defense_die)
            if defends or (attack.versus == "magic" and effect.magic_defense) or (lands and effect.soak):
                self._rolls[victim.id, effect.key] += 1

    def _less_absorbed(self, hit: Hit, victim: Character) -> Hit:
        for effect in (effect for effect in victim.effects if effect.absorbs):
            taken = min(hit.steps, effect.absorbs - self._absorbed[victim.id, effect.key])
            self._absorbed[victim.id, effect.key] += taken
            hit = hit._replace(steps=hit.steps - taken)
        return hit

    def _count_if_vast(self, fighter: int) -> None:
        if self._blows_made > MOST_BLOWS_KEPT:
            self.blows[fighter] = list(counted(self.blows[fighter]))

    def _entries(self) -> Iterator[tuple[Intent, Intent]]:
        """Each who waits for an enemy to enter their area, with each enemy who does."""
        for waiting in self.intents.values():
            for other in self.intents.values() if waiting.option.maneuver.riposte else ():
                if walks_into(other, waiting):
                    yield from [(waiting, other)] * other.fighter.members

    def _attack(self, intent: Intent) -> list[tuple[Intent, Intent]]:
        """Roll the fighter's attacks, and return who may counter whom."""
        fighter = intent.fighter
        openings: list[tuple[Intent, Intent]] = []
        for member in range(max(0, fighter.members - fighter.feet.hindered) if intent.targets else 0):
            answering: dict[int, Intent] = {}
            for index, attack in enumerate(attacks_of(fighter, intent.option)):
                for target in self._targets(intent, attack, member if fighter.members > 1 else index):
                    if self._can_strike(intent, attack, target):
                        hit = self._blow(intent, target, attack)
                        if provokes(intent, attack, target, hit=hit):
                            answering[target.fighter.id] = target
            openings += [(defender, intent) for defender in answering.values()]
        return openings

    def _targets(self, intent: Intent, attack: Attack, slot: int) -> list[Intent]:
        """One entry for each roll."""
        if attack.targets != "area":
            return [self.intents[target.id] for target in named_targets(attack, intent.targets, slot)]
        aimed_at = self.intents[intent.targets[0].id]
        caught = [other for other in self.intents.values() if is_caught(intent, attack, aimed_at, other)]
        return [enemy for enemy in caught for _ in range(enemy.fighter.members)]

    def _can_strike(self, intent: Intent, attack: Attack, target: Intent) -> bool:
        if not reaches(intent, attack, target):
            self.blows[intent.fighter.id].append(Blow(target.fighter.name, None))
            return False
        return self._may_roll(intent, attack, target)

    @staticmethod
    def _may_roll(intent: Intent, attack: Attack, target: Intent) -> bool:
        """A ban that began in this very round could not close the maneuver, so it stops the blow."""
        if ban := effects.attack_ban(intent.fighter, ranged=attack.ranged):
            intent.remarks.append(f"{ban.name} stops the attack")
            return False
        unmet = unmet_by_target(intent.option.maneuver, target.fighter)
        if unmet:
            intent.remarks.append(f"does nothing to {named(target.fighter.name)}: it needs {need_words(unmet[0])}")
        return not unmet

    def _blow(self, intent: Intent, target: Intent, attack: Attack, *, counter: bool = False) -> bool:
        fighter, victim = intent.fighter, target.fighter
        foe = foe_of(self.ground, fighter, victim, [attack.versus], (_read(intent, target), _read(target, intent)))
        offense = offense_of(self.ground, fighter, intent.option, attack, foe)
        dice = matchup(offense, self._facing[victim.id])
        striker, struck = striking(fighter, intent.option, attack, foe), facing(victim, offense.marks)
        first, intent.attacked = not counter and not intent.attacked, True
        mood, heart, surge = self._declared(intent) if first else (False, None, False)
        result = dice.roll(self.act.roll, mood=mood, heart=heart, surge=surge)
        fated = not (result.hit or counter) and any(each.turns_miss(self.act, intent) for each in round_features())
        lands = result.hit or fated
        damage, blade = None, ""
        if striker.effects or struck.effects:
            self._count_rolls(striker, struck, attack, lands=lands)
        if lands:
            hit = Hit(0)
            if points := points_of(striker, attack):
                swing = swing_of(fighter, intent.option, attack)
                damage, hit = self.rules.maneuver_damage(
                    self.act.roll, fighter, swing, struck, intent.option.maneuver.name, points
                )
            if hit.with_blade and fighter.storm.blade:
                blade = fighter.storm.blade.name
            self.landed.append(Landed(intent, target, self._less_absorbed(hit, struck), counter, attack))
        if self.act.result.is_rehearsal:
            return lands
        names = tuple(guard.fighter.name for guard in self.guards[victim.id] if attack.versus is None)
        blow = Blow(
            victim.name,
            result,
            offense.shifts,
            dice.defense_shifts,
            names,
            damage,
            counter,
            damage_shifts=self._damage_shifts(striker, struck, damage) if lands and attack.damage else (),
            bonus_from=tuple(effect.name for effect in striker.effects if effect.bonus_die),
            resisted_by=offense.versus.title() if isinstance(offense.versus, str) else "",
            fated=fated,
            blade=blade,
        )
        self.blows[fighter.id].append(blow)
        return lands

    def _damage_shifts(
        self, fighter: Character, victim: Character, damage: Damage | int | None
    ) -> tuple[Modifier, ...]:
        """A `Damage` names its own soaks, as part of the Protection."""
        added = [
            Modifier(name, self.rules.damage_per_point * points) for name, points in effects.gather(fighter, "damage")
        ]
        soaks = effects.gather(victim, "soak") if isinstance(damage, int) else []
        return (*added, *(Modifier(name, -points) for name, points in soaks))

    def _declared(self, intent: Intent) -> tuple[bool, int | None, bool]:
        """Spend the Mood and the Inspiration that came with the pick, on its first attack die."""
        sheet, pick = intent.fighter.spell, intent.pick
        if not (pick.mood or pick.inspiration):
            return False, None, False
        invoked = pick.inspiration if pick.inspiration in sheet.fresh_inspirations else None
        surge = bool(pick.say) and sheet.is_strong(invoked)
        mood, heart = pick.mood and not surge and self.rules.spare_mood(intent.fighter) > 0, None
        if mood:
            sheet.mood -= 1
            intent.fighter.feet.mood_spent = min(intent.fighter.feet.mood_spent + 1, 999)
            left = f" ({sheet.mood} left)" if intent.fighter.owner else ""
            intent.remarks.append(f"spends 1 Mood for the top face{left}")
        elif pick.mood:
            intent.remarks.append("keeps the Mood" if surge else "the Mood could no longer be spent")
        if invoked:
            sheet.invoked.append(invoked)
            heart = die_for(self.rules.characteristic(intent.fighter, "heart"))
            intent.remarks.append(f"invokes {invoked} for both top faces" if surge else f"invokes {invoked}")
        return mood, heart, surge


def _read(intent: Intent, other: Intent) -> Marks:
    targets = [target.id for target in intent.targets[:1]]
    return picked_marks(intent.option.maneuver, intent.pick.guess, targets, other.fighter.id, other.option.maneuver)


def _take_up_positions(ground: Ground, intents: list[Intent]) -> None:
    """Put on the effects that hold in this very round."""
    for intent in intents:
        if (ready := poised(intent.fighter, *intent.option)) is not intent.fighter:
            intent.fighter.effects = ready.effects
    laid = [
        (intent.fighter, promised, bearer)
        for intent in intents
        for promised in at_once(*intent.option)
        for bearer in bearers(intent, promised.on, intents)
    ]
    # A ban on moving holds those who began beside its maker, and keeps nobody from coming in.
    for maker, promised, bearer in laid:
        if maker.feet.area == bearer.feet.area:
            effects.put(bearer, laid_by(ground.rules, maker, promised))
    for intent in intents:
        if intent.area != intent.fighter.feet.area and (ban := effects.banning(intent.fighter, "move")):
            intent.area = intent.fighter.feet.area
            intent.remarks.append(f"{ban.name} stops the move")
    meet_charges(intents)
    for maker, promised, bearer in laid:
        if maker.feet.area != bearer.feet.area:
            effects.put(bearer, laid_by(ground.rules, maker, promised))
