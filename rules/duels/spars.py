"""Setting up a spar, and how it stands."""

from collections.abc import Iterable
from dataclasses import replace

from rules.action.act import Act
from rules.action.events import SourceSaved
from rules.core.names import fold
from rules.duels.heroes import copy_of, plain_fighter, take_style, take_up
from rules.duels.rivals import Rival, rivals
from rules.maneuvers.autopilot.duel import rules_for
from rules.rulesets import rule_set
from rules.sheets import outfitting
from rules.sheets.templates import Template
from rules.state.game import Game, Player, RulesName
from rules.state.private import Private
from rules.state.spar import PUPIL, TUTOR, Spar
from rules.styles.style import Style
from rules.table import fights

HERO_POINTS = 1


def new_duel(user: int, spar: Spar, mine: Style, theirs: Style, rules: RulesName | None = None) -> Game:
    rules = rules or rules_for(mine, theirs)
    pupil, tutor = plain_fighter(PUPIL, mine, rules), plain_fighter(TUTOR, theirs, rules)
    pupil.name, pupil.side, pupil.owner, pupil.auto = "Pupil", "you", user, False
    tutor.name, tutor.side = "Tutor", "the bot"
    rule_set(rules).set_up(pupil)
    pupil.storm.hero_points = pupil.storm.full_hero_points = min(pupil.storm.hero_points, HERO_POINTS)
    return Game(
        rules=rules,
        gms=[],
        players={user: Player()},
        characters=[pupil, tutor],
        serial=TUTOR,
        private=Private(kind="spar"),
        spar=spar,
    )


def begin(act: Act, texts: Iterable[str], hero: Template | None, style: str | None) -> None:
    """`texts` has the files of a table's own styles. They are copied, so the duel never needs that game again."""
    for text in texts:
        take_style(act, text)
    if act.game.spar and act.game.spar.rival:
        _face(act, rivals()[act.game.spar.rival])
    if hero:
        _bring(act, hero, style)
    # The bot starts it, since there is no GM.
    fights.start(replace(act, user=None))
    act.result.events = [event for event in act.result.events if isinstance(event, SourceSaved)]


def _face(act: Act, rival: Rival) -> None:
    foe = outfitting.new_character(act, rival.name, None)
    outfitting.outfit(act, foe, rival, None, None)
    foe.id, foe.side, foe.auto, foe.habit = TUTOR, "the bot", True, rival.habit
    act.game.characters[1] = foe


def _bring(act: Act, hero: Template, style: str | None) -> None:
    """The hero takes the pupil's place, and takes up `style` if they lack it."""
    assert act.game.spar is not None and act.user is not None
    act.game.spar.stats = hero.line(act.game.rules)
    pupil = copy_of(act, hero.name, act.game.spar.stats, act.user)
    pupil.id, pupil.side = PUPIL, "you"
    take_up(act, pupil, style)
    tutor = act.game.characters[1]
    if fold(tutor.name) == fold(pupil.name):
        tutor.name = f"Old {tutor.name}"
    act.game.characters[0] = pupil


def hero_of(game: Game) -> Template | None:
    """As they came, for a rematch."""
    stats = game.spar.stats if game.spar else None
    return None if stats is None else Template(name=game.characters[0].name, kind="hero", both=stats, rules=game.rules)
