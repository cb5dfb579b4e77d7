"""Drawing a map. Workers import this module, so it keeps clear of Discord."""

from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from itertools import groupby
from math import atan2, cos, sin
from statistics import fmean

from PIL import Image, ImageDraw, ImageStat

from bot.features.map import tiles
from bot.features.map.tiles import FAINT, HEX_HEIGHT, INK
from bot.render.pictures import backdrop
from bot.render.pictures.backdrop import PAPER
from bot.render.pictures.fonts import legible
from bot.render.text import clip
from rules.core.errors import Refusal
from rules.state.grid import COLUMNS, Space
from rules.state.picture import Picture
from rules.state.storm_sheet import TRACK
from rules.state.terrain import TERRAINS, SpaceTerrain
from rules.views.map import MapView, TokenView

WIDTH = 900
MARGIN, EDGE = 46, 10
LARGEST_SPACE, TALLEST = 120, 1000
SMALLEST_SPACE = 31
"""A map of more than 26 spaces a side gets a larger picture, so that it is as clear when zoomed in."""
LEGEND_TYPE, SWATCH, LEGEND_ROW = 30, 44, 52
NAMES_IN_LEGEND = 14
TRAIL = "#111111"
LEAST_FADE = 0.15
# In levels of 255: the mean of a picture under the grid, its standard deviation, and the mean of paper.
DARKEST, BUSIEST, PAPER_LEVEL = 120, 32, 232
LegendEntry = tuple[Image.Image, str]


@dataclass(frozen=True)
class _Frame:
    """Where the spaces fall in the picture."""

    hexes: bool
    size: int
    width: int
    left: int
    right: int
    bottom: int

    @classmethod
    def of(cls, view: MapView) -> "_Frame":
        hexes, rows = view.grid == "hex", len(view.rows)
        across = len(view.rows[0]) + (0.5 if hexes and rows > 1 else 0)
        down = HEX_HEIGHT * (0.75 * rows + 0.25) if hexes else rows
        size = max(SMALLEST_SPACE, int(min((WIDTH - MARGIN - EDGE) / across, TALLEST / down, LARGEST_SPACE)))
        width = max(WIDTH, round(across * size) + MARGIN + EDGE)
        left = round(width + MARGIN - EDGE - across * size) // 2
        return cls(hexes, size, width, left, left + round(across * size), MARGIN + round(down * size))

    def center(self, space: Space) -> tuple[float, float]:
        x, y = space.column + 0.5, space.row + 0.5
        if self.hexes:
            x, y = x + space.row % 2 / 2, HEX_HEIGHT * (0.75 * space.row + 0.5)
        return self.left + x * self.size, MARGIN + y * self.size


def _stamp(picture: Image.Image, stamp: Image.Image, at: tuple[float, float], ink: str | None = None) -> None:
    """Centered. With ink, the stamp is a mask."""
    picture.paste(ink or stamp, (round(at[0] - stamp.width / 2), round(at[1] - stamp.height / 2)), stamp)


def draw(view: MapView, under: Picture | None = None, portraits: dict[str, Picture] | None = None) -> bytes:
    faces = portraits or {}
    frame, legend = _Frame.of(view), _flow(_who(view, faces)) + _flow(_marks(view) + _terrains(view))
    picture = Image.new("RGB", (frame.width, frame.bottom + 2 * EDGE + LEGEND_ROW * len(legend)), PAPER)
    if under:
        _draw_backdrop(picture, frame, under)
    _draw_ground(picture, frame, view)
    _draw_coordinates(picture, frame, view)
    for trail in view.trails:
        _draw_trail(picture, [frame.center(space) for space in trail], frame.size)
    for token in sorted(view.tokens, key=lambda token: (not token.fallen, not token.hidden)):
        _stamp(picture, _token(token, frame.size, faces.get(token.portrait)), frame.center(token.space))
    for row, entries in enumerate(legend):
        middle = frame.bottom + EDGE + LEGEND_ROW * (row + 0.5)
        for left, swatch, words in entries:
            _stamp(picture, swatch, (left + swatch.width / 2, middle))
            _stamp(picture, words, (left + swatch.width + 8 + words.width / 2, middle), INK)
    saved = BytesIO()
    if view.picture or view.portraits:
        picture.save(saved, "JPEG", quality=80)
    else:
        picture.quantize(64, Image.Quantize.FASTOCTREE).save(saved, "PNG", compress_level=3)
    return saved.getvalue()


def _draw_backdrop(picture: Image.Image, frame: _Frame, under: Picture) -> None:
    """Stretched to the grid, and faded so that nothing in it is as strong as a token."""
    with suppress(Refusal):  # A damaged picture must not cost the table its card.
        size = frame.right - frame.left, frame.bottom - MARGIN
        fitted = backdrop.decoded(under).resize(size, Image.Resampling.BILINEAR)
        picture.paste(Image.blend(fitted, Image.new("RGB", fitted.size, PAPER), _fade(fitted)), (frame.left, MARGIN))


def _fade(picture: Image.Image) -> float:
    """A dark picture would hide walls, and a busy one the patterns of terrain."""
    sample = ImageStat.Stat(picture.reduce(4))
    level, spread = fmean(sample.mean), max(sample.stddev)
    to_lighten = (DARKEST - level) / (PAPER_LEVEL - level) if level < DARKEST else 0
    return max(LEAST_FADE, to_lighten, 1 - BUSIEST / max(spread, BUSIEST))


def _draw_ground(picture: Image.Image, frame: _Frame, view: MapView) -> None:
    for y, row in enumerate(view.rows):
        for x, ground in enumerate(row):
            tile = tiles.tile(view.grid, ground.terrains, frame.size, view.picture is not None)
            _stamp(picture, tile, frame.center(Space(x, y)))


def _draw_coordinates(picture: Image.Image, frame: _Frame, view: MapView) -> None:
    points = min(34, round(frame.size * 0.72))
    for x in range(len(view.rows[0])):
        at = frame.center(Space(x, 0))[0], MARGIN / 2
        _stamp(picture, tiles.lettering(COLUMNS[x], round(points * (1, 0.78)[len(COLUMNS[x]) - 1]), "Bold"), at, INK)
    for y, row in enumerate(view.rows):
        at = frame.left - MARGIN / 2, frame.center(Space(0, y))[1]
        _stamp(picture, tiles.lettering(str(y + 1), points, "Bold"), at, INK)
        # A column of hexes zigzags, so spaces are named in place as well.
        for x, ground in enumerate(row):
            if not ground.solid and (frame.hexes or frame.size >= 60):
                _name_space(picture, frame, Space(x, y), painted=bool(ground.terrains or view.picture))


def _name_space(picture: Image.Image, frame: _Frame, space: Space, *, painted: bool) -> None:
    """On a pattern or a picture, the name goes low down and on a plate, so that both can be read."""
    points = round(frame.size * (0.27 if painted or len(str(space)) > 3 else 0.34))
    letter, number = tiles.lettering(COLUMNS[space.column], points), tiles.lettering(str(space.row + 1), points)
    across, down = frame.center(space)
    if painted:
        down += frame.size * 0.3
        half_width, half_height = (letter.width + number.width) / 2 + 1, points * 0.5
        plate = (across - half_width, down - half_height, across + half_width, down + half_height)
        ImageDraw.Draw(picture).rounded_rectangle(plate, points / 4, PAPER)
    ink = INK if painted else FAINT
    _stamp(picture, letter, (across - number.width / 2, down), ink)
    _stamp(picture, number, (across + letter.width / 2, down), ink)


def _draw_trail(picture: Image.Image, points: list[tuple[float, float]], size: int) -> None:
    """An arrow that stops short of the last space's center, where the token stands."""
    (x0, y0), (x1, y1) = points[-2:]
    way, pen, width = atan2(y1 - y0, x1 - x0), ImageDraw.Draw(picture), max(3, size // 14)

    def back(far: float, aside: float = 0) -> tuple[float, float]:
        return x1 - size * (far * cos(way) + aside * sin(way)), y1 - size * (far * sin(way) - aside * cos(way))

    for color, extra in (("white", 4), (TRAIL, 0)):
        pen.line([*points[:-1], back(0.7)], color, width + extra, joint="curve")
    pen.circle(points[0], width * 1.6, TRAIL, "white", 2)
    pen.polygon([back(0.42), back(0.76, 0.19), back(0.76, -0.19)], TRAIL, "white", 1)


def _token(token: TokenView, size: int, portrait: Picture | None) -> Image.Image:
    if token.fallen:
        return tiles.cross(token.side, size)
    return tiles.token(token.label, token.side, size, min(token.wound.depth, 3), token.to_act, token.hidden, portrait)


def tokens_by_character(view: MapView) -> list[list[TokenView]]:
    return [list(tokens) for _, tokens in groupby(view.tokens, lambda token: token.name)]


def _who(view: MapView, faces: dict[str, Picture]) -> list[LegendEntry]:
    entries = []
    for first, *rest in [tokens for tokens in tokens_by_character(view) if not tokens[0].fallen][:NAMES_IN_LEGEND]:
        numbers = sorted(int(token.label) for token in [first, *rest]) if rest else []
        whole = numbers and numbers[-1] - numbers[0] == len(rest)
        span = f"{numbers[0]}–{numbers[-1]}" if whole else clip(",".join(map(str, numbers)), 18)
        swatch = tiles.token(first.label, first.side, SWATCH, ghost=first.hidden, portrait=faces.get(first.portrait))
        hidden = "(hidden)" if first.hidden else ""
        entries.append((swatch, " ".join(filter(None, [_legend_name(first), span, hidden]))))
    return entries


def _legend_name(token: TokenView) -> str:
    """The card and `map_key` give the whole name beside the same space."""
    return clip(legible(token.name), 20) or f"at {token.space}"


def _marks(view: MapView) -> list[LegendEntry]:
    standing = [token for token in view.tokens if not token.fallen]
    entries = [(tiles.token("", token.side, SWATCH, to_act=True), "to act") for token in standing if token.to_act][:1]
    for depth in sorted({min(token.wound.depth, 3) for token in standing} - {0}):
        entries.append((tiles.dots(depth, SWATCH), TRACK[depth].label))
    entries += [(tiles.cross(token.side, SWATCH), "Dead") for token in view.tokens if token.fallen][:1]
    if view.trails:
        arrow = Image.new("RGBA", (SWATCH, SWATCH))
        _draw_trail(arrow, [(5, SWATCH / 2), (SWATCH * 1.4, SWATCH / 2)], SWATCH)
        entries.append((arrow, "last move"))
    return entries


def terrains_present(view: MapView) -> dict[str, list[SpaceTerrain]]:
    kinds = dict.fromkeys(ground for row in view.rows for ground in row)
    return {terrain: found for terrain in TERRAINS if (found := [kind for kind in kinds if terrain in kind])}


def _terrains(view: MapView) -> list[LegendEntry]:
    entries = []
    for terrain, kinds in terrains_present(view).items():
        words = TERRAINS[terrain]
        if terrain == "hazard":
            harms = dict.fromkeys(f"{kind.damage} or test" if kind.test else str(kind.damage) for kind in kinds)
            words += f" ({clip(', '.join(harms), 30)})"
        entries.append((tiles.tile(view.grid, frozenset([terrain]), SWATCH - 4), words))
    return entries


def _flow(entries: list[LegendEntry]) -> list[list[tuple[int, Image.Image, Image.Image]]]:
    """Rows of entries, each with its left edge."""
    rows: list[list[tuple[int, Image.Image, Image.Image]]] = []
    left = WIDTH
    for swatch, text in entries:
        words = tiles.lettering(text, LEGEND_TYPE)
        width = swatch.width + 8 + words.width
        if left + width > WIDTH - EDGE:
            rows.append([])
            left = EDGE
        rows[-1].append((left, swatch, words))
        left += width + 22
    return rows
