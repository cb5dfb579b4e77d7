"""The posts that a table keeps in its story."""

from rules.action.act import Act
from rules.action.story import Kept
from rules.core.errors import BadInput, NotAllowed
from rules.core.names import tidy
from rules.state.game import Player


def need_say_over(act: Act, author: int) -> None:
    if act.is_gm:
        return
    if author != act.user:
        raise NotAllowed("Only the GM can do that with someone else's post.")
    if not act.game.has_joined(author):
        raise NotAllowed("Only this game's players can keep a post. Tap Join first.")


def keep_post(act: Act, author: int, name: str | None, text: str, message: int, age: float) -> None:
    """It joins the log, and the table is not told: they have read it. With no name, it is their hero's."""
    need_say_over(act, author)
    text = "\n".join(map(tidy, text.splitlines())).strip()
    if not text:
        raise BadInput("That post has no text. The chronicle keeps words, and no pictures or files.")
    game = act.game
    # /player forget looks only in the games that list a person.
    game.players.setdefault(author, Player(standing="stranger"))
    if name is None and author not in game.gms:
        hero = game.active_of(author)
        name = hero.name if hero else next(reversed(game.players[author].names), "An onlooker")
    kept = Kept(name or "", text, author, message, act.now.timestamp() - age)
    act.result.undoable = False
    act.emit(kept)
    act.result.in_place.append(kept)
