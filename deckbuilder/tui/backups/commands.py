"""The menus' commands for backups."""

from deckbuilder.tui.commands import Command, Section, call

COMMANDS = (
    Command(
        Section.PROGRAM,
        "Back up everything…",
        call("backups.saving.back_up"),
        offered=lambda e: not e.workspace.demo,
    ),
)
