"""Each starter encounter's forecast, in its worker's processor time, beside the last release's, taken from git.

Every forecast has a fresh worker. The first party is the starter's, and others are drawn from the ready-made heroes.
Exits with 1 if a target is missed.

python -m benchmarks.encounter [--parties 1] [--rules stormbringer] [--fights 1000] [encounter's number ...]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from benchmarks import starter
from benchmarks.one_forecast import chances
from bot.features.forecasts.jobs import seeded
from rules.forecasts.forecast import forecast
from rules.library.encounter import shipped_encounters
from rules.sheets.templates import templates

COMMIT = "cf4a6d3"
PROJECT = Path(__file__).resolve().parents[1]
ENCOUNTERS = list(shipped_encounters().values())
TARGETS = {
    "first": ("First figures, seconds", 2),
    "ratio": (f"Time beside {COMMIT}", 1 / 3),
    "after": ("Time after a style check, beside a fresh worker's", 1.2),  # A fifth is this measure's noise.
    "gap": ("Widest gap from the long run, points", 10),  # That run has a margin of its own.
}


def parties(count):
    draw, names = Random(0), [template.name for template in templates() if template.kind == "hero"]
    return [starter.HEROES[:3], *(draw.sample(names, draw.randint(2, 5)) for _ in range(count - 1))]


def run(tree, *arguments):
    command = [sys.executable, "-P", PROJECT / "benchmarks/one_forecast.py", *arguments]
    return json.loads(subprocess.check_output(command, cwd=tree, env=os.environ | {"PYTHONPATH": str(tree)}))


def measure(released, rules, number, party, many):
    case = rules, str(number - 1), ",".join(party)
    then, now, after = run(released, *case), run(PROJECT, *case), run(PROJECT, *case, "checked")
    found = {"first": now["first"], "ratio": now["whole"] / then["whole"], "after": after["whole"] / now["whole"]}
    if many:
        stage = starter.stage_for(rules, ENCOUNTERS[number - 1], party)
        truth = chances(forecast(stage, seeded(3), many), stage)
        found["gap"] = max(abs(a - b) for a, b in zip(now["chances"], truth, strict=True))
    seconds = (f"{each:.1f} s" for each in (now["first"], now["whole"], after["whole"], then["whole"]))
    name = ENCOUNTERS[number - 1].name.split()[0]
    print("|", " | ".join([name, ", ".join(party), *seconds, f"{found['ratio']:.2f}"]), "|", flush=True)
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--parties", type=int, default=1, help="each takes a minute or two")
    parser.add_argument("--rules", default="stormbringer", choices=starter.COSTS)
    parser.add_argument("--fights", type=int, default=0, help="in each manner, for a long run to compare chances with")
    parser.add_argument("encounters", nargs="*", type=int, default=range(1, len(ENCOUNTERS) + 1))
    args = parser.parse_args()
    print(f"| Encounter | Party | First figures | Whole | After a check | {COMMIT} | Ratio |\n{'|---' * 7}|")
    with tempfile.TemporaryDirectory() as released:
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=PROJECT)
        subprocess.run(["tar", "-xf", "-"], input=archive, cwd=released, check=True)
        cases = [(number, party) for party in parties(args.parties) for number in args.encounters]
        rows = [measure(released, args.rules, *case, args.fights) for case in cases]
    has_missed = False
    for key, (what, most) in TARGETS.items():
        if figures := [row[key] for row in rows if key in row]:
            misses = sum(figure > most for figure in figures)
            verdict = f"MISSED by {misses} of {len(figures)}" if misses else "met"
            print(f"{what}: {min(figures):.2f} to {max(figures):.2f}  [at most {most:.2f}: {verdict}]")
            has_missed |= bool(misses)
    return has_missed


if __name__ == "__main__":
    sys.exit(main())
