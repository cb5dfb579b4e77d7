"""What people type into options and forms: mostly sense, and sometimes not."""

from functools import cache
from io import BytesIO

from discord import AppCommandOptionType as Kind
from PIL import Image

from tests.play.access.rows import STYLE
from tests.play.random_play import sense
from tests.rules.adventures.ferry import FERRY
from tests.rules.styles.samples import POLE

CLUMSY = 0.05
SLIPS = [
    *("?", "0", "-1", "all", "none", "me", ",", "Elric,", "Elric, Elric", "Elric and Moonglum", "Nobody", "e", "Z99"),
    *("@everyone", "<@1>", "**bold", "`a`", "a:b", "it’s", "Éowyn 🗡️", "²", "1.5", "https://example.com", "\u200b"),
    *("9" * 30, "ha " * 60, "_*" * 45, "long " * 500),
]
NAMES = ["Elric", "Moonglum", "Rackhir", "Oone", "Champion", "Cultists", "Wolf", "Grome", "Dyvim_Tvar", "Guard 2"]
BLOCK = "Mind 2\nQuiet Step\nSea Legs\nBad Knee\nOld Debts\nFar Sight\nShort Fuse"
STATS = [
    *("melee 3, hero points 2", "str 2, weapon sword, weapon bow", "mind 2, career Sorcerer 2, patron Arioch"),
    *("career Sailor 2, boon Learned", "flaw Drunkard", "hero points 0", "style Free Sword", "style Plain"),
    *("side heroes", "side mob", "venom, fearsome, regenerates", "wavers", "init 5", "str 4, melee 4", "body 3"),
    *("inspiration Freedom 12", "Mind 2\nSea Legs", BLOCK),
]
PROSE = ["For Melniboné!", "The tide turns.", "Crows_gather *here*", "It is a long tale. " * 9]
SPACES = ["A1", "B2", "c3", "D4", "B3", "2"]
DICE = ["d6", "d8", "2d6+1", "d10, d4", "3d6kh2", "d20 - 1", "4"]
AREAS = ["Dock, Deck", "Dock, Deck, Mast"]
WORDS = {
    "name": NAMES,
    "stats": STATS,
    "pace": ["1h", "24h", "2 days", "off", "daily at 20:00 Europe/Paris", "weekdays at 8pm America/Chicago"],
    "areas": AREAS,
    "then": ["Defend", "Strike, Strike", "Feint, Lunge at Champion", "None"],
    "spaces": [*SPACES, "A1-C1", "B2:C3", "A2, B2"],
    "space": SPACES,
    "to": [*SPACES, "Elric", "everyone", "party", "Elric, Moonglum"],
    "options": ["Left, Right", "Fight, Flee, Parley"],
    "sheet": [POLE, POLE.replace("d10", "d8"), POLE.replace("d10", "d7"), POLE.replace("push", "topples")],
    "needs": ["staff"],
    "size": ["2", "4", "6"],
    "item": ["rope", "sword", "gold", "12 silver"],
    "dice": DICE,
    **dict.fromkeys(["attack", "defense"], ("d4", "d8", "d6/d4", "d20")),
    "doom": ["0", "1", "3"],
    **dict.fromkeys(["who", "target", "character", "by", "against", "source", "as", "clock"], NAMES),
}
"""By the name of the option or field, for when nothing that it suggests is taken. Any other gets prose."""
ADVENTURE = ("ferry.toml", FERRY.encode())
MAP = ("deck.txt", b"......\n..#...\n......\n......\n")


@cache
def picture():
    file = BytesIO()
    Image.new("RGB", (90, 60), "tan").save(file, "PNG")
    return "floor.png", file.getvalue()


class Typist:
    def __init__(self, source, people, channels):
        self.source, self.people, self.channels = source, people, channels
        self.is_careful = False
        self.files = {"note": [("my-notes.txt", b"A clue (2026-01-01)\n\nSalt.\n")]}
        self.files |= {"style add": [STYLE], "map new": [MAP], "game import": [], "library import": [ADVENTURE]}

    def keep(self, command, file):
        """What one command exports is later given to the command that imports it."""
        taker = "style add" if command == "style export" else command.replace("export", "import")
        self.files[taker].append(file)

    def is_clumsy(self):
        return not self.is_careful and self.source.random() < CLUMSY

    def text(self, name, suggested=(), longest=None):
        one = self.source.choice
        first_favoured = [*suggested[:1] * len(suggested), *suggested]
        text = one(first_favoured if suggested and not self.is_clumsy() else WORDS.get(name, PROSE))
        if self.is_clumsy():
            text = one([one(SLIPS), one(SLIPS), text.upper(), text.lower(), text[:3], f"{text}.", f"{text}, {text}"])
        return text[: longest or 4000].strip() or "?"

    def wants(self, option, game, share):
        """Whether to fill in an option that could be left out."""
        return self.source.random() < share and (sense.belongs(game, f"{option.display_name}:") or self.is_clumsy())

    def option(self, command, option, suggested, game):
        one = self.source.choice
        if option.name == "attribute" and game and not self.is_clumsy():
            return one(list(sense.attributes(game)))
        if option.choices:
            return one(option.choices).value
        match option.type:
            case Kind.boolean:
                return one([True, False])
            case Kind.integer:
                return self._number(option)
            case Kind.user:
                return one(self.people)
            case Kind.channel:
                return one(self.channels)
            case Kind.attachment:
                return self.file(command, wants_picture=option.name in ("picture", "portrait"))
        return self.text(option.display_name, suggested, option.max_value)

    def upload(self):
        """For a form, which only ever takes a picture."""
        return MAP if self.is_clumsy() else picture()

    def _number(self, option):
        least = -(2**53) + 1 if option.min_value is None else option.min_value
        most = 2**53 - 1 if option.max_value is None else option.max_value
        if self.is_clumsy():
            return self.source.choice([least, most])
        return min(max(self.source.choice([-1, 0, 1, 1, 2, 2, 3, 4, 6]), least), most)

    def file(self, command, *, wants_picture=False):
        fitting = [picture()] if wants_picture else self.files[command]
        if fitting and not self.is_clumsy():
            return self.source.choice(fitting)
        name, data = self.source.choice([picture(), STYLE, MAP, *fitting])
        return name, self.source.choice([data, data[: len(data) // 2], b""])
