"""Habits of the source that neither ruff nor import-linter can check."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

from rules.rulesets import rule_set

ROOT = Path(__file__).parents[1]
SEQUENCES = (ast.List, ast.ListComp, ast.Tuple, ast.JoinedStr)
TRUTH_CALLS = {"bool", "any", "all", "isinstance"}
HEALTH = {
    "storm": {"wound", "protection", "magic_only", "armor"},
    "spell": {"body", "full_body", "armor", "full_armor"},
}
RENDERERS = r"^bot/render/|(_face|words|/picture|/drawing|/painter)\.py:"
WORDING = ("bot.render.results", "bot.render.wording", "bot.features.story", "tests.bot")
FOR_BOTH_GAMES = ("rules/maneuvers/", "rules/referee/", "rules/sorcery/", "rules/checks/", "bot/", "cogs/")


@cache
def source():
    """Every node that a check looks at, with its file."""
    wanted = (ast.Attribute, ast.BinOp, ast.Compare, ast.ImportFrom, ast.AnnAssign, ast.arg, ast.FunctionDef)
    return [
        (path.relative_to(ROOT).as_posix(), node)
        for package in ("bot", "cogs", "rules")
        for path in sorted((ROOT / package).rglob("*.py"))
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, wanted)
    ]


def places(is_fault, *, under=""):
    return [f"{file}:{node.lineno}" for file, node in source() if file.startswith(under) and is_fault(node)]


def any_in(code, is_fault):
    return any(map(is_fault, ast.walk(ast.parse(code))))


def last_name(node):
    """`urging` for `blade.urging`, and `any` for `any(…)`."""
    if isinstance(node, ast.Call):
        return last_name(node.func)
    return getattr(node, "attr", None) or getattr(node, "id", None)


@cache
def flags():
    """The fields, arguments and functions that are a bool wherever they are declared."""
    bools, others = set(), set()
    for _, node in source():
        if isinstance(node, ast.AnnAssign):
            name, kind = last_name(node.target), node.annotation
        elif isinstance(node, ast.arg):
            name, kind = node.arg, node.annotation
        elif isinstance(node, ast.FunctionDef):
            name, kind = node.name, node.returns
        else:
            continue
        if kind:
            (bools if last_name(kind) == "bool" else others).add(name)
    return bools - others


def is_truth(node):
    if isinstance(node, ast.BoolOp):
        return any(map(is_truth, node.values))
    if isinstance(node, ast.UnaryOp):
        return isinstance(node.op, ast.Not)
    return isinstance(node, ast.Compare) or (isinstance(node, ast.Call) and last_name(node) in TRUTH_CALLS)


def is_sequence(node):
    return isinstance(node, SEQUENCES) or (isinstance(node, ast.Constant) and isinstance(node.value, str))


def multiplies_by_truth(node):
    if not (isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult)):
        return False
    pairs = ((node.left, node.right), (node.right, node.left))
    return any(is_truth(by) or (is_sequence(what) and last_name(by) in flags()) for what, by in pairs)


def asks_which_rule_set(node):
    if not isinstance(node, ast.Compare):
        return False
    parts = list(ast.walk(node))
    named = any(isinstance(part, ast.Constant) and part.value in ("stormbringer", "spellbound") for part in parts)
    return named and any(last_name(part) == "rules" for part in parts)


def reads_one_games_health(node):
    return isinstance(node, ast.Attribute) and node.attr in HEALTH.get(last_name(node.value), ())


def imports_what_holds_secrets(node):
    return isinstance(node, ast.ImportFrom) and any(name.name in ("Act", "Game", "Secrets") for name in node.names)


def reads_words(node):
    """An event's words, as against the text of a file, of what a person typed, of a view or of hypothesis."""
    if isinstance(node, ast.ImportFrom):
        return node.module.startswith(WORDING)
    if not (isinstance(node, ast.Attribute) and node.attr in ("text", "detail")):
        return False
    others = r"st|(reading\.)?loaded|clean|mended|saved|said|rolled|request\.sum|shipped\(\)\[.*\]|.*steps\[.*\]"
    return not re.fullmatch(others, ast.unparse(node.value))


def test_no_test_of_the_rules_reads_an_events_words():
    # `Play` words events only to see that it can be done, and hands none of the words on.
    files = [path for path in (ROOT / "tests/rules").rglob("*.py") if path != ROOT / "tests/rules/game.py"]
    found = [path.name for path in files if any_in(path.read_text("utf-8"), reads_words)]
    assert found == [], "Assert facts with `Play.happened`, or move the test to tests/bot."


def test_nothing_is_multiplied_by_a_truth_value():
    assert places(multiplies_by_truth) == [], "Write a plain `if`."


def test_only_the_stored_game_asks_which_rule_set_it_has():
    # Its validators lie below rules/rulesets, and so cannot ask a RuleSet.
    found = [place for place in places(asks_which_rule_set) if not place.startswith("rules/state/game.py:")]
    assert found == [], "Ask `rule_set(game.rules)`, or refuse with `act.need_rules`."


def test_a_rule_set_has_no_flag_to_branch_on():
    for rules in map(rule_set, ("stormbringer", "spellbound")):
        assert [name for name in dir(rules) if isinstance(getattr(rules, name), bool)] == [], "Ask it to do the thing."


def test_what_serves_both_games_reads_neither_ones_health():
    assert places(reads_one_games_health, under=FOR_BOTH_GAMES) == [], "Ask `rule_set(game.rules)`."


def test_no_renderer_is_handed_a_game():
    found = places(imports_what_holds_secrets, under="bot/")
    assert [place for place in found if re.search(RENDERERS, place)] == [], "Pass a view."


@pytest.mark.parametrize(
    ("is_fault", "code", "found"),
    [
        (multiplies_by_truth, "'s' * (most > 1)", True),
        (multiplies_by_truth, "[line] * bool(shaken)", True),
        (multiplies_by_truth, "(not hit) * words", True),
        (multiplies_by_truth, "f'{name} waits' * (late and not away)", True),
        (multiplies_by_truth, "' Its urge passes.' * blade.urging", True),
        (multiplies_by_truth, "[0] * (width - len(menu))", False),
        (multiplies_by_truth, "'.' * (width or 1)", False),
        (asks_which_rule_set, "act.game.rules == 'spellbound'", True),
        (asks_which_rule_set, "rules in ('stormbringer', None)", True),
        (asks_which_rule_set, "fold(name) == 'stormbringer'", False),
        (reads_one_games_health, "enemy.storm.protection / 3", True),
        (reads_one_games_health, "hurt.spell.body = 1", True),
        (reads_one_games_health, "fighter.storm.seized", False),
        (imports_what_holds_secrets, "from rules.state.game import Game, Mode", True),
        (imports_what_holds_secrets, "from rules.state.game import Mode", False),
        (reads_words, "'is back' not in party.events[-1].text", True),
        (reads_words, "from tests.bot.render.words import told", True),
        (reads_words, "digest_of(loaded.text)", False),
    ],
)
def test_each_check_tells_a_fault_from_what_looks_like_one(is_fault, code, found):
    assert any_in(code, is_fault) == found


def test_nothing_new_can_cancel_a_request_to_discord():
    """Cancelled during a global rate limit, discord.py never sends another. Use `asyncio.shield`, and list it here."""
    cancels = re.compile(r"\btimeout(_at)?\(|wait_for\(|TaskGroup|\.cancel\(\)")
    files = [path for package in ("bot", "cogs") for path in (ROOT / package).rglob("*.py")]
    found = {path.name for path in files if cancels.search(path.read_text("utf-8"))}
    shielded, between_requests = {"membership.py"}, {"responses.py"}
    on_closing = {"backups.py", "clock.py", "courier.py", "database.py", "removals.py"}
    only_a_timer = {"lanes.py"}
    assert found <= shielded | between_requests | on_closing | only_a_timer
