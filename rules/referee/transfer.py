"""A game as a file, and back."""

import gzip
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from io import BufferedIOBase, BytesIO
from typing import Annotated, Any

from pydantic import AwareDatetime, Field, TypeAdapter, ValidationError

from rules.action import pace
from rules.action.act import Act
from rules.action.events import Heading, SourceSaved
from rules.action.pictures import PictureSaved
from rules.core.errors import BadInput, OverLimit, Refusal
from rules.core.json_file import Faults, faults_in, lowered, need_light, validated
from rules.core.long_json import LongJson, with_lists
from rules.core.model import Count, Record, Serial, Text
from rules.core.names import clean_lines, counted, fold
from rules.core.weapons import WEAPONS
from rules.journal import notes
from rules.map.picture import lay_under
from rules.referee.prompts import open_prompts
from rules.rulesets import rule_set
from rules.sheets.own_styles import digest_of
from rules.state.audience import TABLE, Audience
from rules.state.character import Character
from rules.state.game import STYLE_LIMIT, Game, Player, Secrets
from rules.state.journal import TEXT_LIMIT
from rules.state.picture import Digest, Picture
from rules.state.snapshot import FORMAT, upgraded
from rules.styles.style_file import Loaded, read_style
from rules.table import players

MAX_BYTES = 10 * 2**20
"""The largest file that Discord takes from anyone, in any server."""
MAX_UNPACKED = 64 * 2**20
PICTURE_LIMIT = 1000
_DOCUMENT = TypeAdapter(dict[str, Any])
_GZIP = b"\x1f\x8b"
# Every other field of a game is exported, so a new one cannot be forgotten.
_WRITTEN_APART = {"characters", "hidden", "styles"}
_NOT_EXPORTED = {"secrets", "notes", "step", "talk", "closed_round", "duel", "private", "spar"}
_LIFTED = {"wound": "storm", "hero_points": "storm", "doom": "storm", "body": "spell"}


class DoomEntry(Record):
    character: Serial
    change: Serial
    doom: Count
    reason: Text
    at: AwareDatetime
    audience: Audience = TABLE
    """The readers of the reason."""


class _Extras(Record):
    styles: list[str] = Field(default_factory=list, max_length=STYLE_LIMIT)
    doom_ledger: list[Any] = Field(default_factory=list)
    picture: Picture | None = None
    hidden_picture: Picture | None = None
    history: list[Any] = Field(default_factory=list)
    adventure: str = ""
    pictures: list[Picture] = Field(default_factory=list, max_length=PICTURE_LIMIT)
    journal_texts: dict[Digest, Annotated[str, Field(max_length=TEXT_LIMIT)]] = Field(default_factory=dict)


@dataclass(frozen=True)
class Imported:
    game: Game
    styles: list[Loaded]
    ledger: list[DoomEntry]
    picture: Picture | None = None
    hidden_picture: Picture | None = None
    pictures: list[Picture] = field(default_factory=list)
    """Any others that the game or its log names."""
    journal_texts: dict[str, str] = field(default_factory=dict)
    adventure: str = ""
    """The file of the one that it is playing, as yet unchecked."""
    remark: str = ""
    """For the importer."""


def export(act: Act, style_texts: dict[str, str], ledger: list[DoomEntry], picture: Picture | None = None) -> bytes:
    act.need_gm("export the game")
    return b"".join(with_history(write(act.game, style_texts, picture), map(line_of, ledger), []))


def write(
    game: Game,
    style_texts: dict[str, str],
    picture: Picture | None,
    hidden_picture: Picture | None = None,
    others: Sequence[Picture] = (),
    journal_texts: Mapping[str, str] | None = None,
) -> bytes:
    """All but the ledger and the log."""
    document = {
        "format": FORMAT,
        **game.model_dump(mode="json", exclude=_WRITTEN_APART | _NOT_EXPORTED, exclude_defaults=True),
        "characters": [_flatten(game, character) for character in game.characters + game.hidden],
        "styles": [style_texts[digest] for digest in game.styles.values()],
    }
    pictures = {"picture": picture, "hidden_picture": hidden_picture}
    document |= {key: each.model_dump(mode="json") for key, each in pictures.items() if each}
    if game.playing and game.playing.digest:
        document["adventure"] = style_texts[game.playing.digest]
    if journal_texts:
        document["journal_texts"] = journal_texts
    if others:
        document["pictures"] = [each.model_dump(mode="json") for each in others]
    return _DOCUMENT.dump_json(document, indent=1)


def line_of(entry: DoomEntry) -> bytes:
    return entry.model_dump_json(exclude_defaults=True).encode()


def with_history(document: bytes, ledger: Iterable[bytes], log: Iterable[bytes]) -> Iterator[bytes]:
    return with_lists(document, {"doom_ledger": ledger, "history": log})


def fitted(parts: Iterable[bytes]) -> bytes | None:
    """As Discord will take it, which is compressed if need be. None if it could not be sent, or not be imported."""
    packed, size = BytesIO(), 0
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file:
        for part in parts:
            size += file.write(part)
            if size > MAX_UNPACKED:
                return None
    data = gzip.decompress(packed.getvalue()) if size <= MAX_BYTES else packed.getvalue()
    return data if len(data) <= MAX_BYTES else None


def is_compressed(data: bytes) -> bool:
    return data.startswith(_GZIP)


def _flatten(game: Game, character: Character) -> dict[str, Any]:
    """The facts that other tools want stand at the top of each character, once."""
    entry = character.model_dump(mode="json", exclude_defaults=True)
    entry["gear"] = [item.model_dump() for item in character.gear]
    entry.setdefault("effects", [])
    if character.rabble:
        entry["standing"] = entry.pop("members", character.members)
    if len(character.tokens) == 1:
        entry["space"] = entry["tokens"][0].pop("space")
        if entry["tokens"] == [{}]:
            del entry["tokens"]
    for key in rule_set(game.rules).export_fields(character):
        part = _LIFTED[key]
        entry[key] = entry.get(part, {}).pop(key, getattr(getattr(character, part), key))
    if character.id < 0:
        entry["hidden"] = True
    return entry


def _plain_kind(name: str) -> str:
    return name.lower() if name.lower() in WEAPONS else name


def _unflatten(entry: dict[str, Any]) -> dict[str, Any]:
    entry.pop("hidden", None)
    if isinstance(entry.get("weapons"), list):
        named = entry.get("named_weapons", {})
        entry["weapons"] = [name if name in named else _plain_kind(name) for name in entry["weapons"]]
    if "space" in entry:
        first, *others = entry.get("tokens") or [{}]
        entry["tokens"] = [{**first, "space": entry.pop("space")}, *others]
    if "standing" in entry:
        entry["members"] = entry.pop("standing")
    for key, part in _LIFTED.items():
        if key in entry:
            entry.setdefault(part, {})[key] = entry.pop(key)
    return entry


def _opened(data: bytes) -> BufferedIOBase:
    return gzip.GzipFile(fileobj=BytesIO(data)) if is_compressed(data) else BytesIO(data)


def _file(data: bytes) -> LongJson:
    try:
        with _opened(data) as file:
            file.seek(MAX_UNPACKED)
            if file.read(1):
                raise OverLimit(f"An export can be {MAX_UNPACKED // 2**20} MB at most, unpacked.")
    except (OSError, EOFError, zlib.error):
        raise BadInput("That compressed file is damaged or cut short. Download it again.") from None
    return LongJson(partial(_opened, data), "Doombound export", ("doom_ledger", "history"))


def read_export(data: bytes) -> Imported:
    imported, ledger, _ = read_in_parts(data)
    return replace(imported, ledger=list(ledger))


def read_in_parts(data: bytes) -> tuple[Imported, Iterator[DoomEntry], Iterator[Any]]:
    """The game, its ledger, and its log's rows as yet unchecked. Those two are read only as they are taken."""
    file = _file(data)
    if not isinstance(document := file.rest(), dict):
        raise BadInput("That file is no Doombound export. Make one with /game export.")
    return _imported(document), _ledger(file.items("doom_ledger")), file.items("history")


def _imported(document: dict[str, Any]) -> Imported:
    version, entries = document.pop("format", None), document.get("characters")
    if type(version) is not int or version < 1 or not isinstance(entries, list):
        raise BadInput(
            "That file is no Doombound export: it needs a whole number for “format”, and a list of characters."
        )
    try:
        extras = _Extras.model_validate({key: document.pop(key) for key in _Extras.model_fields if key in document})
        need_light(document, "game")
        everyone = [(bool(entry.get("hidden")), _unflatten(entry)) for entry in entries]
        document["characters"] = [entry for hidden, entry in everyone if not hidden]
        document["hidden"] = [entry for hidden, entry in everyone if hidden]
        game = Game.model_validate(upgraded(document, version))
    except ValidationError as error:
        raise damaged(faults_in(error, "game", whole=True)) from None
    except Faults as faults:
        raise damaged(faults) from None
    except (AttributeError, TypeError):
        raise BadInput("That export is damaged: one of its characters is not a character.") from None
    _check_play(game)
    styles = [_style(number, text) for number, text in enumerate(extras.styles, 1)]
    imported = Imported(game, styles, [], extras.picture, extras.hidden_picture, extras.pictures)
    if not (named := notes.texts_of(game)) <= extras.journal_texts.keys():
        raise damaged(Faults("journal_texts: the text of a note is missing"))
    texts = {digest: clean_lines(extras.journal_texts[digest], TEXT_LIMIT, "A note") for digest in named}
    return replace(imported, journal_texts=texts, adventure=extras.adventure)


def _ledger(entries: Iterable[Any]) -> Iterator[DoomEntry]:
    for index, entry in enumerate(entries):
        try:
            doom = validated(DoomEntry, lowered(entry), f"doom_ledger.{index}")
        except Faults as faults:
            raise damaged(faults) from None
        doom.audience = for_gms_too(doom.audience)
        yield doom


def for_gms_too(audience: Audience) -> Audience:
    """Whoever imports a file has read it, and the places that it names may be gone."""
    return audience if audience.table else audience.model_copy(update={"gms": True})


def damaged(faults: Faults) -> BadInput:
    return BadInput("\n".join(["That export is damaged, so nothing was imported.", *faults.args]))


def _check_play(game: Game) -> None:
    ids = [prompt.id for prompt in open_prompts(game)] + [call.id for call in game.calls]
    if len(set(ids)) < len(ids) or any(key > game.serial for key in ids) or game.serial > 10**8:
        raise BadInput("That export is damaged: its ids do not agree with one another.")


def _style(number: int, text: str) -> Loaded:
    try:
        return read_style(text.encode(errors="replace"))
    except Refusal as refusal:
        raise BadInput(f"Style {number} in that export is damaged, so nothing was imported.\n{refusal}") from None


def adopt(act: Act, imported: Imported, steps: int = 0) -> None:
    """The importer becomes GM, and plays everyone else's characters until each turns up. Its log has `steps`."""
    assert act.user is not None
    game = act.game = imported.game
    act.result.undoable = False
    for player in game.players.values():
        player.standing, player.seen = "stranger", 0
    game.players.setdefault(act.user, Player()).away = False
    players.let_back_in(game, act.user)
    other_gms = [gm for gm in game.gms if gm != act.user]
    game.gms, game.secrets, game.notes = [act.user], Secrets(), []
    game.step, game.talk, game.closed_round = steps, 0, 0
    game.duel = game.private = game.spar = None
    game.styles = {fold(loaded.style.name): digest_of(loaded.text) for loaded in imported.styles}
    act.own_styles = {digest_of(loaded.text): loaded.style for loaded in imported.styles}
    act.result.events += [SourceSaved(digest_of(loaded.text), loaded.text) for loaded in imported.styles]
    if game.playing:
        game.playing.digest, act.adventure_text = digest_of(imported.adventure), imported.adventure
        act.emit(SourceSaved(game.playing.digest, imported.adventure))
    lay_under(act, imported.picture)
    lay_under(act, imported.hidden_picture, hidden=True)
    act.result.events += map(PictureSaved, imported.pictures)
    act.result.events += [notes.TextSaved(digest, text) for digest, text in imported.journal_texts.items()]
    entries = (notes.among(entry, lambda user: user in game.players) for entry in game.journal)
    game.journal = [entry.model_copy(update={"audience": for_gms_too(entry.audience), "told": {}}) for entry in entries]
    game.paused_at = game.paused_at and act.now
    if game.fight:
        game.fight.channel, game.fight.awaited_anyone, game.fight.late = act.channel, False, []
        pace.open_window(act, game.fight)
    for call in game.calls:
        call.channel, call.late = act.channel, []
        pace.set_deadline(act, call, game.settings.pace)
    detail = "Players tap Join to take up their characters again. Until then the GM plays them."
    act.emit(Heading(f"A {game.rules.title()} game is restored", detail))
    if other_gms:
        act.aside(f"You are its only GM. It had {counted(len(other_gms), 'other')}: add any again with /game gm.")
    if imported.remark:
        act.aside(imported.remark)
    act.aside("An export holds no linked channels, picks or standing orders.")


def rejoin(act: Act) -> None:
    """A player of an imported game says that they are here."""
    act.result.undoable = False
    if act.user is not None and act.user in act.game.players:
        act.game.players[act.user].away = False
