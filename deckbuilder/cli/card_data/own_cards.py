"""`animo cards`: the user's own cards."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from deckbuilder.cli.card_data.updates import report_update
from deckbuilder.cli.context import open_workspace
from deckbuilder.cli.options import Force, Json, SkipBad
from deckbuilder.cli.output import note, print_json, say, show_table
from deckbuilder.model.errors import UserError
from deckbuilder.model.text import listed

if TYPE_CHECKING:
    from deckbuilder.services.card_data.merges import MergeOffer
    from deckbuilder.services.workspace import Workspace

app = typer.Typer()


@app.command()
def template(
    ctx: typer.Context,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="A .csv or .xlsx file to write."),
    ] = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Write a sheet to enter your own cards in, or with no --output explain its columns."""
    from deckbuilder.services.card_data import own_cards

    workspace = open_workspace(ctx)
    columns = own_cards.card_columns(workspace.game)
    if output is not None:
        own_cards.write_template(workspace, output, force=force)
        if str(output) == "-":
            return
    if as_json:
        described = [{"name": c.title, "required": c.required, "help": c.help} for c in columns]
        print_json({"file": output and str(output), "columns": described})
    elif output is not None:
        say(f"Wrote {output}. Put your cards in place of the example, then use `animo cards add`.")
    else:
        rows = ((c.title, "yes" if c.required else "", c.help) for c in columns)
        show_table(("Column", "Required", "What goes in it"), rows)
        note("`animo cards template --output my-cards.xlsx` writes a sheet with these columns.")


@app.command()
def add(
    ctx: typer.Context,
    file: Annotated[Path, typer.Argument(help="A CSV or xlsx sheet, as from `cards template`.")],
    skip_bad: SkipBad = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Check the sheet, and change nothing.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Add your own cards from a sheet. Add it again after an edit, and they are updated."""
    from deckbuilder.services.card_data import own_cards

    workspace = open_workspace(ctx)
    update = own_cards.import_sheet(workspace, file, skip_bad=skip_bad, dry_run=dry_run)
    report_update(workspace, update, as_json)
    if dry_run:
        note("This was a dry run, so nothing was changed.")


@app.command()
def own(ctx: typer.Context, as_json: Json = False) -> None:
    """List your own cards."""
    from deckbuilder.services.card_data import merges, own_cards

    workspace = open_workspace(ctx)
    cards = own_cards.list_own(workspace)
    if as_json:
        print_json([{**card.to_json(), "script": card.script} for card in cards])
    elif cards:
        rows = ((card.id, card.name, card.kind, card.script) for card in cards)
        show_table(("Id", "Name", "Kind", "Script"), rows)
    else:
        say("You have no cards of your own. `animo cards template` shows how to enter some.")
    note(*(offer.note for offer in merges.merge_offers(workspace)))


@app.command()
def remove(
    ctx: typer.Context,
    card: Annotated[str, typer.Argument(help="The id or name of one of your own cards.")],
    as_json: Json = False,
) -> None:
    """Take one of your own cards out of the catalogue. Holdings and decks keep it."""
    from deckbuilder.services.card_data import own_cards

    workspace = open_workspace(ctx)
    printing = own_cards.find_own(workspace, card)
    own_cards.remove(workspace, printing)
    if as_json:
        print_json({"id": printing.id, "name": printing.name})
    else:
        say(f"Removed {printing.id} {printing.name}. Adding its sheet again brings it back.")


@app.command()
def merge(
    ctx: typer.Context,
    card: Annotated[
        str | None, typer.Argument(help="One of your own cards. Leave it out to list the offers.")
    ] = None,
    into: Annotated[
        str | None,
        typer.Option(metavar="CARD", help="The plugin's printing, if not the one offered."),
    ] = None,
    every: Annotated[
        bool, typer.Option("--all", help="Take every offer whose id or version is the same.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Merge your own card into the plugin's, keeping its holdings, decks and script."""
    from deckbuilder.services.card_data import merges

    if (card is None and into is not None) or (card is not None and every):
        raise UserError("Name one of your own cards, with or without --into, or else use --all.")
    workspace = open_workspace(ctx)
    if card is not None:
        chosen = [_chosen_offer(workspace, card, into)]
    else:
        chosen = [offer for offer in merges.merge_offers(workspace) if every and offer.sure]
    if chosen:
        merges.merge_all(workspace, chosen)
    left = merges.merge_offers(workspace)
    if as_json:
        print_json({"merged": [o.to_json() for o in chosen], "offers": [o.to_json() for o in left]})
        return
    say(*(f"Merged {o.own.id} {o.own.name} into {o.into.id} {o.into.name}." for o in chosen))
    if chosen:
        note("`animo cards unmerge CARD` takes a merge back.")
    if left:
        rows = (
            (f"{o.own.id} {o.own.name}", f"{o.into.id} {o.into.name}", listed(o.differences))
            for o in left
        )
        show_table(("Your card", "The plugin's", "They differ in"), rows, "Merges on offer")
        if every:
            note("These were not merged, since they may be other versions of your cards.")
        note("`animo cards merge CARD` takes an offer.")
    elif not chosen:
        say("The plugin has gained none of your own cards.")


@app.command()
def unmerge(
    ctx: typer.Context,
    card: Annotated[
        str | None, typer.Argument(help="The id or name that it had. By default the last merged.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Undo a merge. Your own card comes back, with its holdings, decks and script."""
    from deckbuilder.services.card_data import unmerging

    workspace = open_workspace(ctx)
    own = unmerging.unmerge(workspace, unmerging.find_merged(workspace, card))
    if as_json:
        print_json({"id": own.id, "name": own.name})
    else:
        say(f"{own.id} {own.name} is your own card again.")


def _chosen_offer(workspace: "Workspace", card: str, into: str | None) -> "MergeOffer":
    from deckbuilder.services.card_data import merges, own_cards

    mine = own_cards.find_own(workspace, card)
    if into is not None:
        return merges.MergeOffer(mine, merges.find_target(workspace, mine, into))
    for offer in merges.merge_offers(workspace):
        if offer.own.key == mine.key:
            return offer
    raise UserError(f"No merge is on offer for {mine.id} {mine.name}. Name one with --into CARD.")
