"""The reckoning: one last scene or fight, and the close of a hero's tale."""

from rules.action import effects
from rules.action.act import Act
from rules.action.events import Said
from rules.core.model import SAY_LIMIT
from rules.core.names import clean_text
from rules.fate import lore, terms
from rules.fate.events import ReckoningCalled, Remembered, TaleClosed
from rules.state.character import Character
from rules.state.effect import Effect
from rules.state.fate import Reckoning
from rules.state.storm_sheet import Wound
from rules.stormbringer.events import Died

SPEAK = "last-words"
"""The choice that opens a form."""
GLORY = (
    Effect(name="Reckoning", dice=2, roll="any", quiet=True),
    Effect(name="Reckoning", dice=2, roll="damage", quiet=True),
)


def settle(act: Act, hero: Character) -> None:
    """It is due only while Doom stands at its number, so a demand met in time is a reprieve."""
    fate = hero.storm.fate
    is_fated = terms.is_fated(act.game, hero)
    if not (is_fated or fate.reckoning):
        return
    if fate.in_reckoning and is_fated:
        if not hero.standing:
            close_tale(act, hero)
    elif fate.in_reckoning:
        effects.drop(hero, GLORY.__contains__)
        fate.reckoning = None
    elif hero.standing:
        if not (is_fated and hero.storm.doom >= terms.RECKONING):
            fate.reckoning = None
        elif fate.reckoning is None or fate.reckoning.stage != "due":
            fate.reckoning = Reckoning(id=act.game.next_id())


def call(act: Act, hero: Character, choice: str) -> None:
    hero.storm.fate.reckoning = Reckoning(id=act.game.next_id(), stage="called")
    hero.storm.fate.demand = None
    for effect in GLORY:
        effects.put(hero, effect)
    act.emit(ReckoningCalled(hero.name, lore.draw(act.game, hero, "reckonings"), hero.fighting))


def close_tale(act: Act, hero: Character) -> None:
    """For a hero whose reckoning is on. Anyone else is left as they are."""
    game, sheet, blade = act.game, hero.storm, hero.storm.blade
    if not sheet.fate.in_reckoning:
        return
    if blade and blade.stormbringer:
        act.emit(TaleClosed(hero.name, lore.draw(game, hero, "final_prices", blade=blade.name), final_price=True))
        sheet.blade = None
    else:
        act.emit(TaleClosed(hero.name, lore.draw(game, hero, "endings" if hero.standing else "falls")))
    if hero.standing:
        act.emit(Died(0, False, hero.name, "tale", sheet.wound))
    sheet.wound = Wound.DEAD
    sheet.offer = None
    effects.drop(hero, GLORY.__contains__)
    sheet.fate.reckoning = Reckoning(id=game.next_id(), stage="last words", epitaph=lore.draw(game, hero, "epitaphs"))


def say_last_words(act: Act, hero: Character, words: str | None = None, epitaph: str | None = None) -> None:
    reckoning = hero.storm.fate.reckoning
    assert reckoning is not None
    said = clean_text(words, SAY_LIMIT, "Last words")
    reckoning.epitaph = clean_text(epitaph, SAY_LIMIT, "An epitaph") or reckoning.epitaph
    reckoning.stage = "told"
    if said and act.user is not None:
        act.emit(Said(hero.name, said, act.user))
    act.emit(Remembered(hero.name, reckoning.epitaph))
