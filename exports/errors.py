"""The one error that every export raises."""


class WriteError(Exception):
    """A file could not be written. The message names the cause in plain words."""

    def __init__(self, cause: str, *remedies: str) -> None:
        super().__init__(cause)
        self.remedies = remedies
