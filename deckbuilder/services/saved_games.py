"""Games at the table, each kept as one row of the database.

A row has two JSON objects: a `Summary`, which is all that a list needs, and a `_Body`. Later
versions must read what this one writes, so a field may be added, with a default, but not changed.
"""

import secrets
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cache
from typing import TYPE_CHECKING, Any

from database import saved_games as rows
from deckbuilder.model.errors import UserError
from deckbuilder.model.playtest import PERSON, Deal, Move, Seat, TableView
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import listed
from deckbuilder.services.workspace import Workspace
from importers.limits import COPIES_PER_DECK

if TYPE_CHECKING:
    from pydantic import TypeAdapter

_VERSION = 1
_MOST_BYTES = 8 * 1024 * 1024


@dataclass(frozen=True, slots=True)
class SavedGame:
    deal: Deal
    moves: tuple[Move, ...] = ()
    counts: bool = True
    """Toward its decks' records. A game taken up from the middle of another does not."""
    log: tuple[str, ...] = ()
    """As it was told when it was saved, for a version whose rules cannot follow the moves."""
    name: str = field(default_factory=lambda: f"{datetime.now():%Y-%m-%d}-{secrets.token_hex(4)}")


@dataclass(frozen=True, slots=True)
class Summary:
    version: int
    saved_at: datetime
    seats: tuple[Seat, ...]
    moment: str
    over: bool
    winner: int | None
    counts: bool

    @property
    def title(self) -> str:
        own, *others = (seat.name for seat in self.seats)
        return f"{own} against {listed(others)}" if others else f"{own}, alone"

    @property
    def outcome(self) -> str:
        if not self.over:
            return self.moment
        if self.winner is None:
            return "Not won" if len(self.seats) == 1 else "Drawn"
        people = [seat for seat in self.seats if seat.player == PERSON]
        if len(people) > 1:
            return f"{self.seats[self.winner].name} won"
        return "Won" if self.seats[self.winner] in people else "Lost"


@dataclass(frozen=True, slots=True)
class Listed:
    name: str
    summary: Summary | None
    """None if it cannot be read. Loading it says why."""


@dataclass(frozen=True, slots=True)
class Record:
    """How people have fared with a deck, in finished games with an opponent."""

    won: int = 0
    lost: int = 0
    drawn: int = 0

    @property
    def brief(self) -> str:
        return f"{self.won}-{self.lost}"

    def __str__(self) -> str:
        return f"{self.won} won, {self.lost} lost" + f", {self.drawn} drawn" * bool(self.drawn)


@dataclass(frozen=True, slots=True)
class _Version:
    version: int


@dataclass(frozen=True, slots=True)
class _Body:
    seed: int
    format: str
    first: int
    printings: tuple[Printing, ...]
    cards: tuple[tuple[int, ...], ...]
    """Each seat's, as places among the printings."""
    moves: tuple[Move, ...]
    log: tuple[str, ...]


def save(workspace: Workspace, game: SavedGame, view: TableView) -> None:
    deal, over = game.deal, view.chooser is None
    now = datetime.now(UTC)
    summary = Summary(_VERSION, now, deal.seats, view.moment, over, view.winner, game.counts)
    places: dict[Printing, int] = {}
    cards = tuple(tuple(places.setdefault(c, len(places)) for c in own) for own in deal.cards)
    body = _Body(deal.seed, deal.format, deal.first, tuple(places), cards, game.moves, view.log)
    head, packed = _json(Summary).dump_json(summary), zlib.compress(_json(_Body).dump_json(body))
    with workspace.database.write() as connection:
        rows.put(connection, workspace.game.key, game.name, head.decode(), packed)


def load(workspace: Workspace, name: str) -> SavedGame:
    with workspace.database.read() as connection:
        if (row := rows.get(connection, workspace.game.key, name)) is None:
            raise UserError("That game has been deleted.")
    with _reading():
        summary, unpacked = _summary(row[0]), zlib.decompressobj().decompress(row[1], _MOST_BYTES)
        body: _Body = _json(_Body).validate_json(unpacked)
        cards = tuple(tuple(body.printings[place] for place in own) for own in body.cards)
        deal = Deal(summary.seats, cards, body.format, body.seed, body.first)
        dealer = workspace.game.dealer()
        seated = len(deal.seats) == len(cards) <= dealer.most_seats
        if not (seated and 0 <= deal.first < max(len(cards), 2)):
            raise ValueError
        if max(map(len, cards)) > COPIES_PER_DECK:
            raise ValueError
        for printing in body.printings:
            workspace.game.face(printing)
        dealer.playtest(deal).view((), None)
    # A policy that is no more gives its seat to the strongest.
    known = (PERSON, *dealer.policies)
    seats = tuple(s if s.player in known else replace(s, player=known[-1]) for s in deal.seats)
    return SavedGame(replace(deal, seats=seats), body.moves, summary.counts, body.log, name)


def delete(workspace: Workspace, name: str) -> None:
    with workspace.database.write() as connection:
        rows.remove(connection, workspace.game.key, name)


def all_games(workspace: Workspace) -> list[Listed]:
    """The latest first, and then those that cannot be read."""
    with workspace.database.read() as connection:
        stored = rows.summaries(connection, workspace.game.key)
    found = []
    for name, summary in stored.items():
        try:
            with _reading():
                found.append(Listed(name, _summary(summary)))
        except UserError:
            found.append(Listed(name, None))
    return sorted(found, key=lambda g: -g.summary.saved_at.timestamp() if g.summary else 0)


def records(workspace: Workspace) -> dict[int, Record]:
    """By deck key."""
    results: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for game in (each.summary for each in all_games(workspace)):
        if game and game.over and game.counts and len(game.seats) > 1:
            for place, seat in enumerate(game.seats):
                if seat.player == PERSON and seat.deck_key is not None:
                    result = {None: "drawn", place: "won"}.get(game.winner, "lost")
                    results[seat.deck_key][result] += 1
    return {key: Record(**counts) for key, counts in results.items()}


@cache
def _json(kind: type) -> "TypeAdapter[Any]":
    from pydantic import TypeAdapter

    return TypeAdapter(kind)


def _summary(stored: bytes) -> Summary:
    if _json(_Version).validate_json(stored).version > _VERSION:
        raise UserError("That game was saved by a newer version. Update the program to open it.")
    summary: Summary = _json(Summary).validate_json(stored)
    summary.saved_at.astimezone()  # A date that cannot be shown is damage too.
    people = any(seat.player == PERSON for seat in summary.seats)
    if summary.winner not in (None, *range(len(summary.seats))) or not people:
        raise ValueError
    return summary


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except UserError:
        raise
    except Exception as error:  # A game's own code reads the cards, and may raise anything.
        raise UserError("That saved game is damaged. Nothing else is harmed.") from error
