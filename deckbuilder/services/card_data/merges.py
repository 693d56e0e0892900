"""Merging a card that the user entered into the plugin's, once the plugin has it."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from rapidfuzz import fuzz

from database import printings
from deckbuilder.model.errors import Note, UserError
from deckbuilder.model.game import Game
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import fold, listed, squash
from deckbuilder.services.cards import match_card
from deckbuilder.services.collection.ledger import merge_printing
from deckbuilder.services.printing_rows import row_of
from deckbuilder.services.workspace import Workspace

_MERGED = "merged-cards"
_MISSPELLED_SCORE = 80


class Merged(NamedTuple):
    """An own card as it was before its merge."""

    id: str
    name: str
    key: int
    replaced_script: str = ""
    """The script that the plugin's card had until then."""


@dataclass(frozen=True, slots=True)
class MergeOffer:
    own: Printing
    into: Printing

    @property
    def sure(self) -> bool:
        """Anything less may be another version of the name, which only the user can tell."""
        return _place(self.own) == _place(self.into) or self.own.version == self.into.version

    @property
    def differences(self) -> list[str]:
        """The facts in which the two differ, where the user gave them."""
        own, into = (
            {"name": p.name, "kind": p.kind, "text": p.text, **p.details}
            for p in (self.own, self.into)
        )
        differing = (key for key, value in own.items() if value and value != into.get(key))
        return [
            key.replace("_", " ")
            for key in differing
            # A detail that only repeats a part of each name is no further difference.
            if key == "name" or not all(str(c.get(key)) in c["name"] for c in (own, into))
        ]

    @property
    def note(self) -> Note:
        differ = f" They differ in {listed(self.differences)}." if self.differences else ""
        return Note(
            f"The plugin now has {self.into.id} {self.into.name}, which looks like your own "
            f"{self.own.id}.{differ}",
            "merge-cards",
            subject=self.own.id,
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "own": self.own.brief_json(),
            "into": self.into.brief_json(),
            "sure": self.sure,
            "differences": self.differences,
        }


def merge_offers(workspace: Workspace) -> list[MergeOffer]:
    """For each own card, the plugin's printing that is most likely the same card."""
    catalogue = workspace.catalogue
    if not (own_cards := [p for p in catalogue.printings if p.origin == "user"]):
        return []
    by_name = defaultdict(list)
    for printing in catalogue.printings:
        if printing.origin != "user":
            by_name[squash(printing.name)].append(printing)
    offers = []
    for own in own_cards:
        # Keys count up. A printing that was there first is one that the user chose to add to.
        candidates = [p for p in by_name[squash(own.name)] if p.key > own.key]
        rival = catalogue.by_id(own.first_id)
        if rival and rival.origin != "user" and _alike(workspace.game, own, rival):
            candidates.append(rival)
        if candidates := [printing for printing in candidates if not printing.retired]:
            offers.append(MergeOffer(own, _likeliest(own, candidates)))
    return offers


def find_target(workspace: Workspace, own: Printing, text: str) -> Printing:
    """The plugin's printing that the text means. Nothing is guessed."""
    match = match_card(workspace, text)
    found = [printing for printing in match.printings if printing.origin != "user"]
    if not found:
        raise UserError(f'"{text}" is your own card. Name the plugin\'s printing to merge into.')
    if len(found) > 1 or match.quality == "guess":
        choices = listed((f"{p.id} {p.name}" for p in found), "or")
        raise UserError(f'"{text}" could be {choices}. Give the id.')
    if (into := found[0]).kind != own.kind:
        raise UserError(f"{into.id} {into.name} is another kind of card than {own.name}.")
    return into


def merge(workspace: Workspace, offer: MergeOffer) -> None:
    """The plugin's printing takes over the holdings, the deck entries and the script."""
    game = workspace.game.key
    with workspace.database.write() as connection:
        by_key = workspace.catalogue.by_key
        own, into = by_key[offer.own.key], by_key[offer.into.key]
        if own.origin != "user":
            raise UserError(f"{offer.own.id} {offer.own.name} has already been merged.")
        merged = Merged(own.first_id, own.name, own.key, into.script)
        if own.script:
            into = replace(into, script=own.script)
            try:
                workspace.game.check_script(into)
            except UserError as error:
                raise UserError(f"The script of {own.id} does not fit {into.id}. {error}") from None
            printings.save(connection, game, [row_of(into)])
        merge_printing(workspace, own, into)
        printings.merge(connection, game, own.key, into.key)
        remember(workspace, [*made(workspace), merged])


def merge_all(workspace: Workspace, offers: Sequence[MergeOffer]) -> None:
    """All of them, or none."""
    with workspace.database.write():
        for offer in offers:
            merge(workspace, offer)


def merged_cards(workspace: Workspace) -> dict[tuple[str, str], Printing]:
    """What each merged card became, by the folded id and the name that its sheet still gives."""
    by_key = workspace.catalogue.by_key
    return {(fold(merged.id), merged.name): by_key[merged.key] for merged in made(workspace)}


def made(workspace: Workspace) -> list[Merged]:
    """The merges that stand, the latest last."""
    return [Merged(*row) for row in json.loads(workspace.setting(_MERGED) or "[]")]


def remember(workspace: Workspace, merged: Sequence[Merged]) -> None:
    workspace.set_setting(_MERGED, json.dumps(merged))


def _place(printing: Printing) -> tuple[str, str]:
    return fold(printing.set), fold(printing.number).lstrip("0")


def _alike(game: Game, own: Printing, other: Printing) -> bool:
    mine, theirs = game.split_name(own.name), game.split_name(other.name)
    score = fuzz.ratio(squash(mine.base), squash(theirs.base))
    return mine.tag == theirs.tag and score >= _MISSPELLED_SCORE


def _likeliest(own: Printing, candidates: Sequence[Printing]) -> Printing:
    return max(
        candidates,
        key=lambda p: (
            _place(p) == _place(own),
            p.version == own.version,
            p.number == own.number,
            p.set == own.set,
            -len(MergeOffer(own, p).differences),
        ),
    )
