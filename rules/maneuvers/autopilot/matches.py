"""How two styles fare against each other: from the tables where those tell all, and otherwise by dice."""

from functools import lru_cache

from rules.maneuvers.autopilot.duel import Forecast, Scoreline, each_duel
from rules.maneuvers.autopilot.words import words_of
from rules.state.game import RulesName
from rules.styles.style import Style

DUELS = 300
# Most of the time goes on tables, and a style with many effects needs new ones in every duel.
MOST_TABLES = 300


@lru_cache(maxsize=256)
def match(first: Style, second: Style, rules: RulesName) -> Forecast:
    """It can take a few seconds, so keep it off the event loop."""
    import numpy as np

    from rules.maneuvers.autopilot.forecast import forecast
    from rules.maneuvers.autopilot.tactics import tactics

    if not words_of(first, second).estimated:
        return forecast(first, second, rules)
    # The same dice every time, so that a change in the answer comes from a change in the style.
    source, tally = np.random.default_rng(0), Scoreline()
    last_table = tactics.cache_info().misses + MOST_TABLES
    for _ in each_duel(first, second, rules, lambda sides: int(source.random() * sides) + 1, tally):
        if tally.duels == DUELS or tactics.cache_info().misses >= last_table:
            break
    shares = {name: times / tally.rounds for name, times in tally.first_picks.items()}
    return Forecast(tally.score, tally.rounds / tally.duels, shares, tally.duels)
