"""Advice on a deck's mix of powers, from the simulator."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from deckbuilder.games import engine_build
from deckbuilder.model.deck import Change, Deck, Entry
from deckbuilder.model.errors import Note, UserError
from deckbuilder.model.game import PowerDemand
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import PlayOptions, Watch
from deckbuilder.model.text import counted, listed
from deckbuilder.model.verdict import Finding
from deckbuilder.services import decks
from deckbuilder.services.decks import verdicts
from deckbuilder.services.owned import ownership
from deckbuilder.services.workspace import Workspace

if TYPE_CHECKING:
    from deckbuilder.analysis.workers import Workers

GAMES = 6000
"""Enough to tell a gain of about a tenth of a turn from none."""
NO_BETTER_MIX = "No other mix of its powers is clearly faster."
_LOPSIDED = 3
"""Within each starter deck, no power has over twice as much to pay for as another."""


@dataclass(frozen=True, slots=True)
class PowerAdvice:
    changes: tuple[Change, ...]
    swap: str
    """What to do, and what it gains."""
    finding: Finding
    gain: float
    """The turns saved."""
    margin: float

    def to_json(self) -> dict[str, Any]:
        return {
            "message": self.finding.message,
            "changes": [change.to_json() for change in self.changes],
            "gain": self.gain,
            "gain_ci95": [self.gain - self.margin, self.gain + self.margin],
        }


def looks_lopsided(workspace: Workspace, deck: Deck) -> bool:
    """A guess from the printed costs alone, at whether the games are worth a wait."""
    demand = workspace.game.power_demand(deck).values()
    held = [each.load for each in demand if each.copies]
    return bool(held) and max(each.load for each in demand) > _LOPSIDED * min(held)


def advise(
    workspace: Workspace, deck: Deck, workers: "Workers", watch: Watch
) -> PowerAdvice | None:
    """None unless another mix of as many powers is clearly faster."""
    from deckbuilder.analysis.power_mix import better_mix

    game, tuner = workspace.game, workspace.game.tuner()
    if deck.size not in tuner.sizes:
        raise UserError(
            f"{deck.name} has {counted(deck.size, 'card')}. Bring it to {tuner.sizes[0]}-"
            f"{tuner.sizes[-1]} first, since the best mix depends on the rest of the deck."
        )
    owned, held = ownership.available_to(workspace, deck), deck.copies()
    cards = tuner.powers([*held, *workspace.catalogue.printings])
    powers: dict[str, Printing] = {}
    for card in sorted(cards, key=lambda card: (card not in held, not owned[card.key])):
        powers.setdefault(card.name, card)
    demand = {name: each for name, each in game.power_demand(deck).items() if name in powers}
    plan = game.simulator().prepare(deck, PlayOptions()).plan
    if (mix := better_mix(tuner, plan, demand, powers, GAMES, workers, watch)) is None:
        return None
    after = _shifted(workspace, deck, mix.shift, powers)
    had, has = (len(verdicts.check(workspace, each).problems) for each in (deck, after))
    if has > had:
        return None
    out, into = (Counter(names) for names in zip(*mix.shift, strict=True))
    swap = (
        f"Swap {_copies(out)} for {_copies(into)}: the deck then wins {mix.gain.mean:.2f} "
        f"±{mix.gain.margin:.2f} turns sooner."
    )
    finding = Finding("power-mix", f"{swap} {_reason(demand, [*out, *into])}", (*out, *into))
    return PowerAdvice(tuple(deck.changes_to(after)), swap, finding, mix.gain.mean, mix.gain.margin)


def advise_quickly(workspace: Workspace, deck: Deck, watch: Watch) -> Finding | None:
    """For a deck that looks lopsided. Uncompiled games take too long, so they are only offered."""
    from deckbuilder.analysis.workers import Workers

    if engine_build() == "compiled":
        with Workers() as workers:
            advice = advise(workspace, deck, workers, watch)
        return advice.finding if advice else None
    demand = workspace.game.power_demand(deck)
    held = (name for name, each in demand.items() if each.copies)
    names = [min(held, key=lambda n: demand[n].load), max(demand, key=lambda n: demand[n].load)]
    guess = f"Another mix of powers may win sooner. {_reason(demand, names)}"
    return Finding("power-load", Note(guess, "try-powers"), tuple(names))


def accept(workspace: Workspace, deck: Deck, advice: PowerAdvice) -> Deck:
    def change(now: Deck) -> Deck:
        if any(now.count(c.printing, c.zone) != c.before for c in advice.changes):
            raise UserError(f"The powers of {now.name} have changed since that advice.")
        return now.plus(Entry(c.printing, c.after - c.before, c.zone) for c in advice.changes)

    return decks.edit(workspace, deck.key, change)


def _shifted(
    workspace: Workspace,
    deck: Deck,
    shift: tuple[tuple[str, str], ...],
    powers: Mapping[str, Printing],
) -> Deck:
    for out, into in shift:
        going = next(entry for entry in deck.counted if entry.printing.name == out)
        coming = Entry(powers[into], 1, workspace.game.zone_for(powers[into]))
        deck = deck.plus([Entry(going.printing, -1, going.zone), coming])
    return deck


def _copies(names: Counter[str]) -> str:
    return listed(f"{count} {name}" for name, count in names.items())


def _reason(demand: Mapping[str, PowerDemand], names: list[str]) -> str:
    loads = (
        f"{counted(demand[name].sources, 'card')} to pay {demand[name].symbols} {name}"
        for name in names
    )
    return f"Across its costs, it has {listed(loads)}."
