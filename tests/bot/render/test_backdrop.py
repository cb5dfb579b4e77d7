import random
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageStat

from bot.render.pictures import backdrop
from rules.core.errors import Refusal
from rules.state.picture import MAX_BYTES


def saved(image, kind, **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def halves():
    """Dark on the left, and light on the right."""
    image = Image.new("RGB", (120, 60), (200, 200, 200))
    image.paste((60, 60, 60), (0, 0, 60, 60))
    return image


def from_a_phone(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, "Secret Phone"
    return saved(halves().transpose(Image.Transpose.ROTATE_90), kind, exif=exif)


UPLOADS = {
    **{kind: saved(halves(), kind) for kind in ("PNG", "JPEG", "WEBP", "GIF")},
    **{f"{kind} on its side": from_a_phone(kind) for kind in ("JPEG", "PNG", "WEBP")},
    **{f"PNG in {mode}": saved(halves().convert(mode), "PNG") for mode in ("L", "LA", "RGBA")},
    "CMYK": saved(halves().convert("CMYK"), "JPEG"),
    "progressive": saved(halves(), "JPEG", progressive=True),
    "with a depth map": saved(halves(), "MPO", save_all=True, append_images=[Image.new("RGB", (20, 20))]),
    "16-bit": saved(halves().convert("I").point(lambda level: level * 257).convert("I;16"), "PNG"),
    "animated": saved(halves(), "GIF", save_all=True, append_images=[Image.new("RGB", (120, 60))]),
}


@pytest.mark.parametrize("name", UPLOADS)
def test_a_picture_looks_the_same_however_it_was_saved(name):
    picture = backdrop.read_picture(UPLOADS[name])
    image = backdrop.decoded(picture)
    assert image.size == (120, 60)
    assert ImageStat.Stat(image.crop((0, 0, 50, 60))).mean == pytest.approx([60] * 3, abs=5)
    assert ImageStat.Stat(image.crop((70, 0, 120, 60))).mean == pytest.approx([200] * 3, abs=5)
    assert b"Secret Phone" not in picture.webp


@pytest.mark.parametrize(
    "upload", [saved(Image.new("RGBA", (20, 20)), "PNG"), saved(Image.new("P", (20, 20)), "GIF", transparency=0)]
)
def test_what_is_transparent_is_paper(upload):
    assert backdrop.decoded(backdrop.read_picture(upload)).getpixel((9, 9)) == pytest.approx((244, 236, 216), abs=4)


def test_the_busiest_picture_is_stored_within_the_limit():
    noise = Image.frombytes("L", (800, 800), random.Random(1).randbytes(800 * 800))
    picture = backdrop.read_picture(saved(noise, "JPEG"))
    assert MAX_BYTES / 2 < len(picture.webp) <= MAX_BYTES
    assert picture.width == picture.height < 800


REFUSED = {
    "empty": (b"", "as a picture"),
    "SVG": (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "PNG, JPEG, WebP or GIF"),
    "HEIC": (b"\0\0\0\x18ftypheic" + bytes(100), "screenshot"),
    "TIFF": (saved(halves(), "TIFF"), "PNG, JPEG, WebP or GIF"),
    "half a PNG": (UPLOADS["PNG"][:90], "cut short"),
    "half a JPEG": (UPLOADS["JPEG"][:-60], "cut short"),
    "a speck": (saved(Image.new("L", (1, 300)), "PNG"), "only 1 by 300"),
    "vast": (saved(Image.new("1", (5001, 5000)), "PNG")[:200], "That one is 5,001 by 5,000"),
    "a vast WebP": (saved(Image.new("L", (3600, 3500)), "WEBP", lossless=True, method=0), "as JPEG or PNG"),
    "vaster": (b"GIF89a\xff\xff\xff\xff" + UPLOADS["GIF"][10:], "25 million pixels"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_anything_else_is_refused_with_its_cause(name):
    upload, cause = REFUSED[name]
    with pytest.raises(Refusal, match=cause):
        backdrop.read_picture(upload)


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P"])
def test_a_large_picture_is_shrunk_without_seams(mode):
    large = Image.linear_gradient("L").resize((3001, 2003)).convert(mode)
    image = backdrop.decoded(backdrop.read_picture(saved(large, "PNG", compress_level=1))).convert("L")
    assert image.width == 1000
    column = [image.getpixel((500, y)) for y in range(image.height)]
    assert column == pytest.approx([255 * y / image.height for y in range(image.height)], abs=6)
