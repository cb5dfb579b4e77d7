"""Keeping the tokens true to their characters, whatever changed them, and to the passing of turns."""

from collections.abc import Collection, Iterable
from itertools import count

from rules.action.act import Act
from rules.core.names import fold
from rules.map.pieces import Position, in_play, pieces_of, standing
from rules.state.board import Board, Stride, Token
from rules.state.character import Character
from rules.state.game import Game
from rules.state.grid import Space

MOST_SET_OUT = 676
"""A round takes longer with each token, so a larger map holds no more than one of 26 by 26."""


def settle(act: Act) -> None:
    game, board = act.game, act.game.board
    if board is None:
        return
    for character in game.characters:
        del character.tokens[0 if has_left(game, character) else character.members :]
    taken = _make_room(game, board)
    for character in game.characters if in_play(game) else []:
        if len(character.tokens) < character.members and character.fighting and character.standing:
            near = [token.space for token in character.tokens] or _start(board, character)
            fill(board, character, near, taken, loose=True)
    number([t for c in game.characters if c.count > 1 and c.standing for t in c.tokens], _numbers_named(game))
    if in_play(game):
        _count_standing_still(game)


def has_left(game: Game, character: Character) -> bool:
    return not character.fighting and in_play(game) and game.fight is not None and character.id in game.fight.veterans


def _make_room(game: Game, board: Board) -> set[Space]:
    """Shift whoever has appeared, or risen again, in a space that is no longer free."""
    spaces = []
    for character in game.characters:
        if character.standing:
            spaces += [token.space for token in character.tokens]
        else:
            # The dead fill no space, so it is they who give way if they are brought back.
            for token in character.tokens:
                token.loose = True
    solid = board.layout.solid
    if len(taken := set(spaces) - solid) == len(spaces):
        return taken
    taken, crowded = set(), []
    for piece in sorted(standing(game), key=lambda piece: piece.token.loose):
        if piece.space in taken or piece.space in solid:
            crowded.append(piece)
        else:
            taken.add(piece.space)
    for piece in crowded:
        space = next((at for at in board.layout.safe_spaces_near([piece.space]) if at not in taken), None)
        if space is None:
            lift(piece.character, piece.token)
        else:
            piece.token.space = space
            taken.add(space)
    return taken


def lift(character: Character, token: Token) -> None:
    character.tokens = [other for other in character.tokens if other is not token]


def _start(board: Board, character: Character) -> list[Space]:
    last = board.layout.last
    if fold(character.side) == "heroes":
        return board.heroes_start or [Space(last.column // 4, last.row // 2)]
    return board.foes_start or [Space(last.column - last.column // 4, last.row // 2)]


def fill(board: Board, character: Character, near: Iterable[Space], taken: set[Space], *, loose: bool) -> None:
    """Give a token to each standing member who lacks one, so far as there is room."""
    free = (space for space in board.layout.safe_spaces_near(near) if space not in taken)
    wanted = min(character.members - len(character.tokens), MOST_SET_OUT - len(taken))
    for _, space in zip(range(wanted), free, strict=False):
        character.tokens.append(Token(space=space, loose=loose))
        taken.add(space)


def _numbers_named(game: Game) -> set[int]:
    """One who has left a squad, as Cultists 2, keeps that name, so no newcomer's token may answer to it."""
    squads = {fold(c.name) for c in game.characters if c.count > 1}
    names = (fold(c.name).rpartition(" ") for c in game.characters)
    return {int(last) for stem, _, last in names if stem in squads and last.isdecimal()}


def number(tokens: list[Token], taken: Collection[int] = ()) -> None:
    """Numbers are kept, unless an earlier token has the same one, or it is taken."""
    used = {*taken, *(token.number for token in tokens)}
    spare, seen = (n for n in count(1) if n not in used), {0, *taken}
    for token in tokens:
        if token.number in seen:
            token.number = next(spare)
        seen.add(token.number)


def _count_standing_still(game: Game) -> None:
    positions: dict[str, Position] = {}
    for character, token in [(c, t) for c in game.fighters for t in c.tokens]:
        turn, side = character.turn, character.side
        ended = turn is not None and turn.done and not token.stride.counted
        if not ended and not token.still:
            continue
        if ended:
            token.stride.counted = True
        if side not in positions:
            positions[side] = Position(game, character)
        if not positions[side].engaging(token.space):
            token.still = 0
        elif ended and not token.stride.stepped:
            token.still = min(token.still + 1, 2)


def begin_turn(character: Character) -> None:
    for token in character.tokens:
        token.off_balance = False


def begin_round(game: Game) -> None:
    for piece in pieces_of(*game.characters):
        piece.token.stride, piece.token.attackers = Stride(), []


def end_fight(game: Game) -> None:
    """The map stays for the next fight, with the standing where they stood."""
    if game.board:
        game.board.trails = []
        for character in game.characters:
            character.tokens = [Token(space=t.space, number=t.number) for t in character.tokens if character.standing]
