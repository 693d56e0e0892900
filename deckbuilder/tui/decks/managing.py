"""Making, naming and deleting decks. Each works on a page's `require_deck()`."""

from collections.abc import Callable

from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.text import fold
from deckbuilder.services import decks
from deckbuilder.services.collection import sleeves
from deckbuilder.services.decks import edits
from deckbuilder.services.owned import stock
from deckbuilder.tui.decks.pages import OpensDecks
from deckbuilder.tui.dialogs.questions import AskText, Choose, Confirm
from deckbuilder.tui.page import Page
from deckbuilder.tui.widgets.base import AppWidget


def new(page: OpensDecks) -> None:
    ask_new(page, page.open_deck)


def ask_new(page: Page, then: Callable[[Deck], object]) -> None:
    page.workspace.stocked_catalogue()
    name = decks.free_name(page.workspace, "My deck")
    ask_name(page, "Name the new deck", name, lambda name: decks.new(page.workspace, name), then)


def rename(page: OpensDecks) -> None:
    deck = page.require_deck()
    ask_name(page, "Rename", deck.name, lambda name: decks.rename(page.workspace, deck, name), id)


def choose_owner(page: OpensDecks) -> None:
    deck, owners = page.require_deck(), stock.owners(page.workspace)
    hint = "The deck then counts on that person's cards and the shared ones. Blank is nobody."
    dialog = AskText(
        f"Whose deck is {deck.name}?",
        deck.owner,
        hint=hint + f"\nSo far: {', '.join(owners.values())}" * bool(owners),
        check=lambda name: edits.describe(page.workspace, deck, owner=name),
    )
    page.ask(dialog, id)


def copy(page: OpensDecks) -> None:
    deck = page.require_deck()
    ask_name(
        page,
        "Name the copy",
        decks.free_name(page.workspace, deck.name),
        lambda name: decks.copy(page.workspace, deck, name),
        page.open_deck,
    )


def delete(page: OpensDecks) -> None:
    deck = page.require_deck()
    message = f"Delete {deck.name}?\nYou can restore it later, from Your decks."
    message = "\n\n".join((message, *sleeves.deletion_note(page.workspace, deck)))
    page.ask(Confirm("Delete", message, "Delete"), lambda _: decks.delete(page.workspace, deck))


def differences(page: OpensDecks) -> None:
    from deckbuilder.tui.decks.differences import DifferencesPage

    deck = page.require_deck()
    others = {key: name for key, name in decks.names(page.workspace).items() if key != deck.key}
    if not others:
        raise UserError("There is no other deck.")

    def chosen(key: int) -> None:
        page.app.push_screen(DifferencesPage(deck, decks.saved(page.workspace, others[key])))

    keys = sorted(others, key=lambda key: fold(others[key]))
    page.ask(Choose("Differences from which deck?", keys, lambda key: (others[key],)), chosen)


def ask_name(
    page: AppWidget,
    title: str,
    name: str,
    save: Callable[[str], Deck],
    then: Callable[[Deck], object],
) -> None:
    """The dialog stays open until `save` accepts a name."""
    saved: list[Deck] = []
    dialog = AskText(title, name, check=lambda name: saved.append(save(name)))
    page.ask(dialog, lambda _: then(saved[0]))
