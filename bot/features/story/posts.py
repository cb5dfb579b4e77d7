"""A person's own post, as the story keeps it: its emphasis stands, and all its other markup is text."""

import re
from datetime import UTC, datetime

from bot.render.text import bold, plain

_EMPHASIS = re.compile(
    r"\\(?P<escaped>[^\w\s]|_)"
    r"|(?P<strong>\*\*\*?|~~)(?P<in_strong>[^\s*].*?)(?<![\s\\])(?P=strong)(?!\*)"
    r"|\*(?P<in_star>[^\s*].*?)(?<![\s*\\])\*(?!\*)"
    r"|(?<!\w)(?P<line>__?)(?P<in_line>[^\s_].*?)(?<![\s\\])(?P=line)(?!\w)"
)
_TIME = re.compile(r"<t:(-?\d{1,10})(?::([a-zA-Z]))?>")
_COMMAND = re.compile(r"<(/[\w -]+):\d+>")
_EMOJI = re.compile(r"<a?(:\w+:)\d+>")
_DAY, _HOUR = "%Y-%m-%d", "%H:%M UTC"
_STYLES = {"d": _DAY, "D": _DAY, "t": _HOUR, "T": _HOUR}
DEPTH = 3


def emphasised(line: str) -> str:
    return _emphasised(line, DEPTH).replace("://", "\\://")


def _emphasised(line: str, depth: int) -> str:
    pieces, end = [], 0
    for match in _EMPHASIS.finditer(line) if depth else ():
        mark = match["strong"] or match["line"] or "*"
        inside = match["in_strong"] or match["in_line"] or match["in_star"]
        kept = f"{mark}{_emphasised(inside, depth - 1)}{mark}" if inside else plain(match["escaped"])
        pieces += [plain(line[end : match.start()]), kept]
        end = match.end()
    return "".join([*pieces, plain(line[end:])])


def as_read(post: str) -> str:
    """With words for what only Discord can show: times, commands and a server's emoji."""
    return _TIME.sub(_time, _COMMAND.sub(r"\1", _EMOJI.sub(r"\1", post)))


def _time(match: re.Match[str]) -> str:
    moment = datetime.fromtimestamp(max(0, int(match[1])), UTC)
    return moment.strftime(_STYLES.get(match[2], f"{_DAY} {_HOUR}"))


def lines_of(post: str) -> list[str]:
    return [emphasised(line.strip()) for line in as_read(post).splitlines() if line.strip()]


def retold(name: str, post: str) -> str:
    """Unquoted, a hero's next paragraph could pass for another's words, or for an outcome."""
    text = ("\n\n> " if name else "\n\n").join(lines_of(post))
    return f"{bold(f'{name}:')} {text}" if name else text
