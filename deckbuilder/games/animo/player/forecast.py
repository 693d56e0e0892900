"""What a seat can expect after this turn: from the Animo that will stay, its hand and its deck."""

from typing import final

from mypy_extensions import i64

from deckbuilder.games.animo.player.outlook import Outlook
from deckbuilder.games.animo.player.reach import Reach


@final
class Forecast:
    """Sets of names are as in `Note`, and counts by type are in lanes."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.reach = Reach(outlook)
        self.staying: i64 = 0
        """The names that the best plan leaves in the small group."""
        self.stayers: i64 = 0
        self.staying_points: i64 = 0
        self.staying_cost: i64 = 0
        self.staying_needs: i64 = 0
        self.staying_growth: i64 = 0
        """The points that the hand could add to them."""
        self.burns: i64 = 0
        """The powers that the plan takes out of the pool."""

    def survey(self) -> None:
        self.reach.survey()
        outlook = self.outlook
        self.staying = self.stayers = self.staying_points = self.staying_cost = 0
        self.staying_needs = self.staying_growth = self.burns = 0
        for animo in outlook.seat.group:
            top = animo.top
            note, cost = outlook.note(top), top.spec.cost
            if outlook.is_planned(top):
                self.burns += cost.burns
                continue
            self.staying |= note.name
            self.stayers += 1
            self.staying_points += top.spec.points
            self.staying_cost += cost.size
            self.staying_needs += cost.typed
            self.staying_growth += note.growth_gain if outlook.hand & note.higher else 0
