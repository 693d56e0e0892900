"""Each change gives the database a new random stamp, and the earlier ones are kept.

So a copy of a database has everything that another has, unless a later change took it away,
exactly when the other's stamp is among its own. A restore or a fresh start breaks that trail.
"""

import sqlite3
import uuid


def current(connection: sqlite3.Connection) -> str:
    """Empty for a database that was never changed."""
    query = "SELECT value FROM setting WHERE game = '' AND name = 'stamp'"
    return str(row[0]) if (row := connection.execute(query).fetchone()) else ""


def renew(connection: sqlite3.Connection) -> None:
    stamp = (uuid.uuid4().hex,)
    connection.execute("INSERT OR REPLACE INTO setting VALUES ('', 'stamp', ?)", stamp)
    connection.execute("INSERT INTO stamp VALUES (?)", stamp)


def has_had(connection: sqlite3.Connection, stamp: str) -> bool:
    if stamp in ("", current(connection)):
        return True
    keeps_trail = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'stamp'").fetchone()
    query = "SELECT 1 FROM stamp WHERE value = ?"
    return bool(keeps_trail and connection.execute(query, (stamp,)).fetchone())
