"""Fighting styles: their maneuvers, and which may follow which."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import product
from typing import Any, Literal, get_args

from pydantic import model_validator

from rules.core.changes import DIE_CHANGES, GUESSED, TARGET, Changes
from rules.core.model import Fact
from rules.core.names import fold
from rules.core.weapons import Weapon

Characteristic = Literal["strength", "quickness", "reason", "charisma", "magic", "heart"]
CHARACTERISTICS: tuple[Characteristic, ...] = get_args(Characteristic)
Die = int | str
"""A size, or the name of a characteristic or of another number on the sheet."""
OnHit = Literal["rebalance", "push", "grab", "disarm", "drag"]
Move = Literal["no", "may", "must"]
Bearer = Literal["self", "target", "ally", "allies", "enemies"]
Occasion = Literal["missed", "attacked", "entered"]
MOST_TARGETS = 25
MOST_COUNT = 99
WAS_HIT = "hit"
"""What a need calls having been hit in the last round."""
DIFFICULTY = "difficulty"
"""The scene's, which Spellbound Kingdoms calls the Doom."""


class SizeChange(Fact):
    """Die sizes on attack and defense, and points of damage."""

    attack: int = 0
    defense: int = 0
    damage: int = 0

    def __bool__(self) -> bool:
        return bool(self.attack or self.defense or self.damage)


class MoodChange(Fact):
    self_: int = 0
    target: int = 0

    def __bool__(self) -> bool:
        return bool(self.self_ or self.target)


class StyleEffect(Changes):
    """An effect as a sheet promises it."""

    name: str
    on: Bearer = "self"
    lasts: int | Literal["rebalance", "fight"] = 1
    """Rounds after this one. With 0, it holds in this round alone."""
    breaks: bool = False
    """A wound to its bearer ends it."""
    ends_on_trick: bool = False
    dice_of: Literal["bearer", "maker"] = "bearer"
    """Whose sheet gives a die that is named for a characteristic."""
    cures: tuple[str, ...] = ()
    """The effects that it ends as it begins, by folded name."""
    restores: tuple[tuple[str, int], ...] = ()
    """What it gives back to each track as it begins."""

    @property
    def mends(self) -> bool:
        return bool(self.cures or self.restores)

    @property
    def is_instant(self) -> bool:
        """It only cures or restores, and leaves nothing to be borne."""
        return self.mends and not self.model_dump(include=CHANGES, exclude_defaults=True)


CHANGES = set(Changes.model_fields)


class Attack(Fact):
    """One attack die, with all that decides whom it is rolled at and what a hit does."""

    die: Die
    damage: int = 1
    drains: tuple[tuple[str, int], ...] = ()
    """Harm to tracks other than Body, by folded name."""
    targets: int | Literal["area"] = 1
    ranged: bool = False
    reach: int = 0
    falloff: bool = False
    """It is a size smaller for every area of range, the first included."""
    versus: int | Characteristic | Literal["difficulty"] | None = None
    """A number, the scene's, a characteristic, or `magic` for magic defense. None for the defense dice."""
    on_hit: tuple[OnHit, ...] = ()
    push: int = 1
    effects: tuple[StyleEffect, ...] = ()
    """Those that a hit puts on its target."""

    @property
    def kind(self) -> str:
        return "spell" if self.versus == "magic" else "ranged" if self.ranged else "melee"


class Riposte(Fact):
    """The attack that a maneuver's `counter` makes."""

    attack: Attack
    when: Occasion = "missed"
    most: int | None = None


class Need(Fact):
    """A counter, an effect or `WAS_HIT`, which the fighter or the target must have, or must lack."""

    name: str
    of_target: bool = False
    lacking: bool = False


class SheetCounter(Fact):
    """One of a sheet's named counters."""

    name: str
    start: int = 0
    most: int = MOST_COUNT


class Maneuver(Fact):
    """Rules read `attacks` and `riposte`. `attack`, `damage`, `ranged`, `on_hit` and `counter` sum those up."""

    name: str
    attack: tuple[Die, ...] = ()
    defense: tuple[Die, ...]
    damage: tuple[int, ...] = ()
    """One for each attack."""
    balancing: bool = False
    rebalance: bool = False
    mastery: bool = False
    ranged: bool = False
    leads_to: tuple[str, ...] = ()
    on_hit: tuple[OnHit, ...] = ()
    move: Move = "no"
    next_round: SizeChange = SizeChange()
    stance: SizeChange = SizeChange()
    counter: Die | None = None
    guard: bool = False
    mood: MoodChange = MoodChange()
    note: str = ""
    attacks: tuple[Attack, ...] = ()
    riposte: Riposte | None = None
    magic_defense: tuple[Die, ...] = ()
    distance: int = 1
    """The most areas that it moves."""
    effects: tuple[StyleEffect, ...] = ()
    """Those that need no hit."""
    gives: tuple[tuple[str, int], ...] = ()
    spends: tuple[tuple[str, int], ...] = ()
    uses: int | None = None
    needs: tuple[Need, ...] = ()
    trick: bool = False
    summons: bool | str = False
    """True, or the name of the one being that it calls."""
    test: Die | None = None
    """It must reach the scene's difficulty, or none of `effects` comes about."""
    gear: tuple[str, ...] = ()
    carries: bool = False
    """Its move takes an ally along."""
    choices: tuple["Maneuver", ...] = ()
    """The ways to make it, each whole and named as "Bolt: Fire". Its own fields are then those of the first."""
    choice: str = ""
    """Which of those this is."""

    @model_validator(mode="before")
    @classmethod
    def _in_both_forms(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Whichever form was given, make the other from it."""
        made = dict(given)
        if attacks := [Attack.model_validate(attack) for attack in given.get("attacks", ())]:
            made["attack"] = tuple(attack.die for attack in attacks)
            made["damage"] = tuple(attack.damage for attack in attacks)
            made["ranged"] = all(attack.ranged for attack in attacks)
            made["on_hit"] = tuple(dict.fromkeys(word for attack in attacks for word in attack.on_hit))
        else:
            shared = {key: given[key] for key in ("ranged", "on_hit") if key in given}
            pairs = zip(given.get("attack", ()), given.get("damage", ()), strict=False)
            made["attacks"] = tuple(Attack(die=die, damage=damage, **shared) for die, damage in pairs)
        if given.get("riposte"):
            made["counter"] = Riposte.model_validate(given["riposte"]).attack.die
        elif given.get("counter"):
            made["riposte"] = Riposte(attack=Attack(die=given["counter"]))
        return made

    @property
    def ways(self) -> tuple["Maneuver", ...]:
        """What can be picked for its cell."""
        return self.choices or (self,)

    @property
    def cell(self) -> str:
        """Its name in the grid."""
        return self.name.removesuffix(f": {self.choice}") if self.choice else self.name

    @property
    def has_conditions(self) -> bool:
        """Something besides the grid decides whether it can be picked."""
        return bool(self.gear or self.spends or self.needs or self.summons) or self.uses is not None

    @property
    def guesses(self) -> bool:
        """Its pick names a foe's maneuver."""
        return any(effect.against == GUESSED for effect in self.effects)

    @property
    def singles_out(self) -> bool:
        """It needs a target, even with no attack."""
        return any(effect.against == TARGET for effect in self.effects)

    @property
    def aims(self) -> int:
        """How many targets a pick can name. An attack on an area names one, to say which area."""
        sweeps = [attack.targets for attack in self.attacks if attack.targets != "area"]
        return max([len(self.attacks), int(self.singles_out), *sweeps])

    @property
    def every_attack(self) -> tuple[Attack, ...]:
        """Its counter's too."""
        return (*self.attacks, self.riposte.attack) if self.riposte else self.attacks

    @property
    def is_spell(self) -> bool:
        return {attack.versus for attack in self.every_attack} == {"magic"}

    @property
    def every_effect(self) -> list[StyleEffect]:
        return [*self.effects, *(effect for attack in self.every_attack for effect in attack.effects)]

    @property
    def every_die(self) -> list[Die]:
        lent = [die for effect in self.every_effect for key in DIE_CHANGES if (die := getattr(effect, key))]
        own = [*(attack.die for attack in self.every_attack), *self.defense, *self.magic_defense]
        return [*own, *lent, *([self.test] if self.test else [])]

    @property
    def sweeps(self) -> bool:
        return any(attack.targets != 1 for attack in self.attacks)

    @property
    def strikes_all_around(self) -> bool:
        """Every attack is at the fighter's own area, so there is nobody to choose."""
        return bool(self.attacks) and all(a.targets == "area" and not (a.ranged or a.reach) for a in self.attacks)

    @property
    def helps_ally(self) -> bool:
        return self.guard or any(effect.on == "ally" for effect in self.effects)

    @property
    def chooses_ally(self) -> bool:
        return self.carries or self.helps_ally


class Requirements(Fact):
    minimums: tuple[tuple[Characteristic, int], ...] = ()
    gear: tuple[str, ...] = ()
    """Each is one thing, or several joined by `or`."""
    forbids: tuple[str, ...] = ()


def choices_of(gear: str) -> list[str]:
    return gear.split(" or ")


@lru_cache(maxsize=1024)
def serves_as(weapon: Weapon, gear: str) -> bool:
    """Whether the weapon is what an entry of `gear` or `forbids` names."""
    return any(weapon.is_a(choice) or fold(weapon.name) == choice for choice in choices_of(gear))


class Style(Fact):
    """Make a changed style with the constructor: `model_copy` would carry over the cached transitions."""

    name: str
    description: str = ""
    grid: tuple[tuple[str, ...], ...]
    """Rectangular, top row first, with "" for a gap."""
    requires: Requirements = Requirements()
    maneuvers: tuple[Maneuver, ...]
    """In the grid's reading order."""
    counters: tuple[SheetCounter, ...] = ()
    always: tuple[StyleEffect, ...] = ()

    def __eq__(self, other: object) -> bool:
        # Styles are cache keys, and a copy that came with a job would otherwise be compared maneuver by maneuver.
        return isinstance(other, Style) and self.as_json == other.as_json

    def __hash__(self) -> int:
        return hash(self.as_json)

    def __reduce__(self) -> tuple[Any, ...]:
        # Games share a style, so its caches may grow while another thread pickles it. Its text never changes.
        return _style_from, (self.as_json,)

    @cached_property
    def as_json(self) -> str:
        return self.model_dump_json()

    @cached_property
    def ways(self) -> tuple[Maneuver, ...]:
        """All that can be picked: each maneuver, or each of its choices."""
        return tuple(way for maneuver in self.maneuvers for way in maneuver.ways)

    @cached_property
    def has_conditions(self) -> bool:
        return any(way.has_conditions for way in self.ways)

    @cached_property
    def every_effect(self) -> tuple[StyleEffect, ...]:
        return (*self.always, *(effect for way in self.ways for effect in way.every_effect))

    @cached_property
    def asks_for(self) -> frozenset[str]:
        """All that its effects are `against`."""
        return frozenset(effect.against for effect in self.every_effect if effect.against)

    def get(self, name: str) -> Maneuver | None:
        """The cell, by its own name or that of one of its choices."""
        return self._by_name.get(fold(name))

    def legal(self, current: str | None, *, mastered: bool = False, repeat: bool = False) -> tuple[Maneuver, ...]:
        """The sheet's maneuvers that may follow the current one. The basics are open besides."""
        table = self._transitions[mastered, repeat]
        return table.get(fold(current or ""), table[""])

    @cached_property
    def strikes_unaimed(self) -> bool:
        """Some maneuver can hit an enemy who is neither its target nor its attacker."""
        on_areas = any(attack.targets == "area" for m in self.ways for attack in m.attacks)
        return on_areas or any(m.riposte and m.riposte.when == "entered" for m in self.ways)

    @cached_property
    def _by_name(self) -> dict[str, Maneuver]:
        return {fold(each.name): m for m in self.maneuvers for each in (m, *m.choices)}

    @cached_property
    def _transitions(self) -> dict[tuple[bool, bool], dict[str, tuple[Maneuver, ...]]]:
        reach = {m.name: {*self._rook(m.name), *m.leads_to} for m in self.maneuvers}
        tables = {}
        for mastered, repeat in product((False, True), repeat=2):
            known = [m for m in self.maneuvers if mastered or not m.mastery]
            table = {"": tuple(m for m in known if m.balancing)}
            for last in self.maneuvers:
                if not last.rebalance:
                    names = reach[last.name] | {last.name} if repeat else reach[last.name]
                    following = tuple(m for m in known if m.balancing or m.name in names)
                    table |= {fold(each.name): following for each in (last, *last.choices)}
            tables[mastered, repeat] = table
        return tables

    def _rook(self, name: str) -> Iterator[str]:
        """A gap blocks the rook, and a filled cell does not. A name in several cells moves from each of them."""
        cells = {(x, y): cell for y, row in enumerate(self.grid) for x, cell in enumerate(row) if cell}
        starts = [place for place, cell in cells.items() if cell == name]
        for (x, y), (across, down) in product(starts, ((1, 0), (-1, 0), (0, 1), (0, -1))):
            while (x := x + across, y := y + down) in cells:
                yield cells[x, y]


@lru_cache(maxsize=64)
def _style_from(text: str) -> Style:
    return Style.model_validate_json(text)


STRIKE = Maneuver(name="Strike", attack=("strength",), defense=(2,), damage=(1,))
DEFEND = Maneuver(name="Defend", defense=("quickness",))
GRAB = Maneuver(name="Grab", attack=("strength",), defense=(2,), damage=(0,), on_hit=("grab",))
THROW = Maneuver(name="Throw", attack=("quickness",), defense=(2,), damage=(1,), ranged=True)
TRICK = Maneuver(name="Trick", defense=(4,))
FLEE = Maneuver(name="Flee", defense=("quickness",))
YIELD = Maneuver(name="Yield", defense=("quickness",))

BASICS = (STRIKE, DEFEND, GRAB, THROW, TRICK)
EXITS = (FLEE, YIELD)
