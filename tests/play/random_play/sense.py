"""What someone who knows the game would try just now. Without it, nearly every command would be refused."""

from rules.rulesets import rule_set
from rules.table import fights
from tests.play.access.rows import COMMANDS, GM, NO_GAME

ONLY_IN = {
    "stormbringer": {
        *("attack", "blade", "doom", "fear", "grant", "hero", "map", "mark", "move", "summon", "wound"),
        *("bonus:", "penalty:", "difficulty:", "fate:", "mark_of_fear:", "mode:", "tempt:", "points:", "doom:"),
        *("stakes:", "magical:", "map:", "by:"),
    },
    "spellbound": {"armor", "body", "mood", "needs:", "stake:", "mood:", "inspiration:"},
}
"""Commands, by their first word, and options."""


def _mode(game):
    return game.fight and not game.fight.ending and game.fight.mode


def _has_blade(game):
    return any(character.storm.blade for character in game.characters)


def _has_two_sides(game):
    return len({character.is_hero for character in game.characters if character.able}) == 2


_WHEN = {
    **dict.fromkeys(("maneuver", "fight reveal"), lambda game: _mode(game) == "maneuvers"),
    **dict.fromkeys(("fight start", "encounter start", "rest", "adventure", "game split"), lambda game: not game.fight),
    **dict.fromkeys(("fight end", "fight join", "fight leave"), lambda game: game.fight),
    **dict.fromkeys(("map clear", "map paint", "map place", "map show"), lambda game: game.board),
    **dict.fromkeys(("blade draw", "blade hunger", "blade part", "blade sheathe", "blade will"), _has_blade),
    "attack": lambda game: _has_two_sides(game) and (not game.fight or _mode(game) == "turns"),
    "fight next": lambda game: _mode(game) == "turns",
    "move": lambda game: game.board and _mode(game) == "turns",
    "foe show": lambda game: game.hidden,
    "game resume": lambda game: game.paused_at,
    "player back": lambda game: any(player.away for player in game.players.values()),
    "style remove": lambda game: game.styles,
}


def belongs(game, word):
    return game is None or all(word not in words for rules, words in ONLY_IN.items() if rules != game.rules)


def fits(game, command):
    if COMMANDS[command].may is NO_GAME:
        return True
    return game is not None and belongs(game, command.split()[0]) and _WHEN.get(command, bool)(game)


def attributes(game):
    return rule_set(game.rules).tested_scores


def who_may(game, command):
    """The ids of those who have reason to type it. Empty if anyone has."""
    if game is None or COMMANDS[command].may is NO_GAME:
        return ()
    if COMMANDS[command].may == GM:
        return game.gms
    if command in ("maneuver", "attack", "move") and (awaited := game.keepers(fights.awaited(game))):
        return awaited
    if command.startswith("blade"):
        return [*game.gms, *game.keepers([each for each in game.characters if each.storm.blade])]
    if command == "player back":
        return [user for user, player in game.players.items() if player.away]
    return game.keepers([character for character in game.characters if character.standing])


def acts_for(game, user, command):
    """The names of those for whom this person would act."""
    if command.startswith("blade") and command != "blade bind":
        return [each.name for each in game.characters if each.storm.blade]
    for among in fights.awaited(game), game.characters:
        if names := [each.name for each in among if each.standing and game.keeper(each) == user]:
            return names
    return []


def is_other(command, target, own):
    """Nobody attacks one of their own."""
    return command not in ("attack", "maneuver") or target not in own
