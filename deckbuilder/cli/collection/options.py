"""The options that the collection's commands share."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from deckbuilder.cli.context import open_workspace
from deckbuilder.cli.options import CardArgument, Count, Force, Paper, option
from deckbuilder.cli.output import is_standard_output, note, wants_json
from deckbuilder.model.errors import UserError

if TYPE_CHECKING:
    from deckbuilder.model.holding import Holding
    from deckbuilder.model.printing import Printing
    from deckbuilder.services.collection.files.lists import CardList
    from deckbuilder.services.collection.holdings import Details

Finish = Annotated[
    str | None, option("--finish F", "normal (the default), foil, reverse-foil or etched.")
]
Condition = Annotated[
    str | None, option("--condition C", "M, NM (the default), LP, MP, HP or D, or in words.")
]
Location = Annotated[
    str | None, option("--location L", "Where the copies are kept. By default Unsorted.")
]
NewOwner = Annotated[str | None, option("--owner NAME", "Whose they are. By default no one's.")]


@dataclass(frozen=True)
class Copies:
    """Which copies a command acts on."""

    card: CardArgument
    count: Count = 1
    finish: Annotated[str | None, option("F", "Only copies with this finish.")] = None
    condition: Annotated[str | None, option("C", "Only copies in this condition.")] = None
    location: Annotated[str | None, option("L", "Only copies in this location.")] = None
    price: Annotated[str | None, option("AMOUNT", "Only copies with this price.")] = None
    remark: Annotated[str | None, option("--note TEXT", "Only copies with this note.")] = None
    owner: Annotated[str | None, option("NAME", "Only this person's copies; or shared.")] = None
    every: Annotated[bool, option("--all", "All the copies that fit.")] = False
    matching: Annotated[bool, option("--matching", "CARD is a search: take all it finds.")] = False

    def chosen(self, becoming: "Details | None" = None) -> list["Holding"]:
        from deckbuilder.services.collection import holdings, listing

        if (self.every or self.matching) and self.count != 1:
            raise UserError(f"Give --count or {'--all' if self.every else '--matching'}, not both.")
        workspace, count = open_workspace(), None if self.every else self.count
        said = self.finish, self.condition, self.location, self.price, self.remark, self.owner
        details = holdings.Details(*said)
        if not self.matching:
            return holdings.choose(workspace, find_printings(self.card), details, count, becoming)
        found = [h for h in listing.listing(workspace, self.card).holdings if details.fit(h)]
        chosen, remarks = holdings.within_reach(workspace, found, becoming)
        note(*remarks)
        return chosen


@dataclass(frozen=True)
class ListFile:
    """Where to save a command's list, as a sheet or as a PDF to print."""

    output: Annotated[Path | None, option("FILE", "Save the list as .pdf, .xlsx or .csv.")] = None
    force: Force = False
    paper: Paper = "letter"

    def save(self, cards: "CardList") -> bool:
        """Returns whether the command has said enough: it has saved a list, and owes no JSON."""
        from deckbuilder.services.collection.files import lists

        if self.output is None:
            return False
        to_screen = is_standard_output(self.output)
        note(*lists.save(open_workspace(), cards, self.output, force=self.force, paper=self.paper))
        if not to_screen:
            note(f"Wrote {self.output}: {cards.title}, {cards.summary}.")
        return not wants_json()


def find_printings(card: str) -> list["Printing"]:
    """A CARD argument, where a name means all its printings. Any guess is reported."""
    from deckbuilder.services.collection import listing

    printings, notes = listing.printings_meant(open_workspace(), card)
    note(*notes)
    return printings
