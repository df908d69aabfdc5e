"""A four-page sheet in the app."""

from tests.support.heroes import VETERAN
from tests.support.play import Play
from tests.support.printing import printed, read, with_build
from woundbook_gui.paper.lettering import width_of


def test_four_pages_to_pdf(benchmark, qapp):
    play = Play("levels", *VETERAN)

    def forget():
        with_build(play)  # a new build has no figures worked out yet
        width_of.cache_clear()

    assert len(read(benchmark.pedantic(lambda: printed(play).pdf(), setup=forget, rounds=20))) == 4
