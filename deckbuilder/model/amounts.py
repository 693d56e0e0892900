"""Sharing a number of copies out."""

from collections.abc import Iterable, Iterator


def up_to(total: int, amounts: Iterable[int]) -> Iterator[int]:
    """What each amount gives when a total is taken from them in order. 4 of 3, 3, 3 is 3, 1, 0."""
    for amount in amounts:
        yield (taken := min(total, amount))
        total -= taken
