"""The ladder of exploding dice, and one attack rolled against one defense."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from rules.core.dice import Roll
from rules.core.model import Fact

LADDER = (2, 4, 6, 8, 10, 12, 20)
MOOD_CAP = 12
# Fair dice tie this often less than once in a billion contests; stuck dice would tie forever.
MAX_THROWS = 20


@lru_cache(maxsize=256)
def shift(size: int, steps: int) -> int:
    """The die so many sizes larger or smaller, stopping at the ladder's ends."""
    return LADDER[max(0, min(len(LADDER) - 1, LADDER.index(size) + steps))]


def die_for(score: int) -> int:
    """A characteristic as a die: rounded down to the ladder, and at least a d2."""
    return LADDER[max(0, bisect_right(LADDER, score) - 1)]


class Exploded(Fact):
    """A die of a starting size, and the faces that it and each larger die after it showed."""

    size: int
    faces: tuple[int, ...]

    @property
    def value(self) -> int:
        return max(self.faces)


def explode(size: int, roll: Roll, *, surge: bool = False) -> Exploded:
    """In a surge, the first die is set to its top face."""
    faces = []
    for sides in LADDER[LADDER.index(size) :]:
        faces.append(sides if surge and sides == size else roll(sides))
        if faces[-1] < sides:
            break
    return _exploded(size, tuple(faces))


@cache
def _exploded(size: int, faces: tuple[int, ...]) -> Exploded:
    """There are only so many ways for a die to fall."""
    return Exploded(size=size, faces=faces)


def _explode_all(sizes: Sequence[int], roll: Roll) -> tuple[Exploded, ...]:
    return tuple([explode(size, roll) for size in sizes]) if sizes else ()


def main_die(size: int, roll: Roll, *, mood: bool, surge: bool) -> Exploded:
    return Exploded(size=size, faces=(min(size, MOOD_CAP),)) if mood and not surge else explode(size, roll, surge=surge)


def _best(dice: Iterable[Exploded | None]) -> tuple[int, int]:
    """The value that counts, and the starting size that breaks its ties."""
    return max([(0, 0), *[(die.value, die.size) for die in dice if die]])


class Throw(Fact):
    attack: Exploded
    heart: Exploded | None = None
    defense: tuple[Exploded, ...]
    bonus: tuple[Exploded, ...] = ()
    """Rolled beside the attack die."""
    against: int | None = None
    """A number to reach, in place of any defense dice."""
    surge: bool = False
    """An Inspiration set the attack and Heart dice to their top faces."""
    penalty: tuple[Exploded, ...] = ()
    """The attack counts for no more than the worst of these."""

    @property
    def attacker(self) -> tuple[int, int]:
        best = _best((self.attack, self.heart, *self.bonus))
        return min(best, *((die.value, die.size) for die in self.penalty)) if self.penalty else best

    @property
    def attack_value(self) -> int:
        return self.attacker[0]

    @property
    def defense_value(self) -> int:
        return self.against or _best(self.defense)[0]


class Contest(Fact):
    """The last throw decided it; any before were full ties."""

    throws: tuple[Throw, ...]
    hit: bool


def contest(
    attack: int,
    defense: Sequence[int],
    roll: Roll,
    *,
    mood: bool = False,
    heart: int | None = None,
    surge: bool = False,
    bonus: Sequence[int] = (),
    penalty: Sequence[int] = (),
    against: int | None = None,
) -> Contest:
    """Rolls the attack die (unless Mood sets it), the Heart die, the bonus and penalty dice, then each defense die."""
    throws = []
    for _ in range(MAX_THROWS):
        throw = Throw(
            attack=main_die(attack, roll, mood=mood, surge=surge),
            heart=explode(heart, roll, surge=surge) if heart else None,
            bonus=_explode_all(bonus, roll),
            penalty=_explode_all(penalty, roll),
            defense=_explode_all(defense, roll),
            against=against,
            surge=surge,
        )
        throws.append(throw)
        attacker = throw.attacker
        # A number has no size, so any die wins the tie.
        defender = (against, 0) if against else _best(throw.defense)
        if attacker != defender:
            break
    return Contest(throws=tuple(throws), hit=attacker > defender)
