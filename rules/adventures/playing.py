"""Taking up an adventure, joining it, and a GM's running of it."""

from rules.action.act import Act
from rules.action.events import Heading, SourceSaved
from rules.action.pace_text import read_pace
from rules.adventures import scenes
from rules.adventures.adventure import Adventure
from rules.adventures.scenes import adventure_of, as_gm, heroes, need_playing, scene_of
from rules.core.errors import Impossible, NotAllowed, Stale
from rules.core.names import counted, free_name
from rules.rulesets import rule_set
from rules.sheets.own_styles import digest_of
from rules.sheets.templates import Template, find_template
from rules.state.character import Character
from rules.state.game import Game, Player, RulesName, Settings
from rules.state.playing import Playing
from rules.state.private import Private
from rules.table import fights, gm_tools, roster

USUAL_PACE = "1 day"
"""With no GM to stop the waiting, one absent player would stop the game."""


def rules_for(adventure: Adventure, asked: RulesName | None) -> RulesName:
    if asked and adventure.rules not in (None, asked):
        raise Impossible(f"{adventure.name} is written for {str(adventure.rules).title()}, not {asked.title()}.")
    return asked or adventure.rules or "stormbringer"


def new_game(user: int, rules: RulesName, *, alone: bool, typed_pace: str | None = None) -> Game:
    """With no GM. Its first action must be `take_up`."""
    settings = Settings(pace=None if alone else read_pace(typed_pace or USUAL_PACE))
    private = Private(kind=rules) if alone else None
    return Game(rules=rules, gms=[], players={user: Player()}, settings=settings, private=private)


def is_under_way(game: Game) -> bool:
    return game.playing is not None and game.playing.stage not in ("gathering", "over")


def need_say(act: Act) -> None:
    """In the choice of adventure. Between two, no deadline runs that would mark an absent starter away."""
    if is_under_way(act.game):
        act.need_host("choose the adventure")
    else:
        act.need_player("choose the adventure")


def take_up(act: Act, adventure: Adventure) -> None:
    """In place of any other. A GM begins it at once. The heroes, their gear and their Doom carry on."""
    game = act.game
    rules_for(adventure, game.rules)
    if game.playing or game.gms or game.step:
        need_say(act)
    if game.playing:
        _leave(act)
    scenes.remember(adventure)
    digest = digest_of(adventure.text)
    game.playing, act.adventure_text = Playing(digest=digest, name=adventure.name), adventure.text
    act.emit(SourceSaved(digest, adventure.text))
    act.emit(Heading(adventure.name, adventure.about))
    if game.gms:
        _open(act)
    else:
        act.result.undoable, act.result.advanced, game.scene = False, True, ""


def _leave(act: Act) -> None:
    game, playing = act.game, need_playing(act)
    with as_gm(act):
        if is_under_way(game):
            act.tell("The adventure", "is left unfinished.")
        scenes.put_away(act)
        if game.runs_itself and game.fight:
            fights.end(act)
    playing.stage = "over"


def begin(act: Act) -> None:
    act.need_player("begin")
    if need_playing(act).stage != "gathering":
        raise Stale("The adventure has begun already.")
    if not heroes(act.game):
        raise Impossible("There is no hero yet. Tap Join.")
    need_room(act)
    rules = rule_set(act.game.rules)
    with as_gm(act):
        for hero in heroes(act.game):
            rules.heal(act, hero, 99, "time between adventures")
            if rules.has_lost(hero, "mood"):
                rules.restore(act, hero, "mood", 99, "time between adventures")
        _open(act)


def _open(act: Act) -> None:
    adventure = adventure_of(act)
    if adventure.fate and not act.game.settings.fate:
        gm_tools.change_settings(act, fate=True)
    scenes.enter(act, adventure.start)


def _is_out_cold(game: Game, character: Character) -> bool:
    return game.fight is not None and character.is_hero and character.spell.body == 0


def need_one_hero(act: Act) -> None:
    """Only the actor's are counted, so that a hero left in a friend's care keeps nobody else out."""
    own = [c for c in act.game.characters if c.is_hero and c.owner == act.user]
    if len(own) > 1 and (cold := next((c for c in own if _is_out_cold(act.game, c)), None)):
        raise Impossible(f"{cold.name} is not dead, and comes round when the fight is over.")
    if sum(c.standing for c in own) > 1:
        raise Impossible("With no GM, each player has one hero. /character retire makes room for another.")


def need_room(act: Act) -> None:
    adventure, game = adventure_of(act), act.game
    if len(heroes(game)) + sum(_is_out_cold(game, c) for c in game.characters) > adventure.heroes:
        raise Impossible(f"{adventure.name} has room for {counted(adventure.heroes, 'hero', 'heroes')}.")


def join(act: Act, hero: str | Template) -> None:
    """With a ready-made hero, or one from a library. Alone, that begins the adventure."""
    assert act.user is not None
    template = find_template(hero)
    roster.create(act, free_name(template.name, (c.name for c in act.game.characters)), template)
    if act.game.private and need_playing(act).stage == "gathering":
        begin(act)


def _need_scene(act: Act, visit: int) -> Playing:
    if not act.is_gm:
        raise NotAllowed("Only the GM can run the adventure.")
    playing = need_playing(act)
    if playing.visit != visit or playing.stage == "over":
        raise Stale("The adventure has moved on since then, so nothing was changed. Open the GM panel again.")
    return playing


def go_to(act: Act, visit: int, place: int) -> None:
    """A GM's way on, to any scene, by its place in the file."""
    playing, keys = _need_scene(act, visit), list(adventure_of(act).scenes)
    if not 0 <= place < len(keys):
        raise Stale("The adventure has no such scene.")
    if act.game.fight:
        raise Impossible("A fight is still on. End it first.")
    playing.leader = None
    scenes.stop_asking(act)
    scenes.enter(act, keys[place])


def set_going(act: Act, visit: int) -> None:
    """A GM calls the scene's test, or starts its fight."""
    playing, scene = _need_scene(act, visit), scene_of(act)
    if not any(hero.able for hero in heroes(act.game)):
        raise Impossible("There is no hero to face it yet. Players tap Join.")
    if scene.test:
        scenes.call_test(act)
    elif scene.encounter:
        playing.stage = "fight"
        scenes.start_fight(act)
