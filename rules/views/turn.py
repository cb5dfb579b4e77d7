"""The choices behind the card's buttons, in a fight in turns."""

from dataclasses import dataclass, replace

from rules.action.act import Act
from rules.core.errors import NotAllowed
from rules.core.model import Modifier
from rules.core.names import listed
from rules.core.weapons import WEAPONS
from rules.fate.views import WhisperView, whisper_view
from rules.map.aim import Aim, best_aim
from rules.map.choices import Choice, every_move, useful_moves
from rules.map.pieces import Piece, Position, on_map, pieces_of
from rules.rulesets import rule_set
from rules.state.character import Character
from rules.state.game import Game
from rules.state.grid import COLUMNS
from rules.stormbringer.swings import Swing, at_hand, chosen_swing, usual_swing
from rules.turns import bands
from rules.turns.moves import seal
from rules.views.table import CharacterView, seen


@dataclass(frozen=True)
class TargetView:
    id: int
    name: str
    state: str
    side: str
    number: int | None = None
    """One token of theirs, on a map."""
    weapon: str = ""
    """The weapon to name, for any but the usual attack."""
    modifiers: tuple[Modifier, ...] = ()
    dice: tuple[Modifier, ...] = ()
    at_range: bool = False
    """It is thrown or shot across the map."""


@dataclass(frozen=True)
class MoveView:
    label: str
    terms: str
    seal: str
    column: str = ""
    """The letter of the space where it ends."""


@dataclass(frozen=True)
class TurnView:
    round_id: int
    actor: CharacterView
    weapon: str
    most_targets: int
    targets: tuple[TargetView, ...]
    careers: tuple[str, ...]
    others: tuple[CharacterView, ...]
    """The viewer's other characters who can act now."""
    on_map: bool
    has_action: bool
    moves: tuple[MoveView, ...]
    spaces: tuple[MoveView, ...]
    whisper: WhisperView | None = None


def ready(act: Act) -> list[Character]:
    game = act.game
    return [c for c in bands.to_act(game) if game.keeper(c) == act.user or (c.owner is None and act.is_gm)]


def next_actor(act: Act, character: int | None = None) -> Character:
    act.need_fight("turns")
    mine = ready(act)
    if character is None and not mine and act.is_gm:
        awaited = bands.awaited(act.game)
        if dying := [c.name for c in awaited if c.storm.at_deaths_door and act.game.keeper(c) == act.user]:
            raise NotAllowed(f"The fight waits for your choice for {listed(dying)}, at death's door. Tap Catch up.")
        waiting = listed(c.name for c in awaited) or "your word"
        raise NotAllowed(f"The fight waits for {waiting}. Use Act for in the GM panel, or /attack to act out of turn.")
    actor = mine[0] if character is None and mine else act.mine(character)
    bands.need_turn(act, actor)
    return actor


def turn_view(act: Act, character: int | None = None) -> TurnView:
    game, actor = act.game, next_actor(act, character)
    mapped, has_action = on_map(game, actor), bands.has_action(actor)
    return TurnView(
        act.need_fight().round_id,
        seen(game, actor),
        usual_swing(actor).weapon_name,
        actor.members,
        tuple(_targets(game, actor)) if has_action else (),
        tuple(actor.storm.careers),
        tuple(seen(game, c) for c in ready(act) if c is not actor),
        mapped,
        has_action,
        tuple(map(_move, useful_moves(game, actor))) if mapped else (),
        tuple(map(_move, every_move(game, actor))) if mapped else (),
        whisper_view(game, actor) if has_action else None,
    )


def weapon_names(act: Act, character: str | None) -> list[str]:
    """The attacker's own, and then the rest of the list. Until a GM says who attacks, that may be any foe."""
    if act.is_gm and character is None:
        attackers = [c for c in act.game.characters if c.owner in (None, act.user) and c.able]
    else:
        attackers = [act.mine(character, hidden=True)]
    own = []
    for attacker in attackers:
        own += [usual_swing(attacker).weapon_name, *(weapon.name for weapon in at_hand(attacker)[1:])]
    return list(dict.fromkeys([*own, *WEAPONS]))


def _move(choice: Choice) -> MoveView:
    return MoveView(choice.label, choice.terms, seal(choice), COLUMNS[choice.trip[0][1].end.column])


def _targets(game: Game, actor: Character) -> list[TargetView]:
    """Each enemy with each weapon that can reach them, the usual attack first.

    On a map, friends are left out, since one would often be the only choice; /attack can still name them.
    """
    enemies = game.enemies_of(actor)
    mapped = on_map(game, actor)
    found = []
    for enemy in enemies:
        if mapped and enemy.tokens:
            found += _in_reach(game, actor, enemy)
        else:
            found += [_plain(game, enemy, weapon) for weapon in _swings(actor)]
    found.sort(key=lambda target: bool(target.weapon))
    if mapped:
        return found
    return found + [_plain(game, c) for c in game.fighters if c is not actor and c.able and c not in enemies]


def _swings(actor: Character) -> dict[str, Swing]:
    """By the weapon that /attack would be given."""
    return {"": usual_swing(actor)} | {weapon.name: chosen_swing(actor, weapon) for weapon in at_hand(actor)[1:]}


def _plain(game: Game, target: Character, weapon: str = "") -> TargetView:
    return TargetView(target.id, target.name, rule_set(game.rules).health(target).words, target.side, weapon=weapon)


def _in_reach(game: Game, actor: Character, enemy: Character) -> list[TargetView]:
    """A squad chooses an enemy, and anyone else one of its tokens."""
    position = Position(game, actor)
    attackers = [piece for piece in pieces_of(actor) if not piece.token.stride.ran]
    if actor.count > 1:
        return [
            _plain(game, enemy, weapon)
            for weapon, swing in _swings(actor).items()
            if any(best_aim(position, piece, pieces_of(enemy), swing) for piece in attackers)
        ]
    (piece,) = attackers
    state = "Up" if enemy.rabble else enemy.storm.wound.label
    found = []
    for target in position.nearest(piece.space, pieces_of(enemy)):
        view = TargetView(enemy.id, target.name, f"{state} · at {target.space}", enemy.side, target.token.number)
        for weapon, aim in _aims(position, piece, target).items():
            found.append(replace(view, weapon=weapon, modifiers=aim.modifiers, dice=aim.dice, at_range=aim.ranged))
    return found


def _aims(position: Position, piece: Piece, target: Piece) -> dict[str, Aim]:
    swings = _swings(piece.character)
    usual = swings[""]
    if not best_aim(position, piece, [target], usual):
        swings[usual.weapon.name] = chosen_swing(piece.character, usual.weapon)  # Named, it may be thrown.
    aims = {weapon: best_aim(position, piece, [target], swing) for weapon, swing in swings.items()}
    return {weapon: aim for weapon, aim in aims.items() if aim}
