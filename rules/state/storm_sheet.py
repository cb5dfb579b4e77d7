"""What is stored about a Stormbringer character."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from rules.core.model import Count, Name, Record, Serial, Text, Title
from rules.core.names import fold
from rules.core.weapons import WeaponName
from rules.state.board import Token
from rules.state.fate import Fate

SCORE_LIMIT = 20
PANIC_LIMIT = 20
FLAW_LIMIT = 10
SUMMONS_LIMIT = 20
Score = Annotated[int, Field(ge=-SCORE_LIMIT, le=SCORE_LIMIT)]
Attribute = Literal["strength", "agility", "mind", "appeal"]
ATTRIBUTES: tuple[Attribute, ...] = ("strength", "agility", "mind", "appeal")
ABILITIES = ("initiative", "melee", "ranged", "defense")
Armor = Literal["none", "light", "medium", "heavy"]
ARMORS: tuple[Armor, ...] = ("none", "light", "medium", "heavy")
Being = Literal["demon", "elemental", "summoned"]
SHAKEN = "Shaken"


class Wound(StrEnum):
    UNHARMED = "unharmed"
    HURT = "hurt"
    WOUNDED = "wounded"
    BROKEN = "broken"
    DEAD = "dead"

    @property
    def depth(self) -> int:
        return TRACK.index(self)

    @property
    def label(self) -> str:
        return self.title()

    def after(self, steps: int) -> "Wound":
        return TRACK[max(0, min(self.depth + steps, len(TRACK) - 1))]


TRACK = tuple(Wound)


class Offer(Record):
    """Injuries that have landed, and that Hero Points can still buy back."""

    id: Serial
    before: Wound
    injuries: list[Annotated[int, Field(ge=1, le=10**5)]] = Field(min_length=1, max_length=len(TRACK))
    """The steps of each, in order."""
    slayer: Serial | None = None
    """Whose demon weapon drinks the soul, if this ends in death."""
    subdues: bool = False
    """The track's last step is not death, but being put out of the fight."""
    poisoned: bool = False
    """The injuries brought Poisoned, which goes if all of them are defied."""
    bargain: bool = False
    """Doom can buy a life that Hero Points cannot."""


class Blade(Record):
    name: Name
    weapon: WeaponName = "sword"
    stormbringer: bool = False
    drawn: bool = False
    drawn_in: tuple[Serial, Serial] | None = None
    """The fight and round of the last draw."""
    hunger: Count = 0
    bond: Count = 0
    obsessed: bool = False
    clung_to: bool = False
    """A try at parting has failed in this scene."""
    urging: bool = False
    grip: Literal["free", "once", "seized", "struggling"] = "free"
    """`once` is the Black Hunger's one attack; `struggling` is a seizure past its first turn."""
    souls: list[Title] = Field(default_factory=list, max_length=5000)
    """Taken, and waiting for the wielder's own offer to close."""
    said_to_wait: bool = False
    """People have been told of those."""
    choices: list[Serial] = Field(default_factory=list, max_length=5000)
    """One open Soul Drain choice for each soul drunk."""


class Summons(Record):
    """A summoning that waits for the GM's terms, or for the GM's Fear call once the being is here."""

    id: Serial
    name: Name
    kind: Being
    difficulty: Score = 0
    doom: Count = 0
    career: Name | None = None
    arrived: bool = False
    being: Name | None = None
    """Whose sheet it will have. None for one that the sorcerer has made up."""
    gms_own: bool = False
    """That name is looked for among the GM's foes too."""
    agreed: bool = False
    """A pact or the GM has set the terms, so it waits for nobody."""


class Prepared(Record):
    """What a summoning changed about a hidden foe."""

    name: Name
    side: Name
    auto: bool = False
    summoned: Being | None = None
    tokens: list[Token] = Field(default_factory=list, max_length=100)
    map: Annotated[str, Field(max_length=200)] = ""
    """The name and size of the one that those stood on."""


class StormSheet(Record):
    strength: Score = 0
    agility: Score = 0
    mind: Score = 0
    appeal: Score = 0
    initiative: Score = 0
    melee: Score = 0
    ranged: Score = 0
    defense: Score = 0
    careers: dict[Name, Score] = Field(default_factory=dict, max_length=10)
    boons: list[Name] = Field(default_factory=list, max_length=10)
    flaws: list[Name] = Field(default_factory=list, max_length=FLAW_LIMIT)
    armor: Armor = "none"
    helmet: bool = False
    stated_protection: Count | None = None
    unliving: bool = False
    magic_only: bool = False
    summoned: Being | None = None
    serves: Literal["made", "prepared"] | None = None
    """It leaves as the fight or scene ends. One that the GM prepared is then hidden again."""
    was: Prepared | None = None

    wound: Wound = Wound.UNHARMED
    offer: Offer | None = None
    hero_points: Count = 0
    full_hero_points: Count = 0
    doom: Count = 0
    deepest_doom: Count = 0
    fate: Fate = Field(default_factory=Fate)

    faced: list[Title] = Field(default_factory=list, max_length=50)
    """Sources of Fear met in this scene, folded."""
    panics: list[Serial] = Field(default_factory=list, max_length=PANIC_LIMIT)
    """The GM's open choices for Broken (Fear) results, oldest first. All whom one call has Broken share its id."""
    loses: Literal["action", "turn"] | None = None
    mark: Text | None = None
    blade: Blade | None = None
    soul_strength: bool = False
    pacts: list[Name] = Field(default_factory=list, max_length=10)
    """The beings that they summon on standing terms. Spellbound sorcerers keep theirs here too."""
    summonses: list[Summons] = Field(default_factory=list, max_length=SUMMONS_LIMIT)
    called: list[Name] = Field(default_factory=list, max_length=SUMMONS_LIMIT)
    """The pacts that have been answered in this fight or scene."""
    appeared: bool = False
    """A fearsome foe whose Fear call has been offered."""
    dread: Serial | None = None
    """That offer, while it is open."""
    wavered: bool = False
    """Morale has been tested."""

    @property
    def protection(self) -> int:
        if self.stated_protection is not None:
            return self.stated_protection
        worn = ARMORS.index(self.armor)
        if worn and self.helmet:
            return worn + 1
        return worn

    @property
    def at_deaths_door(self) -> bool:
        return self.offer is not None and self.wound is Wound.DEAD

    @property
    def reeling(self) -> bool:
        """Death's door, in a fight to subdue."""
        return self.wound is Wound.DEAD and self.offer is not None and self.offer.subdues

    def add_summons(self, summons: Summons) -> None:
        """At the limit, the oldest offer of a Fear call goes, or else the oldest of all."""
        if len(self.summonses) == SUMMONS_LIMIT:
            self.drop_summons(max(self.summonses, key=lambda other: other.arrived))
        self.summonses = [*self.summonses, summons]

    def drop_summons(self, summons: Summons) -> None:
        self.summonses = [other for other in self.summonses if other is not summons]

    @property
    def seized(self) -> bool:
        return self.blade is not None and self.blade.grip != "free"

    def has_trait(self, name: str) -> bool:
        return fold(name) in map(fold, self.boons + self.flaws)
