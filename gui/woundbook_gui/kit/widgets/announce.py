"""Telling a screen reader of something that appeared away from the focus."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget


def announce(widget: QWidget, text: str) -> None:
    """Not as an alert: on Windows that plays a sound to everyone, and is read to nobody."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
