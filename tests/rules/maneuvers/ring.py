"""A fight by maneuvers in which the GM picks for everyone, and the dice are scripted."""

from rules.action.events import SourceSaved
from rules.maneuvers import autopilot, picks
from rules.maneuvers.courses import Courses
from rules.maneuvers.events import Maneuvered
from rules.maneuvers.options import ground_of, legal
from rules.sheets import own_styles
from rules.styles.style_file import read_style
from rules.table import fights, foes
from rules.views.advice import advice, public_arena
from rules.views.picker import picker_view
from tests.rules.game import GM, Play
from tests.rules.styles.samples import DRILL

HIT, MISS = (3, 1), (1, 3)
"""An attack die and one defense die, each of d4 or more."""
BASICS = ["Strike", "Defend", "Grab", "Throw", "Trick", "Flee", "Yield"]


class Ring(Play):
    """Ann against Rex, both in the Drill style."""

    def __init__(self, rules="stormbringer", *, ann="", rex="", areas=None, style="Drill", files=()):
        super().__init__(rules)
        self.style_texts = {}
        for text in (DRILL, *files):
            self.upload(text)
        self.do(GM, foes.add, "Ann", style=style, stats=f"side red, {ann}")
        self.do(GM, foes.add, "Rex", style="Drill", stats=f"side blue, {rex}")
        self.do(GM, fights.start, areas=areas)

    def upload(self, text):
        self.do(GM, own_styles.add_style, read_style(text.encode()))
        self.style_texts |= {saved.digest: saved.text for saved in self.happened(SourceSaved)}

    def enter(self, name, side, stats="", area=None, **options):
        self.do(GM, foes.add, name, stats=f"side {side}, {stats}", **({"style": "Drill"} | options))
        self.place(name, area)

    def place(self, name, area):
        self.do(GM, fights.join, name, area)

    def lock(self, name, order, dice=(), **extras):
        """`order` is a maneuver, or "Maneuver at Target, Target"."""
        maneuver, _, target = order.partition(" at ")
        self.do(GM, picks.lock_typed, maneuver, target or None, character=name, dice=dice, **extras)

    def round(self, *dice, **orders):
        """Whoever has no order and no pick makes a Trick, which defends with a d4."""
        waiting = {c.name: "Trick" for c in fights.awaited(self.game)} | orders
        for number, (name, order) in enumerate(waiting.items(), 1):
            self.lock(name, order, dice if number == len(waiting) else ())

    def force(self, *dice):
        self.do(GM, fights.stop_waiting, dice=dice)

    def hit(self, *faces):
        """The dice of a hit that deals damage: on the wound track, a 1 for the weapon follows."""
        weapon = [1] if self.game.rules == "stormbringer" else []
        return (*(faces or HIT), *weapon)

    def open(self, name):
        """The legal maneuvers of the sheet."""
        act = self.act(GM)
        return {option.maneuver.name for option in legal(ground_of(act), act.find(name)) if option.style}

    def view(self, name, **options):
        return picker_view(self.act(GM), name, **options)

    def option(self, name, maneuver):
        return next(option for option in self.view(name).mine.options if option.label == maneuver)

    def odds(self, name, maneuver):
        arena = public_arena(self.act(GM))
        given = advice(Courses(arena, autopilot.plan(arena)), self[name], self.view(name).pick)
        return given.odds[self.option(name, maneuver).key]

    def made(self, name):
        return next(event for event in self.events if isinstance(event, Maneuvered) and event.name == name)

    def struck(self, name):
        return [blow.target for blow in self.made(name).blows]

    def grabber(self, name):
        return next((effect.source for effect in self[name].effects if effect.kind == "grabbed"), None)

    def borne(self, name):
        return [effect.name for effect in self[name].effects]

    def harm(self, name):
        """Steps down the wound track, or Body lost."""
        character = self[name]
        return character.storm.wound.depth + character.spell.full_body - character.spell.body
