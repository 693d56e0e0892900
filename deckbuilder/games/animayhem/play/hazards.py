"""Carrying out what a non-combat Disaster says."""

from collections.abc import Sequence
from functools import lru_cache

from deckbuilder.games.animayhem.play.party import HAVEN, Member
from deckbuilder.games.animayhem.play.table import Table
from deckbuilder.games.animayhem.requirements import Way
from deckbuilder.games.animayhem.scavenging import asset_of, meets
from deckbuilder.games.animayhem.text.disasters import Disaster, Hazard
from deckbuilder.games.animayhem.text.powers import Power
from deckbuilder.model.text import counted, fold


def befall(table: Table, disaster: Disaster, place: int) -> bool:
    """False if the Characters there have what defeats it."""
    for hazard in disaster.hazards:
        present = table.at(place)
        if hazard.unless and _between_them(hazard.unless, present):
            table.tell("    The party has what it takes, and is spared")
            return False
        victims = [each for each in table.roster if not each.back] if hazard.everywhere else present
        if hazard.who:
            victims = [each for each in victims if meets(hazard.who, each.build.asset)]
        if hazard.spared:
            victims = [each for each in victims if not meets(hazard.spared, each.build.asset)]
        if not victims or (hazard.when and not _between_them(hazard.when, present)):
            table.tell("    It touches nobody")
        elif hazard.effect == "discard":
            _discard(table, hazard, victims, present)
        else:
            if hazard.single:
                victims = [victims[int(table.chance() * len(victims))]]
            _strike(table, disaster, hazard, victims)
    return True


def _between_them(ways: Sequence[Way], members: Sequence[Member]) -> bool:
    """Skills add up, but a stat must be one Character's."""
    return any(
        all(
            (max if need.kind in ("movement", "charm") else sum)(
                [0, *(max(member.build.asset.amount(need), 0) for member in members)]
            )
            >= need.amount
            for need in way
        )
        for way in ways
    )


def _strike(table: Table, disaster: Disaster, hazard: Hazard, victims: list[Member]) -> None:
    last, turns = table.turn + hazard.turns, counted(hazard.turns, "turn")
    match hazard.effect:
        case "bonk" | "kill":
            table.fell(victims, disaster, f"{hazard.effect}ed")
        case "hold" | "halt":
            for member in victims:
                member.halted = max(member.halted, last)
                if hazard.effect == "hold":
                    member.held = max(member.held, last)
            verb = "act" if hazard.effect == "hold" else "move"
            table.tell("    {} cannot {} for {}", victims, verb, turns)
        case "slow":
            for member in victims:
                member.slowed = last, hazard.amount
            table.tell("    {} can move only {} for {}", victims, hazard.amount, turns)
        case "weaken":
            weakness = _weakness(disaster, hazard.amount)
            table.spread(weakness, 1)
            table.expiring.append((last, weakness))
            table.tell("    Everyone is at -{} Attack and Defense for {}", hazard.amount, turns)
        case "home":
            for member in victims:
                member.place = HAVEN
            table.tell("    It sends {} to the Haven", victims)
        case "push":
            for member in victims:
                if member.place != HAVEN:
                    member.place = (member.place + hazard.amount) % len(table.sites)
            table.tell("    It sends {} to {}", victims, table.name(victims[0].place))


@lru_cache(maxsize=64)
def _weakness(disaster: Disaster, amount: int) -> Power:
    return Power(disaster.card, {"attack": -amount, "defense": -amount}, reach="all")


def _discard(table: Table, hazard: Hazard, owners: list[Member], present: list[Member]) -> None:
    lost = [(each, card) for each in owners for card in each.cards if hazard.things & _labels(card)]
    if lost and hazard.single:
        nearest = [pair for pair in lost if pair[0] in present] or lost
        lost = [nearest[int(table.chance() * len(nearest))]]
    for owner, card in lost:
        owner.drop(card)
        table.tell("    {} loses {}", owner, card)
    if not lost:
        table.tell("    It finds nothing to take")


@lru_cache(maxsize=1024)
def _labels(power: Power) -> frozenset[str]:
    card = power.card
    labels = {*card.details["categories"], *asset_of(card).categories, card.kind}
    if {"Planetary", "Vehicle"} <= labels:
        labels.add("Planetary Vehicle")
    # The plugin often spells it "Disquise".
    return frozenset(map(fold, [*labels, card.name.split()[-1].replace("quise", "guise")]))
