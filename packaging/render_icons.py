"""Redraws the pictures made from woundbook.svg. Run it with the Python in .venv after changing the drawing."""

from pathlib import Path

from installers.icons import SIZES, SVG, png
from installers.project import PACKAGING
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer


def draw(path: Path, size: QSize, place: QRectF, background: str) -> None:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(QColor(background))
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter, place)
    image.save(str(path))


def main() -> None:
    for side in SIZES:
        draw(png(side), QSize(side, side), QRectF(0, 0, side, side), "transparent")
    draw(PACKAGING / "windows" / "sidebar.bmp", QSize(164, 314), QRectF(34, 48, 96, 96), "#f6ecd9")


if __name__ == "__main__":
    main()
