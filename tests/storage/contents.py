"""Looking into a database file without the program."""

import sqlite3
from contextlib import closing


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def contents(path):
    """The schema's number and every row, less the stamps and times that differ between runs."""
    found = {"schema": sql(path, "PRAGMA user_version")}
    for (table,) in sql(
        path, "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'stamp'"
    ):
        names = [row[1] for row in sql(path, f'PRAGMA table_info("{table}")')]
        columns = ", ".join(f'"{name}"' for name in names if name != "made_at")
        where = "WHERE name NOT LIKE '%stamp'" if table == "setting" else ""
        found[table] = sorted(sql(path, f'SELECT {columns} FROM "{table}" {where}'), key=repr)
    return found


def at_schema_one(source, target):
    """A database as the first schema would hold the source's catalogue and decks."""
    from sqlalchemy import create_engine

    from database import migrations

    engine = create_engine(f"sqlite:///{target}")
    with engine.begin() as connection:
        migrations.upgrade(connection, to=1)
    engine.dispose()
    with closing(sqlite3.connect(target)) as connection, connection:
        connection.execute("ATTACH ? AS source", (str(source),))
        for table in ("setting", "printing", "deck", "deck_revision"):
            info = connection.execute(f"PRAGMA main.table_info({table})")
            columns = ", ".join(f'"{row[1]}"' for row in info)
            connection.execute(f"INSERT INTO {table} SELECT {columns} FROM source.{table}")
    return target
