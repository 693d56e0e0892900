"""A friend's spares and wishlist, from whatever file they sent."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import Holding
from deckbuilder.model.text import counted
from deckbuilder.services.collection.files import reading
from deckbuilder.services.collection.files.matching import CardFinder
from deckbuilder.services.collection.wishlist import Wish
from deckbuilder.services.decks.importing import read_deck
from deckbuilder.services.workspace import Workspace
from importers.collection import read_collection
from importers.collection.cells import STANDINGS, Standing
from importers.collection.rows import CollectionFile, NoCollection
from importers.decoding import decode
from importers.delimited import heading_key
from importers.files import read_file
from importers.spreadsheets import is_workbook

_WISHLIST = re.compile(r"(?<![a-z])(?:wish|want(?:s|ed|list)?|needs?|missing)(?:list|es)?(?![a-z])")
_SPARES = re.compile(r"(?<![a-z])(?:spares?|trades?|extras|haves?)(?![a-z])")


@dataclass(slots=True)
class Friend:
    name: str
    wishes: list[Wish] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    bad_rows: list[str] = field(default_factory=list)
    listed: list[Holding] = field(default_factory=list)
    offered: list[Holding] | None = None
    """None unless a file says which copies are spare."""

    @property
    def spares(self) -> list[Holding]:
        return self.listed if self.offered is None else self.offered

    def require_good_rows(self) -> None:
        if self.bad_rows:
            cause = f"{counted(len(self.bad_rows), 'row')} cannot be read."
            raise UserError("\n".join((cause, *self.bad_rows)), "trade-the-rest")


def read_friend(
    workspace: Workspace, files: Sequence[Path], wishlists: Sequence[Path] = (), name: str = ""
) -> Friend:
    """The cards in `wishlists` are wanted, whatever their columns say."""
    friend, paths = Friend(name), dict.fromkeys((*files, *wishlists))
    for path in paths:
        data = read_file(path)
        standing = "wanted" if path in wishlists else _named(path.stem)
        start = len(friend.notes), len(friend.bad_rows)
        try:
            _take_sheets(workspace, friend, path, read_collection(data), standing)
        except NoCollection:
            if is_workbook(data):
                raise
            _take_list(workspace, friend, decode(data), standing)
        if len(paths) > 1:
            for lines, at in zip((friend.notes, friend.bad_rows), start, strict=True):
                lines[at:] = [f"{path.name}: {line}" for line in lines[at:]]
    if not (friend.spares or friend.wishes or friend.bad_rows):
        raise UserError("\n".join(("The file lists no spares and no wishes.", *friend.notes)))
    return friend


def _named(name: str) -> Standing:
    """What the name of a file or a sheet says of its cards. One that says both says nothing."""
    wanted, spare = (bool(words.search(name.casefold())) for words in (_WISHLIST, _SPARES))
    return "owned" if wanted == spare else "wanted" if wanted else "spare"


def _take_sheets(
    workspace: Workspace, friend: Friend, path: Path, file: CollectionFile, standing: Standing
) -> None:
    finder = CardFinder(workspace.stocked_catalogue(), {})
    preview = reading.match_sheets(
        workspace, finder, reading.Source(path), file.sheets, file.remarks
    )
    friend.notes += (*preview.remarks, *preview.doubts())
    friend.bad_rows += (f"{place}: {fault}" for place, fault in preview.bad_rows())
    rows = [(p, group.place.sheet, row) for p, group in preview.accepted() for row in group.rows]
    with_wishes = {sheet for _, sheet, row in rows if row.wanted}
    with_spares = {sheet for _, sheet, row in rows if row.spare is not None}
    for printing, sheet, row in rows:
        said, named = preview.traits[row.traits], _named(file.sheets[sheet].name)
        kind = standing if named == "owned" else named
        if kind == "wanted" and sheet not in with_wishes:
            row = row._replace(wanted=row.copies, copies=0, spare=None)
        if row.wanted:
            friend.wishes.append(Wish(printing, row.wanted, row.exact))
        if not (said.deck or said.lent_to):
            count = (row.spare or 0) if sheet in with_spares else row.copies
            copies = Holding(printing, count, said.finish, said.condition)
            _offer(friend, copies, spare=kind == "spare" or sheet in with_spares)


def _take_list(workspace: Workspace, friend: Friend, text: str, standing: Standing) -> None:
    for kind, part in _parts(text, standing):
        read = read_deck(workspace, part.encode(), "")
        friend.notes += read.notes
        friend.bad_rows += (f'No card is called "{line.text}".' for line in read.deck.unknown)
        for entry in read.deck.counted:
            if kind == "wanted":
                friend.wishes.append(Wish(entry.printing, entry.count))
            else:
                _offer(friend, Holding(entry.printing, entry.count), spare=kind == "spare")


def _parts(text: str, standing: Standing) -> Iterator[tuple[Standing, str]]:
    """A typed list, split at headings such as `Have:` and `Want:`. Lines keep their numbers."""
    lines = text.split("\n")
    kinds = []
    for line in lines:
        heading = STANDINGS.get(heading_key(line))
        standing = heading or standing
        kinds.append(None if heading or not line.strip() else standing)
    for kind in dict.fromkeys(kinds):
        if kind and kind != "not owned":
            yield kind, "\n".join(x if k == kind else "" for x, k in zip(lines, kinds, strict=True))


def _offer(friend: Friend, copies: Holding, *, spare: bool) -> None:
    if spare and friend.offered is None:
        friend.offered = []
    if copies.copies:
        (friend.spares if spare else friend.listed).append(copies)
