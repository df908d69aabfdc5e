"""The app icon as each system wants it. Both containers just wrap the PNG files that render_icons.py draws."""

import struct
from pathlib import Path

from installers.project import RESOURCES

SVG = RESOURCES / "icons" / "woundbook.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
ICNS_TYPES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic13": 256, b"ic08": 256, b"ic14": 512, b"ic09": 512}


def png(size: int) -> Path:
    return SVG.with_name(f"woundbook-{size}.png")


def ico() -> bytes:
    images = {size: png(size).read_bytes() for size in SIZES if size <= 256}
    directory = struct.pack("<3H", 0, 1, len(images))
    offset = len(directory) + 16 * len(images)
    for size, image in images.items():
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return directory + b"".join(images.values())


def icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    return chunk(b"icns", b"".join(chunk(kind, png(size).read_bytes()) for kind, size in ICNS_TYPES.items()))
