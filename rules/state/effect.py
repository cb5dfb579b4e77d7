"""An effect: a named change on someone, with a source and an end."""

from typing import Literal

from rules.core.changes import Changes
from rules.core.model import Count, Serial, Title
from rules.core.names import fold

EFFECT_LIMIT = 300
_NO_CHANGES = tuple(Changes())

End = Literal[
    "roll", "action", "wound", "trick", "rebalance", "parting", "source", "fight", "scene", "rest", "long rest"
]
"""
- `roll`: its dice are rolled. `action`: that, or any other action.
- `wound`: its bearer is wounded. `trick`: they make a Trick.
- `rebalance`: its source is forced to.
- `parting`: its bearer or its source changes area.
- `source`: either of them falls or leaves the fight.
"""
Kind = Literal["set-up", "stance", "always", "guard", "grabbed", "grabbing", "mark", "drain"]


class Effect(Changes):
    name: Title
    source: Serial | None = None
    """The character who made it, or who is at the other end of a grab."""
    until: tuple[End, ...] = ()
    """Whichever comes first ends it. With no end and no `rounds`, it lasts until it is lifted."""
    rounds: Count | None = None
    """How many more ends of a round it will see."""
    kind: Kind | None = None
    """For the few rules that must find one sort of effect. No rule goes by its name."""
    member: Count | None = None
    """The one member of a squad whose attacks it is for."""
    foe: Serial | None = None
    """The one whom `against` means, if that is its maker or their target."""
    quiet: bool = False
    """Its end goes without saying."""

    @property
    def key(self) -> tuple[object, ...]:
        """Effects with one key replace each other, and so never stack."""
        if self.kind in ("set-up", "stance"):
            return (self.kind,)
        if self.kind in ("guard", "grabbed", "grabbing"):
            return self.kind, self.source
        return fold(self.name), self.roll, self.member

    @property
    def is_label(self) -> bool:
        """It changes nothing."""
        return all(getattr(self, name) == value for name, value in _NO_CHANGES)

    @property
    def title(self) -> str:
        return f"{self.name} {self.kind}" if self.kind in ("set-up", "stance") else self.name


def grab(holder: int, held: int) -> tuple[Effect, Effect]:
    """What a grab puts on its maker, and on its target."""
    on_held = Effect(
        name="Grabbed", source=holder, kind="grabbed", rounds=1, until=("parting", "source", "fight"), bans=("move",)
    )
    return on_held.model_copy(update={"name": "Grabbing", "kind": "grabbing", "source": held, "quiet": True}), on_held


def set_up(name: str, maker: int, attack: int = 0, defense: int = 0, damage: int = 0) -> Effect:
    lasting = stance(name, maker, attack, defense, damage)
    return lasting.model_copy(update={"kind": "set-up", "rounds": 1, "until": ("source", "fight"), "quiet": True})


def stance(name: str, maker: int, attack: int = 0, defense: int = 0, damage: int = 0) -> Effect:
    until: tuple[End, ...] = ("rebalance", "source", "fight")
    return Effect(name=name, source=maker, kind="stance", until=until, attack=attack, defense=defense, damage=damage)
