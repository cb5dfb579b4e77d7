"""`doombound style`: tools for a style's author, with no Discord."""

import argparse
import sys
from pathlib import Path

from rules.errors import BadInput, Refusal
from rules.spellbound.style_file import MAX_BYTES, Loaded, read_style


def add_style_commands(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    style = subparsers.add_parser("style", help="check a fighting style")
    commands = style.add_subparsers(required=True, metavar="COMMAND")
    check = commands.add_parser("check", help="list a style file's faults")
    check.add_argument("file", metavar="FILE", type=Path)
    check.set_defaults(handler=_check)


def _read(path: Path) -> Loaded:
    try:
        with path.open("rb") as file:
            return read_style(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None


def _check(args: argparse.Namespace) -> int:
    try:
        loaded = _read(args.file)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    print(f"{loaded.style.name} is a valid style. Maneuvers: {len(loaded.style.maneuvers)}.")
    for warning in loaded.warnings:
        print(f"Warning. {warning}")
    return 0
