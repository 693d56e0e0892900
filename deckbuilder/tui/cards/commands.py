"""The menus' commands for finding cards."""

from deckbuilder.services.cards import pictures
from deckbuilder.tui.commands import Command, Section, call

COMMANDS = (
    Command(Section.FINDING, "Search", lambda e: e.go_to(e.search.box), "slash,ctrl+f", "Search"),
    Command(Section.FINDING, "Filter…", lambda e: e.search.choose_filter(), "f"),
    Command(Section.FINDING, "Sort…", lambda e: e.search.choose_sort(), "S"),
    Command(
        Section.PROGRAM,
        "Pictures on or off",
        call("cards.picture.toggle_pictures"),
        offered=lambda e: pictures.has_any(e.workspace),
    ),
)
