"""From an arena to mixes: whom to fight, with which maneuvers, and where to go."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from rules.action.traits import is_fleeing
from rules.core.dice import Roll, choose_by_weight
from rules.core.names import fold
from rules.maneuvers.autopilot.habits import by_habit, choice_of
from rules.maneuvers.autopilot.mark import MAX_HEALTH, health_of, mark_of, ward_of
from rules.maneuvers.autopilot.plays import Play
from rules.maneuvers.autopilot.side import Repertoire, Side, sheet_of, side_of
from rules.maneuvers.autopilot.summoning import best_summons
from rules.maneuvers.autopilot.tactics import Company, tactics
from rules.maneuvers.autopilot.words import words_of
from rules.maneuvers.costs import is_met
from rules.maneuvers.intents import allies_near
from rules.maneuvers.options import Option, destinations, legal, option_for
from rules.rulesets import rule_set
from rules.rulesets.base import Toughness
from rules.sorcery.rites import is_chanting
from rules.sorcery.worth import friends_of
from rules.state.arena import Arena, Ground, Mix
from rules.state.character import Character
from rules.state.habit import Habit
from rules.state.pick import Pick
from rules.state.sides import are_enemies
from rules.stormbringer.modifiers import drawn_blade
from rules.styles.style import DEFEND, FLEE

T = TypeVar("T")

# The best target gets most of the attention, but not so much that the other can ignore the threat.
FOCUS = (0.7, 0.3)
GUESSES = 2
RAREST = 0.001
# Two who step into each other's area without attacking only swap places, so sometimes one waits.
WAIT = 0.3
# In a crowd, anyone with more health than this counts as far from falling, so that a fight needs few tables.
NEAR_FALLING = 2


def plan(arena: Arena, roll: Roll | None = None) -> dict[int, Mix]:
    """With dice, each mix is one pick, drawn with the same chances. That spares weighing all that is not drawn."""
    planner = _Planner(arena, roll)
    return {fighter.id: planner.plan(fighter) for fighter in arena.fighters if fighter.id in arena.piloted}


class _Planner:
    def __init__(self, arena: Arena, roll: Roll | None) -> None:
        self.ground, self.fighters, self.roll = arena.ground, list(arena.fighters), roll
        self.strengths = Counter[str]()
        for fighter in self.fighters:
            self.strengths[fold(fighter.side)] += fighter.members
        self.options: dict[int, list[Option]] = {}
        self.toughnesses: dict[int, Toughness] = {}
        self.sheets: dict[int, Repertoire] = {}
        self.sides: dict[tuple[int, int], tuple[Side, int]] = {}

    def plan(self, fighter: Character) -> Mix:
        enemies = [c for c in self.fighters if are_enemies(c, fighter)]
        if not enemies:
            return Mix(((Pick(maneuver=DEFEND.name), 1.0),))
        if is_fleeing(fighter) and option_for(self._legal(fighter), Pick(maneuver=FLEE.name)):
            return Mix(((Pick(maneuver=FLEE.name), 1.0),))
        targets = self._targets(fighter, enemies) if len(enemies) > 1 else enemies
        ward = ward_of(self.ground, allies_near(fighter, self.fighters))
        company, picks = self._company(fighter, enemies, ward), []
        for target, focus in self._weighed(list(zip(targets, FOCUS, strict=False))):
            for play, area, weight in self._moves(fighter, target, company):
                aimed = _aimed(fighter, play, target, targets)
                guard = ward.id if ward and play.takes_ward else None
                (style, maneuver), being = play.name, self._being(fighter, play)
                pick = Pick(style=style, maneuver=maneuver, targets=aimed, move=area, guard=guard, being=being)
                _declare(self.ground, fighter, target, play, pick)
                guesses = self._guesses(fighter, target, company) if play.guesses else [(None, 1.0)]
                for guess, share in self._weighed(guesses):
                    picks.append((pick.model_copy(update={"guess": guess}) if guess else pick, focus * weight * share))
        total = sum(weight for _, weight in picks)
        return Mix(tuple((pick, weight / total) for pick, weight in picks))

    def _weighed(self, choices: Sequence[tuple[T, float]]) -> Iterable[tuple[T, float]]:
        return [(choose_by_weight(self.roll, choices), 1.0)] if self.roll and len(choices) > 1 else choices

    def _targets(self, fighter: Character, enemies: list[Character]) -> list[Character]:
        """Those with the fewest obstacles, best first."""
        obstacles = [self._obstacles(fighter, enemy) for enemy in enemies]
        fewest = min(obstacles)
        needs = words_of(*self._sheet(fighter).styles).of_target

        def appeal(enemy: Character) -> tuple[bool, int, float, bool]:
            """Least is best: one who chants, is as a maneuver needs them, and falls soonest."""
            unready = len([need for need in needs if not (need.lacking or is_met(need, enemy))])
            health = health_of(self.ground, enemy)
            effort = health / min(enemy.members, health) * (1 + self._toughness(enemy).protection / 3)
            return not is_chanting(enemy), unready, effort, enemy.id != fighter.feet.last_target

        return sorted([enemy for enemy, its in zip(enemies, obstacles, strict=True) if its == fewest], key=appeal)

    def _moves(
        self, fighter: Character, target: Character, company: Company | None
    ) -> Iterator[tuple[Play, int | None, float]]:
        """Each play, with the area that it moves to, and its share."""
        ours, theirs = self._sides(fighter, target, company)
        for play, weight in self._weighed(self._against(fighter, target, company, fighter.habit)):
            steps = _steps(self.ground, fighter, target, play, ours[0].shoots, theirs[0].shoots)
            for area, share in self._weighed(steps):
                yield play, area, weight * share

    def _guesses(
        self, fighter: Character, target: Character, company: Company | None
    ) -> list[tuple[str | None, float]]:
        """The target's likeliest maneuvers, each guessed about as often as it is made."""
        made = defaultdict[str | None, float](float)
        for play, weight in self._against(target, fighter, company):
            option = self._option(target, play)
            made[option.maneuver.cell if option else None] += weight
        likeliest = sorted(made, key=made.__getitem__)[-GUESSES:]
        return [(name, made[name] / sum(map(made.__getitem__, likeliest))) for name in likeliest]

    def _legal(self, fighter: Character) -> list[Option]:
        if fighter.id not in self.options:
            self.options[fighter.id] = legal(self.ground, fighter)
        return self.options[fighter.id]

    def _option(self, fighter: Character, play: Play) -> Option | None:
        return next((option for option in self._legal(fighter) if option.name == play.name), None)

    def _being(self, fighter: Character, play: Play) -> str | None:
        if not (fighter.storm.pacts and play.calls):
            return None
        option = self._option(fighter, play)
        return best_summons(self.ground, fighter, option, friends_of(fighter, self.fighters))[1] if option else None

    def _toughness(self, fighter: Character) -> Toughness:
        if fighter.id not in self.toughnesses:
            self.toughnesses[fighter.id] = rule_set(self.ground.rules).toughness(fighter)
        return self.toughnesses[fighter.id]

    def _obstacles(self, fighter: Character, enemy: Character) -> tuple[bool, int]:
        is_immune = self._toughness(enemy).magic_only and not drawn_blade(fighter)
        return is_immune, abs(enemy.feet.area - fighter.feet.area)

    def _company(self, fighter: Character, enemies: list[Character], ward: Character | None) -> Company | None:
        if self.strengths.total() == 2:
            return None
        odds = sum([c.members for c in enemies]) / self.strengths[fold(fighter.side)]
        caution = 1.0
        if odds >= 2:
            caution = 1.5
        elif odds <= 0.5:
            caution = 0.5
        if ward is None or not words_of(*self._sheet(fighter).styles).guards:
            return Company(caution, has_ward=False)
        is_weaker = health_of(self.ground, ward) <= health_of(self.ground, fighter)
        return Company(caution, has_ward=is_weaker or is_chanting(ward))

    def _sheet(self, fighter: Character) -> Repertoire:
        if fighter.id not in self.sheets:
            self.sheets[fighter.id] = sheet_of(self.ground, fighter)
        return self.sheets[fighter.id]

    def _side(self, fighter: Character, enemy: Character, *, in_crowd: bool) -> tuple[Side, int]:
        if (fighter.id, enemy.id) not in self.sides:
            mark, health = mark_of(self.ground, fighter, enemy, self.fighters), health_of(self.ground, fighter)
            if in_crowd and health > NEAR_FALLING:
                health = MAX_HEALTH
            self.sides[fighter.id, enemy.id] = side_of(fighter, self._sheet(fighter), mark, health)
        return self.sides[fighter.id, enemy.id]

    def _sides(
        self, fighter: Character, target: Character, company: Company | None
    ) -> tuple[tuple[Side, int], tuple[Side, int]]:
        in_crowd = company is not None
        return self._side(fighter, target, in_crowd=in_crowd), self._side(target, fighter, in_crowd=in_crowd)

    def _against(
        self, fighter: Character, target: Character, company: Company | None, habit: Habit | None = None
    ) -> list[tuple[Play, float]]:
        """Each play worth making, and its share."""
        (ours, posture), (theirs, their_posture) = self._sides(fighter, target, company)
        if habit:
            choice = choice_of((ours, posture), (theirs, their_posture), company)
            weights = by_habit(habit, fighter.feet, target.feet, choice)
        elif company is None and fighter.id > target.id:
            # A duel is one game, so one table serves both.
            weights = tactics(theirs, ours, None).theirs[:, their_posture, posture]
        else:
            weights = tactics(ours, theirs, company).ours[:, posture, their_posture]
        shares = zip(ours.choices[:, posture].tolist(), weights.tolist(), strict=False)
        return [(ours.plays[number], weight) for number, weight in shares if weight >= RAREST]


def _aimed(fighter: Character, play: Play, first: Character, targets: list[Character]) -> list[int]:
    """Two or three of a squad go to each target, since more would waste blows. A sweep takes all that it can reach."""
    others = [target for target in targets if target is not first]
    if fighter.members > 1:
        return [target.id for target in (first, *others)][: (fighter.members + 2) // 3]
    reached = [target for target in others if play.ranged or target.feet.area == first.feet.area]
    return [target.id for target in (first, *reached)][: play.aims]


def _steps(
    ground: Ground, fighter: Character, target: Character, play: Play, shoots: bool, is_shot_at: bool
) -> list[tuple[int | None, float]]:
    """Where a play should move to, with the share of each answer."""
    if not play.moves:
        return [(None, 1.0)]

    def gap(area: int) -> int:
        return abs(area - target.feet.area)

    here, wanted = fighter.feet.area, int(shoots)
    if play.reach is not None and gap(here) > play.reach:
        wanted = min(wanted, play.reach)
    best = min([here, *destinations(ground, fighter, play.stride)], key=lambda area: abs(gap(area) - wanted))
    if best == here:
        return [(None, 1.0)]
    may_swap = gap(best) == 0 and not (is_shot_at or play.blows)
    return [(best, 1 - WAIT), (None, WAIT)] if may_swap else [(best, 1.0)]


def _declare(ground: Ground, fighter: Character, target: Character, play: Play, pick: Pick) -> None:
    """Mood and Inspirations go on a heavy or a last blow, or before it is too late. A player's are theirs to spend."""
    if fighter.owner is not None or not play.blows:
        return
    mood, inspirations = rule_set(ground.rules).spare_mood(fighter), fighter.spell.fresh_inspirations
    if not (mood or inspirations):
        return
    points = sum(health * chance for health, chance in enumerate(play.blows[0].harm))
    if points and (points >= min(2, health_of(ground, target)) or health_of(ground, fighter) <= 2):
        pick.mood = mood > 0
        pick.inspiration = None if pick.mood else next(iter(inspirations), None)
