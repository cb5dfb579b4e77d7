"""A summoned being's arrival."""

from collections.abc import Sequence
from functools import lru_cache

from rules.action.act import Act
from rules.core.names import NAME_LIMIT, fold
from rules.map import upkeep
from rules.map.pieces import standing
from rules.sheets import outfitting
from rules.sheets.applying import apply_stats
from rules.sheets.templates import Template
from rules.sorcery.events import Arrived
from rules.sorcery.service import as_prepared
from rules.sorcery.summonable import Summonable, being_called
from rules.state.character import Character
from rules.state.game import RulesName
from rules.state.storm_sheet import Summons
from rules.stats import read_stats
from rules.table import roster
from rules.table.fights import enlist

_UNWRITTEN: dict[RulesName, str] = {
    "stormbringer": "str 1, agi 1, defense 1, protection 1, attack Claws +2 d6",
    "spellbound": "str 6, quickness 6, body 4, weapon unarmed, style Tooth and Talon",
}
_stats_of = lru_cache(maxsize=32)(read_stats)  # A forecast summons one being hundreds of times.


def arrive(
    act: Act, sorcerer: Character, summons: Summons, *, commanded: bool, saved: Sequence[Template] = ()
) -> Character:
    source = being_called(act, summons.being, gms_own=summons.gms_own, saved=saved) if summons.being else None
    being = _sheet(act, summons, source)
    being.name = _free_name(act, summons.name)
    being.storm.summoned = summons.kind
    if commanded:
        being.owner, being.side, being.lent = sorcerer.owner, sorcerer.side, sorcerer.owner is not None
    elif fold(being.side) == fold(sorcerer.side):
        being.side = "unbound" if fold(sorcerer.side) == "foes" else "foes"
    being.auto = True
    _keep_active(act, sorcerer)
    roster.admit(act, being)
    if source is None:
        act.aside(f"{being.name} has a plain creature's scores. Give it others with /character edit.")
    act.emit(Arrived(being.name, sorcerer.name, commanded, source.about if source else ""))
    _stand_beside(act, sorcerer, being)
    return being


def _sheet(act: Act, summons: Summons, source: Summonable | None) -> Character:
    if source and source.prepared:
        act.game.hidden.remove(source.prepared)
        foe = source.prepared
        foe.storm.serves = "prepared"
        foe.storm.was = as_prepared(act.game, foe)
        return foe
    rules = act.game.rules
    if source and source.saved:
        being = outfitting.new_character(act, summons.name, owner=None, rabble=source.saved.kind == "rabble")
        outfitting.apply_template(act, being, source.saved)
    else:
        being = outfitting.new_character(act, summons.name, owner=None)
        apply_stats(act, being, _stats_of(source.stats if source else _UNWRITTEN[rules], rules))
    being.storm.serves = "made"
    return being


def _free_name(act: Act, name: str) -> str:
    taken = {fold(character.name) for character in act.game.characters}
    numbered = [f"{name[: NAME_LIMIT - 4].rstrip()} {number}" for number in range(2, len(taken) + 2)]
    return next(each for each in (name, *numbered) if fold(each) not in taken)


def _keep_active(act: Act, sorcerer: Character) -> None:
    """With no active character, commands would fall to the newest, which is about to be the being."""
    if sorcerer.owner is not None:
        player = act.game.players[sorcerer.owner]
        active = act.game.get(player.active)
        player.active = active.id if active and active.owner == sorcerer.owner else sorcerer.id


def _stand_beside(act: Act, sorcerer: Character, being: Character) -> None:
    board = act.game.board
    if board and sorcerer.tokens:
        being.tokens = []
        taken = {piece.space for piece in standing(act.game)}
        upkeep.fill(board, being, [sorcerer.tokens[0].space], taken, loose=False)
    for token in being.tokens if not sorcerer.tokens else ():
        token.loose = True
    if sorcerer.fighting:
        enlist(act, being)
    if being.footing:
        being.footing.area = sorcerer.feet.area
