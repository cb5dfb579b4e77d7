"""What /player forget would do, in words."""

from collections.abc import Sequence

from bot.render.text import bold, plain, small
from bot.store.games import StoredGame
from rules.core.names import counted, listed
from rules.referee.forgetting import Parting


def _effects(parting: Parting | None, *, ended: bool) -> str:
    if parting is None:
        return "I cannot read it now, and will clear it when I can."
    if parting.ends_game:
        return "The whole game is deleted."
    effects = []
    if parting.heroes:
        effects.append(f"{plain(listed(parting.heroes))} {'is' if len(parting.heroes) == 1 else 'are'} deleted.")
    if parting.foes:
        effects.append(f"{plain(listed(parting.foes))} {'goes' if len(parting.foes) == 1 else 'go'} back to the GM.")
    if parting.handouts:
        effects.append(f"Your {counted(parting.handouts, 'handout')} will stay, with no author.")
    if parting.leaves_no_gm and not ended:
        effects.append("It keeps its heroes, foes and story, and a player can take over as GM.")
    return " ".join(effects) or ("You are taken out of its record." if ended else "It goes on without you.")


def question(games: Sequence[tuple[StoredGame, Parting | None]], saved: int, *, plays_alone: bool) -> list[str]:
    but = ", but for what you gave a game as its GM" if any(each and each.is_gm for _, each in games) else ""
    lines = [f"Be forgotten? You leave every game, and all that you wrote is deleted{but}. **This cannot be undone.**"]
    for stored, parting in games:
        place = f"{stored.place or 'A game'}{' (ended)' if stored.ended else ''}"
        lines.append(f"- {bold(place)}: {_effects(parting, ended=stored.ended)}")
    if plays_alone:
        lines.append("- **Your lone adventures** are deleted, with their heroes and story.")
    if saved:
        lines.append(f"- **Your library**, of {counted(saved, 'entry', 'entries')}, is deleted.")
    if any(parting and parting.heroes and not parting.ends_game for _, parting in games):
        lines.append(small("To leave a hero in the story, hand them on with /character give first."))
    return lines
