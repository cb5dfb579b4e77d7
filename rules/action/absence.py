"""Players who stop answering: when play stops waiting for them, and who chooses in their place."""

from collections.abc import Iterable, Sequence

from rules.action.act import Act
from rules.action.events import Aside
from rules.state.call import Call
from rules.state.character import Character
from rules.state.game import Fight, Game, Player
from rules.state.pick import is_autopilot

MISSED_LIMIT = 2


def has_vanished(player: Player) -> bool:
    """Away for missing rounds. Being marked away by a person clears the count, and lasts until they say otherwise."""
    return player.away and player.missed >= MISSED_LIMIT


def newly_late(waits: Sequence[Fight | Call], missed: Fight | Call, users: Iterable[int]) -> list[int]:
    """One silence counts once, however many of the open `waits` it runs past."""
    late = [user for user in users if user not in missed.late]
    for wait in waits:
        wait.late += [user for user in late if user not in wait.late]
    return late


def note_missed(act: Act, user: int, *, table_is_idle: bool, what: str = "rounds") -> None:
    """A table at which nobody plays is paused instead, and no game goes on without its GM."""
    player = act.game.players[user]
    player.missed = min(player.missed + 1, 999)
    if user in act.game.gms:
        if player.missed == MISSED_LIMIT:
            act.tell(user, f"has missed two {what}.", "With /player away, rounds stop waiting.")
    elif player.missed >= MISSED_LIMIT and not table_is_idle:
        player.away = True
        act.tell(user, f"has missed two {what}, and is marked away until they act.")
        meanwhile = "Your standing order or the autopilot plays for you until you act, or use /player back."
        act.emit(Aside(user, f"You missed two {what}, so play no longer waits for you. {meanwhile}"))


def note_present(act: Act) -> None:
    if act.user is None or act.user not in act.game.players:
        return
    player = act.game.players[act.user]
    if has_vanished(player):
        player.away = False
        act.tell(act.user, "is back.")
    player.missed = 0


def left_to_autopilot(game: Game, character: Character) -> bool:
    """Whether the autopilot plays a round that is missed: by a standing order, or for an away player who left none."""
    if order := game.secrets.orders.get(character.id):
        return is_autopilot(order)
    return character.owner is not None and game.players[character.owner].away
