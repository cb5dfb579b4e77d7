"""The weapon list of Barbarians of Lemuria, with the traits that fighting styles ask for."""

from dataclasses import dataclass

from rules.names import find, fold


@dataclass(frozen=True)
class Weapon:
    name: str
    grade: int = 0
    """-1 for d6L, 0 for d6, 1 for d6H."""
    increment: int | None = None
    """In meters, for a weapon that is shot or thrown."""
    traits: tuple[str, ...] = ()
    melee: bool = True
    sides: int = 6

    @property
    def reach(self) -> int:
        return 2 if "long" in self.traits else 1

    def is_a(self, kind: str) -> bool:
        return kind == self.name or kind in self.traits


UNARMED = Weapon("unarmed", sides=3)
WEAPONS = {
    weapon.name: weapon
    for weapon in (
        Weapon("sword", traits=("edged",)),
        Weapon("bow", 0, 22, ("bow", "two-handed"), melee=False),
        Weapon("spear", 0, 6, ("long",)),
        Weapon("greatsword", 1, traits=("edged", "two-handed")),
        Weapon("dagger", -1, 3, ("edged",)),
        Weapon("rapier", -1, traits=("edged",)),
        Weapon("cudgel", -1),
        Weapon("javelin", -1, 6),
        Weapon("sling", -1, 9, melee=False),
        Weapon("axe", 0, 3, ("edged",)),
        Weapon("mace"),
        Weapon("staff", traits=("two-handed",)),
        Weapon("crossbow", 0, 30, ("bow", "two-handed"), melee=False),
        Weapon("great axe", 1, traits=("edged", "two-handed")),
        Weapon("polearm", 1, traits=("edged", "long", "two-handed")),
        Weapon("arbalest", 1, 45, ("bow", "two-handed"), melee=False),
        UNARMED,
    )
}
_SPELLINGS = {name.replace(" ", ""): name for name in WEAPONS} | {"fists": "unarmed", "none": "unarmed"}


def find_weapon(typed: str) -> Weapon:
    name = _SPELLINGS.get(fold(typed).replace(" ", "").replace("-", ""))
    return WEAPONS[name or find(typed, WEAPONS, str, "weapon")]
