"""Where each feature lies among a network's inputs.

Features come in sections, and within a section a feature is known by its place. So a new one goes
at the end of its section, and any change needs the weights to be trained again.
"""

from typing import Final

# Where each section of a position starts.
TURN: Final = 0
PILES: Final = 20
NEXT_TURN: Final = 50
RIVALS: Final = 68
REACH: Final = 88
POSITION_WIDTH: Final = 102

# And each section of an option.
CARD: Final = POSITION_WIDTH
TRAITS: Final = 144
PROSPECTS: Final = 162
STAKES: Final = 178
FORGONE: Final = 184
ROLES: Final = 186
ROLE: Final = 16
"""The size of each role's own section. A role is a kind of option, numbered within its network."""

COLUMNS: Final = ROLES + 12 * ROLE
OPTION_WIDTH: Final = COLUMNS - POSITION_WIDTH

OPTION: Final = 0
IN_FORCE: Final = 1
CAUSE: Final = 2
IN_HAND: Final = 3
IN_GROUP: Final = 4
PARTS: Final = 5
"""With the five above: the part that a card has in a decision. The cause is the card that asks."""
