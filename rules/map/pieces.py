"""Tokens with their characters, and the map as one side finds it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.action.act import Act, Who
from rules.action.whom import is_a_name, member_named
from rules.core.errors import Impossible, NotFound
from rules.core.names import listed
from rules.rulesets import rule_set
from rules.state.board import Board, Key, Token
from rules.state.character import Character
from rules.state.game import Game
from rules.state.grid import COLUMNS, Space, as_space
from rules.state.sides import are_enemies


@dataclass(eq=False, slots=True)
class Piece:
    character: Character
    token: Token

    @property
    def space(self) -> Space:
        return self.token.space

    @property
    def key(self) -> Key:
        return self.character.id, self.token.number

    @property
    def name(self) -> str:
        return f"{self.character.name} {self.token.number}" if self.token.number else self.character.name

    @property
    def able(self) -> bool:
        return self.character.able and any(token is self.token for token in self.character.tokens)


def in_play(game: Game) -> bool:
    """A map governs only fights in turns. At other times it is being made ready."""
    return game.board is not None and game.fight is not None and game.fight.mode == "turns"


def on_map(game: Game, *characters: Character) -> bool:
    """Whether the map's rules hold among them. Someone for whom it has no room fights as if there were none."""
    return in_play(game) and all(character.tokens for character in characters)


def need_board(act: Act) -> Board:
    need_stormbringer(act)
    if act.game.board is None:
        raise Impossible("There is no map. The GM lays one out with /map new.")
    return act.game.board


def need_stormbringer(act: Act) -> None:
    if "turns" not in rule_set(act.game.rules).modes:
        raise Impossible("Maps do not apply to a Spellbound game. Its fights use areas: see /fight start.")


def pieces_of(*characters: Character) -> list[Piece]:
    return [Piece(character, token) for character in characters for token in character.tokens]


def standing(game: Game) -> list[Piece]:
    """Every token that fills a space."""
    return pieces_of(*(character for character in game.characters if character.standing))


def occupant(game: Game, space: Space) -> Piece | None:
    return next((piece for piece in standing(game) if piece.space == space), None)


def nearest_to(game: Game, character: Character, others: list[Character]) -> list[Piece]:
    """Those of the others' tokens that are closest to the character's, as the crow flies. Empty without tokens."""
    if game.board is None or not character.tokens:
        return []
    gaps = {piece: game.board.layout.distance(character.tokens[0].space, piece.space) for piece in pieces_of(*others)}
    least = min(gaps.values(), default=0)
    return [piece for piece, gap in gaps.items() if gap == least]


class Target(NamedTuple):
    """A character, or one member of a squad."""

    character: Character
    number: int | None = None
    """None for the whole character."""
    token: Token | None = None

    def need_token(self) -> None:
        """Of a squad that is on the map, only a member who stands there can be meant."""
        if self.number and self.character.tokens and self.token is None:
            pieces = sorted(pieces_of(self.character), key=lambda piece: piece.token.number)
            names = listed((piece.name for piece in pieces), "or")
            raise NotFound(f"No token has the number {self.number}. Try {names}.")


def space_meant(game: Game, typed: str) -> Space | None:
    """Where there is no column AN, An 2 is short for one of the Ants."""
    space = as_space(typed)
    if space and len(COLUMNS[space.column]) > 1 and not (game.board and space.column < len(game.board.rows[0])):
        return None
    return space


def find_target(act: Act, who: Who, *, hidden: bool) -> Target:
    """A character by name; or a squad's member, or whoever fills a space: `Cultists 2`, `2`, `C4`."""
    if isinstance(who, int) or is_a_name(who, act.known):
        return Target(act.find(who, hidden=hidden))
    if act.game.board and (space := space_meant(act.game, who)):
        piece = occupant(act.game, space)
        if piece is None:
            raise NotFound(f"Nobody stands at {space}.")
        return Target(piece.character, piece.token.number or None, piece.token)
    member = member_named(who, act.known if hidden else act.game.characters)
    if member is None:
        return Target(act.find(who, hidden=hidden))
    token = next((token for token in member.squad.tokens if token.number == member.number), None)
    return Target(act.find(member.squad.id, hidden=hidden), member.number, token)


def find_targets(act: Act, who: Who, *, hidden: bool = False) -> list[Target]:
    """Everyone in a typed list, once each. A squad that is named whole takes in its members."""
    names: Sequence[Who] = act.names_in(who) if isinstance(who, str) else [who]
    found = [find_target(act, name, hidden=hidden) for name in names]
    whole = {target.character.id for target in found if target.number is None}
    distinct = {(target.character.id, target.number): target for target in found}
    return [target for target in distinct.values() if target.number is None or target.character.id not in whole]


def find_token(act: Act, who: Who | Key, *, hidden: bool = False) -> tuple[Character, Token | None]:
    """A target with its token, if one was meant. A button gives the token's key."""
    if isinstance(who, tuple):
        token = next((token for token in act.find(who[0]).tokens if token.number == who[1]), None)
        if token is None:
            raise NotFound("That token is no longer on the map.")
        return act.find(who[0]), token
    target = find_target(act, who, hidden=hidden)
    target.need_token()
    return target.character, target.token


def find_tokens(act: Act, typed: str) -> list[tuple[Character, Token | None]]:
    return [find_token(act, name) for name in act.names_in(typed)]


def chosen(character: Character, token: Token | None) -> list[Piece]:
    return [Piece(character, token)] if token else pieces_of(character)


class Position:
    """Where one character's enemies stand. It does not follow them, so make another once they move or fall."""

    def __init__(self, game: Game, character: Character) -> None:
        assert game.board is not None
        self.layout = game.board.layout
        everyone = [c for c in game.characters if c.standing]
        hostile = [c for c in everyone if are_enemies(c, character)]
        self.taken = {token.space for c in everyone for token in c.tokens}
        self.barred = {token.space for c in hostile for token in c.tokens}
        self.enemies = pieces_of(*(c for c in hostile if c.fighting and c.able))
        self._order = {enemy.token.space: number for number, enemy in enumerate(self.enemies)}

    def engaging(self, space: Space) -> list[Piece]:
        near = [self._order[at] for at in self.layout.exits[space] if at in self._order]
        return [self.enemies[number] for number in sorted(near)] if near else []

    def nearest(self, space: Space, pieces: list[Piece]) -> list[Piece]:
        return sorted(pieces, key=lambda piece: self.layout.distance(space, piece.space))
