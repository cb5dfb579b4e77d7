"""Every function that deletes rows, and who calls it. Whatever a person would miss must go to the bin instead."""

import ast
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[3]

# What the bot keeps for its own ends: nobody could miss it.
HOUSEKEEPING = {
    "arrivals.finish",
    "forgettings.finish",
    "games.change_members",
    "games.forget_receipts",
    "games.unlink",
    "outbox.done",
    "outbox.lose_cards",
    "pastes.drop",
    "pastes.keep",
    "people.drop_draft",
    "pictures.sweep",
    "prompt_posts.remove",
    "removals.cancel",
}
# These delete what people made. A new caller needs a reason as good as those here.
CALLERS = {
    # The three ways in which something is lost: Delete for good, expiry and /player forget.
    "bins.delete_for_good": {"unbinning.delete_for_good"},
    "bins.expire": {"unbinning.expire"},
    "bins.forget": {"people.forget"},
    "wins.forget": {"people.forget"},
    "people.forget": {"forgetting.forget", "forgetting.resume"},
    "forgettings.rewrite_ledger": {"forgetting._scrub_history"},
    "forgettings.rewrite_log": {"forgetting._scrub_history"},
    # It moves: into the bin, out of it, or to the other part of a party.
    "bins.put_game": {"binning.bin_game", "damaged.discard", "removals.end_games"},
    "library.remove": {"lookups.remove_saved"},
    "bins.note_returned": {"binning.bin_the_lost", "keeping.add_to_chronicle"},
    "bins.take": {"unbinning._damaged_game", "unbinning._library", "unbinning._take"},
    "splits.append_log": {"moving._join_story"},
    "splits.move_ledger": {"moving.merge", "moving.split"},
    # Only undo needed it. The bin has its own copies of styles.
    "forgettings.drop_undo": {"forgetting._leave", "moving._seal"},
    "sources.keep_only": {"keeping._drop_unused"},
    "history.push_step": {"commit._push_steps"},
    "undos.make_final": {"forgetting._leave", "moving._seal"},
    "undos.put_back": {"undoing.put_back"},
    # A duel, or a game whose last person has been forgotten.
    "games.remove": {"commit._end", "removals.end_games"},
    # An import that was refused or cut short. Its sender has the file.
    "arrivals.drop_some": {"arrivals.drop"},
    # A practice duel, which the next one replaces.
    "games.remove_private": {"people.forget", "runner.Runner"},
    # The copy of a post that is kept again, as it now reads.
    "story.drop": {"keeping.add_to_chronicle"},
}


def functions(path):
    return [node for node in ast.parse(path.read_text("utf-8")).body if isinstance(node, ast.AsyncFunctionDef)]


def names_in(node):
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def deleting_functions():
    """Those that name `delete`, or a statement or a private function of their module that does."""
    found = set()
    for path in (ROOT / "bot/store").glob("*.py"):
        deleting = {"delete"}
        for node in ast.parse(path.read_text("utf-8")).body:
            if isinstance(node, ast.Assign) and names_in(node.value) & deleting:
                deleting |= names_in(node.targets[0])
        deleting |= {each.name for each in functions(path) if each.name[0] == "_" and names_in(each) & deleting}
        public = [each for each in functions(path) if each.name[0] != "_"]
        found |= {f"{path.stem}.{each.name}" for each in public if names_in(each) & deleting}
    return found


def callers():
    """By `module.function`, each function that names it. One that is imported by its own name counts too."""
    found = defaultdict(set)
    for path in [*(ROOT / "bot").rglob("*.py"), *(ROOT / "cogs").rglob("*.py")]:
        for top in ast.parse(path.read_text("utf-8")).body:
            caller = f"{path.stem}.{getattr(top, 'name', 'import')}"
            for node in ast.walk(top):
                if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
                    found[f"{node.value.id}.{node.attr}"].add(caller)
                elif isinstance(node, ast.ImportFrom) and (node.module or "").startswith("bot.store."):
                    for alias in node.names:
                        found[f"{node.module.split('.')[-1]}.{alias.name}"].add(caller)
    return found


def test_every_deleting_function_is_listed():
    assert deleting_functions() == HOUSEKEEPING | CALLERS.keys()


def test_nothing_new_deletes_what_people_made():
    found = callers()
    assert {name: found[name] for name in CALLERS} == CALLERS
