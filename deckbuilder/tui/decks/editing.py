"""Changing the open deck, mostly through the card under the cursor."""

import time
from collections.abc import Callable

from deckbuilder.model.deck import MAYBE, Deck, Entry, UnknownLine
from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import listed
from deckbuilder.services.decks import edits, history, overview, powers
from deckbuilder.tui.cards.pick import PickCard
from deckbuilder.tui.cards.picture import open_picture
from deckbuilder.tui.decks import managing
from deckbuilder.tui.decks.editor import GROUPING, Editor
from deckbuilder.tui.dialogs.questions import AskText, Choose

_SECOND_DIGIT = 1.0
"""Seconds."""


class Digits:
    """A digit sets a card's count. A second, straight after, makes it ten or more."""

    def __init__(self) -> None:
        self._first: tuple[Printing, int, float] | None = None

    def typed(self, editor: Editor, digit: int) -> None:
        printing, count = editor.require_card(), digit
        if self._first and self._first[0] == printing and time.monotonic() < self._first[2]:
            count += 10 * self._first[1]
        # Where only a few copies are allowed, a second digit is a change of mind.
        may_go_on = 0 < count < 10 and editor.workspace.game.copy_limit(printing) is None
        _set_count(editor, count)
        self._first = (printing, digit, time.monotonic() + _SECOND_DIGIT) if may_go_on else None


def add(editor: Editor) -> None:
    if isinstance(line := editor.line, UnknownLine):
        _correct(editor, line)
    else:
        _add(editor, editor.require_card(), line.zone if line else None)


def add_growth_line(editor: Editor) -> None:
    printing, count = editor.require_card(), _wanted(editor)

    def add_to(deck: Deck) -> None:
        after = edits.add_growth_line(editor.workspace, deck, printing, count)
        added = (f"{c.after - c.before} {c.printing.name}" for c in deck.changes_to(after))
        editor.notify(f"Added {listed(added)}.", timeout=3)

    _edit(editor, printing, None, add_to)


def ask_count(editor: Editor) -> None:
    def check(text: str) -> None:
        if not (text.isdecimal() and len(text) < 4):
            raise UserError("Type a number of copies, such as 3.")

    title, hint = f"How many {editor.require_card().name}?", "Next time, just type the number."
    editor.ask(AskText(title, hint=hint, check=check), lambda text: _set_count(editor, int(text)))


def remove(editor: Editor) -> None:
    deck = editor.require_deck()
    if isinstance(editor.line, UnknownLine):
        edits.settle_unknown(editor.workspace, deck, editor.line, None)
    else:
        edits.remove(editor.workspace, deck, _entry(editor))


def accept_advice(editor: Editor) -> None:
    assert editor.clock.advice
    powers.accept(editor.workspace, editor.require_deck(), editor.clock.advice)
    editor.notify("Swapped the powers. Undo takes that back.", timeout=3)


def maybe(editor: Editor) -> None:
    printing = editor.require_card()
    if not isinstance(entry := editor.line, Entry):
        _add(editor, printing, MAYBE)
        return
    zone = editor.workspace.game.zone_for(printing) if entry.zone == MAYBE else MAYBE
    edits.move(editor.workspace, editor.require_deck(), entry, zone)


def next_zone(editor: Editor) -> None:
    entry = _entry(editor)
    zones = edits.zones_for(editor.workspace.game, entry.printing)
    keys = [zone.key for zone in zones]
    zone = zones[(keys.index(entry.zone) + 1) % len(zones) if entry.zone in keys else 0]
    edits.move(editor.workspace, editor.require_deck(), entry, zone.key)
    _follow(editor, entry.printing, zone.key)
    editor.notify(f"Moved one {entry.printing.name} to {zone.title}.")


def next_version(editor: Editor) -> None:
    """In the catalogue, the version under the cursor takes the place of the deck's."""
    entry, shown = _entry(editor, any_version=True), editor.require_card()
    if shown == entry.printing:
        catalogue = editor.workspace.catalogue
        if len(others := catalogue.versions(shown.name)) > 1:
            place = next((at for at, p in enumerate(others) if p.version == shown.version), -1)
        else:
            others = list(catalogue.of_name(shown.name))
            place = others.index(shown) if shown in others else -1
        if others in ([], [shown]):
            raise UserError(f"{shown.name} has no other version or printing.")
        shown = others[(place + 1) % len(others)]
    _change_printing(editor, entry, shown)


def choose_printing(editor: Editor) -> None:
    entry = _entry(editor, any_version=True)
    name = entry.printing.name
    among = editor.workspace.catalogue.of_name(name)
    editor.ask(
        PickCard(f"Which {name}?", among=among, current=entry.printing),
        lambda printing: _change_printing(editor, entry, printing),
    )


def tag(editor: Editor) -> None:
    deck, entry = editor.require_deck(), _entry(editor)
    used = ", ".join(sorted({tag for other in deck.entries for tag in other.tags}))
    hint = "Your own words, with commas between. The deck can be grouped by them."
    editor.ask(
        AskText(
            f"Tags for {entry.printing.name}",
            ", ".join(entry.tags),
            hint=hint + f"\nIn this deck: {used}" * bool(used),
        ),
        lambda text: edits.set_tags(editor.workspace, deck, entry, text.split(",")),
    )


def picture(editor: Editor) -> None:
    open_picture(editor, editor.require_card())


def undo(editor: Editor) -> None:
    _, undone = history.undo(editor.workspace, editor.require_deck())
    editor.notify(f"Undid: {undone}", timeout=3)


def redo(editor: Editor) -> None:
    _, redone = history.redo(editor.workspace, editor.require_deck())
    editor.notify(f"Redid: {redone}", timeout=3)


def choose_grouping(editor: Editor) -> None:
    def chosen(name: str) -> None:
        editor.workspace.set_setting(GROUPING, name)
        editor.action_pane("deck")

    names = overview.grouping_names(editor.workspace.game)
    editor.ask(Choose("Group the deck by", names, _titled, current=editor.grouping), chosen)


def choose_format(editor: Editor) -> None:
    deck = editor.require_deck()
    editor.ask(
        Choose("Format", editor.workspace.game.formats, _titled, current=deck.format),
        lambda name: edits.describe(editor.workspace, deck, format=name),
    )


def write_notes(editor: Editor) -> None:
    from deckbuilder.tui.dialogs.forms import AskLongText

    deck = editor.require_deck()

    def save(notes: str) -> None:
        edits.describe(editor.workspace, deck, notes=notes)

    editor.app.push_screen(AskLongText(f"Notes on {deck.name}", deck.notes, save))


def _titled(name: str) -> tuple[str]:
    return (name.capitalize(),)


def _add(editor: Editor, printing: Printing, zone: str | None) -> None:
    count = _wanted(editor)
    _edit(editor, printing, zone, lambda d: edits.add(editor.workspace, d, printing, count, zone))


def _wanted(editor: Editor) -> int:
    """One copy, unless the search began with a number."""
    return (not editor.in_deck and editor.search.count) or 1


def _set_count(editor: Editor, count: int) -> None:
    """A row of the deck is one printing. A row of the catalogue is all those of a version."""
    printing = editor.require_card()
    if isinstance(line := editor.line, Entry):
        entries = [line]
    else:
        held = editor.deck.counted if editor.deck else ()
        entries = [entry for entry in held if entry.printing.version == printing.version]
    entries = entries or [Entry(printing, 0, editor.workspace.game.zone_for(printing))]
    _edit(editor, printing, None, lambda d: edits.set_count(editor.workspace, d, entries, count))


def _edit(
    editor: Editor, printing: Printing, zone: str | None, change: Callable[[Deck], object]
) -> None:
    """Put a card in the open deck, or in a new one if none is open."""

    def start_with_card(deck: Deck) -> None:
        editor.open_deck(deck)
        editor.action_pane("cards")
        _edit(editor, printing, zone, change)

    if editor.deck is None:
        managing.ask_new(editor, start_with_card)
        return
    change(editor.deck)
    if not editor.in_deck:
        _follow(editor, printing, zone or editor.workspace.game.zone_for(printing))
        if editor.search.count:  # Ready for the next line of a list.
            editor.search.box.value = ""
            editor.go_to(editor.search.box)


def _entry(editor: Editor, *, any_version: bool = False) -> Entry:
    """The deck's line for the card under the cursor, in whichever list that is."""
    if isinstance(editor.line, Entry):
        return editor.line
    deck, printing = editor.require_deck(), editor.require_card()
    named = [entry for entry in deck.entries if entry.printing.name == printing.name]
    held = [entry for entry in named if any_version or entry.printing.version == printing.version]
    if not held:
        other = f", but it has {named[0].printing.id}" if named else ""
        raise UserError(f"{deck.name} has no {printing.name} {printing.id}{other}.")
    return min(held, key=lambda entry: (entry.zone == MAYBE, entry.printing != printing))


def _change_printing(editor: Editor, entry: Entry, printing: Printing) -> None:
    edits.change_printing(editor.workspace, editor.require_deck(), entry, printing)
    _follow(editor, printing, entry.zone)


def _follow(editor: Editor, printing: Printing, zone: str) -> None:
    """Bring the line that has just changed into view."""
    editor.sync()
    editor.deck_panel.rows.move_to_first(
        lambda line: isinstance(line, Entry) and (line.printing, line.zone) == (printing, zone)
    )


def _correct(editor: Editor, line: UnknownLine) -> None:
    deck = editor.require_deck()
    editor.ask(
        PickCard(f'Which card is "{line.text}"?', next(iter(line.suggestions), "")),
        lambda printing: edits.settle_unknown(editor.workspace, deck, line, printing),
    )
