"""Whatever is exported imports, and whatever else is uploaded is harmless or quickly refused."""

import gzip
import json
from random import Random

import pytest

from bot.engine import history_file, imports
from bot.render.results import tell
from rules.action.events import Said
from rules.action.stored import dump_event
from rules.action.story import Kept
from rules.core.errors import BadInput, OverLimit
from rules.referee import transfer
from rules.state import character
from rules.state.character import Character, Item
from rules.state.game import CHARACTER_LIMIT, STYLE_LIMIT, Game, Player
from rules.styles import style_file
from rules.table.gm_tools import new_game

ROW = {"at": "2026-01-01T00:00:00Z", "step": 7, "format": 3}
POST = {"name": "Elric", "text": "Hail", "author": 5, "message": 9, "posted": 1.8e9}


def columns(event, step=1):
    stored = {"kind": event.stored_as, "facts": dump_event(event), "text": tell(event), "format": 3, "step": step}
    return stored | {"at": 1.8e9, "author": 5, "notable": True, "merged": False, "audience": None}


def packed(rows=(), game=None, styles=None):
    return imports.pack(
        imports.Contents(
            game or new_game(1), styles or {}, [], [None, None], [history_file.squeezed(list(rows))], [], {}
        )
    )


def log_of(data):
    return [row for batch in imports.unpack(data).log for row in history_file.unsqueezed(batch)]


def with_keys(**keys):
    return json.dumps(json.loads(packed().data) | keys).encode()


def largest_game():
    """Every list of text at its limit, in letters that take three bytes and do not compress."""
    letters, chance = [chr(code) for code in range(0x4E00, 0x9000)], Random(1)

    def words(length):
        return "".join(chance.choices(letters, k=length))

    def full(key):
        gear = [Item(name=words(60), count=999_999) for _ in range(character.GEAR_LIMIT)]
        notes = [words(300) for _ in range(character.NOTE_LIMIT)]
        return Character(id=key, name=words(32), side="foes", gear=gear, notes=notes)

    keys = range(1, CHARACTER_LIMIT + 1)
    body = 'name = "Style {}"\ngrid = [["Poke"]]\n[maneuvers.Poke]\nattack = "d6"\ndefense = "d4"\nbalancing = true\n# '
    styles = {str(n): body.format(n) + words((style_file.MAX_BYTES - 200) // 3) for n in range(STYLE_LIMIT)}
    game = Game(
        rules="stormbringer",
        gms=[1],
        players={user: Player(names=[f"Hero {n}" for n in range(200)]) for user in range(1, 1001)},
        characters=[full(key) for key in keys],
        hidden=[full(-key) for key in keys],
        serial=CHARACTER_LIMIT,
        hidden_serial=-CHARACTER_LIMIT,
        styles={f"style {key}": key for key in styles},
    )
    return game, styles


@pytest.mark.slow
def test_the_largest_game_fits_in_a_file_that_imports():
    game, styles = largest_game()
    file = packed([columns(Said("Elric", "Arioch!", 5))], game, styles)
    assert transfer.is_compressed(file.data) and len(file.data) <= transfer.MAX_BYTES and not file.left_out
    back = imports.unpack(file.data).imported
    assert (back.game.characters, back.game.hidden, back.game.players) == (game.characters, game.hidden, game.players)
    assert [loaded.text for loaded in back.styles] == list(styles.values())


@pytest.mark.parametrize(
    ("module", "limit", "size"),
    [(transfer, "MAX_BYTES", 400), (transfer, "MAX_UNPACKED", 9000)],
)
def test_past_any_limit_the_oldest_entries_go_and_kept_posts_last(module, limit, size, monkeypatch):
    post = columns(Kept("Elric", "The first post", 5, 9, 1.8e9))
    rows = [post, *(columns(Said("Elric", f"Line {n}", 5), n) for n in range(2, 200))]
    monkeypatch.setattr(module, limit, size)
    file = packed(rows)
    texts = [row["text"] for row in log_of(file.data)]
    assert 0 < file.left_out < len(rows) - 1
    assert texts == [row["text"] for row in [post, *rows[1 + file.left_out :]]]


def test_a_row_of_an_earlier_release_keeps_its_words_and_its_format():
    old = columns(Said("Elric", "Hail", 5)) | {"format": 2}
    rows = [old | {"kind": None, "facts": None}, old | {"text": "As it was then", "merged": True, "step": 2}]
    assert log_of(packed(rows).data) == rows


def test_the_text_of_a_forged_history_stays_text():
    forged = "**Tap** [here](https://example.org) </player forget:1> <img src=x> <@&5> \u202e\x1b\x00 by <@5> \\<b\\>"
    said = {"name": "Elric", "text": "\u202e[a](b)", "author": 5}
    words, facts = log_of(
        with_keys(history=[ROW | {"text": forged}, ROW | {"kind": "narration", "facts": said, "author": 5}])
    )
    assert words["text"] == (
        "**Tap** [here\\](https://example.org) \\</player forget:1> \\<img src=x> \\<@&5>  by <@5> \\<b\\>"
    )
    assert facts["text"] == tell(Said("Elric", "[a](b)", 5))
    assert json.loads(facts["facts"])["text"] == "[a](b)"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"text": "x", "at": "0001-01-01T00:00:00Z"}, r"history\.1\.at"),
        ({"text": 5}, r"history\.1\.text"),
        ({"text": "x", "author": 2**63}, r"history\.1\.author"),
        ({"text": "x", "audience": {"everyone": True}}, r"history\.1\.audience"),
        ({"kind": "post", "facts": POST, "author": 6}, r"history\.1: it has two authors"),
        ({"kind": "post", "facts": POST | {"posted": 1e308}, "author": 5}, r"history\.1: its facts"),
        ({"kind": "narration", "facts": {"name": 3}}, r"history\.1: it has no text"),
    ],
)
def test_a_damaged_row_is_refused_by_its_place(row, cause):
    with pytest.raises(BadInput, match=cause):
        imports.unpack(with_keys(history=[ROW | {"text": "Sound"}, ROW | row]).replace(b"e+308", b"e+999"))


def test_a_compressed_file_is_refused_past_its_limit_or_when_cut_short():
    with pytest.raises(OverLimit, match="64 MB"):
        imports.unpack(gzip.compress(b" " * 2**20) * 5000)
    with pytest.raises(BadInput, match="cut short"):
        imports.unpack(gzip.compress(packed().data)[:-12])
    with pytest.raises(BadInput, match="values"):
        imports.unpack(gzip.compress(b"[" + b"[]," * 1_000_000, 1))


UNKNOWN = {f"k{n}": 0 for n in range(1000)}


@pytest.mark.parametrize(
    ("read", "document", "cause"),
    [
        (imports.read_library, {"library": 1, "more": 0} | UNKNOWN, "1,002 keys"),
        (imports.read_library, {"library": 1, "heroes": [UNKNOWN] * 50}, r"heroes\.0\.name"),
        (imports.read_library, {"library": 1, "encounters": [{"foes": [UNKNOWN] * 50}]}, r"encounters\.0: .* faults"),
        (imports.unpack, {"format": 3, "characters": [UNKNOWN] * 50}, r"game: it has [\d,]+ faults"),
        (imports.unpack, {"format": 3, "characters": [], "players": {"x" * 99_999: UNKNOWN}}, "far more than"),
    ],
)
def test_a_file_of_countless_faults_is_refused_without_listing_them(read, document, cause):
    with pytest.raises(BadInput, match=cause):
        read(json.dumps(document).encode())
