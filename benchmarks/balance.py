"""How well the autopilot plays, how balanced the shipped styles are, and how long a decision takes.

Prints Markdown, and exits with 1 if a target is missed on the wound track or on Body.
Ninth Sigil is left out, since a default fighter has no pact and little Mind.

    python -m benchmarks.balance [--duels 400] [--jobs 1] [--only strength|variety|fairness|timing]
"""

import argparse
import gc
import json
import random
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import combinations, product

from bot.cli.run import YOUNG_OBJECTS
from rules.core import odds
from rules.core.names import fold
from rules.maneuvers.autopilot import exchange, plan, side, tactics
from rules.maneuvers.autopilot.duel import Forecast, duelist, duels
from rules.maneuvers.autopilot.forecast import forecast
from rules.maneuvers.autopilot.mark import mark_of
from rules.maneuvers.autopilot.plays import play_of
from rules.maneuvers.autopilot.words import words_of
from rules.maneuvers.matchup import defense_of, matchup
from rules.maneuvers.options import legal
from rules.state.arena import Arena, Ground, Mix
from rules.styles.shipped import shipped
from rules.styles.style import BASICS
from rules.styles.style_file import read_style

# The sorcerer's style needs pacts and a party, and has its own benchmark.
STYLES = {loaded.style.name: loaded.style for key, loaded in shipped().items() if key != "ninth sigil"}
RULE_SETS = ("stormbringer", "spellbound")
CACHES = (words_of, side._side, side._tabled, side._with_health, tactics.tactics, exchange._chances)
CACHES += (odds.hit_chance, odds.boosted_hit_chance)
# The least and the most that the first fighter may win, by who plays the second.
TARGETS = {None: (0.35, 0.65), "random": (0.70, 1)}
AGAINST_OTHERS = (0.47, 1)
MISSED = []


def at_random(ground, fighter, enemy, options):
    """Flee and Yield are left out, since they would hand the autopilot the duel."""
    return options


def greedy(ground, fighter, enemy, options):
    """Most expected damage now, over the defenses that the enemy can have."""
    defenses = [defense_of(ground, enemy, option) for option in legal(ground, enemy) if not option.leaves]
    mark = mark_of(ground, fighter, enemy)

    def expected(option):
        return sum(
            sum(matchup(blow.offense, defense).chance() for defense in defenses)
            * sum(health * chance for health, chance in enumerate(blow.harm))
            for blow in play_of(ground, fighter, option, mark).blows
        )

    return [max(options, key=expected)]


def repeating(name, ground, fighter, enemy, options):
    """It is the same strike or parry for as long as that is open."""
    return [option for option in options if option.maneuver.name == name] or options


def against(strategy):
    """The autopilot picks for the first fighter, and the strategy for the second.

    A disarmed baseline picks its weapon up, so that one disarm does not count as outplaying it.
    """
    plans = {}

    def pilot(arena):
        ours, theirs = arena.fighters
        key = ours.model_dump_json(), theirs.model_dump_json()
        if key not in plans:
            plans[key] = plan(replace(arena, piloted=(ours.id,)))
            options = [option for option in legal(arena.ground, theirs) if not option.leaves]
            choose = partial(repeating, "Trick") if theirs.feet.disarmed else strategy
            chosen = choose(arena.ground, theirs, ours, options)
            plans[key][theirs.id] = Mix(tuple((option.as_pick(), 1) for option in chosen))
        return plans[key]

    return pilot


def baselines(style):
    """A maneuver that can deal no damage cannot win by being repeated."""
    harmful = [m for m in (*style.legal(None), *BASICS) if any(m.damage) or m.riposte]
    return {"random": at_random, "greedy": greedy, **{m.name: partial(repeating, m.name) for m in harmful}}


def play(count, pairing):
    """Exactly, if the autopilot's tables tell all, and otherwise through the real rules."""
    first, second, baseline, rules = pairing
    styles = STYLES[first], STYLES[second]
    if baseline is None and not words_of(*styles).estimated:
        return forecast(*styles, rules)
    roll = partial(random.Random(str(pairing)).randint, 1)
    pilot = against(baselines(styles[1])[baseline]) if baseline else plan
    # All but the greedy player lose by far more than the sampling error.
    count = count if baseline in (None, "greedy") else count // 4
    tally = duels(*styles, rules, count, roll, pilot)
    if any(abs(tally.score - bound) < count**-0.5 for bound in TARGETS.get(baseline, AGAINST_OTHERS) if bound < 1):
        # Within two standard errors of a target, on either side, luck would give the verdict.
        count *= 10
        tally = duels(*styles, rules, count, roll, pilot)
    shares = {(first, name): times / tally.picks.total() for name, times in tally.picks.items()}
    return Forecast(tally.score, tally.rounds / count, shares, count)


def table(title, header, rows):
    print(f"\n### {title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(row), "|")


def judged(met, what, figure):
    if not met:
        MISSED.append(f"{what}: {figure}")
    return figure if met else f"**{figure}, missed**"


def both(cell):
    """The wound track's figure, with Body's in brackets."""
    return "{} ({})".format(*map(cell, RULE_SETS))


def score(results, key, rules):
    found, (low, high) = results[*key, rules].score, TARGETS.get(key[-1], AGAINST_OTHERS)
    return judged(low <= found <= high, ", ".join(filter(None, (*key, rules))), f"{found:.0%}")


def hardest(results, name, rules):
    repeated = min(list(baselines(STYLES[name]))[2:], key=lambda m: results[name, name, m, rules].score)
    return f"{score(results, (name, name, repeated), rules)}, {repeated}"


def strength(played):
    results = played([(name, name, baseline) for name, style in STYLES.items() for baseline in baselines(style)])
    rows = [
        [
            name,
            both(partial(score, results, (name, name, "random"))),
            both(partial(score, results, (name, name, "greedy"))),
            both(partial(hardest, results, name)),
        ]
        for name in STYLES
    ]
    header = ["Style", "Random (70%+)", "Most damage now (47%+)", "Best maneuver repeated (47%+)"]
    table("The autopilot against simple play", header, rows)


def variety(played):
    results = played([(name, name, None) for name in STYLES])

    def most_picked(name, rules):
        (_, top), share = max(results[name, name, None, rules].shares.items(), key=lambda item: item[1])
        return f"{judged(share <= 0.40, f'{name}, {top}, {rules}', f'{share:.0%}')}, {top}"

    def in_use(name, rules):
        shares = results[name, name, None, rules].shares
        common = sum(shares.get((name, m.name), 0) >= 0.02 for m in STYLES[name].maneuvers)
        return judged(common >= 8, f"{name}, maneuvers in use, {rules}", str(common))

    def rounds(name, rules):
        return f"{results[name, name, None, rules].rounds:.1f}"

    rows = [[name, *(both(partial(cell, name)) for cell in (most_picked, in_use, rounds))] for name in STYLES]
    table("Picks in mirror duels", ["Style", "Most picked (40% at most)", "Picked 2% or more (8+)", "Rounds"], rows)


def fairness(played):
    names = list(STYLES)
    results = played([(first, second, None) for first, second in combinations(names, 2)])
    rows = [[a, *(both(partial(score, results, (a, b, None))) if a < b else "" for b in names[1:])] for a in names[:-1]]
    table("Style against style (35% to 65%)", ["Row's wins against", *names[1:]], rows)


def play_all(count, jobs, matches):
    pairings = [(*match, rules) for match in matches for rules in RULE_SETS]
    with ProcessPoolExecutor(jobs) as pool:
        return dict(zip(pairings, pool.map(partial(play, count), pairings), strict=True))


def tangled_style(source):
    """As hard as the format allows: 20 maneuvers, each with four dice a side and a set-up and stance of its own."""

    def dice():
        return "/".join(f"d{source.choice((2, 4, 6, 8, 10, 12))}" for _ in range(4))

    def change():
        return f"{{ attack = {source.randint(-2, 2)}, defense = {source.randint(-2, 2)}, damage = 1 }}"

    names = [f"M{number}" for number in range(20)]
    text = f'name = "Tangle"\ngrid = {json.dumps([names[start : start + 5] for start in range(0, 20, 5)])}\n'
    balancing = source.sample(names, source.randint(1, 20))
    for name in names:
        text += f'[maneuvers.{name}]\nattack = "{dice()}"\ndefense = "{dice()}"\ncounter = "d6"\n'
        text += f"next_round = {change()}\nstance = {change()}\nbalancing = {json.dumps(name in balancing)}\n"
    return read_style(text.encode()).style


def arena_of(styles, rules):
    """The first fighter is piloted, against all the others."""
    fighters = [duelist(number, style, rules) for number, style in enumerate(styles, 1)]
    for fighter in fighters[1:]:
        fighter.side = "others"
    return Arena(Ground(rules, {fold(style.name): style for style in styles}), tuple(fighters), (1,))


def milliseconds(arena, *, cold=True):
    for cached in CACHES if cold else ():
        cached.cache_clear()
    start = time.process_time()
    plan(arena)
    return (time.process_time() - start) * 1000


def timing():
    source, styles = random.Random(1), list(STYLES.values())
    pairs = [arena_of(pair, rules) for pair in product(styles, repeat=2) for rules in RULE_SETS]
    crowds = [arena_of(source.choices(styles, k=5), source.choice(RULE_SETS)) for _ in range(100)]
    tangles = [arena_of([tangled_style(source)] * 2, source.choice(RULE_SETS)) for _ in range(100)]
    # As the running bot does. Otherwise one decision is charged for a walk over every module and all these arenas.
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    cases = {
        "A duel, first use of both styles": [milliseconds(arena) for arena in pairs],
        "A duel, the same wounds again": [(plan(arena), milliseconds(arena, cold=False))[1] for arena in pairs],
        "Against four enemies, first use": [milliseconds(arena) for arena in crowds],
        "Styles at the format's limits, first use": [milliseconds(arena) for arena in tangles],
    }
    rows = []
    for case, times in cases.items():
        slow = statistics.quantiles(times, n=100, method="inclusive")[-1]
        rows.append([case, f"{statistics.median(times):.1f} ms", judged(slow < 50, case, f"{slow:.1f} ms")])
    table("Time for one decision", ["Case", "Median", "99th percentile (under 50 ms)"], rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--duels", type=int, default=400, help="for each pairing; ten times as many for a close one")
    parser.add_argument("--jobs", type=int, default=1, help="processes; the figures do not depend on it")
    parser.add_argument("--only", choices=("balance", "strength", "variety", "fairness", "timing"))
    args = parser.parse_args()
    for report in (strength, variety, fairness):
        if args.only in (None, "balance", report.__name__):
            report(partial(play_all, args.duels, args.jobs))
    if args.only in (None, "timing"):
        timing()
    print("\nMissed: " + "; ".join(MISSED) if MISSED else "\nEvery target is met.")
    return bool(MISSED)


if __name__ == "__main__":
    sys.exit(main())
