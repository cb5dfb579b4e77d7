"""Taking a person, and all that is theirs, out of a game."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.action import pace
from rules.action.act import Act
from rules.action.naming import named
from rules.core.names import fold
from rules.journal import moving as journal
from rules.state.character import Character
from rules.state.game import Game
from rules.state.journal import Entry
from rules.table import players, roster


class Parting(NamedTuple):
    """What it would do to one game."""

    heroes: list[str]
    """Those who are deleted."""
    foes: list[str]
    """Those who go back to the GM."""
    leaves_no_gm: bool
    ends_game: bool
    is_gm: bool
    handouts: int
    """Their notes that stay."""
    has_notes: bool


def _is_lent(game: Game, character: Character) -> bool:
    """Format 1 knew a foe on loan only by its side."""
    return game.duel is None and (character.lent or fold(character.side) == "foes")


def parting(game: Game, user: int) -> Parting:
    theirs = [c for c in game.characters if c.owner == user]
    # The players of an imported game may not have joined yet, and their heroes wait for them.
    others = {other for other in game.players if game.has_joined(other)} | {c.owner for c in game.characters}
    return Parting(
        [c.name for c in theirs if not _is_lent(game, c)],
        [c.name for c in theirs if _is_lent(game, c)],
        game.gms == [user],
        game.duel is not None or others <= {user, None},
        user in game.gms,
        len(journal.handouts(game, user)),
        any(entry.author == user for entry in game.journal),
    )


def names_that_stay(game: Game, user: int) -> list[str]:
    """Those of everyone else's characters, past and present, even if this person once held them."""
    held = [name for other, player in game.players.items() if other != user for name in player.names]
    return sorted({*held, *(c.name for c in game.characters + game.hidden)} - {*parting(game, user).heroes})


def forget(act: Act, user: int) -> list[str]:
    """Remove a person and their heroes. Returns the name of every character that they have held."""
    game = act.game
    act.result.undoable = False
    if user not in game.players:
        return []
    gone = parting(game, user)
    names = erase(game, user, journal.handouts(game, user))
    act.tell("A player", "has left, and asked to be forgotten.")
    if gone.leaves_no_gm:
        _do_without_gm(act)
    for foe in gone.foes:
        act.tell(named(foe), "is one of the GM's foes again.")
    return names


def _do_without_gm(act: Act) -> None:
    game, who = act.game, "One of its players can take it on with /game gm."
    if game.runs_itself:
        act.tell("The game", "has no GM now, so the bot runs the adventure from here.", who)
    elif game.settings.pace and not game.paused_at:
        # Deadlines would go on wounding heroes, in a fight that nobody could pause or end.
        game.paused_at = act.now
        act.tell("The game", "has no GM now, so it is paused.", f"{who} Then use /game resume.")
    else:
        act.tell("The game", "has no GM now.", who)


def erase(game: Game, user: int, handouts: Iterable[Entry]) -> list[str]:
    """As `forget`, but silently, so that it serves for an undo step's game too."""
    for character in [c for c in game.characters if c.owner == user]:
        if _is_lent(game, character):
            character.owner, character.lent = None, False
        else:
            roster.remove(game, character)
    players.drop_secrets(game, user)
    # Of a character who has left the game, a result no longer says whose it was.
    for call in game.calls:
        call.rolled = [rolled for rolled in call.rolled if game.get(rolled.character)]
    if fight := game.fight:
        fight.called = {key: called for key, called in fight.called.items() if called != user}
    for wait in pace.waits(game):
        wait.late = [late for late in wait.late if late != user]
    game.notes = [note for note in game.notes if note.author != user]
    journal.erase(game, user, handouts)
    if game.gms == [user]:
        for other, player in game.players.items():
            player.heir = bool(player.names) or game.active_of(other) is not None
    game.gms = [gm for gm in game.gms if gm != user]
    return game.players.pop(user).names
