"""What is left over to trade."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import EVERYONE, Holding, Whose
from deckbuilder.services import decks
from deckbuilder.services.collection import plans
from deckbuilder.services.collection.holdings import plainness
from deckbuilder.services.collection.listing import Listing, Searchable
from deckbuilder.services.collection.progress import playset
from deckbuilder.services.owned import ownership, stock
from deckbuilder.services.owned.caching import remembered
from deckbuilder.services.workspace import Workspace

_KEEP = "spares-keep"
MOST_KEPT = 9_999


def spares(
    workspace: Workspace,
    query: str = "",
    keep: int | None = None,
    whose: Whose | None = None,
    sort: str = "",
) -> Listing:
    """The free copies of each version beyond those that are kept, and that no sleeved deck needs.

    Each owner keeps their own, unless `whose` makes one stock of a person's and the shared box.
    """
    with workspace.database.read():
        keep = usual_keep(workspace) if keep is None else keep
        return _spare(workspace, keep, whose or EVERYONE).find(workspace, query, sort)


def usual_keep(workspace: Workspace) -> int | None:
    """None is a playset, or as many as one saved deck lists if that is more."""
    return None if (stored := workspace.setting(_KEEP)) is None else int(stored)


def set_usual_keep(workspace: Workspace, keep: int | None) -> None:
    if keep is not None and not 0 <= keep <= MOST_KEPT:
        raise UserError(f"Keep from 0 to {MOST_KEPT:,} copies.")
    workspace.set_setting(_KEEP, None if keep is None else str(keep))


@remembered(stock.stamp_with_decks)
def _spare(workspace: Workspace, keep: int | None, whose: Whose) -> Searchable:
    most_listed = _most_listed(workspace) if keep is None else Counter()
    stocks: dict[tuple[str, str], list[Holding]] = defaultdict(list)
    for holding in stock.holdings_owned_by(workspace, whose):
        stocks[holding.printing.version, whose.owner or holding.owner].append(holding)
    awaited, spare = _awaited(workspace), []
    for (version, _), held in stocks.items():
        usual = max(playset(workspace.game, held[0].printing), most_listed[version])
        if (count := stock.total(held) - (usual if keep is None else keep)) > 0:
            spare += _least_missed(held, count, awaited.get(version, Counter()))
    return Searchable(spare, stock.sleeved_decks(workspace))


def _awaited(workspace: Workspace) -> dict[str, Counter[object]]:
    """By version and slot, the free copies that sleeved decks list and have yet to be given."""
    found = (decks.by_key(workspace, key) for key in stock.sleeved_decks(workspace))
    sleeved = [deck for deck in found if deck]
    awaited: dict[str, Counter[object]] = defaultdict(Counter)
    for deck, standing in zip(sleeved, ownership.deck_stocks(workspace, sleeved), strict=True):
        for version, count in (standing.needed - standing.held).items():
            free = plans.pullable(workspace, _free(workspace)[version], ownership.drawn_on(deck))
            for holding in sorted(free, key=plainness):
                taken = min(count, holding.copies - awaited[version][stock.slot_of(holding)])
                awaited[version][stock.slot_of(holding)] += taken
                if not (count := count - taken):
                    break
    return awaited


@remembered(stock.stamp)
def _free(workspace: Workspace) -> defaultdict[str, list[Holding]]:
    by_version = defaultdict(list)
    for holding in stock.all_holdings(workspace):
        if holding.free:
            by_version[holding.printing.version].append(holding)
    return by_version


def _least_missed(held: Sequence[Holding], count: int, awaited: Counter[object]) -> list[Holding]:
    """The plainest copies. A printing's last copy goes only when no duplicate is left."""
    left = stock.by_printing(held)
    free = [holding for holding in held if holding.free]
    if awaited:
        free = stock.recounted(free, [h.copies - awaited[stock.slot_of(h)] for h in free])
    given = [0] * len(free)
    order = sorted(range(len(free)), key=list(map(plainness, free)).__getitem__)
    for keep in (1, 0):
        for place in order:
            if not count:
                break
            key = free[place].printing.key
            taken = min(count, free[place].copies - given[place], left[key] - keep)
            given[place] += taken
            left[key] -= taken
            count -= taken
    return stock.recounted(free, given)


def _most_listed(workspace: Workspace) -> Counter[str]:
    """The most copies of each version that any one saved deck lists."""
    most: Counter[str] = Counter()
    for entries in stock.deck_lists(workspace).values():
        copies: dict[str, int] = {}
        for printing, count in entries:
            count = copies[printing.version] = copies.get(printing.version, 0) + count
            if count > most[printing.version]:
                most[printing.version] = count
    return most
