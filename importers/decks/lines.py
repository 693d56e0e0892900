"""What every deck reader returns. Only the catalogue can tell which reading of a line is right."""

from collections.abc import Sequence
from dataclasses import dataclass

from importers import limits
from importers.delimited import whole_number
from importers.errors import ReadError


@dataclass(frozen=True, slots=True)
class Reading:
    """One way to tell a line's card from its count and its tags."""

    card: str
    """A name or an id, with whatever stands round it to pick the printing."""
    count: int = 1
    tags: tuple[str, ...] = ()
    label: str = ""
    """What stands before the card, as in `Truth Seeker: Levi`."""
    foil: bool = False


@dataclass(frozen=True, slots=True)
class DeckLine:
    number: int
    text: str
    """As it was written, without its count."""
    count: int
    readings: tuple[Reading, ...] = ()
    """The first takes the whole text as a name, and the last takes it fully apart.

    A heading has none, and nor has a line whose count makes no sense.
    """
    counted: bool = True
    """The line gave a count, so it is meant as a card."""
    if_counted: Reading | None = None
    """For a line whose last number may be its count, as in `Gold 2` and `Gold (2)`."""
    zone: str = ""
    """The line's own, where the format has one for each card."""
    heading: str = ""
    """What the line says if it is a heading. A line with readings too might be either."""
    comment: bool = False
    """It is a heading only if it names a zone or a kind of card."""
    setting: bool = False
    """It has the shape of `Sleeves: blue`."""
    plugin_spelling: bool = False
    """The line looks as LackeyCCG writes them."""
    place: str = ""
    """This and the rest come from fields of their own: an id, a set, or a set and a number."""
    level: str = ""
    image: str = ""
    other_cells: tuple[tuple[str, str], ...] = ()
    """Each under a heading that we do not know. One may yet say which printing is meant."""


@dataclass(frozen=True, slots=True)
class DeckList:
    lines: tuple[DeckLine, ...]
    name: str = ""
    game: str = ""
    format: str = ""
    notes: str = ""
    total: int | None = None
    """How many cards the file says that it has."""
    title_line: int | None = None
    """A first line that stands apart, and so is the deck's name unless it is a card's."""
    remarks: tuple[str, ...] = ()
    """What the reader passed over."""
    unit: str = "Line"
    """What a line's number counts."""
    player: str = ""
    other_columns: tuple[str, ...] = ()


def copies(text: str, where: str) -> int:
    """A count from a cell or a field. `where` is such as `Row 3`."""
    try:
        count = whole_number(text.strip("xX× "))
    except ValueError as error:
        raise ReadError(f"{where}: the count {error}.") from None
    check_copies(count, where)
    return count


def check_copies(count: int, where: str) -> None:
    if count > limits.COPIES_PER_LINE:
        raise ReadError(
            f"{where} asks for {count:,} copies, and the limit is {limits.COPIES_PER_LINE}."
        )


def check_lines(count: int) -> None:
    limits.check_count(count, limits.DECK_LINES, "lines", "The deck")


def check_total(count: int) -> None:
    limits.check_count(count, limits.COPIES_PER_DECK, "cards", "The deck")


def check_length(text: str, where: str) -> None:
    if len(text) > limits.LINE_LENGTH:
        raise ReadError(f"{where} is longer than the limit of {limits.LINE_LENGTH:,} characters.")


def shown(name: str, place: str) -> str:
    """A card that was given in fields, as a text list would have it."""
    return f"{name} [{place}]" if name and place else name or place


def several_decks(names: Sequence[str]) -> ReadError:
    first, second = (f'"{name[:60]}"' for name in names[:2])
    return ReadError(
        f"The file holds more than one deck: {first} and {second}. Put each in a file of its own."
    )
