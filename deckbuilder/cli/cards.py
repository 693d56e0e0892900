"""`animo search` and `cards show`."""

import sys
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated

from deckbuilder.cli.commands import ANY_QUERY, Commands
from deckbuilder.cli.context import find_card, open_workspace
from deckbuilder.cli.options import CardArgument, argument, option
from deckbuilder.cli.output import note, print_json, say, show, show_table, wants_json
from deckbuilder.cli.remedies import worded
from deckbuilder.model.errors import UserError

if TYPE_CHECKING:
    from deckbuilder.model.game import Game
    from deckbuilder.model.printing import Printing
    from deckbuilder.services.workspace import Workspace

app, in_group = Commands(), Commands()
COMMANDS = {"": [app], "cards": [in_group]}

_CARD_WIDTH = 72


@app.command(context_settings=ANY_QUERY)
def search(
    words: Annotated[
        list[str] | None,
        argument("QUERY", "Words of a name or of the text, and terms like type:hope."),
    ] = None,
    limit: Annotated[int | None, option("N", "Show only N.", min=0)] = None,
    sort: Annotated[str, option("FIELD", "Sort by a field; -FIELD puts the highest first.")] = "",
    fields: Annotated[bool, option("--fields", "List the fields instead.")] = False,
) -> None:
    """Find cards, the best match first. An empty query lists them all.

    The table has a row for each version, and the JSON an item for each printing.
    """
    from deckbuilder.search.query import QueryError, is_only_words
    from deckbuilder.services import cards

    if stray := [word for word in words or () if word.startswith("--")]:
        raise UserError(f"There is no option {stray[0]}. `animo search --help` lists them.")
    workspace, query = open_workspace(), " ".join(words or ())
    finder = cards.Finder(workspace, by_version=not wants_json())
    if fields:
        known = finder.fields
        if wants_json():
            print_json([{"name": f.name, "help": f.help, "values": f.values} for f in known])
        else:
            show_table(("Field", "Meaning"), ((field.name, field.help) for field in known))
        return
    try:
        workspace.stocked_catalogue()
    except UserError as empty:
        note(worded(empty))
    try:
        found = finder.search(query, sort)
    except QueryError as error:
        pointer = " " * error.start + "^" * max(1, error.end - error.start)
        raise UserError(f"{error}\n  {query[:200]}\n  {pointer[:200]}") from error
    if wants_json():
        print_json([printing.to_json() for printing in found[:limit]])
    elif found:
        _list_versions(workspace, found, limit)
    else:
        close = workspace.catalogue.names.suggestions(query) if is_only_words(query) else []
        note(f"No card matches.{cards.hint(close)}")


@in_group.command("show")
def show_card(card: CardArgument) -> None:
    """Show a card, with its growth line and its other versions."""
    printing = find_card(card)
    if wants_json():
        print_json(printing.to_json())
        return
    from rich.constrain import Constrain

    from deckbuilder.drawing.cards import card_view

    show(Constrain(card_view(open_workspace().catalogue, printing), _CARD_WIDTH))


def _list_versions(workspace: "Workspace", printings: list["Printing"], limit: int | None) -> None:
    from deckbuilder.drawing.cards import cost_legend

    versions: dict[str, list[Printing]] = {}
    for printing in printings:
        versions.setdefault(printing.version, []).append(printing)
    if shown := list(versions.values())[:limit]:
        reprints = {first.id: " ".join(p.id for p in rest) for first, *rest in shown if rest}
        list_cards(workspace.game, [version[0] for version in shown], reprints)
    if sys.stdout.isatty() and (legend := cost_legend(workspace.catalogue)):
        note("Costs: " + ", ".join(entry.plain for entry in legend))


def list_cards(
    game: "Game", printings: Sequence["Printing"], reprints: Mapping[str, str] = {}
) -> None:
    """Plain columns: a Rich table of a whole catalogue takes longer than all the rest."""
    rows = [("Id", "Name", *game.list_columns, "Also printed as" * bool(reprints))]
    rows += ((p.id, p.name, *game.list_cells(p), reprints.get(p.id, "")) for p in printings)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    say(*("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows))
