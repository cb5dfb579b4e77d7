"""The wound track: damage against Protection, injuries and death."""

from collections.abc import Container, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.action import effects, traits
from rules.action.act import Act
from rules.action.changes import MEMBERS, ScoreChanged
from rules.core.dice import Roll
from rules.core.model import Modifier
from rules.core.names import fold
from rules.core.pool import Pool
from rules.fate.terms import may_bargain
from rules.state.character import Character
from rules.state.storm_sheet import Offer, Wound
from rules.stormbringer import modifiers
from rules.stormbringer.events import Damage, Died, Fell, Injured, WoundChanged
from rules.stormbringer.rolls import roll_pool, total_of
from rules.stormbringer.subdual import is_spared, subdue
from rules.stormbringer.swings import Swing

PROTECTION_PER_SOAK = 2


class Hit(NamedTuple):
    steps: int
    """Or points of Body."""
    by: Character | None = None
    with_blade: bool = False

    @property
    def slayer(self) -> Character | None:
        """The attacker, if they struck with a demon weapon."""
        return self.by if self.with_blade else None


def steps_taken(damage: int, protection: int) -> int:
    """How far one hit moves its victim down the wound track."""
    excess = damage - protection
    if excess <= 0:
        return 0
    return 1 if excess < 5 else 2


def _soaks(character: Character) -> list[Modifier]:
    return [Modifier(name, PROTECTION_PER_SOAK * points) for name, points in effects.gather(character, "soak")]


def protection_of(character: Character) -> int:
    return character.storm.protection + total_of(_soaks(character))


def weigh(target: Character, amount: int, *, magical: bool, roll: Pool | None = None, weapon: str = "") -> Damage:
    immune = target.storm.magic_only and not magical
    protection = protection_of(target)
    steps = 0 if immune else steps_taken(amount, protection)
    return Damage(amount, protection, steps, roll, weapon, immune, target.rabble, tuple(_soaks(target)))


def roll_damage(
    roll: Roll, attacker: Character, swing: Swing, target: Character, *extras: Modifier, weapon: str = ""
) -> tuple[Damage, Hit]:
    """What a swing that has hit does, in either kind of fight. `weapon` is the name to show for it."""
    die, added, dice = modifiers.damage_parts(attacker, swing.weapon, swing.blade, ranged=swing.ranged)
    effects.spend(attacker, ("damage",))
    pool = replace(roll_pool(roll, die.sides, die.dice, [*added, *extras], dice, die.grade), multiplier=die.multiplier)
    damage = weigh(target, max(0, pool.total), magical=swing.magical, roll=pool, weapon=weapon)
    return damage, Hit(damage.steps, attacker, swing.blade is not None)


def injure(act: Act, victim: Character, hits: Sequence[Hit]) -> None:
    """Land hits that came at one moment, as one injury."""
    hits = [hit for hit in hits if hit.steps]
    if not hits:
        return
    sheet, steps = victim.storm, sum(hit.steps for hit in hits)
    # A choice that was never shown stays open, unless its healing is needed now to live.
    lapse_soul_choices(act, victim, keep=() if sheet.wound.after(steps) is Wound.DEAD else act.result.unseen_choices)
    if victim.rabble:
        _fell(act, victim, hits)
        return
    before = sheet.wound
    slayer = next((hit.slayer for hit in hits if hit.slayer), None)
    subdued = before.after(steps) is Wound.DEAD and slayer is None and is_spared(act.game, victim)
    sheet.wound = before.after(steps)
    mortal = sheet.wound is Wound.DEAD and not subdued
    bargain = mortal and may_bargain(act.game, victim)
    if subdued and not (sheet.hero_points and victim.fighting):
        sheet.offer = None
        subdue(victim)
    elif mortal and sheet.fate.in_reckoning:
        sheet.offer = None
    elif sheet.hero_points or bargain:
        _open_offer(act, victim, before, steps, slayer, subdues=subdued, bargain=bargain)
    if victim.standing:
        act.emit(Injured(victim.name, before, sheet.wound, sheet.at_deaths_door, subdued))
    else:
        act.emit(Died(0, False, victim.name, "wound", before))
        take_soul(victim, slayer)
    effects.reach_end(act, victim, "wound")
    if traits.poison(act, victim, (hit.by for hit in hits)) and sheet.offer:
        sheet.offer.poisoned = True


def _open_offer(
    act: Act, victim: Character, before: Wound, steps: int, slayer: Character | None, *, subdues: bool, bargain: bool
) -> None:
    """It has a new id, so that a button priced for an earlier injury cannot be paid at another price."""
    earlier = victim.storm.offer
    victim.storm.offer = Offer(
        id=act.game.next_id(),
        before=earlier.before if earlier else before,
        injuries=[*earlier.injuries, steps] if earlier else [steps],
        slayer=slayer.id if slayer else None,
        subdues=subdues,
        bargain=bargain,
        poisoned=earlier is not None and earlier.poisoned,
    )


def _fell(act: Act, squad: Character, hits: Sequence[Hit]) -> None:
    # Of more hits than members, those by a demon weapon count first: it does not miss a soul.
    felling = sorted(hits, key=lambda hit: hit.slayer is None)[: squad.members]
    lose_members(act, squad, len(felling))
    for hit in felling:
        take_soul(squad, hit.slayer)


def lose_members(act: Act, squad: Character, fallen: int) -> None:
    squad.members -= fallen
    act.emit(Fell(squad.name, fallen, squad.members, squad.count))
    effects.reach_end(act, squad, "wound")


def note_members(act: Act, squad: Character, before: int, why: str) -> None:
    """After the GM has set how many are Up."""
    if squad.members < before:
        act.emit(Fell(squad.name, before - squad.members, squad.members, squad.count, why))
    else:
        act.emit(ScoreChanged(squad.name, MEMBERS, squad.members - before, squad.members, squad.count, why))


def take_soul(victim: Character, slayer: Character | None) -> None:
    if slayer and slayer.storm.blade and not victim.storm.unliving:
        article = "" if fold(victim.name).startswith("the ") else "the "
        slayer.storm.blade.souls.append(f"one of {article}{victim.name}" if victim.count > 1 else victim.name)


def lapse_soul_choices(act: Act, wielder: Character, keep: Container[int] = ()) -> None:
    """An unanswered Soul Drain heals, so that it cannot be saved up."""
    blade = wielder.storm.blade
    if blade and any(choice not in keep for choice in blade.choices):
        blade.choices = [choice for choice in blade.choices if choice in keep]
        heal_fully(act, wielder, "The Soul Drain was not chosen in time, so it heals.")


def heal_fully(act: Act, wielder: Character, why: str = "") -> None:
    before, wielder.storm.wound, wielder.storm.offer = wielder.storm.wound, Wound.UNHARMED, None
    if before is Wound.UNHARMED:
        act.tell(wielder.name, "takes nothing from the Soul Drain.")
    else:
        act.emit(WoundChanged(wielder.name, "soul", before, Wound.UNHARMED, why))
