"""Pop-up menus from plain lists."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QCoreApplication, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from woundbook_gui.kit.widgets.buttons import literal
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.record import Record


class MenuItem(Record, frozen=True):
    text: str
    run: Callable[[], object] | None = None  # None shows it disabled
    checked: bool = False


MenuSource = Callable[[], list[MenuItem]]
SEPARATOR = MenuItem("")


def pop_up(owner: QWidget, items: Iterable[MenuItem], at: QPoint | None = None) -> QMenu:
    """Show a menu at a point of the screen, or under its owner. It does not block."""
    menu = QMenu(owner)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for item in items:
        if item == SEPARATOR:
            menu.addSeparator()
            continue
        action = menu.addAction(literal(item.text))
        action.setEnabled(item.run is not None)
        action.setCheckable(item.checked)
        action.setChecked(item.checked)
        action.triggered.connect(lambda _=False, item=item: _run(owner, item))
        if item.checked:
            menu.setActiveAction(action)
    menu.popup(at or owner.mapToGlobal(owner.rect().bottomLeft()))
    return menu


def open_by_key(window: QWidget, event: QKeyEvent) -> bool:
    """Shift+F10 does as the Menu key, which many laptops lack. Qt provides that only on Windows."""
    focused = window.focusWidget()
    if not (focused and event.key() == Qt.Key.Key_F10 and event.modifiers() == Qt.KeyboardModifier.ShiftModifier):
        return False
    at = focused.rect().center()
    QCoreApplication.sendEvent(
        focused, QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, at, focused.mapToGlobal(at))
    )
    return True


def _run(owner: QWidget, item: MenuItem) -> None:
    try:
        if item.run:
            item.run()
    except Refusal as refusal:
        from woundbook_gui.kit.widgets.dialog import Message

        Message(owner.window(), "That cannot be done", str(refusal)).open()
