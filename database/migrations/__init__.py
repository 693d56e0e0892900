"""Schema migrations. Step n turns schema n - 1 into schema n, and never changes once released.

Each step is a module with `upgrade(op: Operations)`, imported only when it is due. The schema's
number is SQLite's `user_version`, which commits together with the step.
"""

from importlib import import_module

from sqlalchemy import Connection, func, inspect, select, table

from database.errors import StorageError

STEPS = ("v1_catalogue_and_decks", "v2_collection", "v3_owners_and_loans")
SCHEMA = len(STEPS)
APPLICATION_ID = 0x416E696D
"""Marks the file as ours: "Anim" in ASCII."""


def upgrade(connection: Connection, to: int = SCHEMA) -> None:
    """Run the steps that are due, inside the caller's transaction.

    Foreign keys must be off, or a step that rebuilds a table would cascade into its children.
    So the rows and keys are checked here instead.
    """
    from alembic.operations import Operations
    from alembic.runtime.migration import MigrationContext

    schema = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
    before = _row_counts(connection)
    operations = Operations(MigrationContext.configure(connection))
    for step in STEPS[schema:to]:
        import_module(f"{__name__}.{step}").upgrade(operations)
    after = _row_counts(connection)
    shrunk = [name for name, count in before.items() if after.get(name, 0) < count]
    if shrunk or connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise StorageError(
            "Upgrading the database would have lost data, so it was left as it is. "
            "Keep using the earlier release, and please report this."
        )
    connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.exec_driver_sql(f"PRAGMA user_version = {max(schema, to)}")


def _row_counts(connection: Connection) -> dict[str, int]:
    return {
        name: connection.execute(select(func.count()).select_from(table(name))).scalar_one()
        for name in inspect(connection).get_table_names()
    }
