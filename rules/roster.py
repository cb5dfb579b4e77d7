"""Making, changing, handing over and retiring characters."""

from rules.act import Act, Who
from rules.characters import Character
from rules.errors import BadInput, Impossible, NotAllowed, OverLimit
from rules.game import CHARACTER_LIMIT, Game, Player, RuleSet
from rules.names import clean_name, fold
from rules.sheets import apply_stats, departures, pools_of, stats_of
from rules.stats import LISTS, Stat, read_stats
from rules.templates import find_template

HERO_POINTS = 5
DEFAULT_STYLE = "Free Sword"


def enroll(game: Game, user: int) -> Player:
    """Anyone new is only invited until they act for themselves."""
    player = game.players.setdefault(user, Player(standing="invited"))
    if player.standing == "stranger":
        player.standing = "invited"
    return player


def need_room(act: Act, name: str, *, hidden: bool = False) -> None:
    if len(act.game.hidden if hidden else act.game.characters) >= CHARACTER_LIMIT:
        raise OverLimit(f"A game can have {CHARACTER_LIMIT} characters at most. Retire or remove one first.")
    _need_free_name(act, name, None, hidden=hidden)


def _need_free_name(act: Act, name: str, character: Character | None, *, hidden: bool) -> None:
    for other in act.game.characters + (act.game.hidden if hidden else []):
        if other is not character and fold(other.name) == fold(name):
            raise BadInput(f"There is already a character called {other.name}. Choose another name.")


def new_character(act: Act, name: str, owner: int | None, *, rabble: bool = False) -> Character:
    character = Character(id=0, name=name, owner=owner, side="foes" if owner is None else "heroes", rabble=rabble)
    character.weapons = ["sword"]
    if not rabble:
        character.styles = [DEFAULT_STYLE]
    if act.game.rules == "spellbound" and rabble:
        character.spell.body = character.spell.full_body = 1
    if act.game.rules == "stormbringer" and owner is not None:
        character.storm.hero_points = character.storm.full_hero_points = HERO_POINTS
    return character


def outfit(act: Act, character: Character, template: str | None, style: str | None, stats: str | None) -> None:
    rules = act.game.rules
    if template:
        ready = read_stats(find_template(template).line(rules), rules)
        apply_stats(act, character, [s for s in ready if not (character.rabble and s.key in ("hero points", "body"))])
    chosen = [Stat("style", style)] if style else []
    apply_stats(act, character, chosen + read_stats(stats or "", rules))


def admit(act: Act, character: Character, *, hidden: bool = False) -> None:
    game = act.game
    need_room(act, character.name, hidden=hidden)
    if hidden:
        game.hidden_serial -= 1
    character.id = game.hidden_serial if hidden else game.next_id()
    (game.hidden if hidden else game.characters).append(character)
    _remember(game, character)


def _remember(game: Game, character: Character) -> None:
    if character.owner is not None:
        player = enroll(game, character.owner)
        player.names = [*(name for name in player.names[-199:] if name != character.name), character.name]


def create(
    act: Act, name: str, template: str | None = None, style: str | None = None, stats: str | None = None
) -> None:
    assert act.user is not None
    character = new_character(act, clean_name(name), act.user)
    outfit(act, character, template, style, stats)
    admit(act, character)
    act.game.players[act.user].active = character.id
    act.tell(character.name, "joins the game.", summary(act, character))
    act.aside(
        f"{character.name} is yours: see /sheet. In a fight I will DM you your choices; /player dms turns that off."
    )
    if act.game.fight:
        act.aside("A fight is on. The GM can bring you in with /fight join.")
    mention_departures(act, character)


def summary(act: Act, character: Character) -> str:
    facts = [*character.styles, *character.weapons]
    if act.game.rules == "stormbringer":
        return " · ".join([*facts, f"Hero Points {character.storm.hero_points}"])
    return " · ".join([*facts, f"Body {character.spell.body}"])


def mention_departures(act: Act, character: Character) -> None:
    for note in departures(act, character):
        act.aside(note)


def edit(act: Act, name: Who, stats: str, *, whole: bool = False) -> None:
    """With `whole`, the line is the Edit form's, so whatever was deleted from it leaves the sheet."""
    character, rules = act.correctable(name), act.game.rules
    before, given = _described(rules, character), read_stats(stats, rules)
    apply_stats(act, character, _form_changes(act, character, given) if whole else given)
    _need_free_name(act, character.name, character, hidden=character.id < 0)
    _remember(act.game, character)
    after = _described(rules, character)
    old, new = [entry for entry in before if entry not in after], [entry for entry in after if entry not in before]
    if not old and not new:
        raise Impossible(f"That changes nothing on {character.name}'s sheet.")
    if character.storm.offer:
        character.storm.offer.id = act.game.next_id()
    change = f"{', '.join(new) or 'nothing added'} (was: {', '.join(old) or 'not on the sheet'})"
    if character.owner is None:
        act.aside(f"{character.name} now has: {change}.")
    else:
        act.tell(character.name, f"now has: {change}.")
    mention_departures(act, character)


def _described(rules: RuleSet, character: Character) -> list[str]:
    return [f"name {character.name}", *stats_of(rules, character), *pools_of(rules, character)]


def _form_changes(act: Act, character: Character, given: list[Stat]) -> list[Stat]:
    """Only what differs, so that an untouched `hero points 5` does not refill the points."""
    rules = act.game.rules
    shown = read_stats("\n".join(stats_of(rules, character)), rules)
    blank = new_character(act, character.name, character.owner, rabble=character.rabble)
    defaults = {stat.key: stat for stat in read_stats("\n".join(stats_of(rules, blank)), rules)}
    keys = {stat.key for stat in given}
    changes = [stat for stat in given if stat not in shown or stat.key == "protection"]
    for key in dict.fromkeys(stat.key for stat in shown):
        now, then = ([stat for stat in stats if stat.key == key] for stats in (given, shown))
        if key in LISTS and now != then:
            gone = [Stat(key, name, remove=True) for name in character.storm.careers] if key == "career" else []
            changes = [*(s for s in changes if s.key != key), *(gone or [Stat(key, "", remove=True)]), *now]
        elif key == "protection" and not now:
            character.storm.stated_protection = None
        elif key not in keys:
            changes.append(defaults.get(key, Stat(key, 0)))
    return changes


def use(act: Act, name: Who) -> None:
    character = act.find(name)
    if act.user is None or character.owner != act.user:
        raise NotAllowed(f"{character.name} is not your character. A GM names a foe with the character option.")
    act.game.players[act.user].active, act.undoable = character.id, False
    act.aside(f"Your commands now act for {character.name}.")


def retire(act: Act, name: Who) -> None:
    character = act.mine(name, hidden=True)
    if character.fighting and character.standing:
        act.need_gm("take a character out of the game in mid-fight; you can Flee or Yield")
    remove(act.game, character)
    act.tell(character.name, "leaves the game.")


def remove(game: Game, character: Character) -> None:
    (game.hidden if character.id < 0 else game.characters).remove(character)
    game.secrets.picks.pop(character.id, None)
    game.secrets.orders.pop(character.id, None)


def give(act: Act, name: Who, user: int) -> None:
    character = act.mine(name)
    if character.owner == user:
        raise Impossible(f"{character.name} is theirs already.")
    character.owner, character.auto = user, False
    _remember(act.game, character)
    act.game.secrets.orders.pop(character.id, None)
    act.tell(user, f"now plays {character.name}.")
