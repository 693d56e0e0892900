"""Bringing card data into the catalogue: from a plugin, a download or the game itself."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePath

from database import printings
from deckbuilder.model.card_data import CardSet, Plugin
from deckbuilder.model.deck import Deck, Entry
from deckbuilder.model.errors import Unsupported, UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import Watch
from deckbuilder.model.text import counted, fold
from deckbuilder.services.card_data.reconcile import reconcile
from deckbuilder.services.cards.pictures import IMAGE_FOLDER, IMAGE_URL
from deckbuilder.services.decks.starters import OFFERED, mend_starter, save_starter
from deckbuilder.services.printing_rows import row_of
from deckbuilder.services.workspace import Workspace
from importers import lackey_plugin
from importers.errors import ReadError
from importers.lackey_plugin import PluginFiles

_FAULTS_SHOWN = 20


@dataclass(frozen=True, slots=True)
class CardUpdate:
    printings: int
    """In the catalogue now."""
    names: int
    added: int
    updated: int
    warnings: tuple[str, ...]
    decks: tuple[str, ...] = ()
    """The starter decks that were saved."""

    def __str__(self) -> str:
        saved = f" Saved the starter decks: {', '.join(self.decks)}." if self.decks else ""
        return (
            f"{counted(self.printings, 'printing')} under {counted(self.names, 'name')}: "
            f"{self.added:,} added, {self.updated:,} updated.{saved}"
        )


def import_plugin(workspace: Workspace, path: Path, *, skip_bad: bool = False) -> CardUpdate:
    """Read a LackeyCCG plugin's folder, or one card file."""
    plugin = _plugin(workspace)
    return _update(workspace, plugin, lackey_plugin.read_plugin(path.expanduser()), skip_bad)


def fetch_plugin(
    workspace: Workspace, url: str | None, watch: Watch, *, skip_bad: bool = False
) -> CardUpdate:
    """Download a plugin from its update list, or from the game's usual one."""
    from importers.download import download_plugin

    plugin = _plugin(workspace)
    files = download_plugin(plugin.update_url if url is None else url, watch.step)
    return _update(workspace, plugin, files, skip_bad)


def install(workspace: Workspace, cards: CardSet) -> None:
    """Store the cards and decks that come with the program, unless they are there already."""
    stored = [replace(p, key=0) for p in workspace.catalogue.printings if p.origin != "user"]
    if stored != list(cards.printings):
        _store(workspace, cards, {}, whole=True)


def _plugin(workspace: Workspace) -> Plugin:
    if workspace.game.plugin is None:
        raise Unsupported(f"{workspace.game.title} has no plugin: its cards are built in.")
    if workspace.demo:
        raise UserError("The practice set never mixes with real cards.", "leave-demo")
    return workspace.game.plugin


def _update(workspace: Workspace, plugin: Plugin, files: PluginFiles, skip_bad: bool) -> CardUpdate:
    from deckbuilder.services.decks.importing import read_deck

    def deck(name: str, data: bytes) -> Deck:
        return replace(read_deck(workspace, data, name).deck, name=name)

    cards = _read_cards(workspace, plugin, files, skip_bad)
    named = {PurePath(file).stem.replace("_", " "): data for file, data in files.decks.items()}
    starters = {name: partial(deck, name, data) for name, data in named.items()}
    with workspace.database.write():
        if files.image_url.startswith(("http://", "https://")):
            workspace.set_setting(IMAGE_URL, files.image_url)
        if files.image_folder:
            workspace.set_setting(IMAGE_FOLDER, str(files.image_folder.resolve()))
        return _store(workspace, cards, starters, whole=files.whole)


def _read_cards(
    workspace: Workspace, plugin: Plugin, files: PluginFiles, skip_bad: bool
) -> CardSet:
    game = workspace.game
    optional = [column.key for column in game.card_columns]
    lines = [
        line
        for name, data in files.cards.items()
        for line in lackey_plugin.read_card_file(name, data, plugin.columns, optional, game.title)
    ]
    cards = game.read_cards([line.cells for line in lines])
    faults = dict(cards.faults)
    good_rows = (index for index in range(len(lines)) if index not in cards.faults)
    unique: dict[str, Printing] = {}
    for index, printing in zip(good_rows, cards.printings, strict=True):
        if (first := unique.setdefault(fold(printing.id), printing)) != printing:
            faults[index] = f"{printing.id} is already the id of {first.name}"
    messages = [f"{lines[index].place}: {faults[index]}." for index in sorted(faults)]
    if messages and not (skip_bad and unique):
        raise UserError(
            f"{counted(len(messages), 'row')} of the card data cannot be read, so nothing was "
            "imported.\n" + "\n".join(messages[:_FAULTS_SHOWN]),
            "skip-bad",
        )
    skipped = tuple(f"Skipped {message}" for message in messages)
    return CardSet(tuple(unique.values()), warnings=skipped + cards.warnings, decks=cards.decks)


def _store(
    workspace: Workspace, cards: CardSet, starters: Mapping[str, Callable[[], Deck]], *, whole: bool
) -> CardUpdate:
    game = workspace.game

    def deck(name: str, counts: Mapping[str, int]) -> Deck:
        found = ((workspace.catalogue.by_id(id), count) for id, count in counts.items())
        entries = (Entry(p, count, game.zone_for(p)) for p, count in found if p)
        return Deck(name, game.formats[0]).plus(entries)

    by_id = {name: partial(deck, name, counts) for name, counts in cards.decks.items()}
    with workspace.database.write() as connection:
        changes = reconcile(game, workspace.catalogue.stored, cards.printings, whole=whole)
        rows = [row_of(p) for p in (*changes.set_aside, *changes.updated, *changes.added)]
        printings.save(connection, game.key, rows)
        saved, problems = _save_starters(workspace, {**by_id, **starters})
        now = workspace.catalogue.printings
    warnings = (*cards.warnings, *changes.warnings, *problems)
    names = len({printing.name for printing in now})
    return CardUpdate(len(now), names, len(changes.added), len(changes.updated), warnings, saved)


def _save_starters(
    workspace: Workspace, starters: Mapping[str, Callable[[], Deck]]
) -> tuple[tuple[str, ...], list[str]]:
    """Each is saved once only, so that one the player deleted or renamed does not come back."""
    offered: list[str] = json.loads(workspace.setting(OFFERED) or "[]")
    saved, problems = [], []
    for name, read in starters.items():
        if name in offered:
            problems += mend_starter(workspace, name)
            continue
        try:
            saved.append(save_starter(workspace, read()).name)
            offered.append(name)
        except (UserError, ReadError) as error:
            problems.append(f'The starter deck "{name}" was not saved: {error}')
    if saved:
        workspace.set_setting(OFFERED, json.dumps(offered))
    return tuple(saved), problems
