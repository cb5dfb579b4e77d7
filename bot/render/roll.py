"""A plain /roll."""

from bot.render.text import MESSAGE, plain, signed, small
from rules.notation import Rolled, Term

FACES_SHOWN = 40


def _term(term: Term, most: int, *, strike: bool) -> str:
    if not term.faces:
        return term.text
    dropped = "~~{}~~" if strike else "{} dropped"
    faces = [
        str(face) if kept else dropped.format(face) for face, kept in zip(term.faces[:most], term.kept, strict=False)
    ]
    return f"{term.text} ({', '.join(faces + [f'… {len(term.faces) - most} more'] * (len(term.faces) > most))})"


def _working(rolled: Rolled, most: int, *, strike: bool) -> str:
    return " ".join(f"{signed(term.sign)[0]} {_term(term, most, strike=strike)}" for term in rolled.terms).removeprefix(
        "+ "
    )


def roll_message(rolled: Rolled, note: str) -> str:
    """However long the roll, its total stays."""
    line = f"🎲 **{rolled.total}**" + f" · {plain(note)}" * bool(note)
    workings = (small(_working(rolled, most, strike=True)) for most in (FACES_SHOWN, 4))
    return next(
        (f"{line}\n{text}" for text in workings if len(line) + len(text) < MESSAGE), f"{line}\n{small(rolled.text)}"
    )


def roll_line(rolled: Rolled, note: str) -> str:
    """The same as plain text, the total first."""
    return f"{rolled.total}{f' ({note})' * bool(note)}, from {_working(rolled, 10, strike=False)}"[:900]
