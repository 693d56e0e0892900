"""Random operations, against a count of each card that is kept by plain arithmetic."""

from collections import Counter
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from deckbuilder.model.errors import Cancelled, UserError
from deckbuilder.model.holding import Holding, Whose
from deckbuilder.services import decks
from deckbuilder.services.collection import holdings, ledger, listing, plans, sleeves, wishlist
from deckbuilder.services.collection.files import importing, trades
from deckbuilder.services.collection.files.friends import Friend
from deckbuilder.services.collection.holdings import Details
from deckbuilder.services.collection.loans import choose_returned, lend, lend_deck, loans, take_back
from deckbuilder.services.collection.places import mark, relocate
from deckbuilder.services.collection.quick_entry import QuickEntry
from deckbuilder.services.collection.spares import spares
from deckbuilder.services.collection.wishlist import Wish
from deckbuilder.services.decks import history
from deckbuilder.services.opening import open_workspace
from deckbuilder.services.owned import ownership, stock
from deckbuilder.services.workspace import Workspace
from tests.collection.files import preview
from tests.collection.helpers import OTHER_PEBBLIT, PEBBLIT, PROMO, card, make_deck, own, with_promo

IDS = (PEBBLIT, PROMO, OTHER_PEBBLIT)
ids, counts, names = st.sampled_from(IDS), st.integers(1, 4), st.sampled_from("AB")
locations = st.sampled_from(["Tin", "tin", "Binder"])
owners = st.sampled_from([None, None, "Mia", "mia", "Ben"])
details = st.builds(
    Details,
    finish=st.sampled_from([None, "foil"]),
    location=locations,
    price=st.sampled_from([None, None, "0.10"]),
    owner=owners,
)
picks = st.integers(0, 30)


class Collection(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.stack = ExitStack()
        self.workspace = self.stack.enter_context(open_workspace(None))
        with_promo(self.workspace)
        self.owned = Counter()
        self.gains = {}
        """What each log entry did to `owned`."""
        for name, id in zip("AB", IDS, strict=False):
            make_deck(self.workspace, name, {id: 2})
            with self.change({id: 3}):
                own(self.workspace, id, 3, location="Tin")

    def teardown(self):
        self.stack.close()

    def state(self):
        workspace = self.workspace
        lent = {key: (d.lent_to, d.lent_on) for key, d in stock.sleeved_decks(workspace).items()}
        held = list(stock.all_holdings(workspace))
        return held, lent, wishlist.wishes(workspace), stock.not_for_decks(workspace)

    @contextmanager
    def change(self, gain=()):
        """A refusal must change nothing. Anything else must undo and redo exactly."""
        before, logged = self.state(), ledger.history(self.workspace, 1)
        try:
            yield
        except UserError:
            assert ledger.history(self.workspace, 1) == logged
        if (log := ledger.history(self.workspace, 1)) == logged:
            assert self.state() == before
            return
        after = self.state()
        ledger.undo(self.workspace)
        assert self.state() == before
        ledger.redo(self.workspace)
        assert self.state() == after
        self.gains[log[0].number] = Counter(gain)
        self.owned.update(gain)

    def sleeved(self, pick):
        found = list(stock.sleeved_decks(self.workspace).values())
        return found[pick % len(found)]

    @rule(id=ids, count=counts, details=details)
    def add(self, id, count, details):
        with self.change({id: count}):
            holdings.add(self.workspace, details.given_to(Holding(card(self.workspace, id), count)))

    @rule(stack=st.lists(st.tuples(ids, details), min_size=1, max_size=4))
    def import_(self, stack):
        box = [said.given_to(Holding(card(self.workspace, id), 1)) for id, said in stack]
        with self.change(Counter(id for id, _ in stack)):
            holdings.add_all(self.workspace, box, "Imported")

    @rule(rows=st.lists(st.tuples(ids, counts, locations), min_size=1, max_size=3))
    def update_from_a_sheet(self, rows):
        """The counts change as the preview says, and a second update finds nothing to do."""
        workspace, lines = self.workspace, (",".join(map(str, row)) for row in rows)
        sheet = preview(workspace, "\n".join(("ID,Count,Where", *lines)))
        changes = importing.plan(workspace, sheet, "update").changes
        with self.change({c.printing.id: c.after - c.before for c in changes}):
            importing.store(workspace, sheet, "update")
        assert not importing.plan(workspace, sheet, "update").delta
        assert all(self.owned[id] >= count for id, count, _ in rows)

    @rule(theirs=ids, wanted=ids, count=counts)
    def trade(self, theirs, wanted, count):
        workspace = self.workspace
        friend = Friend("Sam", [Wish(card(workspace, wanted), count, exact=True)])
        friend.listed.append(Holding(card(workspace, theirs), count))
        trade = trades.propose(workspace, friend, keep=1)
        trade.get[0].count = count
        gain = Counter({theirs: count})
        gain.subtract({wanted: trade.counts[1]})
        with self.change(gain):
            trades.record(workspace, trade)

    @rule(id=ids, count=counts)
    def remove(self, id, count):
        printing = card(self.workspace, id)
        enough = stock.counts(self.workspace, Whose("")).free[printing.key] >= count
        owned = self.owned[id]
        with self.change({id: -count}):
            holdings.remove(
                self.workspace,
                holdings.choose(self.workspace, [printing], Details(owner=""), count),
            )
        assert self.owned[id] == owned - count * enough

    @rule(id=ids, count=counts, new=details)
    def move_or_edit(self, id, count, new):
        with self.change():
            printings = [card(self.workspace, id)]
            chosen = holdings.choose(self.workspace, printings, Details(), count, new)
            holdings.change(self.workspace, chosen, new)

    @rule(step=st.integers(1, 3), new=details, verb=st.sampled_from(["change", "lend", "remove"]))
    def change_many_rows(self, step, new, verb):
        workspace, gain = self.workspace, Counter()
        with self.change(gain):
            ticked = stock.all_holdings(workspace)[::step]
            rows, _ = holdings.within_reach(workspace, ticked, new if verb == "change" else None)
            if verb == "change":
                holdings.change(workspace, rows, new)
            elif verb == "lend":
                lend(workspace, rows, "Jo")
            else:
                gain.subtract(h.printing.id for h in rows for _ in range(h.copies))
                holdings.remove(workspace, rows)

    @rule(id=ids, count=counts, to=st.sampled_from(["Mia", "Ben", "shared"]))
    def give(self, id, count, to):
        with self.change():
            printings, new = [card(self.workspace, id)], Details(owner=to)
            chosen = holdings.choose(self.workspace, printings, Details(), count, new)
            holdings.change(self.workspace, chosen, new)

    @rule(id=ids, count=counts, to=st.sampled_from(["Jo", "Al"]))
    def lend_cards(self, id, count, to):
        with self.change():
            printings = [card(self.workspace, id)]
            lend(self.workspace, holdings.choose(self.workspace, printings, Details(), count), to)

    @precondition(lambda self: loans(self.workspace))
    @rule(id=st.none() | ids)
    def return_a_card_or_everything(self, id):
        workspace = self.workspace
        with self.change():
            if id:
                take_back(workspace, choose_returned(workspace, [card(workspace, id)], "Jo", 1))
            else:
                take_back(workspace, [loan.lent for loan in loans(workspace)])
                assert not loans(workspace)

    @rule(place=locations, for_decks=st.booleans())
    def mark_place(self, place, for_decks):
        with self.change():
            mark(self.workspace, place, for_decks=for_decks)

    @rule(count=counts)
    def enter_a_line(self, count):
        with self.change({PEBBLIT: count, OTHER_PEBBLIT: 1}):
            QuickEntry(self.workspace).obey(f"{count}x 1 4f")

    @rule(name=names, owner=st.sampled_from(["", "Mia", "Ben"]))
    def give_deck(self, name, owner):
        with self.change():
            key = decks.saved(self.workspace, name).key
            decks.edit(self.workspace, key, lambda deck: replace(deck, owner=owner), "Given")

    @rule(source=locations, to=locations)
    def move_all(self, source, to):
        with self.change():
            relocate(self.workspace, source, to)

    @rule(id=ids, count=counts, exact=st.booleans())
    def wish(self, id, count, exact):
        with self.change():
            wishlist.add(self.workspace, card(self.workspace, id), count, exact=exact)

    @rule(name=names, partial=st.booleans())
    def sleeve(self, name, partial):
        with self.change():
            deck = decks.saved(self.workspace, name)
            plan, entry = sleeves.sleeve(self.workspace, deck, partial=partial)
            assert all(
                h.free and (not deck.owner or h.owner in ("", deck.owner)) for h in plan.pull
            )
            assert not {h.location.lower() for h in plan.pull} & stock.not_for_decks(self.workspace)
            if entry:
                held = stock.total(stock.holdings_in(self.workspace, deck.key))
                assert held == deck.size - plan.total_missing
                assert not plans.plan(self.workspace, deck).moves_cards

    @precondition(lambda self: stock.sleeved_decks(self.workspace))
    @rule(pick=picks, to=st.none() | locations)
    def unsleeve(self, pick, to):
        with self.change():
            sleeves.unsleeve(self.workspace, self.sleeved(pick), to)

    @precondition(lambda self: stock.sleeved_decks(self.workspace))
    @rule(pick=picks)
    def lend_or_return(self, pick):
        with self.change():
            if (deck := self.sleeved(pick)).lent_to:
                take_back(self.workspace, [deck])
            else:
                lend_deck(self.workspace, deck, "Sam")

    @rule(name=names, cards=st.dictionaries(ids, counts))
    def replace_list(self, name, cards):
        with self.change():
            make_deck(self.workspace, name, cards, replace=True)

    @rule(name=names, action=st.sampled_from(["delete", "undelete", "undo", "restore"]))
    def meddle_with_list(self, name, action):
        workspace = self.workspace
        with self.change():
            if action == "undelete":
                decks.undelete(workspace, decks.find_deleted(workspace, name))
            elif action == "restore":
                history.restore(workspace, decks.saved(workspace, name), 1)
            else:
                act = decks.delete if action == "delete" else history.undo
                act(workspace, decks.saved(workspace, name))

    @rule(pick=picks)
    def undo_or_redo_any(self, pick):
        number = list(self.gains)[pick % len(self.gains)]
        (entry,) = (e for e in ledger.history(self.workspace) if e.number == number)
        before = self.state()
        with suppress(UserError):
            (ledger.redo if entry.undone else ledger.undo)(self.workspace, number)
            (self.owned.update if entry.undone else self.owned.subtract)(self.gains[number])
            (ledger.undo if entry.undone else ledger.redo)(self.workspace, number)
            assert self.state() == before
            (ledger.redo if entry.undone else ledger.undo)(self.workspace, number)
            return
        assert self.state() == before

    @invariant()
    def copies_are_conserved(self):
        totals = stock.counts(self.workspace)
        in_decks = stock.sleeved_decks(self.workspace).values()
        for id in IDS:
            printing = card(self.workspace, id)
            found = listing.where(self.workspace, [printing])
            assert found.total == totals.owned[printing.key] == self.owned[id]
            assert 0 <= found.free == totals.free[printing.key] <= self.owned[id]
            assert all(found.place(holding) and holding.copies > 0 for holding in found.holdings)
        lent = stock.total(h for h in stock.away(self.workspace) if h.lent_to)
        assert totals.free.total() + lent + sum(d.copies for d in in_decks) == self.owned.total()
        people = "", *stock.owners(self.workspace).values()
        theirs = (stock.counts(self.workspace, Whose(owner)).owned for owner in people)
        assert sum(theirs, Counter()) == totals.owned

    @invariant()
    def what_is_remembered_is_what_is_stored(self):
        fresh = Workspace(self.workspace.database, self.workspace.game)
        assert stock.all_holdings(self.workspace) == stock.all_holdings(fresh)

    @invariant()
    def parting_with_the_spares_costs_no_sleeved_deck_a_card(self):
        workspace = self.workspace

        def missing():
            sleeved = filter(
                None, (decks.by_key(workspace, k) for k in stock.sleeved_decks(workspace))
            )
            return [plans.plan(workspace, deck).total_missing for deck in sleeved]

        if (before := missing()) and (spare := spares(workspace, keep=0).holdings):
            with suppress(Cancelled), workspace.database.write():
                holdings.remove(workspace, spare)
                assert missing() == before
                raise Cancelled

    @invariant()
    def the_verdict_agrees_with_the_pull_list(self):
        with suppress(UserError):
            deck = decks.saved(self.workspace, "A")
            (standing,) = ownership.deck_stocks(self.workspace, [deck])
            assert standing.missing == plans.plan(self.workspace, deck).total_missing


TestCollection = pytest.mark.slow(Collection.TestCase)
TestCollection.settings = settings(max_examples=8, stateful_step_count=30)
