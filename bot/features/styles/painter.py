"""Drawing a style's sheet. It runs in a worker, so it imports nothing of Discord's."""

from functools import cache, lru_cache
from io import BytesIO
from math import dist
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw

from bot.features.styles import layout
from bot.features.styles.layout import GUTTER, MARGIN, PAD, WIDTH, Box, Cell, dice_font, name_font
from bot.render.pictures.fonts import font, legible, width, write
from rules.sheets.own_styles import origin_note
from rules.styles.style import Maneuver, Style
from rules.views.options import CellDice, StyleSheet

FOOT_SIZE = 28
SHADES = 4
GROUND, LINK, PALE, RING = "#1e1f22", "#8a8f98", "#c4c8ce", "#ffb400"
ARROWS = ("#3ddc84", "#ff7ad9", "#4fd8ff", "#ff9d4d")


class Ink(NamedTuple):
    fill: str
    name: str
    attack: str
    defense: str
    marks: str


LIT = Ink("#fbf3dc", "#16130d", "#b3140f", "#0d47a1", "#1b5e20")
UNLIT = Ink("#383b42", "#d4d7dc", "#f0a09a", "#9cc0f5", "#a5d6a7")


@lru_cache(maxsize=64)  # A fighter's dice last for many rounds, while what is lit changes.
def _laid_out(style: Style, dice: tuple[CellDice, ...]) -> tuple[Style, layout.Layout]:
    if dice:
        pairs = zip(style.maneuvers, dice, strict=True)
        cells = tuple(maneuver.model_copy(update=each._asdict()) for maneuver, each in pairs)
        style = Style(name=style.name, grid=style.grid, maneuvers=cells)
    return style, layout.lay_out(style)


class _Painter:
    def __init__(self, sheet: StyleSheet) -> None:
        self.sheet = sheet
        self.style, self.layout = _laid_out(sheet.style, sheet.dice)
        self.foot = layout.wrap(_legend(sheet), font(FOOT_SIZE), WIDTH - 2 * MARGIN, " · ")
        self.image = Image.new("RGB", (WIDTH, int(self._foot_line(len(self.foot)) + MARGIN)), GROUND)
        self.draw = ImageDraw.Draw(self.image)

    def paint(self) -> Image.Image:
        self._title()
        for cell in self.layout.cells.values():
            self._cell(cell)
        self._arrows()
        self._links()
        for number, line in enumerate(self.foot):
            write(self.draw, (MARGIN, self._foot_line(number)), line, PALE, font(FOOT_SIZE), "la")
        return self.image

    def _foot_line(self, number: int) -> float:
        return self.layout.bottom - PAD + number * layout.line_height(FOOT_SIZE)

    def _ink(self, maneuver: Maneuver) -> Ink:
        return LIT if self.sheet.open is None or maneuver.name in self.sheet.open else UNLIT

    def _title(self) -> None:
        name = legible(self.style.name)
        room = WIDTH - 2 * MARGIN
        size = next((size for size in range(38, 18, -2) if width(dice_font(size), name) <= room), 18)
        write(self.draw, (MARGIN, 42), name, "white", dice_font(size), "ls")
        if width(dice_font(size), name) < room - 260:
            write(self.draw, (WIDTH - MARGIN - 125, 42), "attack", UNLIT.attack, dice_font(30), "rs")
            write(self.draw, (WIDTH - MARGIN, 42), "defense", UNLIT.defense, dice_font(30), "rs")

    def _links(self) -> None:
        """A bar joins neighbors, so that the eye follows the rook's lines and stops at the gaps."""
        cells = self.layout.cells
        for (x, y), (_, box, _) in cells.items():
            if (x + 1, y) in cells:
                self.draw.line((box.right, box.y, box.right + GUTTER, box.y), LINK, 14)
            if (x, y + 1) in cells:
                self.draw.line((box.x, box.bottom, box.x, box.bottom + GUTTER), LINK, 14)

    def _plate(self, box: Box, maneuver: Maneuver) -> Ink:
        if maneuver.name == self.sheet.current:
            ring = (box.left - 9, box.top - 9, box.right + 9, box.bottom + 9)
            self.draw.rounded_rectangle(ring, 18, GROUND, RING, 7)
        self.draw.rounded_rectangle(box, 10, self._ink(maneuver).fill)
        return self._ink(maneuver)

    def _name(self, x: float, top: float, lines: list[str], maneuver: Maneuver, size: int) -> None:
        color, face = self._ink(maneuver).name, name_font(size)
        for number, line in enumerate(lines):
            base, half = top + number * layout.line_height(size) + size * 0.9, width(face, line) / 2
            write(self.draw, (x, base), line, color, face, "ms")
            if maneuver.balancing:
                self.draw.line((x - half, base + 5, x + half, base + 5), color, 3)

    def _cell(self, cell: Cell) -> None:
        (maneuver, box, text), size = cell, self.layout.size
        ink, step, small = self._plate(box, maneuver), layout.line_height(size), layout.mark_size(size)
        top = box.y - text.height(size) / 2
        self._name(box.x, top, text.name, maneuver, size)
        for number, line in enumerate(text.marks):
            base = top + len(text.name) * step + number * layout.line_height(small) + small
            write(self.draw, (box.x, base), line, ink.marks, name_font(small), "ms")
        for number, (attack, defense) in enumerate(reversed(text.dice)):
            base = box.bottom - PAD - 4 - number * step
            write(self.draw, (box.left + PAD, base), attack, ink.attack, dice_font(size), "ls")
            write(self.draw, (box.right - PAD, base), defense, ink.defense, dice_font(size), "rs")

    def _arrows(self) -> None:
        cells = self.layout.cells.values()
        for number, (maneuver, start, _) in enumerate(cell for cell in cells if cell.maneuver.leads_to):
            for name in maneuver.leads_to:
                if name != maneuver.name:
                    ends = [cell.box for cell in cells if cell.maneuver.name == name]
                    self._arrow(start, _nearest(start, ends), ARROWS[number % len(ARROWS)], number % 3 - 1)

    def _arrow(self, start: Box, end: Box, color: str, lane: int) -> None:
        """It runs in the gutters, so that it crosses no name, and enters its target from above or below."""
        way, lane = 1 if end.y > start.y else -1, lane * 4
        edge = end.top if way > 0 else end.bottom
        across = edge - way * GUTTER / 2 + lane
        rightward = end.x > start.x or (end.x == start.x and start.x < WIDTH / 2)
        side, down = (start.right, start.right + GUTTER / 2) if rightward else (start.left, start.left - GUTTER / 2)
        x, y, dot = end.x + (-26 if down < end.x else 26), start.y - 18, (side + down) / 2
        self.draw.line([(side, y), (down + lane, y), (down + lane, across), (x, across)], color, 6, "curve")
        self.draw.ellipse((dot - 9, y - 9, dot + 9, y + 9), color, GROUND)
        self.draw.polygon([(x - 17, edge - way * 16), (x + 17, edge - way * 16), (x, edge + way * 10)], color, GROUND)


def _nearest(start: Box, ends: list[Box]) -> Box:
    return min(ends, key=lambda end: dist((start.x, start.y), (end.x, end.y)))


def _legend(sheet: StyleSheet) -> list[str]:
    maneuvers = sheet.style.maneuvers
    parts = {
        "Lit: open now": sheet.open is not None,
        "Ring: last made": sheet.current,
        "Underlined: always open": True,
        "(r): then rebalance": any(m.rebalance for m in maneuvers),
        "(M): needs mastery": any(m.mastery for m in maneuvers),
        "Dice and most cells are our own": sheet.open is None and origin_note(sheet.style),
    }
    return [text for text, shown in parts.items() if shown]


@cache
def _palette() -> Image.Image:
    """Every color, and the shades at the edges of letters. Finding them in each picture would be slow."""
    written = [(ink.fill, color) for ink in (LIT, UNLIT) for color in ink[1:]]
    written += [(GROUND, color) for color in ("white", PALE, UNLIT.attack, UNLIT.defense)]
    colors: list[tuple[int, ...]] = [ImageColor.getrgb(color) for color in (LINK, RING, *ARROWS)]
    for paper, ink in written:
        ends = list(zip(ImageColor.getrgb(paper), ImageColor.getrgb(ink), strict=True))
        colors += [tuple(a + (b - a) * n // SHADES for a, b in ends) for n in range(SHADES + 1)]
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for color in dict.fromkeys(colors) for part in color])
    return palette


def draw_sheet(sheet: StyleSheet) -> bytes:
    file = BytesIO()
    picture = _Painter(sheet).paint().quantize(palette=_palette(), dither=Image.Dither.NONE)
    picture.save(file, "PNG", compress_level=3)
    return file.getvalue()
