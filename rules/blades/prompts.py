"""The Soul Drain, as a question."""

from collections.abc import Iterator

from rules.action.questions import PromptKind, Question, for_character
from rules.blades import feeding
from rules.state.game import Game
from rules.state.storm_sheet import Wound


def _soul_drains(game: Game) -> Iterator[Question]:
    for character in game.characters:
        blade = character.storm.blade
        if blade and blade.choices:
            first, *later = blade.choices
            more = f" ({len(later)} more to come)" if later else ""
            is_whole = character.storm.wound is Wound.UNHARMED
            text = f"has a Soul Drain to choose{more}. Left unchosen, it {'is lost' if is_whole else 'heals'}."
            choices = feeding.benefits(blade)
            if is_whole:
                # The same answer under a true name, so that a Heal fully that is already posted still works.
                choices = (*choices[1:], ("heal", "Take nothing"))
            yield Question(first, character.name, text, choices, character, favored=(choices[0][0],))


PROMPTS = {
    "soul": PromptKind(_soul_drains, for_character(feeding.choose_benefit), personal=True),
}
