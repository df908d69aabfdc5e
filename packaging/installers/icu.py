"""Blanks the parts of ICU's data that Qt never reads. They would be a fifth of the Linux download.

Qt asks ICU to sort, to change case and to name time zones. To ICU, a blank item is one that was not installed.
"""

import re
import struct
from itertools import pairwise
from pathlib import Path

# Word breaking, the names of currencies, languages, regions and units, transliteration, and legacy encodings.
UNUSED = re.compile(rb"icudt\w+/((brkitr|curr|lang|rbnf|region|translit|unit)/.*|.*\.cnv)")
FORMAT_MARK = b"CmnD"
FORMAT_MARK_OFFSET = 12


def blank_unused_data(library: Path) -> None:
    """After a header that starts with its own length come a count, then the offsets of each item's name and data."""
    image = bytearray(library.read_bytes())
    header = image.index(FORMAT_MARK) - FORMAT_MARK_OFFSET
    table = header + struct.unpack_from("=H", image, header)[0]
    (count,) = struct.unpack_from("=I", image, table)
    items = [struct.unpack_from("=2I", image, table + 4 + 8 * index) for index in range(count)]
    for (name, start), (_, end) in pairwise(items):
        if UNUSED.fullmatch(image[table + name : image.index(0, table + name)]):
            image[table + start : table + end] = bytes(end - start)
    library.write_bytes(image)
