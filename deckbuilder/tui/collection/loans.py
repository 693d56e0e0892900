"""The tab that lists all that is lent."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType

from deckbuilder.model.holding import Holding
from deckbuilder.model.printing import Printing
from deckbuilder.model.text import counted, fold
from deckbuilder.services.collection import loans, plans
from deckbuilder.services.collection.loans import Loan
from deckbuilder.tui.collection.forms import Answer, ChosenForm
from deckbuilder.tui.collection.pane import ListPane
from deckbuilder.tui.collection.rows import identity
from deckbuilder.tui.collection.table import Table
from deckbuilder.tui.collection.where import WalkDialog
from deckbuilder.tui.widgets.rows import Cell, Column


class LoansPane(ListPane[Loan]):
    TITLE = "Loans"
    WITH_TICKS = "R return"
    HELP = """Loans

    The cards and decks that are out, with whom and since when. They are still yours, but no deck
    can take them and they are never spares.

    To lend cards, press L on the Cards tab. To lend a sleeved deck, open it from Places.
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("R", "take_back", "Returned", tooltip="Record that these have come back"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.rows = Table[Loan](
            [
                (Column("Cards", 6, right=True), lambda loan: loan.lent.copies),
                (Column("What"), lambda loan: fold(loan.what)),
                (Column("With", 12), lambda loan: fold(loan.borrower)),
                (Column("Since", 21), lambda loan: loan.since),
            ],
            _cells,
            lambda loan: identity(loan.lent) if isinstance(loan.lent, Holding) else loan.lent.key,
            empty="Nothing is lent. To lend a card, press L on the Cards tab.",
        )

    @property
    def printing(self) -> Printing | None:
        loan = self.rows.current
        return loan.lent.printing if loan and isinstance(loan.lent, Holding) else None

    def reload(self) -> None:
        self.rows.show(out := loans.loans(self.workspace))
        self.sum_up(f"{counted(sum(loan.lent.copies for loan in out), 'card')} out")

    def export(self) -> None:
        from deckbuilder.services.collection.files import lists
        from deckbuilder.tui.collection.files.saving import ask_to_save

        ask_to_save(self, lists.of_loans(self.rows.listed))

    def on_row_list_selected(self) -> None:
        self.action_take_back()

    def action_take_back(self) -> None:
        def store(answer: Answer) -> None:
            self.done(loans.take_back(self.workspace, answer.copies))

        back = [loan.lent for loan in self.rows.chosen]
        copies = [lent for lent in back if isinstance(lent, Holding)]
        if len(back) == 1 and copies and copies[0].copies > 1:
            self.ask(ChosenForm("Return", copies, (), store), lambda a: self._put_back(a.copies))
        elif back:
            self.done(loans.take_back(self.workspace, back))
            self._put_back(copies)

    def _put_back(self, copies: Sequence[Holding]) -> None:
        if copies:
            self.app.push_screen(
                WalkDialog("Returned", (), plans.by_location(self.workspace, copies))
            )


def _cells(loan: Loan) -> Sequence[Cell]:
    what = f"{loan.what}, {loan.owner}'s" if loan.owner else loan.what
    return str(loan.lent.copies), what, loan.borrower, loan.since_when
