"""Locking in a pick. Nothing public depends on what it holds."""

from rules.action import pace
from rules.action.act import Act, Who, need_able
from rules.action.naming import named
from rules.core.errors import Ambiguous, Impossible
from rules.core.model import NARRATION_LIMIT
from rules.core.names import clean_text, find, listed
from rules.maneuvers import rounds
from rules.maneuvers.features import round_features
from rules.maneuvers.options import closing_move, ground_of
from rules.maneuvers.pick_checks import checked_pick, usual_targets
from rules.maneuvers.repertoire import option_named
from rules.state.character import Character
from rules.state.pick import Pick
from rules.stormbringer.offers import commit_to_act


def picker_for(act: Act, character: Who | None) -> Character:
    """Whom the caller picks for: the one named, else their next who is awaited, else their own in the fight."""
    act.need_fight("maneuvers")
    if character is None:
        own = [c for c in act.game.fighters if act.game.keeper(c) == act.user or (c.owner is None and act.is_gm)]
        active = act.game.players[act.user].active if act.user in act.game.players and act.user else None
        waiting = rounds.awaited(act.game)
        own.sort(key=lambda c: (c not in waiting, c.id != active, c.auto))
        if act.is_gm and not (own or act.game.active_of(act.user)):
            raise Impossible("You have nobody in this fight. To pick for a hero, use Act for in the GM panel.")
        character = own[0].id if own else None
    fighter = act.mine(character)
    if not fighter.fighting:
        raise Impossible(f"{fighter.subject} is not in this fight. The GM can bring them in with /fight join.")
    return fighter


def usual_fighter(act: Act) -> int | None:
    """Whom a typed maneuver is for when it names nobody, if that is beyond doubt."""
    game = act.game
    own = [c for c in game.fighters if c.owner is not None and c.owner == act.user]
    player = game.players.get(act.user) if act.user is not None else None
    if own:
        fits = [c for c in own if player and c.id == player.active] or own
    else:
        kept = [c for c in game.fighters if act.is_gm and game.keeper(c) != c.owner]
        fits = [c for c in kept if not c.auto] or kept
        fits = [c for c in rounds.awaited(game) if c in fits] if len(fits) > 1 else fits
    return fits[0].id if len(fits) == 1 else None


def typed_for(act: Act, character: Who | None) -> Character:
    """The picker may step from one fighter to the next, since it shows whose it is. A typed pick may not."""
    who = usual_fighter(act) if character is None else character
    fighter = picker_for(act, who)
    if who is None and fighter.standing:
        own = (c.name for c in act.game.fighters if act.is_gm or c.owner == act.user)
        raise Ambiguous(f"Say whose maneuver that is, with the character option: {listed(own, 'or')}.")
    return fighter


def lock_typed(
    act: Act,
    name: str,
    target: str | None = None,
    say: str | None = None,
    character: Who | None = None,
    move: str | None = None,
    guard: str | None = None,
    mood: bool = False,
    inspiration: str | None = None,
    tempt: bool = False,
    guess: str | None = None,
) -> tuple[int, int]:
    fighter = typed_for(act, character)
    need_able(fighter)
    if mood or inspiration:
        act.need_rules("spellbound")
    option = option_named(ground_of(act), fighter, name)
    areas, pick = act.need_fight().areas, option.as_pick()
    pick.targets = [c.id for c in act.find_all(target)] if target and option.maneuver.aims else []
    pick.say, pick.mood = clean_text(say, NARRATION_LIMIT, "Narration"), mood
    aimed = [act.find(key) for key in pick.targets] or usual_targets(act.game, fighter, option)
    closing = closing_move(ground_of(act), fighter, option, aimed)
    pick.move = areas.index(find(move, areas, str, "area")) if move else closing
    pick.tempt, pick.guess = tempt, guess
    pick.guard = act.find(guard).id if guard else None
    pick.inspiration = find(inspiration, fighter.spell.inspirations, str, "Inspiration") if inspiration else None
    return lock(act, fighter.id, pick, by_hand=True)


def lock(act: Act, character: int, pick: Pick, *, by_hand: bool = False) -> tuple[int, int]:
    """Returns the ids of the fighter and the round, for the receipt."""
    fighter = act.speak_for(picker_for(act, character))
    need_able(fighter)
    pace.need_undecided(act)
    act.result.undoable = act.result.acted_for is not None
    checked = checked_pick(act, ground_of(act), fighter, pick, by_hand=by_hand)
    checked.readers = readers_of(act, fighter)
    act.game.secrets.picks[fighter.id] = checked
    pace.note_action(act)
    if act.result.acted_for:
        act.tell("The GM", f"has picked for {named(fighter.name)}.")
    else:
        commit_to_act(act, fighter)
    for feature in round_features():
        feature.has_locked(act, fighter)
    return fighter.id, act.need_fight().round_id


def readers_of(act: Act, fighter: Character) -> list[int]:
    return [user for user in dict.fromkeys((act.user, fighter.owner)) if user is not None]
