import pytest
from PySide6.QtCore import QByteArray
from PySide6.QtGui import QImage, QImageReader

from woundbook_gui.features.notes.portrait import picture_filter, picture_of, read_portrait

# One white pixel. Qt writes no GIFs.
GIF = b"GIF89a\1\0\1\0\x80\0\0\xff\xff\xff\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"


@pytest.mark.parametrize("kind", ["webp", "gif"])
def test_a_picture_from_the_web_is_offered_and_read(qapp, tmp_path, kind):
    path = tmp_path / f"face.{kind}"
    if kind == "gif":
        path.write_bytes(GIF)
    else:
        QImage.fromData(GIF).save(str(path))
    assert f"*.{kind}" in picture_filter()
    assert picture_of(read_portrait(path)).pixelColor(0, 0).name() == "#ffffff"


@pytest.mark.parametrize("kinds", [[b"png"], [b"png", b"heic"]])
def test_heic_is_offered_only_where_it_can_be_read(monkeypatch, kinds):
    monkeypatch.setattr(QImageReader, "supportedImageFormats", lambda: list(map(QByteArray, kinds)))
    assert ("*.heic" in picture_filter()) is (b"heic" in kinds)
