"""Reading a card's picture, which may be damaged, huge or made for a printer."""

import io
import warnings
from dataclasses import dataclass

from PIL import Image

from importers.errors import ReadError

MOST_BYTES = 16 * 1024 * 1024
MOST_PIXELS = 25_000_000
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_PRINT_SIZE = (1050, 1050)
"""A card at 300 dots to the inch, either way up."""


@dataclass(frozen=True, slots=True)
class Picture:
    pixels: Image.Image
    """In RGB."""
    portable: bool
    """Its file was a JPEG or PNG in colours for a screen, which any program can load."""

    def jpeg(self) -> bytes:
        data = io.BytesIO()
        self.pixels.save(data, "JPEG", quality=90)
        return data.getvalue()


def read_picture(data: bytes) -> Picture:
    """Made smaller if it is larger than a printer needs."""
    too_large = ReadError(f"It has more than the limit of {MOST_PIXELS:,} pixels.")
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow's limit is far above ours.
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
        if image.width * image.height > MOST_PIXELS:
            raise too_large
        portable = image.format in ("JPEG", "PNG") and image.mode != "CMYK"
        image.draft("RGB", _PRINT_SIZE)
        pixels = image.convert("RGBA" if image.has_transparency_data else "RGB")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise ReadError("It is damaged, or is not a picture.") from error
    pixels.thumbnail(_PRINT_SIZE)
    if pixels.mode == "RGBA":  # Rounded corners.
        pixels = Image.alpha_composite(Image.new("RGBA", pixels.size, "white"), pixels)
    return Picture(pixels.convert("RGB"), portable)
