"""Which of a deck's Locations it can scavenge, and with what."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from deckbuilder.games.animayhem.cards import by_zone
from deckbuilder.games.animayhem.requirements import Way, requirement_of
from deckbuilder.games.animayhem.scavenging import Asset, asset_of, describe, lacking, shortfall
from deckbuilder.games.animayhem.text.powers import power_of
from deckbuilder.model.deck import Deck
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import listed
from deckbuilder.model.views import Report, Table

STATUSES = {
    "starting-party": "Starting party",
    "draw-deck": "With draw cards",
    "item": "With an Item",
    "never": "Never",
    "undecided": "Undecided",
    "unparsed": "Not parsed",
}
_USABLE_ZONES = ("characters", "haven", "deck", "items")
_GENDERS = ("Male", "Female")
_GENDER_NOTE = (
    "The card data has no genders. Those used are this program's own model-made labels, "
    "so check them against the cards."
)


@dataclass(frozen=True, slots=True)
class Prospect:
    location: Printing
    status: str
    """One of STATUSES."""
    detail: str
    cards: tuple[str, ...] = ()
    """Cards that are enough, with none to spare: from the party, or else to add to it."""

    def to_json(self) -> dict[str, Any]:
        return {
            **self.location.brief_json(),
            "requirement": self.location.details["requirement"],
            "status": self.status,
            "detail": self.detail,
            "cards": list(self.cards),
        }


def prospects(deck: Deck, *, examples: bool = True) -> list[Prospect]:
    """Finding the cards that suffice is most of the work, so a caller can go without them."""
    zones = by_zone(deck)
    usable = [card for zone in _USABLE_ZONES for card in zones[zone]]
    assets = {zone: [asset_of(card) for card in zones[zone]] for zone in _USABLE_ZONES}
    locations = dict.fromkeys(zones["locations"])
    found = [_prospect(location, usable, assets, examples) for location in locations]
    return sorted(found, key=lambda each: (list(STATUSES).index(each.status), each.location.name))


def _prospect(
    location: Printing,
    usable: Sequence[Printing],
    assets: Mapping[str, list[Asset]],
    examples: bool,
) -> Prospect:
    requirement = requirement_of(location)
    ways = requirement.ways
    start = assets["characters"] + assets["haven"]
    if not requirement.parsed:
        return Prospect(location, "unparsed", _why_unparsed(location, start))
    later = assets["deck"] + assets["items"]
    for status, given, spare in (
        ("starting-party", [], start),
        ("draw-deck", start, assets["deck"]),
        ("item", start, later),
    ):
        if not shortfall(ways, given + spare):
            cards = _fewest(ways, given, spare) if examples else ()
            lead = "With" if status == "starting-party" else "For example with"
            return Prospect(location, status, f"{lead} {listed(cards)}" if cards else "", cards)
    if _asks_gender(ways) and not shortfall(ways, [asset_of(card, _GENDERS) for card in usable]):
        unlabelled = {c.name for c in usable if c.kind == "character" and not c.details["gender"]}
        detail = f"It turns on the gender of {listed(sorted(unlabelled))}"
        return Prospect(location, "undecided", detail)
    missing = describe(lacking(ways, start + later))
    return Prospect(location, "never", f"The deck is short of {listed(missing)}")


def _asks_gender(ways: Sequence[Way]) -> bool:
    return any(need.name in _GENDERS for way in ways for need in way)


def _why_unparsed(location: Printing, start: Sequence[Asset]) -> str:
    requirement = requirement_of(location)
    if not requirement.unread:
        return "It lists no requirement, so see its text"
    why = f"""Cannot read {listed(f'"{text}"' for text in requirement.unread)}"""
    if requirement.ways and not shortfall(requirement.ways, start):
        return f"{why}, but the starting party meets another way"
    return why


def _fewest(ways: Sequence[Way], given: list[Asset], spare: list[Asset]) -> tuple[str, ...]:
    """The names of a small part of `spare` that meets one of the ways together with `given`."""
    answers = []
    for way in ways:
        kept = list(spare)
        if shortfall([way], given + kept):
            continue
        # Dropping cards in ever smaller runs takes few tries, even in a huge deck.
        for power in reversed(range(len(kept).bit_length())):
            for index in reversed(range(0, len(kept), 2**power)):
                without = kept[:index] + kept[index + 2**power :]
                if not shortfall([way], given + without):
                    kept = without
        answers.append(tuple(asset.name for asset in kept))
    return min(answers, key=len)


def text_not_played(deck: Deck) -> list[Printing]:
    """The cards whose text speaks of skills or scavenging in a way that is not applied."""
    cards = (entry.printing for entry in deck.counted)
    return [
        card
        for card in dict.fromkeys(cards)
        if card.details["unread_scavenging_text"]
        and not card.kind.endswith(("disaster", "combat"))
        and (card.kind == "location" or power_of(card).unread)
    ]


def caveats(deck: Deck) -> list[str]:
    notes = []
    if unplayed := text_not_played(deck):
        names = listed(card.name for card in unplayed)
        notes.append(f"This text may change what can be scavenged, and is not applied: {names}.")
    return notes + gender_notes(by_zone(deck)["locations"])


def gender_notes(locations: Sequence[Printing]) -> list[str]:
    ways = [way for card in locations for way in requirement_of(card).ways]
    return [_GENDER_NOTE] if _asks_gender(ways) else []


def scavenging_report(deck: Deck) -> Report:
    found = prospects(deck)
    counts = {status: sum(each.status == status for each in found) for status in STATUSES}
    rows = tuple(
        (p.location.name, p.location.details["requirement"], STATUSES[p.status], p.detail)
        for p in found
    )
    notes = caveats(deck)
    return Report(
        title=f"Scavenging with {deck.name}",
        headline=(
            f"The starting party can scavenge {counts['starting-party']} of {len(found)} Locations."
            if found
            else "The deck has no Locations."
        ),
        facts=tuple((STATUSES[status], str(count)) for status, count in counts.items() if count),
        notes=tuple(notes),
        tables=(Table("Locations", ("Location", "Requires", "Verdict", "Why"), rows),),
        data={
            "deck": deck.name,
            "locations": [each.to_json() for each in found],
            "counts": counts,
            "not_played": [card.id for card in text_not_played(deck)],
        },
    )
