"""What an action came to, besides the changed game."""

from dataclasses import dataclass, field

from pydantic import Field

from rules.action.events import Event
from rules.core.model import Record
from rules.state.call import Call
from rules.state.character import Character
from rules.state.game import Game, Note


class Touched(Record):
    """What an action did that the game before it does not tell. An undo reverses this, and no later pick."""

    picks: list[int] = Field(default_factory=list)
    """The characters whose pick it made, replaced or threw away."""
    orders: list[int] = Field(default_factory=list)
    prompts: list[int] = Field(default_factory=list)
    """The prompts that it closed."""
    orders_shown: list[int] = Field(default_factory=list)
    entries: list[int] = Field(default_factory=list)
    """The keys of the notes that it wrote, changed or removed."""
    ticks: dict[int, int] = Field(default_factory=dict)
    """How far it moved each clock in passing."""
    tells_secret: bool = False
    """What a player has read cannot be taken back, so neither can they take back its price."""


@dataclass(frozen=True)
class Stop:
    """Where an undo stops, between two reveals of one action."""

    game: Game
    touched: Touched
    """By the part of the action that ends here."""


@dataclass
class Result:
    """Rules write the fields. Whoever stores and announces the action asks the properties."""

    events: list[Event] = field(default_factory=list)
    secret: bool = False
    """The action concerns a hidden foe, so only its GM hears of it."""
    is_rehearsal: bool = False
    """Nobody will read of it, so a reveal is not put into words."""
    undoable: bool = True
    plays: bool | None = None
    """Whether the actor took part in play. By default they did, if the action can be undone."""
    is_talk: bool = False
    """It is only speech, which needs no byline and stands in the way of no undo."""
    advanced: bool = False
    """A round was revealed, or a band closed."""
    ends_game: bool = False
    """All that is stored of the game is to be deleted."""
    answers_prompt: bool = False
    """A prompt's button can be tapped without reading what came before it."""
    chosen: dict[int, str] = field(default_factory=dict)
    """By prompt, the label of the button that answered it."""
    acted_for: str | None = None
    """The player's character that a GM acted for."""
    rewound_to: str | None = None
    """The snapshot that an undo has just restored."""
    touched: Touched = field(default_factory=Touched)
    """By the action or, if it has stops, by its last part."""
    stops: tuple[Stop, ...] = ()
    """One before each reveal but the first."""
    unseen_choices: set[int] = field(default_factory=set)
    """Soul Drains that this action opened, which nobody has had a chance to answer."""
    in_place: list[Event] = field(default_factory=list)
    """Events that the table reads in a called test's own message, and so need no new one."""
    departed: list[Character] = field(default_factory=list)
    """Summoned beings whose time is up. Nobody took them away, so nobody gets a receipt from the bin."""
    closed_calls: list[Call] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    """Those with an author go in the GMs' log. The game keeps only the latest, for their panel."""

    @property
    def is_undo_step(self) -> bool:
        """A person's own pick is no step, but the reveal that it sets off is."""
        return self.undoable or self.advanced

    @property
    def is_the_actors(self) -> bool:
        """False for a reveal that merely followed from their pick."""
        return self.undoable or not self.advanced

    @property
    def catches_up(self) -> bool:
        """Whether the actor's Catch up starts afresh from here."""
        if self.answers_prompt:
            return False
        if self.plays is None:
            return self.undoable
        return self.plays
