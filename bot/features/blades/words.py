"""A demon weapon and its wielder."""

from bot.render.text import bold, plain
from bot.render.wording import deed, tell, with_details
from rules.blades.events import SoulDrunk, Wielded

_HANDLINGS = {
    "bound": ("{Name} is bound to {blade}.", "A demon {about}. Draw it with /blade draw."),
    "bound for ever": ("{Name} is bound to {blade}.", "This bond can never be broken. Draw it with /blade draw."),
    "found": ("{Name} is bound to {blade}.", "A demon {about}. It will be drawn in every fight."),
    "drawn": ("{Name} draws {blade}.",),
    "sheathed": ("{Name} sheathes {blade}.",),
    "parted": ("{Name} parts with {blade}.", "No mortal means can destroy it."),
    "leaps": ("{Blade} leaps into {name}'s hand.",),
    "seizes": ("{Blade} seizes {name}'s next maneuver.", "It must be an attack, on friend or foe."),
    "lets go": ("{Blade} lets go of {name}.",),
    "hungers": ("{Blade} hungers: {name} has 1 penalty die on all actions.", "It grows each scene until fed."),
    "hungrier": ("{Blade} grows hungrier: {name} has {about} penalty dice on all actions.",),
    "holds": ("{Blade} holds a soul, to drink once {name}'s Hero Point offer is answered.",),
    "passes": ("{Blade} passes to {name}.", "A demon {about}. Draw it with /blade draw."),
    "empowers": ("{Name} takes the soul's power: {about}.",),
}


@tell.register
def _wielded(event: Wielded) -> str:
    words = {"name": plain(event.name), "blade": plain(event.blade), "about": plain(str(event.about))}
    lines = _HANDLINGS[event.verdict]
    return with_details(*(line.format(Name=bold(event.name), Blade=bold(event.blade), **words) for line in lines))


@deed.register
def _soul_deed(event: SoulDrunk) -> str:
    return f"{event.blade} drinks the soul of {event.victim}."


@tell.register
def _soul_drunk(event: SoulDrunk) -> str:
    details = [f"Doom d6 rolls {event.face}: {'odd' if event.dooms else 'even, so no Doom'}."]
    if event.sated:
        details.append("Its Hunger is sated.")
    if event.urge_passes:
        details.append("Its urge passes.")
    return with_details(f"{bold(event.blade)} drinks the soul of {plain(event.victim)}.", " ".join(details))


@deed.register
def _blade_deed(event: Wielded) -> str:
    if event.verdict not in ("bound", "bound for ever", "found", "drawn", "passes"):
        return ""
    return _HANDLINGS[event.verdict][0].format(Name=event.name, name=event.name, Blade=event.blade, blade=event.blade)
