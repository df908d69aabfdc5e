"""`woundbook pack`: exporting, installing, listing, removing and updating."""

import random
from argparse import Namespace
from pathlib import Path

from woundbook_gui.cli.output import complain, say
from woundbook_gui.cli.recovery import offering_backup, writing
from woundbook_gui.storage import packs
from woundbook_gui.storage.store import GameStore, read_game
from woundbook_rules.actions.packs import TakePack
from woundbook_rules.base.errors import Refusal
from woundbook_rules.base.rolls import Roller
from woundbook_rules.building.pack_changes import pack_differences, preview
from woundbook_rules.content.library import entries_of
from woundbook_rules.content.packs import Pack
from woundbook_rules.formats.newer import newer_notes
from woundbook_rules.formats.pack_file import export_pack
from woundbook_rules.model.game import Game
from woundbook_rules.play.play import play


def run(given: Namespace) -> int:
    return {"export": _export, "install": _install, "list": _list, "remove": _remove, "update": _update}[given.job](
        given
    )


def _tell(heading: str, lines: list[str]) -> None:
    say("\n  ".join((heading, *lines)))


def _require(name: str) -> tuple[Path, Pack]:
    if not (found := packs.find_installed(name)):
        raise Refusal(f"No pack called “{name}” is installed. “woundbook pack list” names them.")
    return found


def _export(given: Namespace) -> int:
    homebrew, name = read_game(given.file).game.homebrew, given.name or given.output.stem
    if not entries_of(homebrew):
        raise Refusal(f"“{given.file.name}” has no homebrew to export.")
    packs.write_pack(given.output, export_pack(homebrew, name, given.version, given.id))
    say(f"Exported {name} {given.version} to “{given.output}”.")
    return 0


def _install(given: Namespace) -> int:
    pack = packs.read_pack(given.pack)
    old = found[1] if (found := packs.same_pack(pack)) else None
    if not given.preview:
        packs.install(pack)
    heading = f"{'Would install' if given.preview else 'Installed'} {pack.manifest.title}"
    heading += f", in place of {old.manifest.title}. No game changes until it is updated." if old else "."
    _tell(heading, pack_differences(old, pack) + newer_notes(pack.entries))
    return 0


def _list(_: Namespace) -> int:
    found, problems = packs.installed()
    for pack in found.values():
        heading = f"{pack.manifest.id}: {pack.manifest.title} (entries: {len(entries_of(pack.entries)):,})"
        _tell(heading, newer_notes(pack.entries))
    for problem in problems:
        complain(problem)
    if not found:
        say("No pack is installed.")
    return int(bool(problems))


def _remove(given: Namespace) -> int:
    path, pack = _require(given.pack)
    packs.remove(path)
    say(f"Removed {pack.manifest.title}. Games keep the entries that they use.")
    return 0


def _show_changes(game: Game, pack: Pack, *, whole: bool) -> bool:
    entries, figures = preview(game, pack, whole=whole)
    lines = [*entries, *(figures or ["Nobody’s figures change."])] if entries else ["Nothing to change."]
    _tell(f"{pack.manifest.title}:", lines)
    return bool(entries)


def _update(given: Namespace) -> int:
    if given.whole and not given.pack:
        raise Refusal("Name the pack that the game is to take whole.")
    chosen = [_require(given.pack)[1]] if given.pack else list(packs.installed()[0].values())
    if not chosen:
        raise Refusal("No pack is installed.")
    if not given.accept:
        game = read_game(given.file).game
        if sum(_show_changes(game, pack, whole=given.whole) for pack in chosen):
            say("Nothing was changed. Add --accept to make these changes.")
        return 0
    with offering_backup(given.file):
        store = GameStore.open(given.file)
    with writing(store):
        history, roller = store.history, Roller(die=lambda sides: random.randint(1, sides))
        for pack in chosen:
            if _show_changes(history.game, pack, whole=given.whole):
                history.commit(play(history.game, TakePack(pack, given.whole), roller))
        if history.done:
            store.save(history.game, history.journal)
            say("The game is updated.")
    return 0
