"""Schema 3: owners, loans of cards, named revisions, imported sheets, saved games and stamps."""

import json

import sqlalchemy as sa
from alembic.operations import Operations

from database.migrations.v1_catalogue_and_decks import texts


def upgrade(op: Operations) -> None:
    _widen_holdings(op)
    _widen_logged_holdings(op.get_bind())
    op.add_column("deck_revision", sa.Column("name", sa.String, nullable=False, server_default=""))
    op.create_table(
        "stamp", *texts("value"), sa.PrimaryKeyConstraint("value"), sqlite_with_rowid=False
    )
    op.execute("INSERT INTO stamp SELECT value FROM setting WHERE game = '' AND name = 'stamp'")
    op.create_table(
        "sheet",
        sa.Column("key", sa.Integer, primary_key=True),
        *texts("game path made_at"),
        sa.Column("exported", sa.Boolean, nullable=False),
        sa.Column("change", sa.Integer, nullable=False),
        *texts("replaces rows"),
    )
    op.execute(
        "INSERT INTO sheet (game, path, made_at, exported, change, replaces, rows) "
        "SELECT game, '', made_at, 0, number, '[]', '' FROM collection_change WHERE digest != '' "
        "ORDER BY game, number"
    )
    op.create_table(
        "saved_game",
        *texts("game name summary"),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("game", "name"),
    )
    op.drop_index("collection_change_digest")
    with op.batch_alter_table("collection_change") as log:
        log.drop_column("digest")


def _widen_holdings(op: Operations) -> None:
    """The new columns are part of the key, so the table is made again."""
    details = "finish condition location price note owner lent_to lent_on"
    op.create_table(
        "wider_holding",
        *texts("game"),
        sa.Column("printing", sa.Integer, sa.ForeignKey("printing.key"), nullable=False),
        *texts(details),
        sa.Column("deck", sa.Integer, nullable=False),
        sa.Column("count", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("game", "printing", *details.split(), "deck"),
        sa.CheckConstraint("count > 0", name="holding_count"),
        sqlite_with_rowid=False,
    )
    op.execute(
        "INSERT INTO wider_holding SELECT game, printing, finish, condition, location, price, "
        "note, '', '', '', deck, count FROM holding"
    )
    op.drop_table("holding")
    op.rename_table("wider_holding", "holding")


def _widen_logged_holdings(connection: sa.Connection) -> None:
    """The log stores a holding by position, with its deck and count last."""
    for (row,) in connection.exec_driver_sql("SELECT rowid FROM collection_change").all():
        stored = connection.exec_driver_sql(
            "SELECT delta FROM collection_change WHERE rowid = ?", (row,)
        )
        delta = json.loads(stored.scalar_one())
        for holding in delta.get("holdings", ()):
            holding[-2:-2] = "", "", ""
        connection.exec_driver_sql(
            "UPDATE collection_change SET delta = ? WHERE rowid = ?",
            (json.dumps(delta, separators=(",", ":")), row),
        )
