"""Accepting a pack's entries for one game."""

from woundbook_rules.actions.homebrew import take_revision
from woundbook_rules.base.errors import Refusal
from woundbook_rules.building.pack_changes import preview, revisions_from
from woundbook_rules.building.revising import revised
from woundbook_rules.content.packs import Pack
from woundbook_rules.engine.action import Action
from woundbook_rules.engine.table import Table
from woundbook_rules.model.game import Game


class TakePack(Action, frozen=True):
    """Brings the game's copies up to date. With `whole` it takes every entry, even in place of others of its name."""

    pack: Pack
    whole: bool = False

    def label(self, game: Game) -> str:
        return f"Take {self.pack.manifest.title}"

    def apply(self, table: Table) -> None:
        game, title = table.game, self.pack.manifest.title
        if not (revisions := revisions_from(game, self.pack, whole=self.whole)):
            raise Refusal(f"This game is up to date with {title}.")
        table.log(f"The game takes {'all of' if self.whole else 'the changes in'} {title}.")
        for line in preview(game, self.pack, whole=self.whole).figures:
            table.log(line)
        take_revision(table, revised(game, revisions, renamed_within=True))
