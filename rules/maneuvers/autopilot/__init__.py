"""Picks maneuvers by solving each round as a game, from public facts alone.

Its tables need numpy, which takes 12 MB. So `plan` and `matches.match` load them when called, as only a worker does.
"""

from rules.core.dice import Roll
from rules.state.arena import Arena, Mix


def plan(arena: Arena, roll: Roll | None = None) -> dict[int, Mix]:
    from rules.maneuvers.autopilot import pilot

    return pilot.plan(arena, roll)
