"""Getting the cards, and bringing them up to date."""

from collections.abc import Callable
from pathlib import Path

from deckbuilder.model.errors import UserError
from deckbuilder.model.simulation import Watch
from deckbuilder.services.card_data import merges, updates
from deckbuilder.services.card_data.updates import CardUpdate
from deckbuilder.services.cards import pictures
from deckbuilder.tui.cards.view import CardView
from deckbuilder.tui.dialogs.forms import tell
from deckbuilder.tui.dialogs.path import AskPath
from deckbuilder.tui.dialogs.questions import AskText, Confirm
from deckbuilder.tui.page import Page
from deckbuilder.tui.remedies import worded

_FAULTS_SHOWN = 6


def fetch(page: Page) -> None:
    workspace = page.workspace
    assert workspace.game.plugin

    def download(url: str) -> None:
        _update(
            page,
            "Downloading the cards",
            lambda watch, skip: updates.fetch_plugin(workspace, url, watch, skip_bad=skip),
        )

    hint = (
        "The cards come from the LackeyCCG plugin at this address, which players keep up. "
        "Your decks and collection stay as they are."
    )
    address = workspace.game.plugin.update_url
    page.ask(AskText("Download the cards", address, hint=hint, confirm="Download"), download)


def fetch_pictures(page: Page) -> None:
    workspace = page.workspace

    def download(url: str) -> None:
        printings = workspace.catalogue.printings
        page.run_job(
            "Downloading the pictures",
            lambda watch: pictures.download(workspace, printings, watch, base=url),
            done,
        )

    def done(result: pictures.PictureDownload) -> None:
        for view in page.query(CardView):
            view.redraw()
        tell(page, str(result), result.warnings)

    hint = (
        "The pictures come from this address, once, and are kept on this computer. "
        "If you stop, the next download goes on from there."
    )
    address = pictures.folder_address(workspace)
    page.ask(AskText("Download the pictures", address, hint=hint, confirm="Download"), download)


def import_folder(page: Page) -> None:
    def read(path: Path) -> None:
        _update(
            page,
            "Importing the cards",
            lambda watch, skip: updates.import_plugin(page.workspace, path, skip_bad=skip),
        )

    hint = "Choose the folder of a LackeyCCG plugin, or its card file."
    page.ask(AskPath("Import cards", "folder", hint=hint), read)


def _update(
    page: Page, title: str, get: Callable[[Watch, bool], CardUpdate], skip: bool = False
) -> None:
    def work(watch: Watch) -> CardUpdate | UserError:
        try:
            return get(watch, skip)
        except UserError as error:
            if skip or "skip-bad" not in error.remedies:
                raise
            return error

    def done(update: CardUpdate | UserError) -> None:
        if isinstance(update, UserError):
            faults = "\n".join(worded(update).splitlines()[: _FAULTS_SHOWN + 1])
            dialog = Confirm("Some rows cannot be read", faults, "Import the rest")
            page.ask(dialog, lambda _: _update(page, title, get, True))
            return
        page.sync()
        for view in page.query(CardView):  # The folder may have brought only pictures.
            view.redraw()
        offers = len(merges.merge_offers(page.workspace))
        offer = ("Some of your own cards are now official. Merge them in Menu, Your own cards.",)
        bare = bool(update.added) and not pictures.has_any(page.workspace)
        said = str(update) + " For their pictures, choose Menu, Download the pictures." * bare
        tell(page, said, (*update.warnings, *offer * bool(offers)))

    page.run_job(title, work, done)
