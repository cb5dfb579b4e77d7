"""Starting, joining, leaving and ending a fight of either kind."""

from collections.abc import Sequence

from rules.action import absence, effects, pace
from rules.action.act import Act, Who, need_able
from rules.action.features import features
from rules.action.story import FightBegan, FightEnded
from rules.core.errors import BadInput, Impossible, OverLimit
from rules.core.names import clean_name, find, fold, listed, split_names
from rules.maneuvers import rounds
from rules.maneuvers.costs import starting_counters
from rules.maneuvers.options import ground_of, known_styles
from rules.map import upkeep
from rules.map.pieces import find_targets
from rules.rulesets import rule_set
from rules.state.character import Character
from rules.state.footing import Footing
from rules.state.game import AREA_LIMIT, Fight, Game, Mode, Stakes
from rules.state.sides import is_neutral, warring_sides
from rules.stormbringer.offers import close_offer
from rules.stormbringer.recovery import recover_from_fight
from rules.table.foes import bring_into_view
from rules.table.squads import single_out
from rules.turns import bands


def awaited(game: Game) -> list[Character]:
    if game.fight is None:
        return []
    return rounds.awaited(game) if game.fight.mode == "maneuvers" else bands.awaited(game)


def round_reached(fight: Fight) -> int:
    """A reveal opens the next round at once, but nobody plays that one if the fight is decided."""
    return max(fight.round - 1, 1) if fight.ending and fight.mode == "maneuvers" else fight.round


def is_decided(game: Game, fight: Fight) -> bool:
    """One side is left of several, or one fighter of a brawl among friends."""
    fighters = game.fighters
    if fight.contested:
        return len(warring_sides(fighters)) <= 1
    return not fighters or (len(fighters) == 1 and len(fight.veterans) > 1)


def has_won(game: Game, character: Character) -> bool:
    """Theirs is the one side left of several."""
    sides = [fold(side) for side in warring_sides(game.fighters)]
    return game.fight is not None and game.fight.contested and sides == [fold(character.side)]


def closed_by_end(game: Game) -> list[Character]:
    """The heroes whose open offers would lapse. A foe's are the GM's secret."""
    veterans = game.fight.veterans if game.fight else []
    return [c for c in game.characters if c.id in veterans and c.owner is not None and c.storm.offer]


def end_warning(game: Game) -> str:
    names = listed(c.name for c in closed_by_end(game))
    closes = [f"the Hero Point offer to {names}"] if names else []
    veterans = game.fight.veterans if game.fight else []
    if doomed := listed(c.name for c in game.characters if c.id in veterans and c.storm.fate.in_reckoning):
        closes.append(f"the tale of {doomed}")
    return f"Ending the fight closes {', and '.join(closes)}." if closes else ""


def start(
    act: Act, mode: Mode = "maneuvers", who: str | None = None, areas: str | None = None, stakes: Stakes = "death"
) -> None:
    act.need_gm("start a fight")
    game = act.game
    need_no_fight(act)
    need_mode(act, mode, areas)
    if who:
        chosen = [single_out(act, target) for target in find_targets(act, who, hidden=True)]
    else:
        chosen = [c for c in game.characters if c.standing and not (is_neutral(c) or c.beaten)]
    if not chosen:
        raise Impossible("There is nobody to fight yet. Players tap Join, and you add foes with /foe add.")
    begin(act, chosen, mode, read_areas(areas or ""), stakes)
    if not who and (beaten := listed(c.name for c in game.characters if c.beaten and c.standing)):
        act.aside(f"Left out, as beaten before: {beaten}. /fight join brings them in.")


def need_no_fight(act: Act) -> None:
    if act.game.fight:
        raise Impossible("A fight is already on. End it with /fight end, or add to it with /fight join.")


def need_mode(act: Act, mode: Mode, areas: str | None) -> None:
    if mode not in rule_set(act.game.rules).modes:
        raise Impossible("Fights in turns belong to Stormbringer. A Spellbound fight is always by secret maneuvers.")
    if mode == "turns" and areas:
        raise BadInput("Areas belong to fights by maneuvers. A fight in turns can use a map: /map new.")


def begin(act: Act, chosen: list[Character], mode: Mode, areas: Sequence[str], stakes: Stakes) -> None:
    game = act.game
    game.fight = Fight(id=game.next_id(), mode=mode, stakes=stakes, channel=act.channel, areas=list(areas))
    fighters = [bring_into_view(act, character) for character in chosen]
    how = "Everyone picks a maneuver in secret, and the last pick reveals them all." if mode == "maneuvers" else ""
    if mode == "turns" and game.board:
        how = f"It is fought on {game.board.name or 'the map'}. The GM can do without it: /map clear."
    sides = tuple(tuple(c.name for c in fighters if fold(c.side) == fold(side)) for side in warring_sides(fighters))
    to_subdue = stakes == "subdue"
    act.emit(FightBegan("A fight to subdue begins" if to_subdue else "A fight begins", how, sides, to_subdue))
    if len(fighters) > 1 and len(warring_sides(fighters)) == 1:
        act.aside(
            f"All are on one side, {fighters[0].side}, so nobody has an enemy. Bring foes in with /fight join, "
            "or set one against the rest with /character edit and the stats “side rivals”."
        )
    _enter(act, game.fight, fighters)
    if mode == "turns":
        bands.open_band(act, game.fight, min(c.turn.band for c in fighters if c.turn))
    else:
        pace.open_window(act, game.fight)


def read_areas(typed: str) -> list[str]:
    if typed.strip().isdecimal() and len(typed) < 4:
        names = [f"Area {number + 1}" for number in range(int(typed))]
    else:
        names = [clean_name(part) for part in split_names(typed, at_and=False)]
    if len(names) > AREA_LIMIT:
        raise OverLimit(f"A fight can have {AREA_LIMIT} areas at most.")
    if len(set(map(fold, names))) < len(names):
        raise BadInput("Two of those areas have the same name.")
    return names


def _enter(act: Act, fight: Fight, joining: list[Character]) -> None:
    for character in joining:
        if not character.standing:
            need_able(character)
        character.beaten = False
        if character.id not in fight.veterans:
            fight.veterans = [*fight.veterans[-999:], character.id]
            for feature in features():
                feature.enters_fight(act, character)
        if fight.mode == "maneuvers":
            character.footing = Footing(counters=starting_counters(known_styles(ground_of(act), character)))
    if fight.mode == "turns":
        bands.take_places(act, fight, joining)


def enlist(act: Act, character: Character) -> None:
    act.tell(character.name, "joins the fight.")
    _enter(act, act.need_fight(), [character])


def join(act: Act, name: str, area: str | None = None) -> None:
    """With an area, this also places someone who is already fighting."""
    act.need_gm("bring someone into a fight")
    fight = act.need_fight()
    place = fight.areas.index(find(area, fight.areas, str, "area")) if area else None
    for target in find_targets(act, name, hidden=True):
        if target.character.fighting and place is None:
            raise Impossible(f"{target.character.subject} is already in the fight.")
        character = single_out(act, target)
        if not character.fighting:
            enlist(act, bring_into_view(act, character))
        if place is not None and character.footing:
            character.footing.area = place
            act.tell(character.name, f"is in {fight.areas[place]}.")
            effects.cut_ties(act, {character.id})


def leave(act: Act, name: Who) -> None:
    act.need_gm("take someone out of a fight")
    act.need_fight()
    for target in find_targets(act, name):
        if not target.character.fighting:
            raise Impossible(f"{target.character.subject} is not in the fight.")
        character = single_out(act, target)
        character.footing = character.turn = None
        if character is not target.character:
            character.tokens = []
        act.tell(character.name, "leaves the fight.")


def missing(act: Act) -> tuple[int, str]:
    """The open round's id, and whom a forced reveal would go on without."""
    act.need_gm("stop the waiting")
    fight = pace.need_undecided(act)
    return fight.round_id, listed(c.name for c in awaited(act.game)) if fight.mode == "maneuvers" else ""


def stop_waiting(act: Act, why: str = "The GM stopped waiting.") -> None:
    act.need_gm("stop the waiting")
    fight, game = pace.need_undecided(act), act.game
    silent = sorted(user for user in game.keepers(awaited(game)) if user != act.user)
    late = absence.newly_late(pace.waits(game), fight, silent)
    idle = act.user is None and fight.idle_rounds > 0 and not fight.anyone_acted
    pace.note_action(act)
    if fight.mode == "maneuvers":
        rounds.reveal(act, fight, why)
    else:
        bands.move_on(act, fight)
    for user in late:
        absence.note_missed(act, user, table_is_idle=idle)


def _is_beaten(veteran: Character) -> bool:
    """One who is reeling is subdued as the fight's end closes their offer."""
    is_foe = (veteran.owner is None or veteran.lent) and fold(veteran.side) != "heroes"
    return is_foe and veteran.standing and (veteran.storm.reeling or not veteran.fighting)


def end(act: Act) -> None:
    act.need_gm("end the fight")
    fight, game = act.need_fight(), act.game
    game.fight, act.result.advanced = None, True
    game.secrets.picks.clear()
    upkeep.end_fight(game)
    act.emit(FightEnded(f"The fight ends in round {round_reached(fight)}", rounds=round_reached(fight)))
    for character in game.characters:
        if character.id in fight.veterans:
            character.beaten = _is_beaten(character)
        character.footing = character.turn = None
        effects.end_fight(act, character)
        if character.id in fight.veterans:
            close_offer(act, character)
    for feature in reversed(features()):
        feature.fight_ends(act, fight)
    for character in [c for c in game.characters if c.id in fight.veterans]:
        recover_from_fight(act, character)
        character.storm.loses = None
