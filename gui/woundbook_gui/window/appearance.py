"""The theme and zoom that the user has chosen."""

from typing import get_args

from woundbook_gui.kit.theme.look import Scheme, apply_look
from woundbook_gui.session.preferences import recall, remember

_ZOOMS = (80, 90, 100, 110, 125, 150, 175, 200)


def scheme() -> Scheme:
    chosen = recall("view/theme", "system")
    schemes: tuple[Scheme, ...] = get_args(Scheme)
    return next((known for known in schemes if known == chosen), "system")


def zoom() -> int:
    chosen = recall("view/zoom", 100)
    return chosen if chosen in _ZOOMS else 100


def dress() -> None:
    apply_look(scheme(), zoom() / 100)


def set_scheme(chosen: Scheme) -> None:
    remember("view/theme", chosen)
    dress()


def set_zoom(percent: int) -> None:
    remember("view/zoom", percent)
    dress()


def step_zoom(by: int) -> None:
    set_zoom(_ZOOMS[max(0, min(len(_ZOOMS) - 1, _ZOOMS.index(zoom()) + by))])
