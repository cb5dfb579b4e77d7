"""A split party: characters move, whole, to a second game and back."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from rules.action.act import Act
from rules.action.events import Heading, SourceSaved
from rules.action.naming import all_named, named
from rules.action.story import Parted
from rules.checks import calls
from rules.clocks import clocks
from rules.core.errors import Impossible, OverLimit
from rules.core.names import fold, free_name, listed
from rules.core.renumbering import renumbered
from rules.journal import moving as journal
from rules.sheets.own_styles import StyleTexts, end_waits, waiting_in
from rules.sheets.waiting import is_meant
from rules.state.character import Character
from rules.state.game import HEARD_LIMIT, SPEAKER_LIMIT, STYLE_LIMIT, Game, Player
from rules.table import roster

Moved = dict[int, int]
"""Each moved character's new id, by their old one."""


def side_game(act: Act) -> Game:
    """An empty game that is run like this one."""
    game = act.game
    return Game(
        rules=game.rules,
        gms=list(game.gms),
        players={gm: Player(standing=game.players[gm].standing, away=game.players[gm].away) for gm in game.gms},
        kept_out=list(game.kept_out),
        settings=game.settings.model_copy(deep=True),
        omens=dict(game.omens),
        heard=list(game.heard),
        speakers=[speaker.model_copy() for speaker in game.speakers],
        has_voices=game.has_voices,
        paused_at=game.paused_at,
    )


def split(home: Act, side: Act, who: str, place: str | None, texts: StyleTexts) -> Moved:
    """A private place has no name."""
    home.need_gm("split the party")
    leaving = list({c.id: c for c in home.find_all(who, hidden=True)}.values())
    _bring_styles(home, side, list(home.game.styles), texts)
    moved = _move(home, side, leaving)
    journal.take_along(home.game, side.game)
    if names := _in_view(leaving):
        gone = f"Gone their own way: {names}."
        home.emit(
            Parted("The party splits", f"Gone to {place}: {names}." if place else gone, f"The party splits. {gone}")
        )
        arrived = _in_view([side.find(key, hidden=True) for key in moved.values()])
        side.emit(Heading("The party splits", f"Here: {arrived}. The GM brings them back with /game merge."))
    _note_hidden(home, leaving)
    return moved


def merge(
    home: Act, side: Act, brought: Collection[int], who: str | None, place: str | None, texts: StyleTexts
) -> Moved:
    """Every player's character comes back, with those that were `brought` and any that are named."""
    home.need_gm("bring the party together")
    named = {c.id for c in side.find_all(who, hidden=True)} if who else set()
    everyone = side.known
    leaving = [c for c in everyone if (c.owner is not None and not c.lent) or c.id in brought or c.id in named]
    used = {fold(name) for c in leaving for name in c.styles + c.mastered}
    here, there = waiting_in(home.game), waiting_in(side.game)
    used.update(name for name in side.game.styles for _, awaited in here if is_meant(awaited, name))
    _bring_styles(side, home, [name for name in side.game.styles if name in used], texts)
    # All who are in its story, so that /player forget still finds them there.
    for user in side.game.players:
        _bring_player(side.game, home.game, user)
    moved = _move(side, home, leaving)
    calls.close_all(side)
    journal.bring_home(home.game, side.game, in_private=place is None)
    clocks.bring_home(home.game, side.game, in_private=place is None)
    home.game.heard = list(dict.fromkeys(home.game.heard + side.game.heard))[-HEARD_LIMIT:]
    _bring_speakers(side.game, home.game)
    arrived = _in_view([home.find(key, hidden=True) for key in moved.values()]) or "nobody"
    back = f"Back from {place}: {arrived}. Their story is in /log." if place else f"Back: {arrived}."
    home.emit(Parted("The party is together again", back, "The party is together again."))
    side.emit(Heading("This part of the story is over", "It goes on where the party split."))
    end_waits(home, here + [(moved[key], name) for key, name in there if key in moved])
    _note_hidden(home, leaving)
    if left := [
        side.styles[name].name for name, text in side.game.styles.items() if home.game.styles.get(name) != text
    ]:
        home.aside(f"Their copy of {listed(left)} is left behind, with any changes made there.")
    if side.known:
        home.aside(f"Left behind: {listed(c.name for c in side.known)}.")
    return moved


def _in_view(characters: list[Character]) -> str:
    return all_named(c.name for c in characters if c.id > 0)


def _note_hidden(act: Act, characters: list[Character]) -> None:
    if names := listed(c.name for c in characters if c.id < 0):
        act.aside(f"Moved unseen, and still hidden: {names}.")


def _move(source: Act, target: Act, leaving: list[Character]) -> Moved:
    if fighting := listed(c.name for c in leaving if c.fighting):
        raise Impossible(f"Still in a fight: {fighting}. Use /fight end or /fight leave there first.")
    source.result.undoable = target.result.undoable = False
    calls.excuse(source, leaving)
    moved = {character.id: _admit(source, target, character) for character in leaving}
    # An id of someone who stays behind becomes a new one, which names nobody.
    ids = defaultdict(target.game.next_id, moved)
    for character in leaving:
        _settle_in(source.game, target.game, character, ids)
        roster.remove(source.game, character)
    return moved


def _admit(source: Act, target: Act, character: Character) -> int:
    """Take a name and an id in the other game."""
    hidden = character.id < 0
    if character.owner is not None:
        _bring_player(source.game, target.game, character.owner)
        target.game.players[character.owner].away = source.game.players[character.owner].away
    taken = [c.name for c in target.game.characters + (target.game.hidden if hidden else [])]
    arrival = character.model_copy(update={"name": free_name(character.name, taken)})
    roster.admit(target, arrival, hidden=hidden)
    if arrival.name != character.name and not hidden:
        target.tell(named(character.name), f"is {named(arrival.name)} here, since that name is taken.")
    return arrival.id


def _settle_in(source: Game, target: Game, character: Character, ids: Mapping[int, int]) -> None:
    peers = target.hidden if character.id < 0 else target.characters
    at = next(index for index, peer in enumerate(peers) if peer.id == ids[character.id])
    peers[at] = renumbered(character.model_copy(update={"name": peers[at].name, "tokens": []}), ids)
    if order := source.secrets.orders.get(character.id):
        target.secrets.orders[ids[character.id]] = renumbered(order, ids)
    if character.owner is not None and source.players[character.owner].active == character.id:
        target.players[character.owner].active = ids[character.id]


def _bring_player(source: Game, target: Game, user: int) -> None:
    there = source.players[user]
    here = target.players.setdefault(user, Player(standing=there.standing, seen=target.step))
    here.names = list(dict.fromkeys(here.names + there.names))[-200:]
    if target.keeps_out(user):
        here.standing = "stranger"
    elif there.standing == "joined":
        here.standing = "joined"


def _bring_speakers(source: Game, target: Game) -> None:
    """A portrait that the other game has under that name stands."""
    speakers = {fold(speaker.name): speaker for speaker in target.speakers}
    for speaker in source.speakers:
        here = speakers.setdefault(fold(speaker.name), speaker)
        here.portrait = here.portrait or speaker.portrait
    target.speakers = list(speakers.values())[-SPEAKER_LIMIT:]
    target.has_voices |= source.has_voices


def _bring_styles(source: Act, target: Act, names: list[str], texts: StyleTexts) -> None:
    """A style that the other game has under that name stands."""
    for name in names:
        if name in target.game.styles:
            continue
        if len(target.game.styles) >= STYLE_LIMIT:
            raise OverLimit(f"With their styles, that game would have more than {STYLE_LIMIT}. Remove one first.")
        digest = target.game.styles[name] = source.game.styles[name]
        target.own_styles[digest] = source.own_styles[digest]
        target.emit(SourceSaved(digest, texts[digest]))
