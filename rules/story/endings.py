"""An adventure's end, with its reckoning."""

from collections import Counter
from collections.abc import Iterable

from rules.action.act import Act
from rules.action.changes import BODY, MEMBERS, ScoreChanged
from rules.action.events import Event
from rules.action.naming import FORGOTTEN, named
from rules.action.story import AdventureEnded, CastChanged, Counts, FightBegan, FightEnded, Removed
from rules.blades.events import SoulDrunk, SoulNoted
from rules.core.errors import Impossible
from rules.core.names import fold
from rules.rulesets import rule_set
from rules.sorcery.events import Arrived
from rules.spellbound.events import BodyLost
from rules.state.game import Game
from rules.state.storm_sheet import Wound
from rules.stormbringer.events import Died, DoomChanged, Fell, Injured, OfferAnswered, WoundChanged, as_death

MOST_POINTS = 3
RECKONED = (
    Arrived,
    Removed,
    CastChanged,
    FightBegan,
    FightEnded,
    Fell,
    Injured,
    OfferAnswered,
    Died,
    WoundChanged,
    BodyLost,
    ScoreChanged,
    SoulDrunk,
    SoulNoted,
    DoomChanged,
)


def end(act: Act, since: Iterable[Event], points: int | None = None) -> None:
    """`since` has the events of the kinds in `RECKONED`, from the last adventure's end on."""
    act.need_gm("end the adventure")
    if act.game.fight:
        raise Impossible("A fight is still on. End it with /fight end first.")
    points = rule_set(act.game.rules).end_adventure(act, points)
    heroes = [c for c in act.game.characters if c.is_hero]
    earning = [hero for hero in heroes if hero.standing]
    for hero in earning:
        hero.advancement = min(hero.advancement + points, 999)
    reckoning = reckon(act.game, [*since, *act.result.events], points if earning else 0)
    act.result.events.insert(1, reckoning)


def _foes_down(event: Event, *, lethal: bool) -> tuple[str, int, bool]:
    """Who, how many, and whether they are dead. Whoever is raised again is taken off the count."""
    match event:
        case Died():
            return event.name, 1, True
        case WoundChanged(before=Wound.DEAD):
            return event.name, -1, True
        case Fell():
            return event.name, event.fallen, lethal
        case ScoreChanged() if event.score == MEMBERS:
            return event.name, -event.change, lethal
        case ScoreChanged() if event.score == BODY:
            return event.name, (event.now == 0) - (event.now == event.change), False
        case BodyLost():
            return event.name, event.before > 0 and event.after == 0, False
        case Injured(subdued=True, at_deaths_door=False) | OfferAnswered(subdued=True):
            return event.name, 1, False
    return "", 0, False


def _allies_after(event: Event, allies: set[str], heroes: set[str]) -> set[str]:
    """Those who have since left the game are known only by whom they served, or stood with."""
    if isinstance(event, Arrived):
        serves = event.commanded and event.summoner in heroes | allies
        return allies | {event.being} if serves else allies - {event.being}
    if isinstance(event, FightBegan):
        ours = max(event.sides, key=lambda side: len(heroes.intersection(side)), default=())
        if heroes.intersection(ours):
            return allies.difference(*event.sides).union(ours)
    return allies


def reckon(game: Game, events: Iterable[Event], points: int) -> AdventureEnded:
    foes = {c.name for c in game.characters if c.owner is None or c.lent}
    heroes = {FORGOTTEN, *(name for player in game.players.values() for name in player.names)} - foes
    sides = {fold(c.side) for c in game.characters if c.name in heroes} - {"foes"}
    allies = {c.name for c in game.characters if fold(c.side) in sides}
    slain, beaten, souls, cheated, doom = (Counter[str]() for _ in range(5))
    spared = Counter[str]()  # Of the beaten, those since a fight last began. A later namesake may be someone else.
    rules = rule_set(game.rules)
    lethal = rules.is_lethal(to_subdue=False)
    for event in map(as_death, events):
        allies = _allies_after(event, allies, heroes)
        if isinstance(event, FightBegan | FightEnded):
            lethal = rules.is_lethal(to_subdue=isinstance(event, FightBegan) and event.to_subdue)
            spared = Counter() if isinstance(event, FightBegan) else spared
        elif isinstance(event, Removed | CastChanged):
            for ally in event.allies:
                del slain[ally], beaten[ally]
        elif isinstance(event, SoulDrunk):
            souls[event.blade] += 1
            # Rabble fall alike to any weapon, but a demon weapon spares nobody.
            killed = Counter(name for name in +spared if event.victim.endswith(named(name)))
            slain, beaten, spared = slain + killed, beaten - killed, spared - killed
        elif isinstance(event, SoulNoted):
            souls[str(event.subject)] += 1
        elif isinstance(event, DoomChanged) and event.name in heroes:
            doom[event.name] += max(0, event.change)
        elif isinstance(event, OfferAnswered) and event.name in heroes:
            cheated[event.name] += event.cheats_death
        name, count, dead = _foes_down(event, lethal=lethal)
        if count and name not in heroes | allies:
            tally = slain if dead else beaten
            tally[name] = max(0, tally[name] + count)
            if isinstance(event, Died) and spared[name] > 0:
                beaten[name] -= 1
            spared[name] = 0 if dead else spared[name] + count
    return AdventureEnded(_ranked(slain), _ranked(beaten), _ranked(souls), _ranked(cheated), _ranked(doom), points)


def _ranked(counts: Counter[str]) -> Counts:
    return tuple((+counts).most_common())
