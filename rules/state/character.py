"""A character of either game: a hero, a named foe, or a squad of rabble."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules.core.model import Count, Name, Record, Serial, Snowflake, Text, Title
from rules.core.weapons import WEAPONS, NamedWeapon, NaturalAttack, Weapon, kind_of
from rules.state.board import Token
from rules.state.effect import EFFECT_LIMIT, Effect
from rules.state.footing import Footing
from rules.state.habit import Habit
from rules.state.picture import Digest
from rules.state.spell_sheet import SpellSheet
from rules.state.storm_sheet import StormSheet, Wound

SQUAD_LIMIT = 50
STYLES_KNOWN = 6
WEAPON_LIMIT = 10
ATTACK_LIMIT = 10
GEAR_LIMIT = 50
ITEM_COUNT_LIMIT = 999_999
NOTE_LIMIT = 20
USES_LIMIT = 200
CREATURE_STYLE = "Tooth and Talon"
Trait = Literal["fearsome", "venom", "regenerates", "wavers"]
TRAITS: tuple[Trait, ...] = ("fearsome", "venom", "regenerates", "wavers")
_DEAD = Wound.DEAD  # An enum is slow to look in, and every rule asks who is standing.


class Item(Record):
    """A piece of gear, which has no rules."""

    name: Title
    count: Annotated[int, Field(ge=1, le=ITEM_COUNT_LIMIT)] = 1


class Turn(Record):
    """A fighter's place in a fight in turns."""

    band: Annotated[int, Field(ge=0, le=3)]
    begun: bool = False
    acted: bool = False
    done: bool = False
    piloted: bool = False
    """It was missed, and a standing order has handed it to the autopilot."""
    blocks: Count = 0
    """Attacks that a small shield has met in this round."""


class Character(Record):
    id: Serial
    name: Name
    side: Name
    owner: Snowflake | None = None
    """None for a foe, who is the GM's."""
    lent: bool = False
    """A foe that a player is playing, who is a foe again when handed to a GM."""
    portrait: Digest = ""
    rabble: bool = False
    count: Annotated[int, Field(ge=1, le=SQUAD_LIMIT)] = 1
    members: Annotated[int, Field(ge=0, le=SQUAD_LIMIT)] = 1
    """How many of a squad are Up. Always 1 for a named character."""
    auto: bool = False
    habit: Habit | None = None
    """It sways the autopilot's maneuvers. No view shows it."""
    beaten: bool = False
    """A foe who was subdued, yielded or fled in their last fight."""
    styles: list[Title] = Field(default_factory=list, max_length=STYLES_KNOWN)
    mastered: list[Title] = Field(default_factory=list, max_length=STYLES_KNOWN)
    stand_in: Title | None = None
    """The one of its styles that is only lent, until one that the game lacks is added."""
    weapons: list[Name] = Field(default_factory=list, max_length=WEAPON_LIMIT)
    """Each is a kind, such as sword, or a name that `named_weapons` explains. The rules read `arms`."""
    named_weapons: dict[Name, NamedWeapon] = Field(default_factory=dict)
    attacks: list[NaturalAttack] = Field(default_factory=list, max_length=ATTACK_LIMIT)
    shield: bool = False
    small_shield: bool = False
    """The shield is a small one."""
    traits: list[Trait] = Field(default_factory=list, max_length=len(TRAITS))
    gear: list[Item] = Field(default_factory=list, max_length=GEAR_LIMIT)
    notes: list[Text] = Field(default_factory=list, max_length=NOTE_LIMIT)
    advancement: Count = 0
    """Advancement points not yet spent."""
    storm: StormSheet = Field(default_factory=StormSheet)
    spell: SpellSheet = Field(default_factory=SpellSheet)
    effects: list[Effect] = Field(default_factory=list, max_length=EFFECT_LIMIT)
    uses: dict[Text, Count] = Field(default_factory=dict, max_length=USES_LIMIT)
    """How often each maneuver with limited uses has been made in this scene."""
    footing: Footing | None = None
    turn: Turn | None = None
    tokens: list[Token] = Field(default_factory=list, max_length=SQUAD_LIMIT)
    """On the map: one, or one for each standing member of a squad."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.members > self.count or (not self.rabble and (self.count, self.members) != (1, 1)):
            raise ValueError("only rabble come in squads, with no more standing than their count")
        if self.rabble and (self.storm.hero_points or self.storm.wound is not Wound.UNHARMED or self.storm.offer):
            raise ValueError("rabble have no wounds or Hero Points")
        if len(self.tokens) > self.count or (self.count == 1 and any(token.number for token in self.tokens)):
            raise ValueError("only a squad has numbered tokens, and no more than its count")
        if not all(name in WEAPONS or name in self.named_weapons or kind_of(name) for name in self.weapons):
            raise ValueError("a weapon is not on the list, and nothing says what kind it is")
        offer = self.storm.offer
        if offer and offer.before.after(sum(offer.injuries)) is not self.storm.wound:
            raise ValueError("the Hero Point offer does not lead to this wound")
        return self

    @property
    def arms(self) -> list[Weapon]:
        """The weapons on the sheet, in its order."""
        return [self._weapon(name) for name in self.weapons]

    def _weapon(self, name: str) -> Weapon:
        if name in self.named_weapons:
            return self.named_weapons[name].called(name)
        if name in WEAPONS:
            return WEAPONS[name]
        kind = kind_of(name)
        return NamedWeapon(kind=kind.name if kind else None).called(name)

    @property
    def creature(self) -> bool:
        return bool(self.attacks)

    @property
    def fighting_styles(self) -> list[str]:
        if self.creature and not self.styles:
            return [CREATURE_STYLE]
        return self.styles

    @property
    def large_shield(self) -> bool:
        return self.shield and not self.small_shield

    @property
    def standing(self) -> bool:
        alive = self.storm.wound is not _DEAD or self.storm.offer is not None
        return alive and self.members > 0 and self.spell.body > 0

    @property
    def is_hero(self) -> bool:
        """A foe on loan, or a summons, has a sheet that is the GM's."""
        return self.owner is not None and not (self.lent or self.rabble or self.storm.summoned)

    @property
    def subject(self) -> str:
        """The name, fit for a singular verb: a squad's is usually a plural."""
        return f"{self.name} squad" if self.count > 1 else self.name

    @property
    def one(self) -> str:
        """The subject of a sentence about a single member."""
        return f"One of {self.name}" if self.count > 1 else self.name

    @property
    def able(self) -> bool:
        """Can act and be struck."""
        return self.storm.wound is not _DEAD and self.members > 0 and self.spell.body > 0

    @property
    def targetable(self) -> bool:
        """A pick may aim at someone at death's door, since the door closes before the reveal."""
        return self.able or (self.standing and self.footing is not None)

    def fighting_on(self) -> "Character":
        """As odds and mixes take them. At death's door that is Broken, since more would tell of their Hero Points."""
        if not self.storm.at_deaths_door:
            return self
        return self.model_copy(update={"storm": self.storm.model_copy(update={"wound": Wound.BROKEN, "offer": None})})

    @property
    def fighting(self) -> bool:
        return self.footing is not None or self.turn is not None

    @property
    def feet(self) -> Footing:
        """Outside a fight by maneuvers, the footing that one would start with."""
        return self.footing or Footing()
