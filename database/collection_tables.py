"""The tables of the collection, as the latest migration leaves them."""

from sqlalchemy import CheckConstraint
from sqlmodel import Field, SQLModel


class StoredHolding(SQLModel, table=True):
    """All but the count is the key, so equal holdings cannot help merging.

    A sleeved copy is counted in a row that names its deck and in no other, so it cannot be in
    two decks. A deck is sleeved for as long as any row names it.
    """

    __tablename__ = "holding"
    __table_args__ = (
        CheckConstraint("count > 0", name="holding_count"),
        {"sqlite_with_rowid": False},
    )

    game: str = Field(primary_key=True)
    printing: int = Field(primary_key=True, foreign_key="printing.key")
    finish: str = Field(primary_key=True)
    condition: str = Field(primary_key=True)
    location: str = Field(primary_key=True)
    """For sleeved or lent copies, where they go back to."""
    price: str = Field(primary_key=True)
    """Paid for each copy, as a decimal. Empty when it is not known."""
    note: str = Field(primary_key=True)
    owner: str = Field(primary_key=True)
    """Empty for the shared box."""
    lent_to: str = Field(primary_key=True)
    """Empty unless these loose copies are lent. A deck's loan is a StoredLoan."""
    lent_on: str = Field(primary_key=True)
    """An ISO 8601 date, or empty."""
    deck: int = Field(primary_key=True)
    """The deck that the copies are sleeved in, or 0. A null would not merge."""
    count: int


class StoredLoan(SQLModel, table=True):
    __tablename__ = "loan"

    deck: int = Field(primary_key=True, foreign_key="deck.key")
    borrower: str
    since: str
    """An ISO 8601 date."""


class StoredWish(SQLModel, table=True):
    __tablename__ = "wish"
    __table_args__ = (CheckConstraint("count > 0", name="wish_count"),)

    game: str = Field(primary_key=True)
    printing: int = Field(primary_key=True, foreign_key="printing.key")
    exact: bool = Field(primary_key=True)
    """No other printing of the version will do."""
    count: int


class StoredChange(SQLModel, table=True):
    """One entry of the collection's log."""

    __tablename__ = "collection_change"

    game: str = Field(primary_key=True)
    number: int = Field(primary_key=True)
    made_at: str
    """ISO 8601, in UTC."""
    description: str
    copies: int
    """How many more copies were owned afterwards."""
    undone: bool
    target: int | None = None
    """For an undo or a redo, the entry that it acted on."""
    delta: str
    """What changed, as a JSON object. It is last, so that listing the log never reads it."""


class StoredSheet(SQLModel, table=True):
    """A file that was imported or exported, so that importing it again doubles nothing."""

    __tablename__ = "sheet"

    key: int = Field(primary_key=True)
    game: str
    path: str
    made_at: str
    exported: bool
    change: int
    replaces: str
    rows: str
