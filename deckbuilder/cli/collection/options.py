"""The options that the collection's commands share."""

from typing import Annotated

import typer


def text(name: str, metavar: str, help: str) -> object:
    return typer.Option(name, metavar=metavar, help=help, show_default=False)


Finish = Annotated[
    str | None, text("--finish", "F", "normal (the default), foil, reverse-foil or etched.")
]
Condition = Annotated[
    str | None, text("--condition", "C", "M, NM (the default), LP, MP, HP or D, or in words.")
]
Location = Annotated[
    str | None, text("--location", "L", "Where the copies are kept. By default Unsorted.")
]
Price = Annotated[str | None, text("--price", "AMOUNT", "What you paid for each copy.")]
Note = Annotated[str | None, text("--note", "TEXT", "A note to keep with the copies.")]
OfFinish = Annotated[str | None, text("--finish", "F", "Only copies with this finish.")]
OfCondition = Annotated[str | None, text("--condition", "C", "Only copies in this condition.")]
OfLocation = Annotated[str | None, text("--location", "L", "Only copies in this location.")]
OfPrice = Annotated[str | None, text("--price", "AMOUNT", "Only copies with this price.")]
OfNote = Annotated[str | None, text("--note", "TEXT", "Only copies with this note.")]
Every = Annotated[bool, typer.Option("--all", help="All the free copies that fit.")]
NewOwner = Annotated[str | None, text("--owner", "NAME", "Whose they are. By default no one's.")]
OfOwner = Annotated[str | None, text("--owner", "NAME", "Only this person's copies; or shared.")]
Matching = Annotated[
    bool, typer.Option("--matching", help="CARD is a search: take all the copies that it finds.")
]
