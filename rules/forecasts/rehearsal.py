"""A fight played out on a copy of a game, with nobody at the table, by the same rules as a real one."""

import pickle
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, partial
from typing import Literal

from rules.action.act import Act
from rules.action.events import Prompt
from rules.action.pace import usual_seconds
from rules.action.result import Result
from rules.core.dice import Roll, choose
from rules.core.errors import Impossible
from rules.fear import fear
from rules.library import staging
from rules.library.encounter import Encounter
from rules.maneuvers import autopilot, rounds
from rules.maneuvers.options import ground_of, legal
from rules.map import hidden_map
from rules.referee.consequences import settle
from rules.referee.prompt_kinds import KINDS
from rules.referee.prompts import open_prompts
from rules.state.character import Character
from rules.state.game import Game, Mode, Player, Secrets
from rules.state.pick import Pick
from rules.state.sides import are_enemies, is_neutral
from rules.stormbringer.events import OfferAnswered
from rules.styles.style import Style
from rules.table import fights
from rules.table.foes import bring_into_view
from rules.turns import bands

Manner = Literal["well", "carelessly"]
ROUND_LIMIT = 40
_AS_SUGGESTED = ("soul", "summons", "onlookers", "fearsome")


@dataclass(frozen=True)
class Stage:
    """A fight as it opens. It holds no pick or order, and can be sent to a worker."""

    game: Game
    own_styles: dict[str, Style]
    now: datetime
    heroes: tuple[Character, ...]
    foes: tuple[tuple[str, int], ...]
    """The name and number of each."""
    is_under_way: bool
    pace: int | None

    @property
    def mode(self) -> Mode:
        assert self.game.fight is not None
        return self.game.fight.mode

    @cached_property
    def pickled(self) -> bytes:
        """Loading this is several times quicker than a deep copy."""
        return pickle.dumps(self.game)


def set_stage(act: Act, roll: Roll, encounter: Encounter | None = None, mode: Mode | None = None) -> Stage:
    """With no encounter, the foes are those in the game. Hidden ones fight from the start. `act` is left as it was."""
    act.need_gm("ask for a forecast")
    game = act.game.model_copy(update={"secrets": Secrets(), "calls": [], "paused_at": None}).copied()
    game.settings.pace = None
    game.players = {user: Player() for user in game.players}
    copy = Act(game, None, roll, act.now, autopilot.plan, dict(act.own_styles))
    if game.fight and (encounter or mode not in (None, game.fight.mode)):
        fights.end(copy)
    is_under_way = game.fight is not None
    if encounter:
        unrelated = {foe.id for foe in game.hidden}
        staging.start(copy, encounter, mode)
        _bring_on(copy, [foe for foe in game.hidden if foe.id not in unrelated])
    elif game.fight:
        _bring_on(copy, [c for c in copy.known if c.owner is None and c.id not in game.fight.veterans])
    else:
        if game.hidden_map:
            hidden_map.take_up(game)
        mode = mode or ("turns" if game.board else "maneuvers")
        fights.need_mode(copy, mode, None)
        if everyone := [c for c in copy.known if c.standing and not is_neutral(c)]:
            fights.begin(copy, everyone, mode, (), "death")
    heroes = [c for c in game.fighters if c.owner is not None and not (c.lent or c.storm.summoned or is_neutral(c))]
    if not heroes:
        raise Impossible("There is no hero to forecast for. Players tap Join, or use /character create.")
    foes = [c for c in game.fighters if are_enemies(c, heroes[0])]
    if not foes:
        raise Impossible("There are no foes to judge. Name an encounter, or use /foe add; hidden foes count too.")
    return Stage(
        game,
        copy.own_styles,
        act.now,
        tuple(hero for hero in heroes if hero not in foes),
        tuple((foe.name, foe.members) for foe in foes),
        is_under_way,
        usual_seconds(act.game.settings.pace),
    )


def _bring_on(act: Act, waiting: list[Character]) -> None:
    for foe in waiting:
        if foe.standing and not (foe.fighting or is_neutral(foe)):
            fights.enlist(act, bring_into_view(act, foe))


class Rehearsal:
    """One playing of a stage. The autopilot has everyone but careless heroes."""

    def __init__(self, stage: Stage, manner: Manner, roll: Roll) -> None:
        self.game: Game = pickle.loads(stage.pickled)
        pilot, result = partial(autopilot.plan, roll=roll), Result(is_rehearsal=True)
        self._act = Act(self.game, None, roll, stage.now, pilot, stage.own_styles, result=result)
        self.heroes = [c for c in self.game.characters if any(c.id == hero.id for hero in stage.heroes)]
        self._careless = self.heroes if manner == "carelessly" else []
        if stage.mode == "turns" and not stage.is_under_way:
            # Initiative is tested afresh.
            fights.begin(self._act, self.game.fighters, "turns", (), self._act.need_fight().stakes)
        self._fight = self._act.need_fight()
        self._first_round = self._fight.round
        waited_for = [c for c in self.game.fighters if not c.auto]
        self.waits_in_a_round = max(1, len({c.turn.band for c in waited_for if c.turn}))
        for character in self.game.characters:
            character.auto = all(character is not hero for hero in self._careless)
        self._fight.awaited_anyone, self._fight.held = False, True
        self._answer_prompts()
        self._settle()

    @property
    def is_decided(self) -> bool:
        return self._fight.ending is not None

    @property
    def rounds(self) -> int:
        """Those played so far, and the one in which a fight in turns was decided."""
        is_partway = self._fight.mode == "turns" and self.is_decided
        return self._fight.round - self._first_round + is_partway

    @property
    def is_stalled(self) -> bool:
        return self.rounds >= ROUND_LIMIT and not self.is_decided

    @property
    def is_over(self) -> bool:
        return self.is_decided or self.is_stalled or not self._has_friends_left

    @property
    def is_won(self) -> bool:
        return self._has_friends_left and not any(are_enemies(c, self.heroes[0]) for c in self.game.fighters)

    @property
    def _has_friends_left(self) -> bool:
        return any(not (is_neutral(c) or are_enemies(c, self.heroes[0])) for c in self.game.fighters)

    @property
    def hero_points_spent(self) -> int:
        names = {hero.name for hero in self.heroes}
        return sum(e.price for e in self._act.result.events if isinstance(e, OfferAnswered) and e.name in names)

    def play_on(self) -> None:
        """A round at most."""
        rule = self._reveal if self._fight.mode == "maneuvers" else self._take_turn
        rule(self._act)
        self._settle()

    def _settle(self) -> None:
        settle(self._act)
        while self._answer_prompts():
            settle(self._act)

    def _reveal(self, act: Act) -> None:
        for hero in self._careless:
            if hero.fighting and hero.able and self.game.enemies_of(hero):
                self.game.secrets.picks[hero.id] = careless_pick(act, hero)
        rounds.reveal(act, self._fight)

    def _take_turn(self, act: Act) -> None:
        hero = next((c for c in bands.awaited(self.game) if c.able), None)
        if hero and hero.turn and (enemies := self.game.enemies_of(hero)):
            bands.attack_one_of(act, hero, hero.turn, [choose(act.roll, enemies)])
        else:
            bands.move_on(act, self._fight)

    def _answer_prompts(self) -> bool:
        """Say whether there were any."""
        act, answered = self._act, False
        while prompt := next(filter(usual_answers, open_prompts(self.game)), None):
            KINDS[prompt.kind].answer(act, prompt, choose(act.roll, usual_answers(prompt)))
            answered = True
        return answered


def careless_pick(act: Act, hero: Character) -> Pick:
    """Any maneuver but one that leaves the fight, against any enemy."""
    options = legal(ground_of(act), hero)
    option = choose(act.roll, [option for option in options if not option.leaves] or options)
    pick, target = option.as_pick(), choose(act.roll, act.game.enemies_of(hero))
    pick.targets = [target.id] if option.maneuver.aims else []
    return pick


def usual_answers(prompt: Prompt) -> list[str]:
    """Those to draw from. A question with none is left open."""
    if prompt.kind in _AS_SUGGESTED:
        return list(prompt.favored)
    if prompt.kind == "panic":
        return [panic for panic, _ in fear.PANICS]
    if prompt.kind == "offer":
        # Only careless heroes are asked, and they pay only at death's door.
        choice, _ = prompt.choices[0 if prompt.urgent else -1]
        return [choice]
    return []
