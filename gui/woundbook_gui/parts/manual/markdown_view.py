"""Shows the app's own Markdown: the manual and the credits."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QImage,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser

from woundbook_gui.kit.theme import Role, colour, font, px
from woundbook_gui.parts.manual.pages import slug

_HEADINGS: dict[int, Role] = {1: "state", 2: "heading"}


class MarkdownView(QTextBrowser):
    def __init__(self, name: str, folder: Path) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setOpenLinks(False)
        self._folder = folder

    def show_markdown(self, text: str) -> None:
        document = self.document()
        document.setUndoRedoEnabled(False)
        document.setMarkdown(text)
        document.setDocumentMargin(px(14))
        document.setIndentWidth(px(20))
        edit = QTextCursor(document)
        edit.beginEditBlock()
        for block in self._blocks():
            self._style_block(block)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _style_table(frame)
        edit.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def go_to(self, heading: str) -> None:
        self.scrollToAnchor(slug(heading))

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """Qt would shrink a picture without smoothing it."""
        picture, ratio = QImage(str(self._folder / QUrl(name).path())), self.devicePixelRatio()
        room = self.maximumViewportSize().width() - px(48)
        if picture.width() > room:
            picture = picture.scaledToWidth(round(room * ratio), Qt.TransformationMode.SmoothTransformation)
            picture.setDevicePixelRatio(ratio)
        return picture

    def _blocks(self) -> Iterator[QTextBlock]:
        block = self.document().begin()
        while block.isValid():
            yield block
            block = block.next()

    def _style_block(self, block: QTextBlock) -> None:
        cursor, shape = QTextCursor(block), block.blockFormat()
        level, is_code = shape.headingLevel(), shape.hasProperty(QTextFormat.Property.BlockCodeLanguage)
        if cursor.currentTable() is None:
            shape.setTopMargin(px(18) if level > 1 else 0)
            shape.setBottomMargin(0 if is_code else px(4 if block.textList() else 8))
            shape.setLineHeight(px(19), QTextBlockFormat.LineHeightTypes.MinimumHeight.value)
            if is_code:
                shape.setBackground(colour("window"))
                shape.setNonBreakableLines(False)
            cursor.setBlockFormat(shape)
        for span in block.textFormats():
            cursor.setPosition(block.position() + span.start)
            cursor.setPosition(block.position() + span.start + span.length, QTextCursor.MoveMode.KeepAnchor)
            if (style := self._styled(span.format, level, block.text())) is not None:
                cursor.setCharFormat(style)

    def _styled(self, style: QTextCharFormat, level: int, line: str) -> QTextCharFormat | None:
        if style.isImageFormat():
            picture = style.toImageFormat()
            picture.setMaximumWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
            return picture
        if level:
            heading = QTextCharFormat()
            heading.setFont(font(_HEADINGS.get(level, "strong")))
            heading.setAnchor(True)
            heading.setAnchorNames([slug(line)])
            return heading
        if style.fontFixedPitch():
            style.setFontPointSize(font().pointSizeF() * 0.95)
            style.setBackground(colour("window"))
            return style
        return None


def _style_table(table: QTextTable) -> None:
    shape = table.format()
    shape.setBorder(1)
    shape.setBorderCollapse(True)
    shape.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    shape.setBorderBrush(colour("line"))
    shape.setCellPadding(px(5))
    shape.setCellSpacing(0)
    shape.setTopMargin(px(6))
    shape.setBottomMargin(px(6))
    shape.setWidth(QTextLength(QTextLength.Type.PercentageLength, 99))
    shape.setAlignment(Qt.AlignmentFlag.AlignLeft)
    table.setFormat(shape)
