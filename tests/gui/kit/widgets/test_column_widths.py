from hypothesis import given
from hypothesis import strategies as st

from woundbook_gui.kit.models import Column
from woundbook_gui.kit.widgets.column_widths import share_width

CAUSE, NEXT, PRICE = Column("From", str, stretch=1), Column("Next", str, stretch=3), Column("Value", str, spare=True)


def test_only_the_longest_column_is_cut_short(look):
    assert share_width([CAUSE, NEXT], [600, 90], 300, scrolls=False) == [210, 90]


def test_a_spare_column_goes_before_a_name_is_cut_to_a_stub(look):
    assert share_width([CAUSE, PRICE], [200, 60], 260, scrolls=False) == [200, 60]
    assert share_width([CAUSE, PRICE], [200, 60], 180, scrolls=False) == [180, 0]


@given(st.lists(st.integers(16, 900), min_size=3, max_size=3), st.integers(200, 2000))
def test_the_columns_fill_the_room_exactly(look, natural, room):
    widths = share_width([CAUSE, NEXT, PRICE], natural, room, scrolls=False)
    assert sum(widths) == room
    assert min(widths[:2]) > 0
