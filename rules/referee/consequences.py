"""Runs one rule, and then everything that follows from it by itself."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from rules.action import absence, effects, pace
from rules.action.act import Act
from rules.action.events import Awaited, Prompt
from rules.action.features import features
from rules.action.result import Stop, Touched
from rules.duels import duels
from rules.maneuvers import rounds
from rules.maneuvers.events import Revealed
from rules.map import upkeep
from rules.referee.prompts import open_prompts
from rules.state.game import Fight, Game
from rules.state.pick import Pick
from rules.state.sides import warring_sides
from rules.stormbringer.offers import settle_offer
from rules.table import fights, foes, players
from rules.turns import bands

T = TypeVar("T")


class _Pending(NamedTuple):
    """What an action can touch, as it stood at one moment."""

    prompts: set[int]
    picks: dict[int, Pick]
    orders: dict[int, Pick]

    @classmethod
    def of(cls, game: Game, prompts: list[Prompt]) -> "_Pending":
        return cls({prompt.id for prompt in prompts}, dict(game.secrets.picks), dict(game.secrets.orders))

    def until(self, later: "_Pending", touched: Touched) -> "_Pending":
        touched.prompts = sorted(self.prompts - later.prompts)
        touched.picks = _changed(self.picks, later.picks)
        touched.orders = _changed(self.orders, later.orders)
        return later


def perform(act: Act, rule: Callable[[Act], T]) -> T:
    """Changes `act.game` and fills `act.result.events`. After a refusal the game must be thrown away."""
    start = _Pending.of(act.game, open_prompts(act.game))
    attended = _attended(act)
    taken_up = players.played_for_actor(act)
    result = rule(act)
    foes.rename_clashes(act)
    if act.result.secret:
        return result
    player = act.game.players.get(act.user) if act.user is not None else None
    players.note_presence(act, taken_up)
    if player:
        if absence.has_vanished(player) and (act.result.catches_up or act.result.answers_prompt):
            absence.note_present(act)
        if player.away and act.result.plays:
            act.aside("You are still marked away, so rounds do not wait for you. Use /player back to change that.")
    if act.game.fight and _attended(act) - attended:
        act.game.fight.held, act.game.fight.idle_rounds = False, 0
    settle(act)
    prompts = open_prompts(act.game)
    act.result.events += [prompt for prompt in prompts if prompt.id not in start.prompts]
    for stop in act.result.stops:
        start = start.until(_Pending.of(stop.game, open_prompts(stop.game)), stop.touched)
    start.until(_Pending.of(act.game, prompts), act.result.touched)
    if act.game.fight:
        _call(act, act.game.fight)
    return result


def _changed(before: dict[int, Pick], after: dict[int, Pick]) -> list[int]:
    return [key for key in before | after if before.get(key) != after.get(key)]


def _attended(act: Act) -> set[int]:
    """The fighters in turns for whom a person is there to choose."""
    return {c.id for c in act.game.characters if c.turn and c.standing and act.game.is_present(c)}


def settle(act: Act) -> None:
    """All that follows from a rule, until someone must choose."""
    _take_steps(act)
    for feature in features():
        feature.before_asking(act)


def _take_steps(act: Act) -> None:
    while not bands.autopilot_must_move(act.game):
        if not _step(act):
            return
    act.play_out(act, _every_step)


def _every_step(act: Act) -> None:
    while _step(act):
        pass


def _step(act: Act) -> bool:
    """Say whether more may follow."""
    for character in act.game.characters:
        if character.storm.offer:
            settle_offer(act, character)
    for feature in features():
        feature.settle(act)
    upkeep.settle(act)
    fight = act.game.fight
    if fight is None:
        return False
    _review(act, fight)
    if act.game.duel and fight.ending:
        duels.finish(act, act.game.duel)
        return False
    return _advance(act, fight)


def _review(act: Act, fight: Fight) -> None:
    game = act.game
    effects.cut_ties(act)
    fighters = game.fighters
    for fallen in game.secrets.picks.keys() - {c.id for c in fighters}:
        del game.secrets.picks[fallen]
    if not fight.contested:
        fight.contested = len(warring_sides(fighters)) > 1
    if fights.is_decided(game, fight):
        # The offer to end names the offers that it would close, so a later one has it made afresh.
        offers = [hero.storm.offer.id for hero in fights.closed_by_end(game) if hero.storm.offer]
        if not fight.ending or max(offers, default=0) > fight.ending:
            fight.ending = game.next_id()
    elif fight.ending:
        fight.ending = None
        pace.set_deadline(act, fight, game.settings.pace)


def _advance(act: Act, fight: Fight) -> bool:
    """Take one step that needs nobody, and say whether there was one."""
    if fight.ending:
        return False
    if fight.mode == "turns" and bands.play_unattended(act, fight):
        return True
    if fights.awaited(act.game):
        fight.awaited_anyone, fight.held = True, False
        return False
    if fight.mode == "maneuvers":
        if not fight.awaited_anyone:
            return False
        if any(isinstance(event, Revealed) for event in act.result.events):
            _stop_for_undo(act)
            fight.anyone_acted = True  # A round that kept nobody waiting is no sign of an idle table.
        rounds.reveal(act, fight)
    elif fight.held:
        return False
    elif not bands.follow_orders(act):
        bands.close_band(act, fight)
    return True


def _stop_for_undo(act: Act) -> None:
    result = act.result
    result.stops += (Stop(act.game.copied(), result.touched),)
    result.touched = Touched()


def _call(act: Act, fight: Fight) -> None:
    """Call each awaited person once, unless they are already being waited on."""
    game = act.game
    if fight.ending or (game.paused_at and fight.idle_rounds >= pace.IDLE_LIMIT):
        return
    waiting = {c.id: user for c in fights.awaited(game) if (user := game.keeper(c)) is not None}
    busy = {user for key, user in waiting.items() if fight.called.get(key) == user}
    users = dict.fromkeys(user for user in waiting.values() if user not in busy)
    fight.called |= waiting
    if users:
        act.emit(Awaited(tuple(users)))
