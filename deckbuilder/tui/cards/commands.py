"""The menus' commands for finding cards."""

from deckbuilder.tui.commands import Command, Section

COMMANDS = (
    Command(Section.FINDING, "Search", lambda e: e.go_to(e.search.box), "slash,ctrl+f", "Search"),
    Command(Section.FINDING, "Filter…", lambda e: e.search.choose_filter(), "f"),
    Command(Section.FINDING, "Sort…", lambda e: e.search.choose_sort(), "S"),
)
