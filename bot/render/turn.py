"""The private panel for taking a turn."""

from typing import Any

from bot.render import parts
from bot.render.card import state_line
from bot.render.text import clip, plain, small
from rules.stormbringer.sheet import ATTRIBUTES
from rules.views.turn import TurnView


def turn_panel(game_id: int, view: TurnView, doing: str, page: int) -> dict[str, Any]:
    key = (game_id, view.round_id)
    if doing == "attack":
        prompt, most, other = f"Attack with {view.weapon}: choose a target", view.most_targets, "Test"
        options = [parts.choice(target.name, target.id, f"{target.state} · {target.side}") for target in view.targets]
    else:
        prompt, most, other = "Test which attribute?", 1, "Attack"
        pairs = [(attribute, career) for career in ("", *view.careers) for attribute in ATTRIBUTES]
        options = [parts.choice(a.title() + f" + {c}" * bool(c), f"{a} {c}".strip()) for a, c in pairs]
    shown, pages = parts.page_of(options, page)
    others, other_pages = parts.page_of([parts.choice(seen.name, seen.id, seen.state) for seen in view.others], page)
    items: list[parts.Item] = (
        [parts.menu(prompt, shown, f"turn.{doing}", *key, view.actor.id, most=most)] if shown else []
    )
    items += [parts.menu("Act with another character", others, "turn.show", *key, doing, 0)] if others else []
    items.append(parts.button(other, "turn.show", *key, other.lower(), 0, view.actor.id))
    items.append(parts.button("Done", "turn.done", *key, view.actor.id))
    if max(pages, other_pages) > 1:
        items.append(parts.button("More choices", "turn.show", *key, doing, page + 1, view.actor.id))
    facts = clip(plain(" · ".join(view.actor.facts)), 900)
    return {
        "content": "\n".join([state_line(view.actor), *[small(facts)] * bool(facts)]),
        "view": parts.controls(items),
    }
