"""The chance of drawing the cards that a query finds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import prod

from deckbuilder.analysis.odds import chances
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.game import DrawPile
from deckbuilder.model.text import counted, fold, listed
from deckbuilder.model.views import Chart, Report, Series, Table
from deckbuilder.services import cards
from deckbuilder.services.play.settings import check_settings
from deckbuilder.services.workspace import Workspace

MOST_WANTS = 6
_MOST_STATES = 200_000
_CHART_CARDS = 20


@dataclass(frozen=True, slots=True)
class Want:
    query: str
    at_least: int = 1


def odds(
    workspace: Workspace,
    deck: Deck,
    wants: Sequence[Want],
    drawn: int | None = None,
    settings: Mapping[str, str] | None = None,
) -> Report:
    """The chance that the first `drawn` cards (an opening hand) meet every want at once."""
    check_settings(workspace.game, settings or {})
    pile = workspace.game.draw_pile(deck, settings or {})
    size = len(pile.cards)
    if size == 0:
        raise UserError(f"{deck.name} has no cards to draw.")
    drawn = min(pile.hand_size, size) if drawn is None else drawn
    if not 0 <= drawn <= size:
        raise UserError(f"{deck.name} has {counted(size, 'card')} to draw, so {drawn} is too many.")
    most = min(size, max(drawn, _CHART_CARDS))
    if (
        len(wants) > MOST_WANTS
        or most * prod(min(w.at_least, most) + 1 for w in wants) > _MOST_STATES
    ):
        raise UserError(f"That is too much to work out at once. Ask up to {MOST_WANTS} things.")
    hands = {fold(name): chance for name, chance in pile.named_hands.items()}
    if chance := hands.get(fold(wants[0].query)):
        if list(wants) != [Want(wants[0].query)]:
            raise UserError(f"{wants[0].query} is a whole hand, so ask for it alone.")
        curve = [chance(n) for n in range(most + 1)]
        return _report(deck, pile, drawn, wants[0].query, curve, ())
    found = [{printing.id for printing in cards.select(workspace, want.query)} for want in wants]
    fits = [tuple(card.id in ids for ids in found) for card in pile.cards]
    rows = []
    for want, ids in zip(wants, found, strict=True):
        names = [card.name for card in pile.cards if card.id in ids]
        rows.append((want.query, str(len(names)), ", ".join(dict.fromkeys(names)) or "none"))
    what = listed(f"at least {want.at_least} of {want.query or 'any card'}" for want in wants)
    curve = chances(fits, [want.at_least for want in wants], most)
    return _report(deck, pile, drawn, what, curve, tuple(rows))


def _report(
    deck: Deck,
    pile: DrawPile,
    drawn: int,
    what: str,
    curve: Sequence[Fraction],
    matches: tuple[tuple[str, str, str], ...],
) -> Report:
    chance = curve[drawn]
    labels = tuple(str(n) for n in range(1, len(curve)))
    series = Series("chance", tuple(map(float, curve[1:])))
    return Report(
        title=f"Odds for {deck.name}",
        headline=f"{float(chance):.2%} for {what} in the first {drawn} of {len(pile.cards)} cards.",
        notes=pile.notes,
        charts=(Chart("Chance by cards drawn", "line", labels, (series,), "cards", share=True),),
        tables=(Table("What counts", ("Query", "Copies", "Cards"), matches),) if matches else (),
        data={
            "probability": float(chance),
            "fraction": str(chance),
            "cards": drawn,
            "pile": len(pile.cards),
            "matches": [{"query": query, "copies": int(copies)} for query, copies, _ in matches],
            "notes": list(pile.notes),
        },
    )
