"""The deck-building rules."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from deckbuilder.games.animo.advice import advice
from deckbuilder.games.animo.cards import LARGEST, SMALLEST
from deckbuilder.model.deck import Deck
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, listed
from deckbuilder.model.verdict import Finding, Gauge, Verdict

COPIES = 3
RANKED = 3
"""The most ULTRA in a deck, and separately the most MEGA and MEGA+."""

_OWN_LIMIT = re.compile(r"\bup to (\d{1,2}) ([^.]+?)s? in your deck", re.IGNORECASE)


def copy_limit(printing: Printing) -> int | None:
    if printing.kind == "power":
        return None
    if printing.kind == "truth-seeker":
        return 1
    if printing.kind != "sinnie":
        return COPIES
    own = _OWN_LIMIT.search(printing.text)
    return int(own[1]) if own and printing.name.startswith(own[2]) else 1


def check(deck: Deck) -> Verdict:
    size = deck.size
    seekers, ultras, megas = (_copies(deck, test).total() for test in (_seeker, _ultra, _mega))
    gauges = (
        Gauge("Cards", f"{size}/{SMALLEST}-{LARGEST}", SMALLEST <= size <= LARGEST),
        Gauge("Seeker", f"{seekers}/1", seekers == 1),
        Gauge("ULTRA", f"{ultras}/{RANKED}", ultras <= RANKED),
        Gauge("MEGA", f"{megas}/{RANKED}", megas <= RANKED),
    )
    return Verdict(deck.format, size, problems(deck), advice(deck), gauges)


def problems(deck: Deck) -> tuple[Finding, ...]:
    return (*_size(deck.size), *_truth_seeker(deck), *_copy_limits(deck), *_ranks(deck))


def _seeker(printing: Printing) -> bool:
    return printing.kind == "truth-seeker"


def _ultra(printing: Printing) -> bool:
    return bool(printing.details["rank"] == "ULTRA")


def _mega(printing: Printing) -> bool:
    return printing.details["rank"] in ("MEGA", "MEGA+")


def _copies(deck: Deck, test: Callable[[Printing], bool]) -> Counter[str]:
    names: Counter[str] = Counter()
    for entry in deck.counted:
        if test(entry.printing):
            names[entry.printing.name] += entry.count
    return names


def _named(names: Counter[str]) -> str:
    return listed(name if count == 1 else f"{count} {name}" for name, count in names.items())


def _size(size: int) -> Iterator[Finding]:
    if not SMALLEST <= size <= LARGEST:
        fix = f"add {SMALLEST - size}" if size < SMALLEST else f"remove {size - LARGEST}"
        yield Finding(
            "size",
            f"The deck has {counted(size, 'card')} and needs {SMALLEST} to {LARGEST}, "
            f"counting its Truth Seeker: {fix}.",
        )


def _truth_seeker(deck: Deck) -> Iterator[Finding]:
    seekers = _copies(deck, _seeker)
    if not seekers:
        yield Finding("truth-seeker", "The deck has no Truth Seeker: add one.")
    elif seekers.total() > 1:
        yield Finding(
            "truth-seeker",
            f"The deck has {seekers.total()} Truth Seekers ({_named(seekers)}) and may have only "
            f"one: remove {seekers.total() - 1}.",
            tuple(seekers),
        )


def _copy_limits(deck: Deck) -> Iterator[Finding]:
    names = _copies(deck, lambda printing: printing.kind not in ("power", "truth-seeker"))
    # Where versions of a name state different limits, the strictest one holds.
    strictest: dict[str, tuple[int, str]] = {}
    for printing in (entry.printing for entry in deck.counted):
        if names.get(printing.name, 0) > 1:
            rule = (copy_limit(printing) or 0, "sinnie" if printing.kind == "sinnie" else "copies")
            strictest[printing.name] = min(rule, strictest.get(printing.name, rule))
    for name, (limit, kind) in strictest.items():
        if names[name] > limit:
            yield Finding(
                kind,
                f"The deck has {names[name]} {name} and may have {limit}, counting every "
                f"printing: remove {names[name] - limit}.",
                (name,),
            )


def _ranks(deck: Deck) -> Iterator[Finding]:
    for rule, test, title in (("ultra", _ultra, "ULTRA"), ("mega", _mega, "MEGA or MEGA+")):
        names = _copies(deck, test)
        if names.total() > RANKED:
            yield Finding(
                rule,
                f"The deck has {names.total()} {title} ({_named(names)}) and may have {RANKED}: "
                f"remove {names.total() - RANKED}.",
                tuple(names),
            )
