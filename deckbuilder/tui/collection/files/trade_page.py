"""A trade with a friend: their spares beside yours, and what changes hands."""

from pathlib import Path
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Button, Static

from deckbuilder.drawing.text import plain
from deckbuilder.model.analyses import Parameter
from deckbuilder.model.errors import UserError
from deckbuilder.model.holding import EVERYONE, UNSORTED, Whose, card_label
from deckbuilder.model.text import counted
from deckbuilder.services.collection.files import friends, lists, trades
from deckbuilder.services.collection.files.friends import Friend
from deckbuilder.services.collection.files.trades import Offer, Trade
from deckbuilder.services.owned import stock
from deckbuilder.tui.cards.view import CardView
from deckbuilder.tui.collection.files.saving import ask_to_save
from deckbuilder.tui.dialogs.forms import Form
from deckbuilder.tui.dialogs.path import AskPath
from deckbuilder.tui.dialogs.questions import Choose
from deckbuilder.tui.page import Page
from deckbuilder.tui.widgets.rows import Cell, Column, RowList

_FILES = "A friend's spares, wishlist or whole collection: a sheet, an export or a typed list."
_ASKED = (
    Parameter("with", "The friend's name, for the log.", "no name"),
    Parameter("location", "Where the cards that you get will be kept.", UNSORTED),
)


class TradeScreen(Page):
    HELP = """Trading

    Open a friend's file. Above are the cards that they offer, and below are your spares. ★ marks
    what the other side wishes for, and those are in the trade to begin with. Space takes a row in
    or out, and + and - change how many.

    If their wishlist is a file of its own, open that too, with w.

    Recording the trade is one change, which one undo in the collection takes back.
    """
    DEFAULT_CSS = """
    TradeScreen #summary { width: 1fr; padding: 0 1; text-wrap: nowrap; text-overflow: ellipsis; }
    TradeScreen #sides { width: 1fr; }
    TradeScreen #remarks { height: auto; max-height: 4; padding: 0 1; color: $text-muted; }
    """
    AUTO_FOCUS = "RowList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "toggle_row", "Select", tooltip="Take the row into the trade, or out"),
        Binding("plus,equals_sign", "count(1)", "One more", show=False),
        Binding("minus", "count(-1)", "One fewer", show=False),
        Binding("w", "wishlist", "Wishlist file", tooltip="Open a list of what they want"),
        Binding("at", "owner", "Owner of your side of the trade", show=False),
        Binding("e", "export", "Print", tooltip="Print the trade, or save it as a sheet"),
        Binding("ctrl+o", "open", "Open", tooltip="Open another friend's file"),
        Binding("ctrl+s", "record", "Confirm", tooltip="Record the trade"),
    ]

    def __init__(self) -> None:
        super().__init__("Trade")
        self._files: list[Path] = []
        self._friend: Friend | None = None
        self._trade: Trade | None = None
        self._whose = EVERYONE
        self._theirs = _side("Get", "Press ctrl+o to open a friend's file.")
        self._mine = _side("Give", "")

    def body(self) -> ComposeResult:
        with Horizontal(classes="row"):
            yield Static(id="summary")
            yield Button("Open…", action="screen.open")
            yield Button("Record…", "primary", action="screen.record")
        with Horizontal(classes="fill"):
            with Vertical(id="sides"):
                yield self._theirs
                yield self._mine
                yield VerticalScroll(Static(), id="remarks", can_focus=False)
            yield CardView(classes="aside")

    def on_mount(self) -> None:
        self._theirs.border_title, self._mine.border_title = "They offer", "Your spares"
        self.call_after_refresh(self.action_open)

    def action_open(self) -> None:
        self.ask(AskPath("Trade with a friend", hint=_FILES), lambda path: self._read([path], []))

    def action_wishlist(self) -> None:
        self.ask(AskPath("The cards that they want"), lambda path: self._read(self._files, [path]))

    def action_owner(self) -> None:
        owners = [Whose(name) for name in stock.owners(self.workspace).values()]
        if not owners:
            raise UserError("No card has an owner.")
        self.ask(Choose("Trade from", [EVERYONE, *owners], current=self._whose), self._trade_as)

    def _trade_as(self, whose: Whose) -> None:
        self._whose = whose
        self._propose()

    def _read(self, files: list[Path], wishlists: list[Path]) -> None:
        workspace = self.workspace

        def take(friend: Friend) -> None:
            self._files, self._friend = files, friend
            self._propose()

        self.run_job("Reading", lambda _: friends.read_friend(workspace, files, wishlists), take)

    def _propose(self) -> None:
        if self._friend is None:
            return
        trade = self._trade = trades.propose(self.workspace, self._friend, whose=self._whose)
        self._theirs.empty, self._mine.empty = "They offer nothing.", "You have no spares."
        self._mine.border_title = plain(
            f"Spares from {self._whose}" if trade.owner else "Your spares"
        )
        self._mine.show(trade.give, keep=False)
        self._theirs.show(trade.get, keep=False)
        self.query_one("#remarks Static", Static).update(plain("\n".join(trade.notes)))
        self._summarise(trade)

    def _summarise(self, trade: Trade) -> None:
        got, given = trade.counts
        summary = f"You get {counted(got, 'card')} and give {given:,}"
        self.query_one("#summary", Static).update(plain(summary, "bold"))

    @property
    def _side(self) -> RowList[Offer]:
        return self._mine if self._mine.has_focus else self._theirs

    @on(RowList.Highlighted)
    def on_descendant_focus(self) -> None:
        offer = self._side.current
        self.query_one(CardView).show(offer.holding.printing if offer else None)

    @on(RowList.Selected)
    def action_toggle_row(self) -> None:
        if offer := self._side.current:
            self.action_count(-offer.count or offer.wanted or 1)

    def action_count(self, more: int) -> None:
        if (offer := self._side.current) and self._trade:
            offer.count = max(0, min(offer.count + more, offer.holding.copies))
            self._side.refresh()
            self._summarise(self._trade)

    def _current(self) -> Trade:
        if self._trade is None:
            raise UserError("Open a friend's file first.")
        return self._trade

    def action_export(self) -> None:
        ask_to_save(self, lists.of_trade(self._current()))

    def action_record(self) -> None:
        trade = self._current()
        trades.require_cards(trade)

        def record(typed: dict[str, str]) -> None:
            trade.friend = typed.get("with", "")
            entry = trades.record(self.workspace, trade, typed.get("location", ""))
            self.notify(f"{entry.description}.")
            self._trade = None
            self.call_later(self.action_back)

        self.ask(Form(f"Record that you {trade.summary}?", _ASKED, {}), record)


def _side(verb: str, empty: str) -> RowList[Offer]:
    columns = (
        Column(verb, 4, right=True),
        Column("Of", 4, right=True),
        Column(width=1),
        Column("Card", 34),
        Column(),
    )
    return RowList(columns, _cells, empty=empty, classes="panel fill")


def _cells(offer: Offer) -> tuple[Cell, ...]:
    count = plain(f"{offer.count:,}", "bold green") if offer.count else ""
    wanted = plain("★", "yellow") if offer.wanted else ""
    card = card_label(offer.holding.printing)
    return count, f"{offer.holding.copies:,}", wanted, card, plain(offer.remark, "dim")
