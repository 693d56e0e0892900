"""Bringing a file's cards into the collection, as one change that one undo takes back."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any, Literal

from database import collection_files
from database.holdings import LoanRow, Slot, WishSlot
from deckbuilder.model.errors import Note, UserError
from deckbuilder.model.holding import Holding, card_label, price_text
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, fold, listed
from deckbuilder.services import decks
from deckbuilder.services.collection import holdings, ledger, wishlist
from deckbuilder.services.collection.delta import Delta
from deckbuilder.services.collection.files import known, updating
from deckbuilder.services.collection.files.preview import Preview
from deckbuilder.services.collection.files.reading import require_good_rows
from deckbuilder.services.collection.files.repeats import Earlier, find_earlier
from deckbuilder.services.collection.ledger import LogEntry
from deckbuilder.services.owned import stock
from deckbuilder.services.owned.caching import without_garbage_collection
from deckbuilder.services.workspace import Workspace

Mode = Literal["add", "again", "update"]
"""`add` refuses a file that repeats an earlier one, and `again` adds it all the same."""


@dataclass(frozen=True, slots=True)
class CardChange:
    """What an update does to one printing."""

    printing: Printing
    before: int
    after: int
    """The copies owned, from this file and from anywhere else."""
    remark: str

    @property
    def counts(self) -> str:
        return f"{self.before:,}" + (f" → {self.after:,}" if self.after != self.before else "")

    def __str__(self) -> str:
        remark = f" ({self.remark})" if self.remark else ""
        return f"{card_label(self.printing)}: {self.counts}{remark}"

    def to_json(self) -> dict[str, Any]:
        return self.printing.brief_json(before=self.before, after=self.after, remark=self.remark)


@dataclass(slots=True)
class Plan:
    delta: Delta
    summary: str
    notes: list[str]
    changes: Sequence[CardChange] = ()
    """Of an update. What goes comes first."""
    basis: str = ""
    """What an update took for the file's earlier state."""
    copies: known.Copies | None = None
    """The file's copies after an update."""
    replaces: Sequence[int] = ()


def repeat_warning(workspace: Workspace, preview: Preview) -> str:
    """Empty unless adding the file would most likely count cards twice."""
    return find_earlier(workspace, preview).warning


def repeat_note(workspace: Workspace, preview: Preview) -> Note | None:
    """The warning, with the two ways on and what the update would do."""
    if not (warning := repeat_warning(workspace, preview)):
        return None
    return Note(warning, "update-or-again", subject=plan(workspace, preview, "update").summary)


def plan(workspace: Workspace, preview: Preview, mode: Mode) -> Plan:
    with workspace.database.read(), without_garbage_collection():
        if preview.lists_only_spares:
            raise UserError(
                "The file lists spares, and not how many copies are owned. To add them, head "
                'their column "Count".',
                "trade-instead",
            )
        if mode == "update":
            return _update(workspace, preview, find_earlier(workspace, preview))
        return _add(workspace, preview)


def store(
    workspace: Workspace, preview: Preview, mode: Mode = "add", *, skip_bad: bool = False
) -> tuple[LogEntry | None, Plan]:
    """There is no entry if the collection is as the file says already."""
    require_good_rows(preview, skip_bad=skip_bad)
    with workspace.database.write() as connection, without_garbage_collection():
        if mode == "add" and (repeat := repeat_note(workspace, preview)):
            cause = f"{repeat} Nothing was changed."
            raise UserError(cause, *repeat.remedies, subject=repeat.subject)
        if not (made := plan(workspace, preview, mode)).delta:
            return None, made
        description = f"Imported {made.summary} from {preview.name}"
        if made.copies is not None:
            description = f"Updated from {preview.name}: {made.summary}"
        entry = ledger.commit(workspace, made.delta, description)
        rows = None if made.copies is None else known.packed(made.copies, preview.wishes())
        game = workspace.game.key
        collection_files.add(
            connection, game, preview.source, entry.number, rows, replaces=made.replaces
        )
    return entry, made


def _add(workspace: Workspace, preview: Preview) -> Plan:
    sleeves = _Sleeves(workspace, preview)
    delta = Delta(_listed(workspace, preview, sleeves))
    wanted = _wishlist(workspace)
    wishes = {slot: max(count, wanted[slot]) for slot, count in _wishes(workspace, preview).items()}
    crossed = _set_wishes(workspace, delta, wishes)
    return Plan(delta, preview.summary, [*sleeves.finish(delta, sleeves.names), *crossed])


def _update(workspace: Workspace, preview: Preview, earlier: Earlier) -> Plan:
    sleeves = _Sleeves(workspace, preview)
    before = earlier.copies(workspace, preview)
    unread = preview.having("bad", "left out")
    merged = updating.merge(
        before,
        _listed(workspace, preview, sleeves),
        preview.fields,
        spared={p.key for group in unread for p in (group.printing, *group.candidates) if p},
        lent_decks={key for key, deck in sleeves.sleeved.items() if deck.lent_to},
    )
    delta = Delta(merged.holdings)
    dropped = (slot for file in earlier.versions for slot in file.wishes if not unread)
    wishes = dict.fromkeys(dropped if "wanted" in preview.fields else (), 0)
    crossed = _set_wishes(workspace, delta, wishes | _wishes(workspace, preview))
    filled = {slot.deck for slot in merged.added}
    notes = [*sleeves.finish(delta, [n for n, k in sleeves.keys.items() if k in filled]), *crossed]
    basis = "Its cards were matched with those that are here already."
    if earlier.versions:
        basis = f"The file was compared with {earlier.versions[0]}."
        renamed = earlier.versions[0].record.path != preview.source
        if renamed and 2 * merged.copies.total() < before.total():
            notes.append("Most of that file's copies go. If these are new cards, add them instead.")
    elif not before:
        basis = "The file matches no earlier import, so all its copies are new."
    changes = sorted(_changes(workspace, merged, delta), key=lambda c: min(c.after - c.before, 1))
    replaces = [file.record.key for file in earlier.versions]
    return Plan(delta, _summary(merged, delta), notes, changes, basis, +merged.copies, replaces)


class _Sleeves:
    """The decks that a file says its copies are sleeved in."""

    def __init__(self, workspace: Workspace, preview: Preview) -> None:
        self.sleeved = stock.sleeved_decks(workspace)
        said = [traits for traits in preview.traits.values() if traits.deck]
        self.names = sorted({traits.deck for traits in said})
        saved = {fold(name): key for key, name in decks.names(workspace).items()} if said else {}
        saved = {fold(deck.name): key for key, deck in self.sleeved.items()} | saved
        self.found = {name: saved[fold(name)] for name in self.names if fold(name) in saved}
        self.keys = {name: key for name, key in self.found.items() if key not in self.sleeved}
        """Of those that the copies can go back into."""
        self._loans: dict[str, LoanRow] = {
            traits.deck: (traits.lent_to, (traits.lent_on or date.today()).isoformat())
            for traits in said
            if traits.lent_to
        }

    def finish(self, delta: Delta, names: Collection[str]) -> Iterator[str]:
        """Lend the decks that the delta fills as the file has them, and say what became of each."""
        filled = {slot.deck for slot in delta.holdings} if names else ()
        for name in names:
            loan = self._loans.get(name)
            lent = f", lent to {loan[0]}" if loan else ""
            if name not in self.found:
                kind = f"loose copies{lent}" if loan else "free copies"
                yield f'The copies sleeved in "{name}" were added as {kind}: there is no such deck.'
            elif name not in self.keys:
                yield f'The copies sleeved in "{name}" were added as free copies: it is sleeved.'
            elif self.keys[name] in filled:
                if loan:
                    delta.loans[self.keys[name]] = None, loan
                yield f'"{name}" is now sleeved{lent}, as the file has it.'


def _listed(workspace: Workspace, preview: Preview, sleeves: _Sleeves) -> Counter[Slot]:
    """The file's copies. Many rows differ only in card and price, so the rest is made once."""
    printings = workspace.catalogue.by_key  # A card may have been merged since the preview.
    anything = next(preview.accepted())[0]
    models = []
    for finish, condition, location, note, deck, owner, to, on in preview.traits.values():
        model = Holding(anything, 1, finish, condition, location, None, note, owner=owner)
        if deck in sleeves.found:
            model = model._replace(deck=sleeves.keys.get(deck))
        elif to:
            model = model._replace(lent_to=to, lent_on=on or date.today())
        models.append(model)
    slots = map(stock.slot_of, holdings.spelled(workspace, models))
    like = dict(zip(preview.traits, slots, strict=True))
    prices = cache(price_text)
    found: dict[Slot, int] = {}
    for printing, group in preview.accepted():
        key = printings[printing.key].key
        columns = map(group.column, ("copies", "price", "traits"))
        for copies, price, traits in zip(*columns, strict=True):
            if copies:
                _, finish, condition, at, _, note, owner, to, since, held = like[traits]
                slot = Slot(key, finish, condition, at, prices(price), note, owner, to, since, held)
                found[slot] = found.get(slot, 0) + copies
    return Counter(found)


def _wishlist(workspace: Workspace) -> Counter[WishSlot]:
    return Counter({(w.printing.key, w.exact): w.count for w in wishlist.wishes(workspace)})


def _wishes(workspace: Workspace, preview: Preview) -> dict[WishSlot, int]:
    printings = workspace.catalogue.by_key
    return {(printings[key].key, exact): n for (key, exact), n in preview.wishes().items()}


def _set_wishes(workspace: Workspace, delta: Delta, wishes: Mapping[WishSlot, int]) -> list[str]:
    """The file has the last word on the wishes that it names. New copies cross off the others."""
    wanted, crossed = _wishlist(workspace), 0
    if wanted:
        wishlist.cross_off(workspace, gains := Delta(delta.holdings))
        delta.wishes.update({slot: n for slot, n in gains.wishes.items() if slot not in wishes})
        crossed = -delta.wishes.total()
    delta.wishes.update({slot: count - wanted[slot] for slot, count in wishes.items()})
    return [f"That crosses {crossed:,} off the wishlist."] if crossed else []


def _net(delta: Delta) -> Counter[int]:
    gains = Counter[int]()
    for slot, count in delta.holdings.items():
        gains[slot.printing] += count
    return gains


def _summary(merged: updating.Merge, delta: Delta) -> str:
    gains = _net(delta)
    added, removed = (+gains).total(), (-gains).total()
    edited = len({before.printing for before, _ in merged.edited})
    parts = [f"{counted(added, 'copy', 'copies')} added"] * bool(added)
    parts += [f"{counted(removed, 'copy', 'copies')} removed"] * bool(removed)
    parts += [f"details of {counted(edited, 'card')} changed"] * bool(edited)
    parts += ["the wishlist changed"] * any(delta.wishes.values())
    return listed(parts) if parts else "no change"


def _changes(workspace: Workspace, merged: updating.Merge, delta: Delta) -> Iterator[CardChange]:
    owned, gains, wanted = stock.counts(workspace).owned, _net(delta), _wishlist(workspace)
    sleeved = stock.sleeved_decks(workspace)
    remarks: dict[int, list[str]] = defaultdict(list)
    for before, after in sorted(merged.edited):
        remarks[before.printing] += (
            f"{name.replace('_', ' ')} {old or 'none'} → {new or 'none'}"
            for name, old, new in zip(Slot._fields, before, after, strict=True)
            if old != new and name in updating.FIELDS
        )
    for held, count in (+merged.stuck).items():
        why = f"sleeved in {sleeved[held.deck]}" if held.deck else f"lent to {held.lent_to}"
        remarks[held.printing].append(f"{count:,} kept as before: {why}")
    for wish, gain in delta.wishes.items():
        if gain:
            remarks[wish[0]].append(f"wishlist {wanted[wish]:,} → {wanted[wish] + gain:,}")
    from_file = Counter[int]()
    for (said, _), count in merged.copies.items():
        from_file[said.printing] += count
    for printing in workspace.catalogue.stored:
        if gains[key := printing.key] or remarks[key]:
            total = owned[key] + gains[key]
            if gains[key] and (others := total - from_file[key]):
                remarks[key].append(f"{others:,} from elsewhere")
            yield CardChange(printing, owned[key], total, "; ".join(dict.fromkeys(remarks[key])))
