"""`animo cards`: the user's own cards."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from deckbuilder.cli.card_data.updates import report_update
from deckbuilder.cli.commands import Commands
from deckbuilder.cli.context import open_workspace
from deckbuilder.cli.options import DryRun, Force, SkipBad, argument, option
from deckbuilder.cli.output import answer, note, print_json, say, show_table, wants_json
from deckbuilder.model.errors import UserError
from deckbuilder.model.text import listed

if TYPE_CHECKING:
    from deckbuilder.services.card_data.merges import MergeOffer

app = Commands()


@app.command()
def template(
    output: Annotated[
        Path | None, option("--output -o FILE", "A .csv or .xlsx file to write.")
    ] = None,
    force: Force = False,
) -> None:
    """Write a sheet to enter your own cards in, or with no --output explain its columns."""
    from deckbuilder.services.card_data import own_cards

    workspace = open_workspace()
    columns = own_cards.card_columns(workspace.game)
    if output is not None:
        own_cards.write_template(workspace, output, force=force)
        if str(output) == "-":
            return
    if wants_json():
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
    file: Annotated[Path, argument("FILE", "A CSV or xlsx sheet, as from `cards template`.")],
    skip_bad: SkipBad = False,
    dry_run: DryRun = False,
) -> None:
    """Add your own cards from a sheet. Add it again after an edit, and they are updated."""
    from deckbuilder.services.card_data import own_cards

    update = own_cards.import_sheet(open_workspace(), file, skip_bad=skip_bad, dry_run=dry_run)
    report_update(update)
    if dry_run:
        note("This was a dry run, so nothing was changed.")


@app.command()
def own() -> None:
    """List your own cards."""
    from deckbuilder.services.card_data import merges, own_cards

    workspace = open_workspace()
    cards = own_cards.list_own(workspace)
    if wants_json():
        print_json([{**card.to_json(), "script": card.script} for card in cards])
    elif cards:
        rows = ((card.id, card.name, card.kind, card.script) for card in cards)
        show_table(("Id", "Name", "Kind", "Script"), rows)
    else:
        say("You have no cards of your own. `animo cards template` shows how to enter some.")
    note(*(offer.note for offer in merges.merge_offers(workspace)))


@app.command()
def remove(
    card: Annotated[str, argument("CARD", "The id or name of one of your own cards.")],
) -> None:
    """Take one of your own cards out of the catalogue. Holdings and decks keep it."""
    from deckbuilder.services.card_data import own_cards

    workspace = open_workspace()
    printing = own_cards.find_own(workspace, card)
    own_cards.remove(workspace, printing)
    answer(
        printing.brief_json(),
        f"Removed {printing.id} {printing.name}. Adding its sheet again brings it back.",
    )


@app.command()
def merge(
    card: Annotated[
        str | None, argument("CARD", "One of your own cards. Leave it out to list the offers.")
    ] = None,
    into: Annotated[
        str | None, option("CARD", "The plugin's printing, if not the one offered.")
    ] = None,
    every: Annotated[
        bool, option("--all", "Take every offer whose id or version is the same.")
    ] = False,
) -> None:
    """Merge your own card into the plugin's, keeping its holdings, decks and script."""
    from deckbuilder.services.card_data import merges

    if (card is None and into is not None) or (card is not None and every):
        raise UserError("Name one of your own cards, with or without --into, or else use --all.")
    workspace = open_workspace()
    if card is not None:
        chosen = [_chosen_offer(card, into)]
    else:
        chosen = [offer for offer in merges.merge_offers(workspace) if every and offer.sure]
    if chosen:
        merges.merge_all(workspace, chosen)
    left = merges.merge_offers(workspace)
    if wants_json():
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
    card: Annotated[
        str | None, argument("CARD", "The id or name that it had. By default the last merged.")
    ] = None,
) -> None:
    """Undo a merge. Your own card comes back, with its holdings, decks and script."""
    from deckbuilder.services.card_data import unmerging

    workspace = open_workspace()
    own = unmerging.unmerge(workspace, unmerging.find_merged(workspace, card))
    answer(own.brief_json(), f"{own.id} {own.name} is your own card again.")


def _chosen_offer(card: str, into: str | None) -> "MergeOffer":
    from deckbuilder.services.card_data import merges, own_cards

    workspace = open_workspace()
    mine = own_cards.find_own(workspace, card)
    if into is not None:
        return merges.MergeOffer(mine, merges.find_target(workspace, mine, into))
    for offer in merges.merge_offers(workspace):
        if offer.own.key == mine.key:
            return offer
    raise UserError(f"No merge is on offer for {mine.id} {mine.name}. Name one with --into CARD.")
