"""The menus' commands for tuning and building decks."""

from deckbuilder.tui.commands import Command, Section, can, deck_page, load

COMMANDS = (
    Command(
        Section.TEST,
        "Compare and tune",
        deck_page("tuning.screen.TuningScreen"),
        "T",
        offered=can("stopwatch"),
    ),
    Command(
        Section.TEST,
        "Build a deck for me",
        lambda e: e.app.push_screen(load("tuning.build.BuildScreen")(e.deck)),
        "B",
        offered=can("tuner"),
    ),
    Command(
        Section.TEST,
        "Field: the decks I will face",
        lambda e: e.app.push_screen(load("tuning.field.FieldScreen")()),
        "J",
        offered=can("tuner"),
    ),
)
