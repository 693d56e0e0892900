"""The one error that every importer raises."""


class ReadError(Exception):
    """A file or download could not be read. The message names the cause in plain words."""
