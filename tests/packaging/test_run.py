import pytest
import run


@pytest.fixture
def no_cursor_library(monkeypatch):
    monkeypatch.setattr(run, "loads", lambda library: library != "libxcb-cursor.so.0")
    monkeypatch.delenv("QT_QPA_PLATFORM", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)


def test_a_missing_library_is_named_with_its_package(no_cursor_library):
    with pytest.raises(SystemExit, match=r"libxcb-cursor\.so\.0\n.*sudo apt install libxcb-cursor0$"):
        run.require_libraries(run.library_uses("party.woundbook"))


@pytest.mark.parametrize("command", ["do", "show", "import", "print", "test"])
def test_commands_without_a_window_need_no_display_libraries(no_cursor_library, command):
    assert not run.library_uses(command) & {"x11", "wayland"}
