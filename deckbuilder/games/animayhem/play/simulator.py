"""Batches of Ani-Mayhem goldfish games."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from deckbuilder.games.animayhem.cards import HAND_SIZE, by_zone
from deckbuilder.games.animayhem.play import report
from deckbuilder.games.animayhem.play.goldfish import ENDINGS, TURN_LIMIT, Goldfish
from deckbuilder.games.animayhem.play.table import Piles, Plan, Table, kit_of
from deckbuilder.games.animayhem.prospects import gender_notes
from deckbuilder.games.animayhem.requirements import requirement_of
from deckbuilder.games.animayhem.text.coverage import unplayed
from deckbuilder.games.values import whole_number
from deckbuilder.model.analyses import Parameter
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import PlayOptions, Setup, Simulator, Totals
from deckbuilder.model.text import counted, listed
from deckbuilder.model.views import Chart, Report

_DEFAULT_TURNS = "10"
SETTINGS = (
    Parameter(
        "turns", f"Turns in a goldfish's figures by turn, up to {TURN_LIMIT}", _DEFAULT_TURNS
    ),
)


class AniMayhemSimulator(Simulator):
    policies = ("default",)
    options: frozenset[str] = frozenset()

    def default_games(self, policy: str) -> int:
        return 1_000

    def prepare(self, deck: Deck, options: PlayOptions) -> Setup:
        turns = whole_number({"turns": _DEFAULT_TURNS, **options.settings}, "turns", 1, TURN_LIMIT)
        zones = by_zone(deck)
        if not zones["characters"] and not zones["deck"]:
            raise UserError(f'"{deck.name}" has no Characters and no draw deck, so add some first.')
        distinct = dict.fromkeys(zones["locations"])
        unparsed = tuple(card for card in distinct if not requirement_of(card).parsed)
        locations = tuple(card for card in zones["locations"] if card not in unparsed)
        notes = gender_notes(locations)
        if unparsed:
            names = listed(card.name for card in unparsed)
            notes.append(f"Left out, as the requirement cannot be parsed: {names}.")
        cards = dict.fromkeys(card for zone in zones.values() for card in zone)
        not_played = tuple(card for card in cards if unplayed(card))
        if not_played:
            notes.append(f"Some text is not played on {counted(len(not_played), 'card')}.")
        others = (tuple(zones[key]) for key in ("items", "disasters", "deck", "combats"))
        return Setup(
            Plan(
                deck=deck.name,
                characters=tuple(zones["characters"]),
                havens=tuple(zones["haven"]),
                piles=Piles(locations, *others),
                turns=turns,
                unparsed=unparsed,
                not_played=not_played,
                notes=tuple(notes),
            )
        )

    def hand(self, plan: Plan, seed: int) -> list[Printing]:
        return [power.card for power in Table(kit_of(plan), seed, 0).pile[:HAND_SIZE]]

    def play(self, plan: Plan, seed: int, games: range) -> Totals:
        return self.record(plan, seed, games)[1]

    def record(self, plan: Plan, seed: int, games: range) -> tuple[bytes, Totals]:
        """A game's clock is the turn of its last Item."""
        kit = kit_of(plan)
        clocks = bytearray()
        most, every, held = [0] * (TURN_LIMIT + 1), [0] * (TURN_LIMIT + 1), [0]
        endings: Counter[str] = Counter()
        events: Counter[tuple[str, str]] = Counter()
        figures: list[Counter[tuple[int, ...]]] = [Counter() for _ in range(plan.turns)]
        opened: list[Counter[int]] = [Counter() for _ in range(plan.turns)]
        for number in games:
            game = Goldfish(Table(kit, seed, number))
            game.play()
            clocks.append(game.all or TURN_LIMIT)
            most[game.most] += 1
            every[game.all] += 1
            held[0] += game.held
            endings[game.ending()] += 1
            events.update(game.table.events)
            events.update({("locked", site.card.id) for site in game.locked()})
            for turn in range(plan.turns):
                # A game that is over keeps its last figures.
                last = min(turn, len(game.opened) - 1)
                figures[turn][game.figures[last]] += 1
                opened[turn][game.opened[last]] += 1

        def could_scavenge(bits: int) -> list[int]:
            return [sum(n for seen, n in turn.items() if seen & bits == bits) for turn in opened]

        return bytes(clocks), {
            "most": most,
            "all": every,
            "held": held,
            "endings": [endings[ending] for ending in ENDINGS],
            **{
                name: [sum(row[at] * n for row, n in turn.items()) for turn in figures]
                for at, name in enumerate(report.MEANS)
            },
            "opened all": could_scavenge((1 << len(plan.locations)) - 1),
            **{f"opened {c.id}": could_scavenge(1 << at) for at, c in enumerate(plan.locations)},
            **{f"{event} {card}": [count] for (event, card), count in events.items()},
        }

    def report(self, plan: Plan, seed: int, games: int, totals: Totals) -> Report:
        return report.report(plan, seed, games, totals)

    def log(self, plan: Plan, seed: int, game: int) -> list[str]:
        lines: list[str] = []
        played = Goldfish(Table(kit_of(plan), seed, game, lines))
        played.play()
        if plan.items:
            why = report.ENDING_TITLES[played.ending()]
            lines.append(f"{why}. The party holds {played.held} of {counted(plan.items, 'Item')}")
            lines += [f"Nobody can scavenge {site}" for site in played.locked()]
        return lines

    # As a Stopwatch, with `record`

    def piles(self, plan: Plan) -> tuple[tuple[Printing, ...], ...]:
        if not plan.items:
            raise UserError(f'"{plan.deck}" has no Items under Locations, so it has no clock.')
        return plan.piles

    def with_piles(self, plan: Plan, piles: Sequence[tuple[Printing, ...]]) -> Plan:
        return replace(plan, piles=Piles(*piles))

    def curves(self, decks: Mapping[str, Mapping[str, Any]]) -> tuple[Chart, ...]:
        return report.curves(decks)
