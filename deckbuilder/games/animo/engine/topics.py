"""What a trait can be about. Most are a bar on a deed, or a change to a number of the rules."""

from typing import Final, final

from mypy_extensions import i64

BAR: Final = 0
"""It forbids a deed, for the cards that its filter fits."""
MOST: Final = 1
LEAST: Final = 2
SUM: Final = 3
"""With the two above: it changes a number, and this is how several such traits combine."""
PRINTED: Final = 4
"""It is as fixed as the card's printed numbers, and nothing silences it."""
OTHER: Final = 5

ALL: Final[list["Topic"]] = []


@final
class Topic:
    def __init__(self, word: str, sort: i64, bit: i64) -> None:
        self.word = word
        self.sort = sort
        self.bit = bit


def _topic(word: str, sort: i64) -> Topic:
    ALL.append(Topic(word, sort, 1 << len(ALL)))
    return ALL[-1]


PLAYING: Final = _topic("playing", BAR)
"""From the hand, which includes growing from it."""
ADDING: Final = _topic("adding", BAR)
"""Becoming the top card of an Animo in the small group, by any means."""
GROWING: Final = _topic("growing", BAR)
ATTACHING: Final = _topic("attaching", BAR)
EQUIPPING: Final = _topic("equipping", BAR)
"""The same deed as attaching, but the filter is for the host."""
ACTIVATING: Final = _topic("activating", BAR)
SENDING: Final = _topic("sending", BAR)
FACING: Final = _topic("facing", BAR)
DISCARDING: Final = _topic("discarding", BAR)
"""From the hand."""
RETRIEVING: Final = _topic("retrieving", BAR)
"""Taking from the discard pile."""
SPENDING: Final = _topic("spending", BAR)
SPENDING_TYPE: Final = _topic("spending a type", BAR)
ACTIVATING_WITH: Final = _topic("activating with", BAR)
ACTIONS: Final = _topic("actions", BAR)
FELLOWSHIPS: Final = _topic("fellowship", BAR)
TEXT: Final = _topic("text", BAR)
"""That of the victim's own cards."""
HOST_TEXT: Final = _topic("host's text", BAR)
SINNIE_TEXT: Final = _topic("sinnies' text", BAR)
INSTANTS: Final = _topic("instants", BAR)
PICKING: Final = _topic("picking", BAR)
"""By an Instant, on any side of the table."""
TOUCHING: Final = _topic("touching", BAR)
"""By an Instant, in any way."""
REACHING: Final = _topic("reaching", BAR)
"""By any Sinnie's text."""

POWER_PLAYS: Final = _topic("power plays", MOST)
GROUP_SPACES: Final = _topic("group spaces", MOST)
GROUP_LIMIT: Final = _topic("group limit", LEAST)
DRAW_LIMIT: Final = _topic("draw limit", LEAST)
ACTIVATION_LIMIT: Final = _topic("activation limit", LEAST)
FEWER_SINNIES: Final = _topic("fewer sinnies", SUM)
SOFTENING: Final = _topic("softening", SUM)
BLUNTING: Final = _topic("blunting", SUM)
"""Points off each Animo that battles."""
SEEKER_TOLL: Final = _topic("seeker toll", SUM)
RESISTANCE: Final = _topic("resistance", SUM)
CREDIT: Final = _topic("credit", MOST)

# Changes to a cost apply in this order.
COST_MORE: Final = _topic("cost more", OTHER)
COST_KEEP: Final = _topic("cost keep", OTHER)
COST_LESS_TYPED: Final = _topic("cost less typed", OTHER)
COST_ROTATE: Final = _topic("cost rotate", OTHER)
COST_AS_ANY: Final = _topic("cost as any", OTHER)
COST_LESS_ANY: Final = _topic("cost less any", OTHER)
COST_LESS: Final = _topic("cost less", OTHER)

WORTH: Final = _topic("worth", OTHER)
GAIN: Final = _topic("gain", OTHER)
PARTNERS: Final = _topic("partners", OTHER)
RESCUE: Final = _topic("rescue", OTHER)
WEAKNESS: Final = _topic("weakness", OTHER)

PROVIDES: Final = _topic("provides", PRINTED)
PAIRS: Final = _topic("pairs", PRINTED)
EXTRA_POWERS: Final = _topic("extra powers", PRINTED)
SPACES: Final = _topic("spaces", PRINTED)
HOSTS: Final = _topic("hosts", PRINTED)
WIN_POINTS: Final = _topic("win points", PRINTED)
WIN_SINNIES: Final = _topic("win sinnies", PRINTED)
STACKS: Final = _topic("stacks", PRINTED)
SWARMS: Final = _topic("swarms", PRINTED)
FROM_DISCARD: Final = _topic("from discard", PRINTED)

NONE: Final = Topic("", OTHER, 0)
"""That of a step."""

COSTS: Final[i64] = (COST_LESS.bit << 1) - COST_MORE.bit
POINTS: Final[i64] = WORTH.bit | GAIN.bit | PARTNERS.bit | FELLOWSHIPS.bit
SILENCERS: Final[i64] = TEXT.bit | HOST_TEXT.bit | SINNIE_TEXT.bit
POWER_BARS: Final[i64] = SPENDING.bit | SPENDING_TYPE.bit | ACTIVATING_WITH.bit
BEYOND_THE_GROUP: Final[i64] = SINNIE_TEXT.bit | TOUCHING.bit | REACHING.bit
"""These go on working once their Animo is activated, until it leaves play."""
