"""One action in progress: the game, who is acting, and what they may touch."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from rules.action.events import Aside, Event, Notice
from rules.action.naming import named
from rules.action.result import Result
from rules.action.whom import character_named, member_named
from rules.core.dice import Roll
from rules.core.errors import Impossible, NotAllowed, NotFound
from rules.core.model import SAY_LIMIT
from rules.core.names import listed, split_names
from rules.state.arena import Pilot
from rules.state.character import Character
from rules.state.game import NOTE_LIMIT, Fight, Game, Mode, Note, RulesName
from rules.styles.shipped import shipped
from rules.styles.style import Style

Who = str | int
"""A character, by typed name or by the id that a button carries."""

_OTHER_GAME = {
    "stormbringer": "That belongs to Stormbringer, and this is a Spellbound game. Try /body, /mood or /maneuver.",
    "spellbound": "That belongs to Spellbound games, and this one is Stormbringer. Try /wound, /hero or /damage.",
}


def play_here(act: "Act", turns: Callable[["Act"], None]) -> None:
    turns(act)


@dataclass
class Act:
    game: Game
    user: int | None
    """None when the bot acts by itself."""
    roll: Roll
    now: datetime
    pilot: Pilot
    own_styles: dict[str, Style] = field(default_factory=dict)
    """The table's own styles, by digest."""
    channel: int | None = None
    manages_channel: bool = False
    play_out: Callable[["Act", Callable[["Act"], None]], None] = play_here
    """Runs the autopilot's turns on a map. They are slow, so the bot has them played elsewhere."""
    adventure_text: str = ""
    """The file of the game's adventure, which is stored outside the snapshot."""

    result: Result = field(default_factory=Result)

    @property
    def styles(self) -> Mapping[str, Style]:
        """Every style that this game can use, by folded name."""
        own = {name: self.own_styles[digest] for name, digest in self.game.styles.items()}
        return {name: loaded.style for name, loaded in shipped().items()} | own

    @property
    def is_gm(self) -> bool:
        return self.user is None or self.user in self.game.gms

    @property
    def is_host(self) -> bool:
        """They may pause or end the game, and remove a player."""
        return self.is_gm or self.user in self.game.hosts or (self.manages_channel and self.game.runs_itself)

    @property
    def known(self) -> list[Character]:
        """Everyone whom the actor may know of."""
        return self.game.characters + (self.game.hidden if self.is_gm else [])

    def emit(self, event: Event) -> None:
        self.result.events.append(event)

    def tell(self, subject: str | int, text: str, detail: str = "", *, minor: bool = False) -> None:
        """The subject is a character's name, a user's id or other words. Any other name must be `named`."""
        who = next((c for c in self.game.characters + self.game.hidden if c.name == subject), None)
        self.emit(Notice(named(who.name) if who else subject, text, detail, minor, squad=bool(who and who.count > 1)))

    def aside(self, text: str) -> None:
        if self.user is not None:
            self.emit(Aside(self.user, text))

    def keep_note(self, text: str, author: int | None = None) -> None:
        note = Note(author=author, text=text[:SAY_LIMIT].strip())
        self.result.notes.append(note)
        self.game.notes = [*self.game.notes, note][-NOTE_LIMIT:]

    def note_for_gm(self, text: str, author: int | None = None) -> None:
        self.keep_note(text, author)
        if self.game.lead_gm is not None:
            self.emit(Aside(self.game.lead_gm, text))

    def need_gm(self, to: str) -> None:
        if not self.is_gm:
            has_none = " This game has none: the bot runs it." if self.game.runs_itself else ""
            if self.game.awaits_gm:
                has_none = " This game has none: one of its players can take it on with /game gm."
            raise NotAllowed(f"Only the GM can {to}.{has_none}")

    def need_host(self, to: str) -> None:
        if not self.game.runs_itself:
            self.need_gm(to)
        elif not self.is_host:
            raise NotAllowed(f"Only whoever started this game can {to}.")

    def need_player(self, to: str) -> None:
        """A GM or, where there is none, anyone with a character: such a game must not hang on one person."""
        if not self.game.runs_itself:
            self.need_gm(to)
        elif not (self.is_host or self.game.active_of(self.user)):
            raise NotAllowed(f"Only its players can {to}.")

    def need_rules(self, rules: RulesName) -> None:
        if self.game.rules != rules:
            raise Impossible(_OTHER_GAME[rules])

    def need_fight(self, mode: Mode | None = None) -> Fight:
        fight = self.game.fight
        if fight is None:
            raise Impossible("There is no fight on. The GM starts one with /fight start.")
        if mode == "maneuvers" != fight.mode:
            raise Impossible("This fight is in turns, with no secret maneuvers. Use /attack or the card's buttons.")
        if mode == "turns" != fight.mode:
            raise Impossible("This fight is by secret maneuvers, with no turns. Use /maneuver or Choose.")
        return fight

    def find(self, who: Who, *, hidden: bool = False) -> Character:
        """A character by name or id. With `hidden`, a GM may reach a hidden foe: to change one, `work_on` it."""
        if isinstance(who, str):
            found: Character | None = character_named(who, self.known, self.game)
        else:
            found = next((c for c in self.known if c.id == who), None)
        if found is None:
            raise NotFound("That character is no longer in the game.")
        if found.id < 0 and not hidden:
            raise Impossible(f"{found.subject} is hidden. Bring them into view with /foe show first.")
        return found

    def find_all(self, names: str, *, hidden: bool = False) -> list[Character]:
        """The characters in a typed list. One member of a squad stands for the squad."""
        found = []
        for name in self.names_in(names):
            member = member_named(name, self.known)
            found.append(self.find(member.squad.id if member else name, hidden=hidden))
        return found

    def names_in(self, typed: str) -> list[str]:
        return split_names(typed, (c.name for c in self.known)) or [typed]

    def mine(self, who: Who | None, *, hidden: bool = False) -> Character:
        """The caller's own character, their active one by default. A GM may name anyone's."""
        character = self._active() if who is None else self.find(who, hidden=hidden)
        if character.owner != self.user and not self.is_gm:
            raise NotAllowed(f"{character.subject} is not your character.")
        return character

    def correctable(self, who: Who | None) -> Character:
        character = self.mine(who, hidden=True)
        if self.game.fight and character.fighting:
            self.need_gm("change a sheet during a fight")
        return character

    def work_on(self, character: Character) -> Character:
        """Note that the action changes this character. For a hidden foe, that makes it secret."""
        if character.id < 0:
            self.result.secret = True
        return character

    def speak_for(self, character: Character) -> Character:
        """As `work_on`, and the table is told if a GM is acting for somebody else's character."""
        if self.user is not None and character.owner not in (None, self.user):
            self.result.acted_for = character.name
        return self.work_on(character)

    def act_as(self, who: Who | None, *, hidden: bool = False) -> Character:
        """Look up one of the caller's characters, and make the action theirs."""
        return self.speak_for(self.mine(who, hidden=hidden))

    def _active(self) -> Character:
        if active := self.game.active_of(self.user):
            return active
        if self.game.duel:
            raise NotFound("You are not fighting in that duel. Start one of your own with /duel.")
        if not self.is_gm and self.user in self.game.players and self.game.players[self.user].names:
            raise NotFound(
                "You have no character here now. If the party has split, use their thread. "
                "Otherwise make one with /character create."
            )
        if not self.is_gm:
            raise NotFound("You have no character in this game. Make one with /character create; a name is enough.")
        foes = [c for c in self.game.characters if c.owner is None and c.standing]
        band = self.game.fight.band if self.game.fight else None
        foes = [c for c in foes if c.turn and c.turn.band == band and not c.turn.done] or foes
        if len(foes) == 1:
            return foes[0]
        names = listed((c.name for c in foes or self.game.characters), "or")
        raise NotFound(f"Say which character, with the character option{': ' if names else ''}{names}.")


def need_able(character: Character) -> None:
    if character.storm.reeling:
        raise Impossible(f"{character.subject} is reeling, and must first choose whether to fight on.")
    if character.storm.at_deaths_door:
        raise Impossible(f"{character.subject} is at death's door, and must first choose whether to Cheat Death.")
    if not character.standing:
        if character.rabble:
            raise Impossible(f"{character.subject} is Down.")
        state = "out of the fight" if character.spell.body == 0 else "Dead"
        raise Impossible(f"{character.subject} is {state}.")
