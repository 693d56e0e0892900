"""The odds of a party against one combat Disaster, or against each of a deck's."""

import random
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from deckbuilder.games.animayhem.cards import KINDS, by_zone, is_combat_disaster, is_disaster, score
from deckbuilder.games.animayhem.play.builds import Outfitter
from deckbuilder.games.animayhem.play.combat import (
    MOST_ROUNDS,
    CombatDeck,
    Fight,
    Threat,
    condition,
)
from deckbuilder.games.animayhem.play.party import muster, toughness
from deckbuilder.games.animayhem.play.tally import Tally
from deckbuilder.games.animayhem.text.coverage import unplayed
from deckbuilder.games.animayhem.text.disasters import disaster_of
from deckbuilder.games.animayhem.text.powers import Power
from deckbuilder.games.values import percent, share_interval, whole_number
from deckbuilder.model.analyses import Parameter, Question
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, listed
from deckbuilder.model.views import Chart, Report, Series, Table

_FIGHTS_WITH_ONE, _FIGHTS_WITH_EACH, _MOST_FIGHTS, _LARGEST_PARTY = 10_000, 1_000, 100_000, 20
PARAMETERS = (
    Parameter("disaster", "The Disaster to fight; blank for each of the deck's", ""),
    Parameter("party", "Characters, with commas between; blank for the starting party", ""),
    Parameter("holder", "The Character who holds an Item, and so is attacked first", ""),
    Parameter(
        "fights",
        f"Blank for {_FIGHTS_WITH_ONE:,} with one Disaster, or {_FIGHTS_WITH_EACH:,} with each",
        "",
    ),
    Parameter("seed", "The same seed gives the same fights", "1"),
)


@dataclass(frozen=True, slots=True)
class _Side:
    """The player's side of every fight."""

    cards: Sequence[Printing]
    combats: CombatDeck
    outfitter: Outfitter
    holder: int | None


def combat_report(deck: Deck, question: Question) -> Report:
    values = question.values
    zones = by_zone(deck)
    side = _side(deck, question)
    disasters, unfought = _disasters(deck, question)
    default = _FIGHTS_WITH_ONE if len(disasters) == 1 else _FIGHTS_WITH_EACH
    fights = whole_number({"fights": values["fights"] or str(default)}, "fights", 1, _MOST_FIGHTS)
    seed = whole_number(values, "seed", 0, 2**63)
    results = [_odds(side, card, fights, seed) for card in disasters]
    results.sort(key=lambda result: (result["won"], result["name"]))

    cards = (*side.cards, *disasters, *zones["combats"])
    not_played = {card: "; ".join(unplayed(card)) for card in cards if unplayed(card)}
    notes = [
        "Everyone fights to the end, in their first form, with no Enhancements or Equipment. "
        f"A fight still going after {MOST_ROUNDS} rounds is a stalemate."
    ]
    if not zones["combats"]:
        notes.append("The deck has no Combat cards, so nobody gets a bonus.")
    if unfought:
        notes.append(f"Left out, for want of fixed stats: {listed(c.name for c in unfought)}.")
    headline, chart, table = _one(results[0]) if len(results) == 1 else _several(results)
    texts = tuple((card.name, text) for card, text in not_played.items())
    return Report(
        title=f"Combat odds of {deck.name}",
        headline=headline,
        facts=(
            ("Party", listed(card.name for card in side.cards)),
            ("Combat cards", str(len(zones["combats"]))),
            ("Fights", f"{fights:,}" + (" each" if len(results) > 1 else "")),
            ("Seed", str(seed)),
        ),
        notes=tuple(notes),
        charts=(chart,),
        tables=(table, Table("Text not played", ("Card", "Text"), texts)) if texts else (table,),
        data={
            "deck": deck.name,
            "fights": fights,
            "seed": seed,
            "disasters": results,
            "left_out": [card.id for card in unfought],
            "not_played": [card.id for card in not_played],
        },
    )


def _side(deck: Deck, question: Question) -> _Side:
    zones = by_zone(deck)
    names = [name.strip() for name in re.split("[,;]", question.values["party"]) if name.strip()]
    cards = [question.find_card(name) for name in names] or zones["characters"]
    if not cards:
        raise UserError(f'"{deck.name}" has no starting Characters. Add some, or set party.')
    if len(cards) > _LARGEST_PARTY:
        raise UserError(f"A party of {len(cards)} is too large. The most is {_LARGEST_PARTY}.")
    for card in cards:
        if card.kind != "character":
            raise UserError(f"{card.name} is no Character: its kind is {KINDS[card.kind]}.")
        if None in (score(card, "attack"), score(card, "defense")):
            raise UserError(f"{card.name} has no fixed Attack and Defense to fight with.")
    outfitter = Outfitter(Tally((), ()))
    if not names:
        lineup = sorted(muster(cards, outfitter), key=toughness, reverse=True)
        cards = [member.power.card for member in lineup]
    holder = None
    if named := question.values["holder"].strip():
        name, members = question.find_card(named).name, [card.name for card in cards]
        if name not in members:
            raise UserError(f"The holder, {name}, is not in the party: {listed(members)}.")
        holder = members.index(name)
    return _Side(cards, CombatDeck(zones["combats"]), outfitter, holder)


def _disasters(deck: Deck, question: Question) -> tuple[list[Printing], list[Printing]]:
    """Those to fight, and the combat Disasters that cannot be fought by numbers."""
    if named := question.values["disaster"].strip():
        card = question.find_card(named)
        if not is_combat_disaster(card):
            what = "a non-combat Disaster" if is_disaster(card) else "not a Disaster"
            raise UserError(f"{card.name} is {what}, so there is no fight.")
        if not disaster_of(card).fights:
            raise UserError(f"{card.name} has no fixed Attack and Defense, so it has no odds.")
        return [card], []
    found = dict.fromkeys(filter(is_combat_disaster, by_zone(deck)["disasters"]))
    fighters = [card for card in found if disaster_of(card).fights]
    if not fighters:
        raise UserError(f'"{deck.name}" has no combat Disaster with fixed stats. Set disaster.')
    return fighters, [card for card in found if card not in fighters]


def _odds(side: _Side, card: Printing, fights: int, seed: int) -> dict[str, Any]:
    chance = random.Random(f"{seed}/{card.id}").random
    party, disaster = muster(side.cards, side.outfitter), disaster_of(card)
    if side.holder is not None:
        party[side.holder].items.append(Power(card))  # Any card will do for the Item.
    foe = Fight(party, Threat(disaster))
    tally: Counter[str] = Counter()
    members = [Counter[str]() for _ in side.cards]
    for _ in range(fights):
        fight = Fight(party, Threat(disaster))
        ending = fight.play(side.combats.draws(chance), chance)
        tally.update({ending, *(condition(member.health) for member in party)})
        tally["rounds"] += fight.rounds
        for counts, member in zip(members, party, strict=True):
            counts[condition(member.health)] += 1
            counts["health"] += max(member.health, 0)
            member.wounds = 0
    return {
        **card.brief_json(),
        "attack": foe.attack,
        "defense": foe.defense,
        "health": foe.health,
        **{key: tally[key] / fights for key in ("won", "lost", "stalemate", "rounds")},
        "won_ci95": list(share_interval(tally["won"], fights)),
        "any_bonked": tally["bonked"] / fights,
        "any_killed": tally["killed"] / fights,
        "party": [
            {
                **member.brief_json(),
                **{key: counts[key] / fights for key in ("standing", "bonked", "killed", "health")},
            }
            for member, counts in zip(side.cards, members, strict=True)
        ],
    }


def _one(result: dict[str, Any]) -> tuple[str, Chart, Table]:
    low, high = map(percent, result["won_ci95"])
    headline = (
        f"The party defeats {result['name']} in {percent(result['won'])} of fights "
        f"(95% interval {low} to {high}). A fight lasts {result['rounds']:.1f} rounds."
    )
    shares = Series("fights", (result["won"], result["lost"], result["stalemate"]))
    chart = Chart("How fights end", "bar", ("Won", "Lost", "Stalemate"), (shares,), share=True)
    rows = tuple(
        (
            member["name"],
            *(percent(member[key]) for key in ("standing", "bonked", "killed")),
            f"{member['health']:.1f}",
        )
        for member in result["party"]
    )
    columns = ("Character", "Standing", "Bonked", "Killed", "Health left")
    return headline, chart, Table("After the fight", columns, rows)


def _several(results: list[dict[str, Any]]) -> tuple[str, Chart, Table]:
    beaten = sum(result["won"] > 0.5 for result in results)
    headline = (
        f"The party usually defeats {beaten} of {counted(len(results), 'combat Disaster')}. "
        f"The hardest is {results[0]['name']}, at {percent(results[0]['won'])}."
    )
    names = tuple(result["name"] for result in results)
    wins = Series("won", tuple(result["won"] for result in results))
    rows = tuple(
        (
            result["name"],
            f"{'-' if result['attack'] is None else result['attack']}/{result['defense']}",
            *(percent(result[key]) for key in ("won", "lost", "any_bonked", "any_killed")),
            f"{result['rounds']:.1f}",
        )
        for result in results
    )
    columns = ("Disaster", "Atk/Def", "Won", "Lost", "A bonk", "A death", "Rounds")
    chart = Chart("Chance to win", "bar", names, (wins,), share=True)
    return headline, chart, Table("Each Disaster", columns, rows)
