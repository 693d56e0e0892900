"""The menus' commands for decks."""

from deckbuilder.tui.commands import Command, Section, call, can, deck_page, has_cards, page

_DECK, _CARD = Section.THIS_DECK, Section.CARD

COMMANDS = (
    Command(Section.MAIN, "Your decks", call("decks.browser.browse"), "d", "Decks", has_cards),
    Command(
        Section.MAIN, "Ban list", page("decks.banlist.BanListPage"), offered=has_cards, last=True
    ),
    Command(
        Section.MAIN,
        "Club night: check a folder…",
        call("decks.club.choose_folder"),
        "Y",
        offered=has_cards,
        last=True,
    ),
    Command(Section.DECKS, "New deck…", call("decks.managing.new"), "n"),
    Command(Section.DECKS, "Paste a deck list…", call("decks.files.paste"), "P"),
    Command(Section.DECKS, "Import a deck file…", call("decks.files.import_file"), "i"),
    Command(_DECK, "Undo", call("decks.editing.undo"), "u,ctrl+z", "Undo"),
    Command(_DECK, "Redo", call("decks.editing.redo"), "r,ctrl+y"),
    Command(_DECK, "History", deck_page("decks.history.HistoryPage"), "h"),
    Command(_DECK, "Name this state…", call("decks.history.name_present")),
    Command(_DECK, "Group by…", call("decks.editing.choose_grouping"), "ctrl+g"),
    Command(_DECK, "Notes…", call("decks.editing.write_notes"), "N"),
    Command(
        _DECK,
        "Format…",
        call("decks.editing.choose_format"),
        "F",
        offered=lambda e: len(e.workspace.game.formats) > 1,
    ),
    Command(_DECK, "Rename…", call("decks.managing.rename"), "f2"),
    Command(_DECK, "Owner…", call("decks.managing.choose_owner"), "at"),
    Command(_DECK, "Copy the deck…", call("decks.managing.copy"), "C"),
    Command(_DECK, "Delete the deck…", call("decks.managing.delete")),
    Command(_DECK, "Differences from another deck…", call("decks.managing.differences"), "D"),
    Command(_DECK, "Copy as text", call("decks.files.copy_as_text"), "y", last=True),
    Command(_DECK, "Export or print…", call("decks.files.export"), "e", last=True),
    Command(
        _DECK, "Verses", deck_page("decks.verses.VersesPage"), offered=can("verses"), last=True
    ),
    Command(_CARD, "Add a copy", call("decks.editing.add"), "a,plus,equals_sign", "Add"),
    Command(_CARD, "Remove a copy", call("decks.editing.remove"), "x,minus,delete", "Remove"),
    Command(_CARD, "How many… (or type a number)", call("decks.editing.ask_count")),
    Command(
        _CARD,
        "Whole line: add each level",
        call("decks.editing.add_growth_line"),
        "asterisk",
        "Whole line",
        can("growth_line"),
    ),
    Command(_CARD, "Version: the next one", call("decks.editing.next_version"), "v"),
    Command(_CARD, "Printing: choose one…", call("decks.editing.choose_printing"), "V"),
    Command(_CARD, "Maybeboard: in or out", call("decks.editing.maybe"), "b"),
    Command(
        _CARD,
        "Zone: move to the next",
        call("decks.editing.next_zone"),
        "z",
        offered=lambda e: len(e.workspace.game.zones) > 1,
    ),
    Command(_CARD, "Tags…", call("decks.editing.tag"), "t"),
    Command(_CARD, "Picture", call("decks.editing.picture"), "I"),
    Command(
        Section.TEST,
        "Problems and advice",
        deck_page("decks.verdict.VerdictPage"),
        "exclamation_mark",
    ),
    Command(
        Section.TEST,
        "Accept the advice on powers",
        call("decks.editing.accept_advice"),
        "A",
        offered=lambda e: e.clock.advice is not None,
    ),
    Command(
        Section.TEST, "Gallery: the deck in pictures", deck_page("decks.gallery.GalleryPage"), "U"
    ),
    Command(Section.TEST, "Statistics", deck_page("decks.statistics.StatisticsPage"), "s"),
)
