"""Each remedy in the command line's words."""

from deckbuilder.model.errors import Wordings, with_remedies


def _get_cards(game: str) -> str:
    animo = "animo" if game == "animo" else f"animo --game {game}"
    return (
        f"Get them with `{animo} cards fetch` or `{animo} cards import FOLDER`, "
        f"or try `{animo} --demo`."
    )


WORDINGS: Wordings = {
    "choose-game": "If it is another game's, choose that game with --game.",
    "leave-demo": "Leave out --demo.",
    "name-format": "Use --to with {}.".format,
    "overwrite": "Choose another name, or use --force.",
    "skip-bad": "--skip-bad imports the rest.",
    "switch-game": "Put `--game {}` before the command.".format,
    # Card data
    "get-cards": _get_cards,
    "get-pictures": "Run `animo cards pictures`, and export again.",
    "merge-cards": 'To make them one card: animo cards merge "{}"'.format,
    # Decks
    "import-deck": "Save it first with `animo deck import`.",
    "install-banlist": "Install one with `animo banlist install FILE`.",
    "list-decks": "`animo deck list` shows the saved decks.",
    "list-revisions": "`animo deck history` lists them.",
    "record-swaps": 'Make these swaps, and record them with: animo deck sleeve "{}"'.format,
    "replace-deck": "Choose another name, or use --replace.",
    "try-powers": "`animo deck powers` plays the games that would tell.",
    # Collection
    "list-loans": "`animo collection loans` lists what is out.",
    "name-borrower": "Say who with --from NAME.",
    "name-owner": "Use --owner NAME.",
    "open-place": "`animo collection mark LOCATION --for-decks` changes that.",
    "list-changes": "`animo collection history` lists them.",
    # Collection files
    "choose-sheets": "Say which to import with --sheet NAME, once for each.",
    "blank-count": "Fill in each blank count, or use --blank-count 0 or 1.",
    "trade-instead": "To trade for them, use `animo collection trade`.",
    "trade-the-rest": "--skip-bad trades with the rest.",
    "update-or-again": (
        "Use --update to make the counts the file's ({}), or --again to add its copies again."
    ).format,
    # Play
    "choose-opponent": "Try --against.",
    "choose-seeker": "Choose {} with --seeker.".format,
    "odds-by-name": "`odds` takes these names.",
    # Tuning
    "another-seeker": "Choose another with --seeker.",
    "breed": "`animo field breed` makes a stronger one.",
    "build-deck": "`animo build` makes a deck.",
    "fill-field": "Use `animo field add DECK` or `animo field reset`, or give --against.",
    "list-field": "`animo field list` shows it.",
    "same-format": "Set both with --format.",
    "unlock": "Let them go with --unlock.",
    # Backups
    "move-database": "Check the path, or move the file away to start again.",
    "restore-backup": 'Its newest backup can be restored: animo restore "{}"'.format,
}


def worded(message: str | BaseException) -> str:
    return with_remedies(message, WORDINGS)
