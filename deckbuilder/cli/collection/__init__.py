"""The physical collection, and sleeved decks."""

from deckbuilder.cli.collection import (
    adding,
    files,
    holdings,
    loans,
    log,
    reports,
    sleeves,
    trades,
    wishlist,
)

COMMANDS = {
    "collection": [
        adding.app,
        holdings.app,
        reports.app,
        loans.app,
        wishlist.app,
        files.app,
        trades.app,
        log.app,
    ],
    "deck": [sleeves.app],
}
