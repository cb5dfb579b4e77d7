"""One character's sheet. Of a foe, a player sees only what the card shows."""

from dataclasses import dataclass, replace

from rules.action.act import Act, Who
from rules.action.events import Event
from rules.core.errors import NotAllowed, NotFound
from rules.fate.views import with_fate
from rules.rulesets import rule_set
from rules.sheets.gear import amount
from rules.sheets.waiting import ready_styles, waiting_labels
from rules.state.character import Character
from rules.state.game import Game
from rules.views.table import CharacterView, seen, situation


@dataclass(frozen=True)
class SheetView:
    seen: CharacterView
    owner: int | None
    rows: tuple[tuple[str, str], ...]
    editable: bool
    advancement: int = 0
    """Points that the viewer may spend."""
    portrait: str = ""


@dataclass(frozen=True)
class SheetShown(Event):
    sheet: SheetView


def _whose(act: Act, name: Who | None) -> Character:
    if name is not None:
        return act.find(name, hidden=True)
    try:
        return act.mine(None)
    except NotFound:
        if not act.is_gm:
            raise
        raise NotFound("You have no hero of your own. To see anyone's sheet, name them in /sheet.") from None


def sheet_view(act: Act, name: Who | None = None) -> SheetView:
    character = _whose(act, name)
    if character.owner is None and not act.is_gm:
        return SheetView(seen(act.game, character), None, (), editable=False, portrait=character.portrait)
    view = _open_sheet(act.game, character)
    order = act.game.secrets.orders.get(character.id)
    if order and act.user in order.readers:
        view = replace(view, rows=(*view.rows, ("Your standing order", order.maneuver)))
    if act.is_gm or character.owner == act.user:
        bullet = "\n• " if len(character.notes) > 1 else ""
        notes = [("Notes", "".join(bullet + note for note in character.notes))] if character.notes else []
        return replace(view, rows=(*view.rows, *notes), editable=True, advancement=character.advancement)
    return view


def show_sheet(act: Act, name: Who | None = None) -> None:
    character = _whose(act, name)
    if character.owner is None:
        raise NotAllowed(f"{character.name} is a foe, and only a hero's sheet can be shown to the table.")
    act.result.undoable = False
    act.emit(SheetShown(_open_sheet(act.game, character)))


def _open_sheet(game: Game, character: Character) -> SheetView:
    """All of a sheet but its secrets and its notes."""
    rows = with_fate(game, character, rule_set(game.rules).sheet_rows(character))
    styles = [
        f"{style} (mastered)" if style in character.mastered else style for style in ready_styles(game, character)
    ]
    rows |= {
        "Styles": ", ".join(styles + waiting_labels(game, character)),
        "Gear": ", ".join(amount(item.name, item.count) for item in character.gear),
    }
    if character.advancement:
        rows["Advancement points"] = str(character.advancement)
    if character.side != ("foes" if character.owner is None else "heroes"):
        rows["Side"] = character.side
    if character.auto:
        rows["Played by"] = "the autopilot"
    if character.id < 0:
        rows["Hidden"] = "from the players"
    facts = tuple(fact for fact in situation(game, character) if fact not in character.fighting_styles)
    owner = character.owner if game.keeper(character) == character.owner else None
    filled = tuple((label, text) for label, text in rows.items() if text)
    return SheetView(
        replace(seen(game, character), facts=facts), owner, filled, editable=False, portrait=character.portrait
    )


@dataclass(frozen=True)
class DoomView:
    totals: tuple[tuple[int, str, int], ...]
    omens: tuple[tuple[int, str], ...]


def doom_view(act: Act, target: Who | None) -> DoomView:
    act.need_rules("stormbringer")
    shown = [act.find(target)] if target else [c for c in act.game.characters if c.owner is not None or c.storm.doom]
    omens = tuple(sorted(act.game.omens.items())) if act.is_gm else ()
    return DoomView(tuple((c.id, c.name, c.storm.doom) for c in shown), omens)
