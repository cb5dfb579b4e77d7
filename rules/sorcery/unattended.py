"""The autopilot's summoning, in a fight by turns."""

from rules.action.act import Act
from rules.sorcery import beings
from rules.sorcery.worth import best_of, friends_of
from rules.state.character import Character


def call_on_a_pact(act: Act, sorcerer: Character) -> bool:
    """Say whether one was worth the action. It is left on the sheet, and is rolled before anyone else acts."""
    if not sorcerer.auto:
        return False  # A missed turn costs no player Doom.
    if not act.game.enemies_of(sorcerer):
        return False
    pacts = [beings.by_pact(sorcerer, pact) for pact in beings.open_pacts(sorcerer)]
    worth, summons = best_of(act.game.rules, sorcerer, pacts, friends_of(sorcerer, act.game.fighters))
    if summons is None or worth <= 0:
        return False
    summons.id = act.game.next_id()
    beings.note_called(sorcerer, summons)
    sorcerer.storm.add_summons(summons)
    return True
