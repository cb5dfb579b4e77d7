"""A font with accents and Cyrillic, which Pillow's own lacks."""

from functools import cache
from importlib.resources import files

from PIL import ImageFont


@cache
def font(size: int, weight: str = "Regular") -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(files("font_roboto") / "files" / f"Roboto-{weight}.ttf"), size)
