"""The menus' commands for the card data."""

from deckbuilder.tui.commands import Command, Section, call, can, has_cards, has_plugin, page

COMMANDS = (
    Command(
        Section.CARD_DATA,
        "Download the newest cards…",
        call("card_data.updating.fetch"),
        offered=has_plugin,
    ),
    Command(
        Section.CARD_DATA,
        "Download the pictures…",
        call("card_data.updating.fetch_pictures"),
        offered=lambda e: has_cards(e) and has_plugin(e),
    ),
    Command(
        Section.CARD_DATA,
        "Import cards from a folder…",
        call("card_data.updating.import_folder"),
        offered=has_plugin,
    ),
    Command(
        Section.CARD_DATA,
        "Your own cards",
        page("card_data.own_cards.OwnCardsScreen"),
        offered=lambda e: bool(e.workspace.game.card_columns),
    ),
    Command(
        Section.CARD_DATA,
        "Card text that is simulated",
        page("card_data.coverage.CoveragePage"),
        offered=lambda e: has_cards(e) and can("coverage")(e),
    ),
)
