"""The GM's foes, in view or hidden."""

from collections.abc import Iterator
from itertools import count as count_from
from itertools import islice

from rules import roster
from rules.act import Act, Who
from rules.characters import SQUAD_LIMIT, Character
from rules.errors import BadInput, Impossible, OverLimit
from rules.names import NAME_LIMIT, clean_name, fold, listed
from rules.templates import find_template


def add(
    act: Act,
    name: str,
    kind: str | None = None,
    count: int = 1,
    template: str | None = None,
    style: str | None = None,
    stats: str | None = None,
    hidden: bool = False,
    auto: bool = False,
) -> None:
    """Rabble with a count are one squad; named foes with a count are numbered."""
    act.need_gm("add foes")
    rabble = (kind or (find_template(template).kind if template else "named")) == "rabble"
    if not 1 <= count <= SQUAD_LIMIT:
        raise OverLimit(f"The count can be from 1 to {SQUAD_LIMIT}.")
    act.secret, name = hidden, clean_name(name)
    taken = {fold(c.name) for c in act.game.characters + (act.game.hidden if hidden else [])}
    names = [name] if rabble or count == 1 else list(islice(_numbered(name, 1, taken), count))
    for each in names:
        foe = roster.new_character(act, each, None, rabble=rabble)
        foe.count = foe.members = count if rabble else 1
        foe.auto = auto
        roster.outfit(act, foe, template, style, stats)
        roster.admit(act, foe, hidden=hidden)
        _announce(act, foe, "waits unseen, until you use /foe show." if hidden else "enters the story.")
    roster.mention_departures(act, foe)
    if act.game.fight and not hidden:
        act.aside(f"Use /fight join to bring {listed(names)} into the fight.")


def _numbered(name: str, first: int, taken: set[str]) -> Iterator[str]:
    names = (f"{name[: NAME_LIMIT - len(str(number)) - 1].rstrip()} {number}" for number in count_from(first))
    return (numbered for numbered in names if fold(numbered) not in taken)


def _announce(act: Act, foe: Character, does: str) -> None:
    """A squad's name is usually a plural, so it is never the subject of the sentence."""
    if foe.count > 1:
        act.tell(f"{foe.name}:", f"a squad of {foe.count} rabble {does}", *foe.styles[:1])
    else:
        act.tell(foe.name, does, " · ".join(["rabble" if foe.rabble else "a named foe", *foe.styles[:1]]))


def _foe(act: Act, name: Who, to: str) -> Character:
    act.need_gm(to)
    foe = act.find(name, hidden=True)
    if foe.owner is not None:
        raise BadInput(f"{foe.name} is a player's character, not a foe.")
    return foe


def remove(act: Act, name: Who) -> None:
    roster.retire(act, _foe(act, name, "remove foes").id)


def show(act: Act, name: Who) -> None:
    foe = _foe(act, name, "show a hidden foe")
    if foe.id > 0:
        raise Impossible(f"{foe.name} is already in view.")
    bring_into_view(act, foe)
    if act.game.fight:
        act.aside(f"Use /fight join to bring {foe.name} into the fight.")


def bring_into_view(act: Act, character: Character) -> Character:
    if character in act.game.hidden:
        act.secret = False
        act.game.hidden.remove(character)
        roster.admit(act, character)
        _announce(act, character, "appears!")
    return character


def set_auto(act: Act, name: Who, enabled: bool) -> None:
    foe = _foe(act, name, "set the autopilot")
    if foe.auto == enabled:
        raise Impossible(f"{foe.name} is already {'on' if enabled else 'off'} autopilot.")
    foe.auto = enabled
    act.tell(foe.name, "is now on autopilot." if enabled else "is now played by the GM.", minor=True)


def rename_clashes(act: Act) -> None:
    """A hidden foe reserves no name, since a refusal would give it away."""
    game = act.game
    visible = {fold(c.name) for c in game.characters} if game.hidden else set()
    for foe in [foe for foe in game.hidden if fold(foe.name) in visible]:
        taken = visible | {fold(c.name) for c in game.hidden}
        old, foe.name = foe.name, next(_numbered(foe.name, 2, taken))
        act.note_for_gm(f"Someone took the name of your hidden {old}, who is now {foe.name}.")
