"""Redraws the PNG icons from woundbook.svg. Run it with the Python in .venv after changing the drawing."""

from installers.icons import SIZES, SVG, png
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer


def main() -> None:
    drawing = QSvgRenderer(str(SVG))
    for size in SIZES:
        image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            drawing.render(painter)
        image.save(str(png(size)))


if __name__ == "__main__":
    main()
