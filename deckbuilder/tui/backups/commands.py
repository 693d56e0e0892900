"""The menus' commands for backups."""

from deckbuilder.tui.commands import Command, Section, call

COMMANDS = (
    Command(
        Section.PROGRAM,
        "Back up everything…",
        call("backups.dialogs.back_up"),
        offered=lambda e: not e.workspace.demo,
    ),
    Command(
        Section.PROGRAM,
        "Restore a backup…",
        call("backups.dialogs.restore"),
        offered=lambda e: not e.workspace.demo,
    ),
)
