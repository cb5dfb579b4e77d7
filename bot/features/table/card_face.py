"""The live card: everyone's state, who is awaited, and the buttons to act."""

from dataclasses import dataclass, field
from hashlib import sha256

import discord

from bot.features.checks.call_face import card_line
from bot.features.clocks.words import clock_line
from bot.features.duels import duel_face
from bot.features.map.picture import file_name
from bot.letters import Button, Look
from bot.render.parts import COLOR, action_of, control_id
from bot.render.text import bold, clip, mention, pack, plain, when
from rules.duels.views import DuelView
from rules.views.map import MapView
from rules.views.table import AdventureView, CharacterView, FightView, TableView

PAGE = 3800
ONE_LINE = 120
"""A longer entry has its details on a line of their own."""
_MARKS = {"awaited": "⏳", "locked in": "🔒", "autopilot": "🤖", "away": "💤", "done": "✅", "no action": "😱"}


@dataclass(frozen=True)
class CardFace:
    content: str
    title: str
    pages: tuple[str, ...]
    buttons: tuple[Button, ...]
    map: MapView | None = field(default=None, repr=False)

    @property
    def picture(self) -> str:
        """The name of the map's file, if there is one."""
        return file_name(self.map) if self.map else ""

    @property
    def digest(self) -> str:
        return f"{sha256(repr(self).encode()).hexdigest()[:16]} {self.picture}".strip()

    def has_picture_of(self, digest: str) -> bool:
        return digest.partition(" ")[2] == self.picture

    def embed(self, page: int = 0) -> discord.Embed:
        embed = discord.Embed(title=self.title, description=self.pages[page % len(self.pages)], color=COLOR)
        if len(self.pages) > 1:
            embed.set_footer(text=f"Page {page % len(self.pages) + 1} of {len(self.pages)}")
        return embed


def _health_mark(health: float) -> str:
    for mark, most in (("💀", 0), ("🔴", 0.25), ("🟠", 0.5)):
        if health <= most:
            return mark
    return "🟡" if health < 1 else "🟢"


def state_line(seen: CharacterView) -> str:
    status = f" · {_MARKS[seen.status]} {seen.status}" if seen.status else ""
    return f"{_health_mark(seen.health)} {bold(seen.name)} · {seen.state}{status}"


def _entry(seen: CharacterView, sides: bool) -> str:
    facts = list(seen.facts)
    if sides and seen.group != seen.side:
        facts.insert(0, seen.side)
    if not facts:
        return state_line(seen)
    line, details = state_line(seen), " · ".join(facts)
    gap = " · " if len(line) + len(details) <= ONE_LINE else "\n\N{EM SPACE}"
    # Not every client shows small text inside an embed.
    return f"{line}{gap}*{clip(plain(details), 900)}*"


def _body(view: TableView) -> list[str]:
    blocks = [*map(clock_line, view.clocks), *map(card_line, view.calls)]
    for group in view.groups:
        entries = [_entry(seen, sides=bool(view.fight)) for seen in view.characters if seen.group == group]
        now = " · ▶ to act" if view.fight and view.fight.mode == "turns" and view.fight.band == group else ""
        gap = "\n" if blocks else ""
        heading = f"{gap}__{plain(group[:1].upper() + group[1:])}__{now}"
        if entries:
            blocks += [f"{heading}\n{entries[0]}", *entries[1:]]
        elif view.fight and view.fight.mode == "maneuvers":
            blocks.append(f"{heading} · empty")
    if view.adventure and not view.gms:
        return blocks or ["Nobody has joined yet."]
    return blocks or ["Nobody has joined yet. Tap **Join**: a name is all you need."]


def _with_no_gm(view: TableView, adventure: AdventureView) -> str:
    if adventure.part == "gathering":
        return "No GM is needed. Tap **Join**, and **Begin** once everyone has."
    if adventure.part == "over":
        return "The tale is told. The heroes can go on to another."
    return "The bot runs this game." if view.calls else "No hero is left. Tap **Join** to take up the tale."


def _adventure_buttons(game_id: int, view: TableView, adventure: AdventureView, buttons: list[Button]) -> list[Button]:
    """With no GM, the buttons that would be for one give way."""

    def button(label: str, action: str, look: Look = "secondary") -> Button:
        return Button(label=label, id=control_id(action, game_id), look=look)

    if view.gms:
        return buttons if view.fight or adventure.part == "over" else [*buttons, button("GM's script", "play.script")]
    first = {
        "gathering": [button("Begin", "play.begin", "success"), button("Another adventure", "play.list")],
        "over": [button("Another adventure", "play.list", "primary")],
    }.get(adventure.part, [])
    kept = [each for each in buttons if action_of(each.id) not in ("join", "panel", "finish", "pace")]
    join = button(
        "Join", "play.join", "secondary" if view.calls or view.fight or adventure.part == "over" else "primary"
    )
    return (
        [*kept, join, button("Upkeep", "play.upkeep")]
        if view.fight
        else [join, *first, *kept, button("Upkeep", "play.upkeep")]
    )


def _headline(view: TableView) -> str:
    fight, lines = view.fight, []
    if not (view.gms or view.adventure or view.duel):
        lines.append("This game has no GM. A player can take it on with /game gm.")
    if view.adventure and not view.gms and (fight is None or fight.decided):
        lines.append(_with_no_gm(view, view.adventure))
    elif fight is None:
        lines += [f"GM: {' '.join(map(mention, view.gms))}"] if view.gms else []
    elif fight.decided:
        lines.append("Only one side is left. The GM can end the fight, or bring in more.")
        if fight.end_warning:
            lines.append(plain(fight.end_warning))
    elif fight.awaited:
        more = f" and {len(fight.awaited) - 60} more" if len(fight.awaited) > 60 else ""
        lines.append(f"Waiting for {' '.join(map(mention, fight.awaited[:60]))}{more}")
    elif view.adventure and not view.gms:
        lines.append("Nobody is awaited." if view.calls else "Everyone is away. To play on, use /player back.")
    else:
        lines.append("Nobody is awaited, so the fight goes on at the GM's word or the deadline.")
    if fight and fight.deadline:
        lines.append(f"⏰ Deadline {when(fight.deadline)}")
    if view.paused:
        lines.append("⏸️ Paused: no deadline is running.")
    return "\n".join(lines)


def fight_buttons(game_id: int, fight: FightView) -> list[Button]:
    if fight.decided:
        return [Button(label="End the fight", id=control_id("finish", game_id, fight.round_id), look="primary")]
    actions = {"Choose": "choose", "Their options": "options"}
    if fight.mode == "turns":
        actions = ({"Move": "move"} if fight.map else {}) | {"Attack": "attack", "Test": "test", "Done": "done"}
    return [
        Button(label=label, id=control_id(action, game_id, fight.round_id), look="secondary" if index else "primary")
        for index, (label, action) in enumerate(actions.items())
    ]


def _duel_face(game_id: int, view: TableView, seen: DuelView) -> CardFace:
    fight = view.fight
    if fight is None:
        return CardFace(duel_face.headline(seen), "Duel", (duel_face.body(seen),), duel_face.buttons(game_id, seen))
    page = "\n".join(_entry(fighter, sides=False) for fighter in view.characters)
    return CardFace(_headline(view), f"Duel · Round {fight.round}", (page,), tuple(fight_buttons(game_id, fight)))


def card_face(game_id: int, view: TableView) -> CardFace:
    if view.duel:
        return _duel_face(game_id, view, view.duel)
    fight, pages = view.fight, tuple(pack(_body(view), PAGE))
    if fight:
        buttons = fight_buttons(game_id, fight)
        actions = {"Catch up": "catchup", "GM panel": "panel", "Join": "join"}
    else:
        buttons = [Button(label="Join", id=control_id("join", game_id), look="primary")]
        actions = {"My sheet": "sheet", "Catch up": "catchup", "GM panel": "panel"}
    if view.has_voices:
        actions = {"Say": "say"} | actions
    if view.has_journal:
        actions["Journal"] = "journal"
    if fight and fight.offers_pace and not fight.decided:
        actions["Set a pace"] = "pace"
    if view.has_fallen:
        actions["Clear the fallen"] = "clear.fallen"
    if view.calls:
        actions["Calls"] = "calls"
    if len(pages) > 1:
        actions["Next page"] = "page"
    buttons += [Button(label=label, id=control_id(action, game_id)) for label, action in actions.items()]
    title = f"Round {fight.round}" if fight else f"{view.rules.title()} game"
    if view.adventure:
        buttons = _adventure_buttons(game_id, view, view.adventure, buttons)
        title = title if fight else plain(view.adventure.name)
    title += f" · {plain(view.scene)}" if view.scene else ""
    title += f" · difficulty {view.difficulty}" if view.difficulty else ""
    return CardFace(_headline(view), title, pages, tuple(buttons), fight.map if fight else None)
