"""Tokens with their characters, and the map as one side finds it."""

import re
from dataclasses import dataclass

from rules.act import Act, Who
from rules.characters import Character
from rules.errors import Impossible, NotFound
from rules.game import Game
from rules.names import fold, listed
from rules.stormbringer.map.board import Board, Key, Token
from rules.stormbringer.map.grid import Space, as_space

_MEMBER = re.compile(r"(.*?) ?#?([0-9]{1,3})")


@dataclass(frozen=True, eq=False)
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
    if act.game.rules != "stormbringer":
        raise Impossible("Maps do not apply to a Spellbound game. Its fights use areas: see /fight start.")


def pieces_of(*characters: Character) -> list[Piece]:
    return [Piece(character, token) for character in characters for token in character.tokens]


def standing(game: Game) -> list[Piece]:
    """Every token that fills a space."""
    return pieces_of(*(character for character in game.characters if character.standing))


def occupant(game: Game, space: Space) -> Piece | None:
    return next((piece for piece in standing(game) if piece.space == space), None)


def is_a_name(act: Act, typed: str) -> bool:
    return any(fold(c.name) == fold(typed) for c in act.known)


def find_token(act: Act, who: Who | Key, *, hidden: bool = False) -> tuple[Character, Token | None]:
    """A character by name; or one token, by its space or as a squad's member: `C4`, `Cultists 2`, `2`."""
    if isinstance(who, tuple):
        token = next((token for token in act.find(who[0]).tokens if token.number == who[1]), None)
        if token is None:
            raise NotFound("That token is no longer on the map.")
        return act.find(who[0]), token
    if isinstance(who, int) or act.game.board is None or is_a_name(act, who):
        return act.find(who, hidden=hidden), None
    if space := as_space(who):
        piece = occupant(act.game, space)
        if piece is None:
            raise NotFound(f"Nobody stands at {space}.")
        return piece.character, piece.token
    member = _MEMBER.fullmatch(fold(who[:60]))
    known = act.known if hidden else act.game.characters
    squads = [c for c in known if member and c.count > 1 and c.tokens and f" {member[1]}" in f" {fold(c.name)}"]
    if not member or not squads:
        return act.find(who, hidden=hidden), None
    for piece in pieces_of(*squads):
        if piece.token.number == int(member[2]):
            return act.find(piece.character.id, hidden=hidden), piece.token
    names = (piece.name for piece in sorted(pieces_of(*squads), key=lambda piece: piece.token.number))
    raise NotFound(f"No token has the number {member[2]}. Try {listed(names, 'or')}.")


def find_tokens(act: Act, typed: str) -> list[tuple[Character, Token | None]]:
    if act.game.board is None or is_a_name(act, typed):
        return [(character, None) for character in act.find_all(typed)]
    parts = [part for part in re.split("[,;]", typed) if part.strip()]
    return [find_token(act, part) for part in parts or [typed]]


def chosen(character: Character, token: Token | None) -> list[Piece]:
    return [Piece(character, token)] if token else pieces_of(character)


class Position:
    """Where one character's enemies stand. It does not follow them, so make another once they move or fall."""

    def __init__(self, game: Game, character: Character) -> None:
        assert game.board is not None
        self.layout = game.board.layout
        side, everyone = fold(character.side), standing(game)
        hostile = [piece for piece in everyone if piece.character.fighting and fold(piece.character.side) != side]
        self.taken = {piece.space for piece in everyone}
        self.barred = {piece.space for piece in hostile}
        self.enemies = [piece for piece in hostile if piece.character.able]
        self._next_to: dict[Space, list[Piece]] = {}
        for enemy in self.enemies:
            for space in self.layout.exits[enemy.space]:
                self._next_to.setdefault(space, []).append(enemy)

    def engaging(self, space: Space) -> list[Piece]:
        return self._next_to.get(space, [])

    def nearest(self, space: Space, pieces: list[Piece]) -> list[Piece]:
        return sorted(pieces, key=lambda piece: self.layout.distance(space, piece.space))
