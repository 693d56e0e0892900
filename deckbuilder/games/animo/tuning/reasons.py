"""What the figures of some games say, in sentences and curves."""

from collections.abc import Iterator, Mapping
from typing import Any

from deckbuilder.games.animo.cards import card_of
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, listed
from deckbuilder.model.tuning import Duels, Figures, Move
from deckbuilder.model.views import Chart, Series

_EARLY_TURN = 4
_OFTEN, _MOSTLY = 0.3, 0.6
_RARE = 0.01
"""Turns that fewer games reach are left off the curves."""
_THREATS = 2
"""Of the rival's Sinnies, and of its Animo."""
_LOSSES = {
    "lost_points": "on points",
    "lost_sinnies": "by having its Sinnies overcome",
    "lost_deck_out": "by deck-out",
}
_CURVES = (
    ("Games won", "won"),
    ("Score", "score"),
    ("Power", "power"),
    ("Cards seen", "cards_seen"),
)


def reason(move: Move, before: Figures, after: Figures) -> str:
    """How the cards that left and the cards that came were used, and what changed most."""
    out = listed(filter(None, (_past_use(card, before) for card in dict.fromkeys(move.out))))
    into = listed(_new_use(card, after) for card in dict.fromkeys(move.into))
    uses = "; ".join(part for part in (out, into) if part)
    uses = uses[0].upper() + uses[1:]
    changes = _duel_changes if "rival_score" in before else _goldfish_changes
    weight, change = max(changes(before, after))
    return f"{uses}. {change}." if weight >= 1 else f"{uses}."


def _past_use(card: Printing, figures: Figures) -> str:
    if (own := _entry(card, figures)) is None:
        return f"{card.name} needed {figures['target']} points" if "target" in figures else ""
    if own.get("absorbed"):
        return f"{card.name} soaked up {own['absorbed']:.1f} points a game"
    if own["discard_rate"] >= _OFTEN:
        return f"{card.name} was discarded unused {own['discard_rate']:.0%} of the time"
    if "activated_by" in own:
        return f"{card.name} scored {_points(card)} in {own['activated_by'][-1]:.0%} of games"
    return f"each {card.name} was played in {_played(own):.0%} of games"


def _new_use(card: Printing, figures: Figures) -> str:
    if (own := _entry(card, figures)) is None:
        if "target" in figures:
            return f"{card.name} needs {figures['target']} points"
        return f"{card.name} is the Truth Seeker in every game"
    if own.get("absorbed"):
        return f"{card.name} {_hindering(own)}"
    played = _played(own)
    if "activated_by" not in own:
        return f"each {card.name} is played in {played:.0%} of games"
    if (scored := own["activated_by"][-1]) >= played * _MOSTLY:
        return f"{card.name} scores {_points(card)} in {scored:.0%} of games"
    purpose = "for its text" if card.text else "to grow"
    return f"each {card.name} is played in {played:.0%} of games, more {purpose} than to score"


def _hindering(entry: Figures) -> str:
    return (
        f"soaks up {entry['absorbed']:.1f} points a game, "
        f"and stands for {entry['stood'] / entry['sent']:.1f} turns when it is sent"
    )


def _entry(card: Printing, figures: Figures) -> Figures | None:
    """None for a Truth Seeker, which is never drawn."""
    return next((entry for entry in figures["cards"] if entry["version"] == card.version), None)


def _played(entry: Figures) -> float:
    return float(entry["played"] / entry["count"])


def _points(card: Printing) -> str:
    face = card_of(card)
    if not face.printed_points.isdigit():
        return "by its text"
    return f"{face.points} for {counted(len(face.cost), 'power')}"


def _goldfish_changes(before: Figures, after: Figures) -> Iterator[tuple[float, str]]:
    """Each change for the better, after its size in units that are just worth mentioning."""
    for key, unit, what in (
        ("deck_out_rate", 0.004, "Deck-outs"),
        ("no_score_rate", 0.01, "Turns with no score"),
    ):
        old, new = before[key], after[key]
        yield (old - new) / unit, f"{what} fall from {old:.1%} to {new:.1%}"
    turn = min(_EARLY_TURN, len(before["turns"]), len(after["turns"]))
    for key, unit, what in (
        ("power", 0.06, "Power on turn {} rises"),
        ("cards_seen", 0.3, "Cards seen by turn {} rise"),
        ("score", 0.6, "The score by turn {} rises"),
    ):
        old, new = (figures["turns"][turn - 1][key] for figures in (before, after))
        yield (new - old) / unit, f"{what.format(turn)} from {old:.1f} to {new:.1f}"


def _duel_changes(before: Figures, after: Figures) -> Iterator[tuple[float, str]]:
    for key, unit, what, style in (
        ("score", 0.7, "Its own score rises", ".1f"),
        ("rival_score", -0.7, "The opponent's score falls", ".1f"),
        ("lost_deck_out", -0.01, "Games lost by deck-out fall", ".1%"),
        ("lost_sinnies", -0.01, "Games lost by having its Sinnies overcome fall", ".1%"),
    ):
        old, new = before[key], after[key]
        yield (new - old) / unit, f"{what} from {old:{style}} to {new:{style}}"


def pooled(duels: Duels) -> Figures:
    """Its cards are listed as a goldfish report lists them."""

    def card(place: int, entry: Figures) -> dict[str, Any]:
        def mean(key: str) -> float:
            return sum(share * float(duel["cards"][place][key]) for share, duel in duels)

        scores = {"activated_by": [mean("activated")]} if entry["card"].kind == "virtuous" else {}
        return {
            "version": entry["card"].version,
            "count": entry["count"],
            "discard_rate": mean("dumped") / (mean("dumped") + mean("played") or 1),
            **{key: mean(key) for key in ("played", "sent", "absorbed", "stood")},
            **scores,
        }

    keys = ("score", "rival_score", *_LOSSES)
    return {
        **{key: sum(share * duel[key] for share, duel in duels) for key in keys},
        "cards": [card(place, entry) for place, entry in enumerate(duels[0][1]["cards"])],
    }


def losses(duel: Figures) -> str:
    ways = [f"{duel[key]:.0%} {how}" for key, how in _LOSSES.items() if duel[key] >= _RARE]
    return f"It loses {listed(ways)}." if ways else "It hardly ever loses."


def threats(duel: Figures) -> list[tuple[Printing, str]]:
    """The Sinnies that soaked up most, and the Animo that scored most by their printed points."""

    def scored(entry: Figures) -> float:
        return float(entry["activated"]) * (card_of(entry["card"]).points or 0)

    cards = duel["rival_cards"]
    sinnies = sorted((c for c in cards if c["absorbed"]), key=lambda entry: -entry["absorbed"])
    animo = sorted(filter(scored, cards), key=scored, reverse=True)
    return [(entry["card"], _hindering(entry)) for entry in sinnies[:_THREATS]] + [
        (entry["card"], f"scores {_points(entry['card'])} in {entry['activated']:.0%} of games")
        for entry in animo[:_THREATS]
    ]


def curves(decks: Mapping[str, Figures]) -> tuple[Chart, ...]:
    last = max(
        (t["turn"] for deck in decks.values() for t in deck["turns"] if t["playing"] >= _RARE),
        default=1,
    )

    def values(figures: Figures, key: str) -> tuple[float, ...]:
        known = [turn[key] for turn in figures["turns"][:last]]
        return (*known, *known[-1:] * (last - len(known)))

    labels = tuple(str(turn) for turn in range(1, last + 1))
    return tuple(
        Chart(
            title,
            "line",
            labels,
            tuple(Series(name, values(figures, key)) for name, figures in decks.items()),
            axis="turn",
            share=key == "won",
        )
        for title, key in _CURVES
    )
