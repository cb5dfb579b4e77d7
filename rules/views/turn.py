"""The choices behind the card's buttons, in a fight in turns."""

from dataclasses import dataclass

from rules.act import Act
from rules.characters import Character
from rules.errors import NotAllowed
from rules.names import listed
from rules.stormbringer import turns
from rules.stormbringer.attacks import usual_swing
from rules.views.table import Seen, seen


@dataclass(frozen=True)
class TurnView:
    round_id: int
    actor: Seen
    weapon: str
    most_targets: int
    targets: tuple[Seen, ...]
    careers: tuple[str, ...]
    others: tuple[Seen, ...]
    """The viewer's other characters who can act now."""


def ready(act: Act) -> list[Character]:
    game = act.game
    return [c for c in turns.to_act(game) if game.keeper(c) == act.user or (c.owner is None and act.is_gm)]


def turn_view(act: Act, character: int | None = None) -> TurnView:
    game, fight, mine = act.game, act.need_fight("turns"), ready(act)
    if character is None and not mine and act.is_gm:
        waiting = listed(c.name for c in turns.awaited(game)) or "your word"
        raise NotAllowed(f"The fight waits for {waiting}. Use Act for in the GM panel, or /attack to act out of turn.")
    actor = mine[0] if character is None and mine else act.mine(character)
    turns.need_turn(act, actor)
    enemies = game.enemies_of(actor)
    friends = [c for c in game.fighters if c is not actor and c.able and c not in enemies]
    return TurnView(
        fight.round_id,
        seen(game, actor),
        usual_swing(actor).weapon_name,
        actor.members,
        tuple(seen(game, c) for c in enemies + friends),
        tuple(actor.storm.careers),
        tuple(seen(game, c) for c in mine if c is not actor),
    )
