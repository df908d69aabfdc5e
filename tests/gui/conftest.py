import pytest


@pytest.fixture
def play_tab(make_window):
    """The Play tab of the real window, on the game that these lines make."""
    return lambda system, *lines: make_window(system, *lines).desk.creature.page
