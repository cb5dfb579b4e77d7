"""Stormbringer results that come with their arithmetic."""

from dataclasses import dataclass

from rules.events import Event
from rules.stormbringer.checks import Pool
from rules.stormbringer.sheet import Wound


@dataclass(frozen=True)
class Checked(Event):
    name: str
    outcome: str
    check: Pool
    target: int | None = 9
    """None where the total is read from a table."""


@dataclass(frozen=True)
class Damage:
    amount: int
    protection: int
    steps: int
    roll: Pool | None = None
    weapon: str = ""
    immune: bool = False


@dataclass(frozen=True)
class Attacked(Event):
    name: str
    target: str
    weapon: str
    check: Pool
    damage: Damage | None


@dataclass(frozen=True)
class Damaged(Event):
    name: str
    damage: Damage


@dataclass(frozen=True)
class Injured(Event):
    name: str
    before: Wound
    after: Wound
    at_deaths_door: bool = False


@dataclass(frozen=True)
class DoomChanged(Event):
    character: int
    name: str
    change: int
    doom: int
    reason: str
