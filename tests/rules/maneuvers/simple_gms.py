"""Heroes who take every suggestion, against a GM with one habit: what their pickers showed, and what then happened."""

from collections import defaultdict
from datetime import UTC, datetime
from functools import partial
from random import Random
from typing import NamedTuple

from bot.features.maneuvers.maneuver_words import percent
from rules.action.act import Act
from rules.maneuvers import autopilot, drafts
from rules.maneuvers.chance import Chance, mean_of
from rules.maneuvers.courses import Courses
from rules.maneuvers.events import Maneuvered
from rules.maneuvers.options import closing_move, ground_of, legal, option_for
from rules.maneuvers.outlook import Outlook
from rules.referee.consequences import perform
from rules.state.game import Game
from rules.table import fights, foes, gm_tools, roster
from rules.views.advice import public_arena

GM = 1
HABITS = ("attacks one hero", "attacks at random", "stands and defends")
HEROES = {"Varra": "Free Sword", "Ishan": "Arrowheart", "Saxif": "Silver Needle"}
SCENES = [
    (rules, heroes, apart)
    for heroes, apart in ((3, True), (3, False), (1, True), (1, False))
    for rules in ("stormbringer", "spellbound")
]
NOW = datetime(2026, 1, 1, tzinfo=UTC)


class Sample(NamedTuple):
    shown: Chance
    happened: bool

    @property
    def is_slight(self):
        """It was shown as the least that a picker ever says."""
        return percent(self.shown) == percent(Chance(0, 0))


def summed_up(samples):
    """The mean of what was shown, and how often it happened."""
    shown = mean_of((sample.shown, 1 / len(samples)) for sample in samples)
    return shown, sum(sample.happened for sample in samples) / len(samples)


class Fights:
    """The GM plays an Earl, and a party also faces a squad on autopilot. With no habit, the Earl is on it too."""

    def __init__(self, habit, *, scenes=SCENES, longest=8, seed=1):
        self.habit, self.longest, self.chance = habit, longest, Random(seed)
        self.samples = defaultdict(list)
        self.openings = [self._opening(*scene).model_dump_json() for scene in scenes]

    def roll(self, sides):
        return self.chance.randint(1, sides)

    def act(self, game, user=GM):
        return Act(game, user, self.roll, NOW, autopilot.plan)

    def _opening(self, rules, heroes, apart):
        game = gm_tools.new_game(GM, rules)
        for user, (name, style) in enumerate(list(HEROES.items())[:heroes], GM + 1):
            roster.create(self.act(game, user), name, style=style)
        foes.add(self.act(game), "Earl")
        if heroes > 1:
            foes.add(self.act(game), "Guards", kind="rabble", count=4)
        for character in game.characters:
            character.auto = character.owner is None and (character.rabble or self.habit is None)
            character.storm.hero_points = 0
        perform(self.act(game), partial(fights.start, areas="3" if apart else None))
        for character in game.characters:
            character.feet.area = int(apart and character.owner is None)
        return game

    def play(self, rounds):
        """Each figure's samples. A fight counts for as long as the Earl is in it."""
        fought = 0
        while rounds:
            game = Game.model_validate_json(self.openings[fought % len(self.openings)])
            earl = next(c for c in game.characters if c.name == "Earl")
            fought += 1
            while rounds and earl.standing and not game.fight.ending and game.fight.round <= self.longest:
                self._round(game, earl)
                rounds -= 1
        return self.samples

    def _round(self, game, earl):
        arena, shown = public_arena(self.act(game)), {}
        plans = autopilot.plan(arena)
        for fighter in fights.awaited(game):
            act = self.act(game, fighter.owner or GM)
            if fighter is earl:
                pick = self._by_habit(act, earl)
            else:
                pick = drafts.revised(act, fighter.id, None, drafts.adopting(plans[fighter.id].draw(self.roll)))
                if game.rules == "spellbound" and self.roll(3) == 1:
                    pick = drafts.refreshed(act, fighter, pick.model_copy(update={"mood": True}))
                option = option_for(legal(arena.ground, fighter), pick)
                shown[fighter.name] = Outlook(Courses(arena, plans), fighter.id).odds(option, pick)
            perform(act, partial(drafts.lock_draft, character=fighter.id, draft=pick))
        made = [event for event in act.result.events if isinstance(event, Maneuvered)]
        hits = [(event.name, blow) for event in made for blow in event.blows if blow.hit]
        for name, odds in shown.items():
            if odds.hit is not None:
                self.samples["hit"].append(Sample(odds.hit, any(by == name and not b.counter for by, b in hits)))
            self.samples["get hit"].append(Sample(odds.get_hit, any(blow.target == name for _, blow in hits)))

    def _by_habit(self, act, earl):
        ground, heroes = ground_of(act), act.game.enemies_of(earl)
        options = legal(ground, earl)
        if self.habit == "stands and defends":
            return self.chance.choice([o for o in options if not (o.maneuver.attack or o.leaves)]).as_pick()
        target = heroes[0] if self.habit == "attacks one hero" else self.chance.choice(heroes)
        attacks = [option for option in options if any(option.maneuver.damage)]
        if target.feet.area != earl.feet.area:
            attacks = [option for option in attacks if option.may_move or option.maneuver.ranged]
        option = self.chance.choice([option for option in attacks if option.style] or attacks)
        move = closing_move(ground, earl, option, [target])
        return option.as_pick().model_copy(update={"targets": [target.id], "move": move})
