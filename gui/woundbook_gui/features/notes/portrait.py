"""A creature's picture: reading one from a file, small enough to keep in the game, and showing it."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QImage,
    QImageReader,
    QImageWriter,
    QPainter,
    QPainterPath,
    QPaintEvent,
)
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from woundbook_gui.kit.painting import CENTRE, draw_box, draw_text
from woundbook_gui.kit.theme import px
from woundbook_rules.base.errors import Refusal

SIDE = 480
MAX_FILE_MB = 40
MAX_MEGAPIXELS = 50
_JPEG_QUALITY = 88
_KINDS = ("png", "jpg", "jpeg", "webp", "gif", "heic", "heif", "bmp", "svg")
_FILL = Qt.AspectRatioMode.KeepAspectRatioByExpanding


def picture_filter() -> str:
    """For a file dialog: the kinds that every installer reads, and HEIC where the system does."""
    readable = {bytes(name.data()).decode() for name in QImageReader.supportedImageFormats()}
    return f"Pictures ({' '.join(f'*.{kind}' for kind in _KINDS if kind in readable)});;All files (*)"


def read_portrait(path: Path) -> bytes:
    """At most SIDE pixels a side, as a JPEG, or a PNG if it has transparent parts. Raises Refusal."""
    try:
        megabytes = path.stat().st_size / 1e6
    except OSError as error:
        raise Refusal(f"“{path.name}” cannot be read: {error.strerror}.") from None
    if megabytes > MAX_FILE_MB:
        raise Refusal(f"“{path.name}” takes {megabytes:,.0f} MB. A portrait’s file can take at most {MAX_FILE_MB} MB.")
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    size = reader.size()
    if size.width() * size.height() > MAX_MEGAPIXELS * 1e6:
        raise Refusal(
            f"“{path.name}” is {size.width():,} by {size.height():,} pixels. "
            f"A portrait can be made from at most {MAX_MEGAPIXELS} megapixels."
        )
    if max(size.width(), size.height()) > SIDE:
        reader.setScaledSize(size.scaled(SIDE, SIDE, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1)))
    image = reader.read()
    if image.isNull():
        raise Refusal(f"“{path.name}” is not a picture that can be read. Choose a PNG, JPEG, WebP or GIF file.")
    return _encoded(image)


def _encoded(image: QImage) -> bytes:
    clear = image.hasAlphaChannel()
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, b"png" if clear else b"jpeg")
    writer.setQuality(-1 if clear else _JPEG_QUALITY)
    if not writer.write(image.convertToFormat(QImage.Format.Format_ARGB32 if clear else QImage.Format.Format_RGB32)):
        raise Refusal(f"The picture could not be converted: {writer.errorString()}.")
    return bytes(buffer.data().data())


def picture_of(portrait: bytes) -> QImage:
    """Null if there is none, or if a file edited by hand holds something else."""
    buffer = QBuffer()
    buffer.setData(QByteArray(portrait))
    reader = QImageReader(buffer)
    size = reader.size()
    return reader.read() if 0 < size.width() * size.height() <= MAX_MEGAPIXELS * 1e6 else QImage()


class PortraitButton(QAbstractButton):
    """The picture, or the creature's initial. It takes a dropped file."""

    dropped = Signal(Path)

    def __init__(self) -> None:
        super().__init__()
        self.picture = QImage()
        self._portrait, self._initial = b"", ""
        self.setAccessibleName("Portrait")
        self.setAcceptDrops(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set(self, portrait: bytes, name: str) -> None:
        if portrait != self._portrait:
            self._portrait, self.picture = portrait, picture_of(portrait)
        self._initial = next(filter(str.isalnum, name), "").upper()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(150), px(176))

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = self.rect()
        with QPainter(self) as painter:
            draw_box(painter, frame, "field", radius=8)
            if self.picture.isNull():
                draw_text(painter, frame.adjusted(0, 0, 0, -px(24)), self._initial, "state", "muted", CENTRE)
                draw_text(painter, frame.adjusted(0, px(36), 0, 0), "Add a portrait…", tone="muted", align=CENTRE)
            else:
                corners = QPainterPath()
                corners.addRoundedRect(frame, px(8), px(8))
                place = QRect(frame.topLeft(), self.picture.size().scaled(frame.size(), _FILL))
                place.moveCenter(frame.center())
                painter.setClipPath(corners)
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(place, self.picture)
                painter.setClipping(False)
            draw_box(painter, frame, None, "text" if self.hasFocus() else "outline", radius=8)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dropped.emit(Path(next(url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile())))
