"""Corrections to the wound track and Hero Points, and the ways to heal."""

from typing import Literal

from rules.act import Act, Who
from rules.characters import Character
from rules.errors import Impossible, OverLimit
from rules.events import Heading
from rules.names import clean_text
from rules.record import REASON_LIMIT
from rules.stormbringer.modifiers import drawn_blade
from rules.stormbringer.offers import close_offer, commit_to_act
from rules.stormbringer.sheet import Wound
from rules.stormbringer.wounds import take_soul

HERO_POINT_LIMIT = 99


def set_wound(act: Act, target: Who, state: str, reason: str | None = None, by: Who | None = None) -> None:
    act.need_rules("stormbringer")
    slayer = act.find(by) if by is not None else None
    character = act.correctable(target)
    why = clean_text(reason, REASON_LIMIT, "A reason")
    slayer = slayer if slayer and drawn_blade(slayer) and not act.secret else None
    if character.rabble:
        _set_rabble(act, character, state, why, slayer)
        return
    if state in ("up", "down"):
        raise Impossible(f"{character.name} is on the wound track: Unharmed, Hurt, Wounded, Broken or Dead.")
    sheet, was_standing = character.storm, character.standing
    if sheet.wound == state and sheet.offer is None:
        raise Impossible(f"{character.name} is already {sheet.wound.label}.")
    if sheet.at_deaths_door and sheet.offer and by is None:
        slayer = act.game.get(sheet.offer.slayer)
    before = "at death's door" if sheet.at_deaths_door else sheet.wound.label
    sheet.wound, sheet.offer = Wound(state), None
    act.tell(character.name, f"is now {sheet.wound.label} (was {before}).", why)
    if was_standing and not character.standing:
        take_soul(character, slayer)


def _set_rabble(act: Act, squad: Character, state: str, why: str, slayer: Character | None) -> None:
    if state not in ("up", "down", "unharmed", "dead"):
        raise Impossible(f"{squad.name} are rabble, who are only ever Up or Down.")
    before, squad.members = squad.members, squad.count if state in ("up", "unharmed") else 0
    if squad.members == before:
        raise Impossible(f"{squad.name}: already {'Up' if before else 'Down'}.")
    act.tell(f"{squad.name}:", f"{squad.members} of {squad.count} Up (was {before}).", why)
    for _ in range(before - squad.members):
        take_soul(squad, slayer)


def change_hero_points(act: Act, target: Who, change: int, reason: str | None = None) -> None:
    act.need_rules("stormbringer")
    character = act.correctable(target)
    sheet, why = character.storm, clean_text(reason, REASON_LIMIT, "A reason")
    before, after = sheet.hero_points, sheet.hero_points + change
    if character.rabble:
        raise Impossible("Rabble never use Hero Points.")
    if not change:
        raise Impossible(f"That would leave {character.name}'s Hero Points at {before}. Give a change such as 1 or -1.")
    if after < 0:
        raise Impossible(f"{character.name} has only {before} Hero Point{'s' * (before != 1)}.")
    if after > HERO_POINT_LIMIT:
        raise OverLimit(f"A character can have {HERO_POINT_LIMIT} Hero Points at most.")
    sheet.hero_points = after
    if sheet.offer:
        sheet.offer.id = act.game.next_id()  # Other buttons are now on offer.
    if character.owner is None:
        act.aside(f"{character.name}: Hero Points {before} → {after}. Players are not told a foe's points.")
    else:
        act.tell(f"{character.name}:", f"Hero Points {before} → {after}.", why)


def _heal_step(act: Act, character: Character, wounds: tuple[Wound, ...]) -> None:
    commit_to_act(act, character)
    before = character.storm.wound
    if before in wounds:
        character.storm.wound = before.after(-1)
        act.tell(character.name, f"recovers: {before.label} → {character.storm.wound.label}.")


def recover_from_fight(act: Act, character: Character) -> None:
    _heal_step(act, character, (Wound.WOUNDED, Wound.BROKEN))


def rest(act: Act, length: Literal["short", "long"]) -> None:
    act.need_rules("stormbringer")
    act.need_gm("call a rest")
    if act.game.fight:
        raise Impossible("Nobody can rest during a fight. End it with /fight end.")
    short = length == "short"
    act.events.append(Heading(f"A {length} rest", "It heals only the Hurt." if short else "It heals one step."))
    for character in act.game.characters:
        _heal_step(act, character, (Wound.HURT,) if short else (Wound.HURT, Wound.WOUNDED, Wound.BROKEN))


def end_adventure(act: Act) -> None:
    act.need_rules("stormbringer")
    act.need_gm("end the adventure")
    if act.game.fight:
        raise Impossible("A fight is still on. End it with /fight end first.")
    act.events.append(Heading("The adventure ends", "Hero Points return."))
    for character in act.game.characters:
        close_offer(act, character)
        sheet = character.storm
        if character.standing and sheet.hero_points < sheet.full_hero_points:
            if character.owner is not None:
                act.tell(f"{character.name}:", f"Hero Points {sheet.hero_points} → {sheet.full_hero_points}.")
            sheet.hero_points = sheet.full_hero_points
