"""One table's whole state: the snapshot that every action loads, changes and stores."""

from hashlib import sha256
from typing import Annotated, Literal, Self

from pydantic import AwareDatetime, Field, model_validator

from rules.core.model import Count, Name, Record, Serial, Snowflake, Text
from rules.core.names import fold
from rules.state.board import Board, HiddenMap, check_tokens
from rules.state.call import CALL_LIMIT, Call, Sealed
from rules.state.character import Character
from rules.state.check import USUAL_NEED
from rules.state.clock import CLOCK_LIMIT, Clock
from rules.state.duel import Duel
from rules.state.journal import JOURNAL_LIMIT, Entry, Prize
from rules.state.pick import Pick
from rules.state.picture import Digest
from rules.state.plan import Plan
from rules.state.playing import Playing
from rules.state.private import Private
from rules.state.schedule import Schedule
from rules.state.sides import are_enemies
from rules.state.spar import Spar

CHARACTER_LIMIT = 100
STYLE_LIMIT = 50
AREA_LIMIT = 8
MOST_DIFFICULTY = 20
OMEN_LIMIT = 30
HEARD_LIMIT = 500
NOTE_LIMIT = 5
SPEAKER_LIMIT = 200
KEPT_OUT_LIMIT = 1000
SHORTEST_PACE = 60
LONGEST_PACE = 30 * 24 * 3600

RulesName = Literal["stormbringer", "spellbound"]
Mode = Literal["maneuvers", "turns"]
Stakes = Literal["death", "subdue"]
Ruling = Literal["hamper", "help", "hit"]
DiceShown = Literal["short", "full"]
Joining = Literal["open", "ask", "closed"]


def mark_of(user: int) -> str:
    """Stands for someone who is kept out, so that this can outlast their being forgotten."""
    return sha256(f"kept out {user}".encode()).hexdigest()[:16]


class Settings(Record):
    pace: Annotated[int, Field(ge=SHORTEST_PACE, le=LONGEST_PACE)] | Schedule | None = None
    """Seconds for a round or band, or its time of day."""
    repeat: bool = False
    mark_of_fear: bool = False
    dice: DiceShown = "short"
    """Whether a reveal's sums stand in the channel, or wait behind its Dice button."""
    fate: bool = False
    """The house rules of Doom."""
    join: Joining = "open"


class Knock(Record):
    """A request to join, which waits for a GM."""

    id: Serial
    name: Name
    """Their username, since a display name could be anyone's."""


class Player(Record):
    active: Serial | None = None
    away: bool = False
    missed: Count = 0
    seen: Serial = 0
    """The game's step when they last acted."""
    standing: Literal["joined", "invited", "departed", "stranger"] = "joined"
    """The invited, and those who have left the server, get no DMs.

    A stranger came with an import or was removed. They are not mentioned either, and the GM plays for them.
    """
    names: list[Name] = Field(default_factory=list, max_length=200)
    """Every hero that they have made or held, so that the history can forget those too."""
    heir: bool = False
    """They were playing when the last GM left, so they may take the game on."""
    knock: Knock | None = None
    verdict: Literal["admitted", "refused"] | None = None
    """On their last request to join."""


class Stunt(Record):
    """A narrated Trick from the last reveal. The GM's question is open until it has a target."""

    id: Serial
    maker: Serial
    ruling: Ruling | None = None
    target: Serial | None = None


class Fight(Record):
    id: Serial
    mode: Mode
    stakes: Stakes = "death"
    channel: Snowflake | None = None
    areas: list[Name] = Field(default_factory=list, max_length=AREA_LIMIT)
    round: Annotated[int, Field(ge=1, le=10**8)] = 1
    band: Annotated[int, Field(ge=0, le=3)] = 0
    round_id: Serial = 0
    """New for every round and band, and when one is reopened, so that old buttons know they are old."""
    veterans: list[Serial] = Field(default_factory=list, max_length=1000)
    """All who have taken part, since those who left recover at its end too."""
    turn_order: dict[Serial, bool] = Field(default_factory=dict, max_length=1000)
    """Each hero's one Initiative test."""
    contested: bool = False
    ending: Serial | None = None
    """The open offer to end a fight that only one side is left in."""
    deadline: AwareDatetime | None = None
    remind_at: AwareDatetime | None = None
    called: dict[Serial, Snowflake] = Field(default_factory=dict)
    """Who has been called for each character, in this round or band."""
    late: list[Snowflake] = Field(default_factory=list)
    awaited_anyone: bool = False
    held: bool = False
    """In turns: a whole round passed with no person in it, so this one waits for the GM or the deadline."""
    anyone_acted: bool = False
    idle_rounds: Count = 0
    stunts: list[Stunt] = Field(default_factory=list, max_length=CHARACTER_LIMIT)


class Secrets(Record):
    """Mostly by character id. Nothing here may reach anyone but its readers before the reveal."""

    picks: dict[Serial, Pick] = Field(default_factory=dict)
    orders: dict[Serial, Pick] = Field(default_factory=dict)
    plans: dict[Serial, Plan] = Field(default_factory=dict)
    answers: list[Sealed] = Field(default_factory=list)

    def presses_on(self, character: int) -> bool:
        """The locked pick is a plan's, and is the autopilot's if it is no longer open."""
        plan = self.plans.get(character)
        return plan is not None and plan.playing and plan.press_on


class Note(Record):
    """Something for the GM's eyes, kept for the panel in case their DMs are closed."""

    author: Snowflake | None = None
    text: Text


class Speaker(Record):
    """Someone whom the GM has spoken as. They have no sheet, and are on no card."""

    name: Name
    portrait: Digest = ""


class Game(Record):
    rules: RulesName
    gms: list[Snowflake] = Field(max_length=10)
    settings: Settings = Field(default_factory=Settings)
    players: dict[Snowflake, Player] = Field(default_factory=dict, max_length=1000)
    kept_out: list[Name] = Field(default_factory=list, max_length=KEPT_OUT_LIMIT)
    """The `mark_of` each person whom a GM has removed."""
    characters: list[Character] = Field(default_factory=list, max_length=CHARACTER_LIMIT)
    hidden: list[Character] = Field(default_factory=list, max_length=CHARACTER_LIMIT)
    """Kept apart, with ids below zero, so that no rule or view meets one by accident."""
    styles: dict[str, str] = Field(default_factory=dict, max_length=STYLE_LIMIT)
    """The table's own, from folded name to the digest of a file stored outside the snapshot."""
    omens: dict[Count, Text] = Field(default_factory=dict, max_length=OMEN_LIMIT)
    heard: list[Snowflake] = Field(default_factory=list, max_length=HEARD_LIMIT)
    """A checksum of each of Fate's texts that has been used, oldest first."""
    scene: Text = ""
    difficulty: Annotated[int, Field(ge=1, le=MOST_DIFFICULTY)] = USUAL_NEED
    """The scene's, which some maneuvers roll against."""
    speakers: list[Speaker] = Field(default_factory=list, max_length=SPEAKER_LIMIT)
    """The latest to speak is last."""
    has_voices: bool = False
    """Somebody has spoken, so the card offers Say."""
    fight: Fight | None = None
    duel: Duel | None = None
    private: Private | None = None
    spar: Spar | None = None
    playing: Playing | None = None
    calls: list[Call] = Field(default_factory=list, max_length=CALL_LIMIT)
    board: Board | None = None
    hidden_map: HiddenMap | None = None
    paused_at: AwareDatetime | None = None
    secrets: Secrets = Field(default_factory=Secrets)
    notes: list[Note] = Field(default_factory=list, max_length=NOTE_LIMIT)
    journal: list[Entry] = Field(default_factory=list, max_length=JOURNAL_LIMIT)
    """Oldest first, whoever may read them."""
    clocks: list[Clock] = Field(default_factory=list, max_length=CLOCK_LIMIT)
    """The hidden ones too."""
    prizes: dict[Serial, Prize] = Field(default_factory=dict, max_length=CALL_LIMIT + CHARACTER_LIMIT)
    """By call. Only the GMs may know of them."""
    serial: Serial = 0
    hidden_serial: Serial = 0
    closed_round: Serial = 0
    """The id of the last round to be played out. Picks for later rounds have never been shown."""
    step: Serial = 0
    """Counts the public actions."""
    talk: Serial = 0
    """How many of the latest were only speech."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        everyone = self.characters + self.hidden
        if len({c.id for c in everyone}) < len(everyone) or len({fold(c.name) for c in everyone}) < len(everyone):
            raise ValueError("two characters share a name or an id")
        if any(not 0 < c.id <= self.serial for c in self.characters) or any(
            not self.hidden_serial <= c.id < 0 for c in self.hidden
        ):
            raise ValueError("a character has an id that this game never gave out")
        if not {*self.gms, *(c.owner for c in everyone if c.owner is not None)} <= self.players.keys():
            raise ValueError("a GM or an owner is not among the players")
        if any(len({each.key for each in keyed}) < len(keyed) for keyed in (self.journal, self.clocks) if keyed):
            raise ValueError("two notes or two clocks share a key")
        mode = self.fight.mode if self.fight else None
        areas = max(1, len(self.fight.areas)) if self.fight else 0
        if mode == "turns" and self.rules == "spellbound":
            raise ValueError("Spellbound games have no fights in turns")
        for c in everyone:
            if (c.turn and mode != "turns") or (c.footing and (mode != "maneuvers" or c.footing.area >= areas)):
                raise ValueError(f"{c.name} is in a fight or an area that does not exist")
        if any(c.fighting or c.owner is not None or c.storm.offer for c in self.hidden):
            raise ValueError("a hidden foe is in play")
        return self

    @model_validator(mode="after")
    def _fits_its_map(self) -> Self:
        if (self.board or self.hidden_map) and self.rules == "spellbound":
            raise ValueError("Spellbound games have no maps")
        if tokens := [token for c in self.characters + self.hidden for token in c.tokens]:
            check_tokens(self.board, tokens, [token for c in self.characters if c.standing for token in c.tokens])
        return self

    @property
    def boards(self) -> list[Board]:
        """The table's map and the hidden one, where there are any."""
        return [board for board in (self.board, self.hidden_map and self.hidden_map.board) if board]

    @property
    def last_deed(self) -> int:
        """The step of the last public action that was more than speech."""
        return self.step - self.talk

    def next_id(self) -> int:
        self.serial += 1
        return self.serial

    def get(self, character_id: int | None) -> Character | None:
        return next((c for c in self.characters if c.id == character_id), None)

    @property
    def fighters(self) -> list[Character]:
        """Everyone still standing in the fight."""
        return [c for c in self.characters if c.fighting and c.standing]

    def enemies_of(self, character: Character) -> list[Character]:
        return [c for c in self.characters if are_enemies(c, character) and c.fighting and c.targetable]

    def active_of(self, user: int | None) -> Character | None:
        """The character whom a person plays, unless they name another."""
        owned = [c for c in self.characters if c.owner == user]
        if user is None or not owned:
            return None
        return next((c for c in owned if c.id == self.players[user].active), owned[-1])

    @property
    def lead_gm(self) -> int | None:
        """The one GM who is asked for the foes' picks."""
        return next((gm for gm in self.gms if not self.players[gm].away), self.gms[0] if self.gms else None)

    @property
    def runs_itself(self) -> bool:
        """It has an adventure, and the bot stands in for a GM."""
        return self.playing is not None and not self.gms

    @property
    def awaits_gm(self) -> bool:
        """Its last GM has gone, and the bot cannot stand in."""
        return not (self.gms or self.playing or self.duel or self.private)

    @property
    def hosts(self) -> list[int]:
        """Who looks after such a game: whoever started it and, while they are away, the next to have joined."""
        joined = [user for user, player in self.players.items() if player.standing == "joined" and self.runs_itself]
        return joined[:1] + [user for user in joined if not self.players[user].away][:1]

    def has_joined(self, user: int) -> bool:
        return user in self.players and self.players[user].standing != "stranger"

    def keeps_out(self, user: int) -> bool:
        return bool(self.kept_out) and mark_of(user) in self.kept_out

    def keeper(self, character: Character) -> int | None:
        """Who is asked for this character's choices."""
        owner = character.owner
        return owner if owner is not None and self.has_joined(owner) else self.lead_gm

    def keepers(self, characters: list[Character]) -> tuple[int, ...]:
        return tuple(dict.fromkeys(user for c in characters if (user := self.keeper(c)) is not None))

    def is_present(self, character: Character) -> bool:
        """A person, who is not away, chooses for this character."""
        keeper = self.keeper(character)
        return not character.auto and keeper is not None and not self.players[keeper].away
