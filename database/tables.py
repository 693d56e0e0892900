"""The tables of the catalogue, decks, games and settings, as the latest migration leaves them."""

from sqlalchemy import Index, Table, UniqueConstraint, text
from sqlmodel import Field, SQLModel


class Setting(SQLModel, table=True):
    __tablename__ = "setting"

    game: str = Field(primary_key=True)
    """Empty for a setting of the whole database."""
    name: str = Field(primary_key=True)
    value: str


class Stamp(SQLModel, table=True):
    """Every stamp that the database has had: see `stamps`."""

    __tablename__ = "stamp"
    __table_args__ = ({"sqlite_with_rowid": False},)

    value: str = Field(primary_key=True)


class StoredPrinting(SQLModel, table=True):
    """Never deleted, since deck history names printings by key."""

    __tablename__ = "printing"
    __table_args__ = (UniqueConstraint("game", "id", name="printing_id"),)

    key: int = Field(primary_key=True)
    game: str
    id: str
    name: str
    set: str
    number: str
    kind: str
    version: str
    text: str
    plugin_name: str
    image: str
    details: str
    """A JSON object."""
    script: str
    origin: str
    retired: bool
    position: int
    """Its place in the file that it came from."""
    merged_into: int | None = Field(default=None, foreign_key="printing.key")
    """The printing that this one turned out to be."""


class StoredDeck(SQLModel, table=True):
    """A deck's content is its head revision. Deleting a deck only marks it."""

    __tablename__ = "deck"
    __table_args__ = (
        Index("deck_name", "game", "folded_name", unique=True, sqlite_where=text("NOT deleted")),
    )

    key: int = Field(primary_key=True)
    game: str
    name: str
    folded_name: str
    deleted: bool
    head: int
    """The number of the revision that the deck now shows."""
    redo: str
    """A JSON list of the revisions that were undone, the latest last."""


class DeckRevision(SQLModel, table=True):
    __tablename__ = "deck_revision"

    deck: int = Field(primary_key=True, foreign_key="deck.key")
    number: int = Field(primary_key=True)
    parent: int | None = None
    """The revision that an undo goes back to."""
    made_at: str
    """ISO 8601, in UTC."""
    description: str
    state: str
    """The whole deck, as a JSON object."""
    name: str = Field(sa_column_kwargs={"server_default": ""})
    """What the player called this revision, if anything."""


class StoredGame(SQLModel, table=True):
    """A game at the table. It names no other row, so it outlives its decks and cards."""

    __tablename__ = "saved_game"

    game: str = Field(primary_key=True)
    name: str = Field(primary_key=True)
    summary: str
    """A JSON object."""
    body: bytes
    """A JSON object, compressed by zlib."""


def table_of(model: type[SQLModel]) -> Table:
    """The Core table behind a model. Core is some 25 times faster than the ORM in bulk."""
    return SQLModel.metadata.tables[str(model.__tablename__)]
