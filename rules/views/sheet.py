"""One character's sheet. Of a foe, a player sees only what the card shows."""

from dataclasses import dataclass

from rules.act import Act, Who
from rules.characters import Character
from rules.sheets import stats_of
from rules.spellbound.style import CHARACTERISTICS
from rules.stormbringer.sheet import ABILITIES, ATTRIBUTES
from rules.views.table import Seen, seen


@dataclass(frozen=True)
class SheetView:
    seen: Seen
    owner: int | None
    rows: tuple[tuple[str, str], ...]
    editable: bool


def sheet_view(act: Act, name: Who | None = None) -> SheetView:
    game = act.game
    character = act.mine(None) if name is None else act.find(name, hidden=True)
    owner = character.owner if character.owner is not None and game.keeper(character) == character.owner else None
    if character.owner is None and not act.is_gm:
        return SheetView(seen(game, character), None, (), editable=False)
    rows = _storm_rows(character) if game.rules == "stormbringer" else _spell_rows(character)
    order = game.secrets.orders.get(character.id)
    rows |= {
        "Gear": ", ".join(character.weapons + ["shield"] * character.shield),
        "Styles": ", ".join(style + " (mastered)" * (style in character.mastered) for style in character.styles),
        "Side": character.side,
        "Your standing order": order.maneuver if order and act.user in order.readers else "",
        "Played by": "the autopilot" * character.auto,
        "Hidden": "from the players" * (character.id < 0),
    }
    filled = tuple((label, text) for label, text in rows.items() if text)
    return SheetView(seen(game, character), owner, filled, act.is_gm or character.owner == act.user)


def _scores(sheet: object, names: tuple[str, ...]) -> str:
    return " · ".join(f"{name.title()} {getattr(sheet, name)}" for name in names)


def _storm_rows(character: Character) -> dict[str, str]:
    sheet, blade = character.storm, character.storm.blade
    worn = [f"{sheet.armor} armor"] * (sheet.armor != "none") + ["helmet"] * sheet.helmet
    return {
        "Attributes": _scores(sheet, ATTRIBUTES),
        "Combat": _scores(sheet, ABILITIES),
        "Protection": " · ".join([str(sheet.protection), *worn]),
        "Hero Points": "" if character.rabble else f"{sheet.hero_points} of {sheet.full_hero_points}",
        "Doom": "" if character.rabble else str(sheet.doom),
        "Careers": " · ".join(f"{name} {rank}" for name, rank in sheet.careers.items()),
        "Boons": ", ".join(sheet.boons),
        "Flaws": ", ".join(sheet.flaws),
        "Nature": ", ".join(["unliving"] * sheet.unliving + ["hurt only by magic"] * sheet.magic_only),
        "Mark of Fear": sheet.mark or "",
        "Demon weapon": f"{blade.name} ({blade.weapon}), bond {blade.bond}{', obsessed' * blade.obsessed}"
        if blade
        else "",
    }


def _spell_rows(character: Character) -> dict[str, str]:
    sheet = character.spell
    return {
        "Characteristics": _scores(sheet, CHARACTERISTICS),
        "Body": f"{sheet.body} of {sheet.full_body}",
        "Armor": f"{sheet.armor} of {sheet.full_armor}",
        "Mood": f"{sheet.mood} of {sheet.full_mood}",
        "Inspirations": ", ".join(name + " (used)" * (name in sheet.invoked) for name in sheet.inspirations),
    }


def editable_line(act: Act, character: Who) -> tuple[str, str]:
    """The name and the stats line for the Edit form."""
    found = act.correctable(character)
    return found.name, ", ".join(stats_of(act.game.rules, found))


@dataclass(frozen=True)
class DoomView:
    totals: tuple[tuple[int, str, int], ...]
    omens: tuple[tuple[int, str], ...]


def doom_view(act: Act, target: Who | None = None) -> DoomView:
    act.need_rules("stormbringer")
    shown = [act.find(target)] if target else [c for c in act.game.characters if c.owner is not None or c.storm.doom]
    omens = tuple(sorted(act.game.omens.items())) if act.is_gm else ()
    return DoomView(tuple((c.id, c.name, c.storm.doom) for c in shown), omens)
