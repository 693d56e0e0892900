"""Whether a file lists cards that the collection already has from it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from deckbuilder.model.text import fold
from deckbuilder.services.collection.files import known
from deckbuilder.services.collection.files.known import Copies, KnownFile
from deckbuilder.services.collection.files.preview import Preview
from deckbuilder.services.owned import stock
from deckbuilder.services.workspace import Workspace


@dataclass(frozen=True, slots=True)
class Earlier:
    """What an update of a file starts from."""

    warning: str = ""
    """Empty unless adding the file would most likely count cards twice."""
    versions: Sequence[KnownFile] = ()
    """Of this very file. What they listed and it no longer does is gone."""
    overlapping: Sequence[KnownFile] | None = ()
    """Where its copies came from if it has no known version: None is the whole collection."""

    def copies(self, workspace: Workspace, preview: Preview) -> Copies:
        if self.versions:
            return known.traced(workspace, self.versions)
        if self.overlapping is None:
            found = Copies({(s, s): count for s, count in known.held_now(workspace).items()})
        else:
            found = known.traced(workspace, self.overlapping)
        listed = preview.counts()
        return Copies({pair: n for pair, n in found.items() if pair[0].printing in listed})


def find_earlier(workspace: Workspace, preview: Preview) -> Earlier:
    """Copies are compared by printing, since any other cell of a row may have been edited."""
    counts = preview.counts()
    owners = {fold(traits.owner) for traits in preview.traits.values()}

    def same_path(file: KnownFile) -> bool:
        return bool(preview.source) and file.record.path == preview.source

    def repeats(file: KnownFile) -> bool:
        if same_path(file) and file.record.exported:
            return bool(counts & file.owned)
        may_have_grown = same_path(file) or file.record.exported
        return _mostly(counts, file.owned) or (may_have_grown and _mostly(file.owned, counts))

    files = [
        file
        for file in known.known_files(workspace)
        if (preview.ours or same_path(file) or not file.record.exported)
        and not _other_peoples(file, owners)
    ]
    newest = next(filter(same_path, reversed(files)), None)
    best = max(
        (file for file in files if repeats(file) or same_path(file) or _mostly(file.owned, counts)),
        key=lambda file: (
            same_path(file) and bool(counts & file.owned),
            repeats(file),
            file.record.exported and file is newest,  # It overwrote the others.
            _likeness(counts, file.owned),
            file.record.key,
        ),
        default=None,
    )
    certain = best is not None and (same_path(best) or best.record.exported)
    owned = stock.counts(workspace).owned
    if preview.ours and not certain and _mostly(counts, owned) and _has_owner(workspace, owners):
        return Earlier(_warning(counts, owned, "this collection already"), overlapping=None)
    imports = [file for file in files if not file.record.exported and counts & file.owned]
    together = sum((file.owned for file in imports), Counter[int]()) & owned
    warning = _warning(counts, together, "earlier imports") if _mostly(counts, together) else ""
    if best is None or (warning and not certain and not repeats(best)):
        return Earlier(warning, overlapping=imports if warning else ())
    # A file that was added twice is still one file.
    twins = [
        file
        for file in imports
        if file is not best and same_path(file) and _likeness(file.owned, best.owned) >= 0.5
    ]
    warning = _warning(counts, best.owned, str(best)) if repeats(best) else warning
    return Earlier(warning, [best] if best.record.exported else [best, *twins])


def _mostly(part: Counter[int], whole: Counter[int]) -> bool:
    return 2 * (part & whole).total() >= part.total() > 0


def _likeness(some: Counter[int], others: Counter[int]) -> float:
    return (some & others).total() / ((some | others).total() or 1)


def _other_peoples(file: KnownFile, owners: set[str]) -> bool:
    """Two children with the same starter box have the same cards, but not the same copies."""
    if "" in owners:
        return False
    theirs = set(map(fold, {said.owner for said, _ in file.copies}))
    return "" not in theirs and theirs.isdisjoint(owners)


def _has_owner(workspace: Workspace, owners: set[str]) -> bool:
    return "" in owners or not owners.isdisjoint(map(fold, stock.owners(workspace)))


def _warning(counts: Counter[int], held: Counter[int], where: str) -> str:
    shared, total = (counts & held).total(), counts.total()
    if shared == total:
        return f"Every copy in the file is in {where}."
    verb = "is" if shared == 1 else "are"
    return f"{shared:,} of the file's {total:,} copies {verb} in {where}."
