"""The picker and its receipt: one character at a time, in a DM or privately in the channel."""

from dataclasses import dataclass
from typing import Any

import discord
from discord import ui

from bot.render import maneuvers, parts
from bot.render.card import COLOR, state_line
from bot.render.results import tell
from bot.render.text import bold, clip, dice, plain, small
from rules.views.picker import OptionView, PickerView


@dataclass(frozen=True)
class Frame:
    """Where a picker belongs, and which of its pages is open."""

    game_id: int
    place: str
    link: str
    more: bool = False
    page: int = 0
    after: str = ""
    """The fighter who has just been locked in, when the picker has moved on to the next."""


class _Picker:
    def __init__(self, view: PickerView, frame: Frame) -> None:
        self.view, self.frame, self.pick = view, frame, view.pick
        self.key = (frame.game_id, view.round_id, view.mine.fighter.id)
        self.ids = (*self.key, int(frame.more), frame.page)
        self.pages = 1

    def draw(self) -> ui.LayoutView:
        view = self.view
        items: list[ui.Item[Any]] = [ui.TextDisplay(self._heading())]
        for prompt in view.prompts:
            buttons = parts.prompt_buttons(prompt, "pick.answer", *self.key)
            items += [ui.TextDisplay(tell(prompt)), parts.row(*map(parts.stored_button, buttons))]
        if view.able:
            items += self._receipt() if view.locked else self._more() if self.frame.more else self._main()
        return parts.layout(ui.Container(*items, accent_color=COLOR))

    def _heading(self) -> str:
        view, fighter = self.view, self.view.mine.fighter
        facts = clip(plain(" · ".join([*fighter.facts, *view.mine.notes])), 700)
        lines = [f"### Round {view.round}", small(plain(self.frame.place))]
        lines += [f"🔒 {bold(self.frame.after)} is locked in. Next:"] * bool(self.frame.after) + [state_line(fighter)]
        if view.locked_by_another:
            lines.append("🔒 Someone else has locked in a pick, which stays secret. Locking in replaces it.")
        return "\n".join(lines + [small(facts)] * bool(facts))

    def _summary(self) -> str:
        view, pick, chosen = self.view, self.pick, self.view.chosen
        names = {seen.id: seen.name for seen in view.targets}
        targets = clip(", ".join(bold(names[key]) for key in pick.targets), 600) if chosen and chosen.attack else ""
        lines = [bold(chosen.label if chosen else pick.maneuver) + (f" at {targets}" if targets else "")]
        if chosen:
            lines.append(
                small(
                    plain(
                        " · ".join(
                            filter(None, [maneuvers.dice_of(chosen), maneuvers.details(chosen, view.mine.rules)])
                        )
                    )
                )
            )
        extras = [f"moving to {area}" for key, area in view.destinations if key == pick.move]
        extras += [f"guarding {ally.name}" for ally in view.allies if ally.id == pick.guard]
        extras += ["spending 1 Mood"] * pick.mood + [f"invoking {pick.inspiration}"] * bool(pick.inspiration)
        lines += [small(plain(", ".join(extras)))] * bool(extras)
        return "\n".join(lines + [f"> {plain(pick.say)}"] * bool(pick.say))

    def _receipt(self) -> list[ui.Item[Any]]:
        text = f"🔒 Locked in: {self._summary()}\n{small('Nobody else can see it until the reveal.')}"
        link: ui.Button[Any] = ui.Button(label="To the table", url=self.frame.link)
        return [
            ui.TextDisplay(text),
            *self._switch(),
            parts.row(parts.button("Change", "pick.change", *self.key), link),
        ]

    def _menu(self, prompt: str, options: list[discord.SelectOption], field: str, **limits: int) -> list[ui.Item[Any]]:
        shown, pages = parts.page_of(options, self.frame.page)
        self.pages = max(self.pages, pages)
        return [parts.row(parts.menu(prompt, shown, "pick.set", *self.ids, field, **limits))] if shown else []

    def _paging(self) -> list[ui.Button[Any]]:
        following = (self.frame.page + 1) % self.pages
        label = f"More choices ({self.frame.page % self.pages + 1}/{self.pages})"
        return [parts.button(label, "pick.page", *self.key, int(self.frame.more), following, "next")] * (self.pages > 1)

    def _option(self, option: OptionView) -> discord.SelectOption:
        label = f"{option.label} · {dice(option.attack) or '–'} | {dice(option.defense)}"
        description = maneuvers.details(option, self.view.mine.rules) or maneuvers.dice_of(option)
        return parts.choice(label, option.key, description, chosen=option is self.view.chosen)

    def _targets(self, most: int) -> list[ui.Item[Any]]:
        chosen = self.pick.targets[:most]
        options = [
            parts.choice(t.name, t.id, f"{t.state} · {t.group}", chosen=t.id in chosen) for t in self.view.targets
        ]
        return self._menu("Target" if most == 1 else f"Targets (up to {most})", options, "targets", most=most)

    def _switch(self) -> list[ui.Item[Any]]:
        options = [parts.choice(other.name, other.id, other.status or other.state) for other in self.view.others]
        return self._menu("Pick for another character", options, "character")

    def _buttons(self, other: str) -> ui.Item[Any]:
        lock = parts.button("Lock in", "pick.lock", *self.key, look="success")
        flip = parts.button(other, "pick.page", *self.key, int(not self.frame.more), 0)
        if self.frame.more:
            return parts.row(lock, parts.button("Narrate", "pick.say", *self.key), flip, *self._paging())
        return parts.row(lock, flip, parts.button("Their options", "options", *self.key[:2]), *self._paging())

    def _main(self) -> list[ui.Item[Any]]:
        view = self.view
        hint = small("Dice read attack | defense. " + plain("; ".join(view.mine.shifts)))
        items: list[ui.Item[Any]] = [ui.TextDisplay(self._summary() if view.chosen else clip(hint, 800))]
        items += self._menu("Maneuver", [self._option(o) for o in view.mine.options if not o.leaves], "maneuver")
        if view.most_targets:
            items += self._targets(view.most_targets if view.squad or len(self.pick.targets) > 1 else 1)
        return [*items, self._buttons("More")]

    def _more(self) -> list[ui.Item[Any]]:
        view, pick, chosen = self.view, self.pick, self.view.chosen
        items: list[ui.Item[Any]] = [ui.TextDisplay(self._summary() if chosen else "No maneuver is chosen yet.")]
        if view.most_targets > 1:
            items += self._targets(view.most_targets)
        if chosen and chosen.may_move:
            areas = [parts.choice(name, key, chosen=key == pick.move) for key, name in view.destinations]
            items += self._menu("Move to", areas, "move", least=0)
        if chosen and chosen.maneuver.guard:
            allies = [parts.choice(ally.name, ally.id, chosen=ally.id == pick.guard) for ally in view.allies]
            items += self._menu("Ally to guard", allies, "guard", least=0)
        if chosen and chosen.attack:
            boosts = [
                parts.choice("Spend 1 Mood", "mood", "The attack die shows its top face", chosen=pick.mood)
            ] * bool(view.mood)
            boosts += [
                parts.choice(
                    f"Invoke: {name}", f"i{name}", "Roll Heart too, once a scene", chosen=name == pick.inspiration
                )
                for name in view.inspirations
            ]
            items += self._menu("Mood and Inspirations", boosts, "boost", least=0, most=2)
        items += self._menu("Flee or Yield", [self._option(o) for o in view.mine.options if o.leaves], "maneuver")
        items += self._switch()
        return [*items, self._buttons("Back")]


def picker(view: PickerView, frame: Frame) -> ui.LayoutView:
    return _Picker(view, frame).draw()


def closing(text: str, link: str) -> ui.LayoutView:
    """What a picker becomes once it has nothing left to offer."""
    return parts.layout(
        ui.Container(ui.TextDisplay(text), parts.row(ui.Button(label="To the table", url=link)), accent_color=COLOR)
    )
