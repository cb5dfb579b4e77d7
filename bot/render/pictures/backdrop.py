"""Decoding a user's picture. Only workers call this, so it keeps clear of Discord."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from PIL import Image, ImageOps, UnidentifiedImageError

from rules.core.errors import BadInput, OverLimit
from rules.state.picture import MAX_BYTES, MAX_SIDE, PORTRAIT_BYTES, PORTRAIT_SIDE, Picture

UPLOAD_BYTES = 10 * 2**20
UPLOAD_PIXELS = 25_000_000
WEBP_PIXELS = UPLOAD_PIXELS // 2
"""Pillow holds four copies of one while it decodes it."""
SHORTEST_SIDE = 16
LIGHT_BYTES, LIGHT_PIXELS = 2**20, 3_000_000
"""Within both, a picture is read too quickly to hold up anyone's pick."""
_STRIP = 64
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_TOO_LARGE = f"A picture can have {UPLOAD_PIXELS // 10**6} million pixels at most, such as 5,000 by 5,000."


@contextmanager
def _opened(data: bytes, formats: tuple[str, ...]) -> Iterator[Image.Image]:
    """Only the header has been read, so the size can be judged before any pixel is decoded."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=formats) as image:
            yield image
    except UnidentifiedImageError:
        raise BadInput(
            "I cannot read that file as a picture. Save it as PNG, JPEG, WebP or GIF, or send a screenshot of it."
        ) from None
    except Image.DecompressionBombError:
        raise OverLimit(_TOO_LARGE) from None
    except (OSError, SyntaxError, ValueError):
        raise BadInput("That picture is damaged or cut short. Save it afresh, and try again.") from None


def is_light(upload: bytes) -> bool:
    with _opened(upload, _FORMATS) as image:
        return image.width * image.height <= LIGHT_PIXELS


def read_picture(upload: bytes) -> Picture:
    return _stored(_upright(upload, MAX_SIDE), MAX_BYTES)


def _upright(upload: bytes, needed: int) -> Image.Image:
    """Upright, small, and without the camera's notes of where it was taken. Of an animation, the first frame."""
    with _opened(upload, _FORMATS) as image:
        size = f"{image.width:,} by {image.height:,}"
        if image.width * image.height > UPLOAD_PIXELS:
            raise OverLimit(f"{_TOO_LARGE} That one is {size}, so shrink it first.")
        if image.format == "WEBP" and image.width * image.height > WEBP_PIXELS:
            raise OverLimit(f"That WebP is too large, at {size}. Save it as JPEG or PNG, or shrink it.")
        if min(image.size) < SHORTEST_SIDE:
            raise BadInput(f"That picture is only {size} pixels. It needs at least {SHORTEST_SIDE} each way.")
        image.draft(None, (needed, needed))
        small = _reduced(image, max(1, max(image.size) // MAX_SIDE))
        small.thumbnail((MAX_SIDE, MAX_SIDE), Image.Resampling.HAMMING)
        small = ImageOps.exif_transpose(small)
    if small.mode == "RGB":
        small.info.clear()
        return small
    flat = Image.new("RGB", small.size, PAPER)
    flat.paste(small, mask=small)
    return flat


def _stored(flat: Image.Image, most: int) -> Picture:
    while len(webp := _encoded(flat)) > most:
        flat = ImageOps.scale(flat, 0.8)
    return Picture(width=flat.width, height=flat.height, webp=webp)


def read_portrait(upload: bytes) -> Picture:
    """A square, from near the top of a tall picture, where the face usually is."""
    whole = _upright(upload, PORTRAIT_SIDE)
    side = min(*whole.size, PORTRAIT_SIDE)
    return _stored(ImageOps.fit(whole, (side, side), centering=(0.5, 0.15)), PORTRAIT_BYTES)


def _reduced(image: Image.Image, factor: int) -> Image.Image:
    """In color. A strip at a time, since each copy of a whole picture may take 100 MB."""
    down = _STRIP * factor
    boxes = ((0, top, image.width, min(top + down, image.height)) for top in range(0, image.height, down))
    strips = [_in_color(image.crop(box)).reduce(factor) for box in boxes]
    small = Image.new(strips[0].mode, (strips[0].width, sum(strip.height for strip in strips)))
    for number, strip in enumerate(strips):
        small.paste(strip, (0, number * _STRIP))
    small.info = dict(image.info)
    return small


def _in_color(image: Image.Image) -> Image.Image:
    if image.mode == "I;16":  # Pillow would clip its grays to white.
        image = image.point(lambda level: level / 257)
    return image.convert("RGBA" if image.has_transparency_data else "RGB")


def _encoded(image: Image.Image) -> bytes:
    saved = BytesIO()
    image.save(saved, "WEBP", quality=70, method=2)
    return saved.getvalue()


def decoded(picture: Picture) -> Image.Image:
    """One that came in an export may be anything, whatever its record says."""
    with _opened(picture.webp, ("WEBP",)) as image:
        if image.size != (picture.width, picture.height):
            raise BadInput("That picture is not the size that it is said to be.")
        return image.convert("RGB")


PAPER = "#f4ecd8"
