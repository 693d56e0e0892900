"""Each remedy in the interface's words. One that a screen offers as a button needs none."""

from deckbuilder.model.errors import Wordings, with_remedies

WORDINGS: Wordings = {
    "choose-game": "If it is another game's, choose that game in the Menu.",
    "leave-demo": "Leave it from the Menu first.",
    "overwrite": "Choose another name.",
    "switch-game": "Choose that game in the Menu first.",
    # Card data
    "get-cards": "Download or import them first.",
    "get-pictures": "Download the pictures from the Menu, and export again.",
    "merge-cards": "Merge them in Menu, Your own cards.",
    # Decks
    "import-deck": "Import it first, from the Deck menu.",
    "record-swaps": "Make these swaps first:",
    "replace-deck": "Choose another name.",
    # Collection
    "name-owner": "Choose the row on the Cards tab.",
    "open-place": "Change that on the Places tab.",
    # Play
    "choose-opponent": "Choose one in the options.",
    "choose-seeker": "Choose {} in the options.".format,
    # Tuning
    "another-seeker": "Choose another in the options.",
    "breed": "Press J in the editor, and build a stronger one.",
    "build-deck": "Press B in the editor to build one.",
    "fill-field": "Press J to choose its decks.",
    "same-format": "Set both in the options.",
    "unlock": "Let them go in the options.",
    # Backups
    "move-database": "Check the path, or move the file away to start again.",
    "restore-backup": "Its newest backup can be restored: {}".format,
}


def worded(message: str | BaseException) -> str:
    return with_remedies(message, WORDINGS)
