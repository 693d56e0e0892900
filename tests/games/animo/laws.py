"""What holds in every position of every game, worked out without the engine's own checks."""

from collections import Counter

from deckbuilder.games.animo.engine import moves
from deckbuilder.games.animo.engine.events import Happening
from deckbuilder.games.animo.engine.move import Act
from deckbuilder.games.animo.engine.pieces import NOBODY
from deckbuilder.games.animo.engine.script import Zone
from deckbuilder.games.animo.engine.state import Phase
from tests.real_data import animo_printings

_PLAYS = (Act.POWER, Act.PLACE, Act.GROW, Act.ATTACH, Act.STORY, Act.CONFRONT)
_SPARING = ((Happening.TAKE_EFFECT, "FL-35"), (Happening.PLAY, "FL-100"))


def check_places(game):
    """Every card is in exactly one place, which is the one that it says."""
    found = Counter()
    for seat in game.seats:
        rows = [
            (seat.pile.order, {Zone.DECK}),
            (seat.hand, {Zone.HAND}),
            (seat.discard, {Zone.DISCARD}),
            (seat.pool, {Zone.POOL}),
            (seat.reserve, {Zone.RESERVE}),
            (seat.lasting, {Zone.PLAY, Zone.SPOT}),
            (seat.gone, {Zone.EXILE, Zone.OVERCOME}),
            ([seat.seeker] if seat.seeker else [], {Zone.SEEKER}),
        ]
        for cards, zones in rows:
            found.update(cards)
            assert all(c.zone in zones and c.owner == seat.number and not c.animo for c in cards)
        in_play = (seat.group, seat.field, seat.battling, seat.sinnies)
        for row, zone in zip(
            in_play, (Zone.GROUP, Zone.FIELD, Zone.BATTLE, Zone.SPOT), strict=True
        ):
            for animo in row:
                found.update([animo.top, *animo.under])
                assert (animo.top.zone, animo.seat) == (zone, seat.number)
                assert animo.top.spec.face.kind == ("sinnie" if zone is Zone.SPOT else "virtuous")
                assert all(card.animo is animo for card in (animo.top, *animo.under))
        _check_seat(seat)
    assert found == Counter(card for seat in game.seats for card in seat.cards)
    assert (game.pending, game.depth) == ([], 0)


def _check_seat(seat):
    in_deck = Counter(card.version for card in seat.pile.order)
    assert all(version.in_deck == in_deck[version] for version in seat.versions)
    assert seat.pile.known == sum(bool(card.known) for card in seat.pile.order)
    assert len(seat.pool) <= 5
    assert all(card.spec.is_power for card in seat.pool)
    assert seat.score >= 0
    assert seat.sinnies or not seat.battling
    standing = seat.standing
    seat.refresh()
    assert standing == seat.standing, "the rules in force were out of date"


def _is(type=None, level=None, kinds=("virtuous",)):
    return lambda f: f.kind in kinds and type in (None, f.type) and level in (None, f.level)


_NOT_ACTIVATED = {
    "CT-82": _is("hope"),
    "CT-85": _is("faith"),
    "CT-86": _is("love"),
    "FL-93": _is(level=1),
    "FL-97": _is("love"),
    "RLD-123": _is("universal"),
}
_NOT_PLAYED = {
    "CT-84": _is(level=1),
    "RLD-86": _is(kinds=("story", "equipment")),
    "RLD-88": _is(kinds=("sinnie",)),
    "CT-94": _is(kinds=("equipment",)),
    "FL-77": _is("love", kinds=("virtuous", "power")),
    "FL-97": _is("love"),
    "FL-84": lambda face: True,
    "FL-98": lambda face: True,
}
_NOT_SPENT = {
    "RLD-95": _is(kinds=("truth-seeker",)),
    "FL-81": _is("love", kinds=("power", "truth-seeker")),
    "FL-85": _is("hope", kinds=("power", "truth-seeker")),
}


class Bars:
    """Watches a game of real cards, and fails when one does what another's text forbids.

    It knows the cards by their ids, and nothing of scripts. A seat is not watched while its own
    cards make a case doubtful: with CT-119 in play, or after playing CT-106.
    """

    def __init__(self, game, decks):
        """`decks` has each seat's printings, by slot."""
        self.game = game
        first = {card.version: card.id for card in reversed(animo_printings().values())}
        self.ids = {c: first[decks[c.owner][c.slot].version] for s in game.seats for c in s.cards}
        self.next_turn = {}
        """The Instants that bind a seat in one of its turns."""
        self.sitting_out = set()
        self.spared = set()
        self.settled = set()
        """The Animo that have neither entered nor grown in this turn."""
        self.watched = Counter()
        """How many moves were made under each card."""

    def _own(self, rows):
        return {
            self.ids[card]
            for animo in rows
            if not animo.flipped_by
            for card in (animo.top, *animo.cards_in(Zone.ATTACHED))
        }

    def _in_play(self, seat):
        return self._own(seat.group + seat.field + seat.battling)

    def _active(self, seat):
        story = seat.turn.story if seat is self.game.current else None
        if "CT-119" in self._in_play(seat) or (story and self.ids[story] == "CT-106"):
            return set()
        found = set(self.next_turn.get((seat, seat.turns), ()))
        for sinnie in seat.sinnies:
            hindrances = {self.ids[card] for card in sinnie.under}
            silent = "CT-10" in self._in_play(seat) or hindrances & {"CT-126", "RLD-122"}
            constant = sinnie.top.spec.face.text.startswith("ABILITY") and not silent
            found |= hindrances | ({self.ids[sinnie.top]} if constant else set())
        return found

    def make(self, move):
        game, seat = self.game, self.game.current
        before, pile = self._active(seat), set(seat.discard)
        twins = _duplicates(seat)
        groups = {each: self._own(each.group) for each in game.seats}
        guarded = {s for s in game.seats if "CT-33" in groups[s] or "CT-10" in self._in_play(s)}
        if move.act is not Act.BEGIN_TURN:
            self.watched.update(before)
            self._check_move(seat, move, before)
        game.log = log = []
        moves.make(game, move)
        if move.act is Act.BEGIN_TURN:
            self.settled = {animo.top for animo in seat.group}
            self.spared.discard(seat)
            before = self._active(seat) & before
        throughout = before & self._active(seat) if move.act is not Act.END_TURN else set()
        for event in log:
            self._check_event(
                event, move, before if event.seat == seat.number else set(), throughout
            )
            self._note(event, log, groups, guarded)
        if "CT-81" in throughout and move.act is not Act.CONFRONT:
            assert pile <= set(seat.discard)
        if "RLD-82" in throughout:
            assert not _duplicates(seat) - twins
        self.settled &= {animo.top for animo in seat.group}
        if game.phase is not Phase.OVER:
            for each in game.seats:
                assert len(each.group) <= (3 if self._cramped(each) else 5)

    def _cramped(self, seat):
        roomy = seat.seeker and self.ids[seat.seeker] == "RLD-130" and seat.score < 30
        return "RLD-84" in self._active(seat) and not roomy

    def _check_move(self, seat, move, active):
        face = move.card and move.card.spec.face
        if move.act in _PLAYS:
            assert not _broken(_NOT_PLAYED, active, face)
        if move.act in (Act.ACTIVATE, Act.GROW):
            animo = (move.other or move.card).animo
            assert not animo.flipped_by
            assert "CT-119" in self._in_play(seat) or (animo, seat.turns) not in self.sitting_out
            assert not any(_broken(_NOT_SPENT, active, power.spec.face) for power in move.cards)
        if move.act is Act.ACTIVATE:
            assert not _broken(_NOT_ACTIVATED, active, face)
            assert "FL-86" not in active or move.card in self.settled
            assert "RLD-122" not in active or not seat.field
            kinds = {power.spec.face.kind for power in move.cards}
            assert "FL-79" not in active or "special-power" not in kinds
        if move.act is Act.USE and move.card is seat.seeker:
            assert not active & {"CT-91", "RLD-95"}

    def _check_event(self, event, move, before, throughout):
        what, active = event.what, before & throughout
        assert "FL-87" not in before or what is not Happening.FELLOWSHIP
        if what is Happening.DRAW and move.act is Act.BEGIN_TURN and not event.within:
            assert "RLD-101" not in active or len(event.cards) <= 2
        discarded = (event.source, event.target) == (Zone.HAND, Zone.DISCARD)
        assert "FL-82" not in active or not (discarded or what is Happening.DISCARD)
        assert "CT-94" not in active or what is not Happening.ATTACH
        assert "RLD-88" not in active or what is not Happening.CONFRONT
        if what is Happening.TAKE_EFFECT and "RLD-90" in active:
            face = event.cards[0].spec.face
            assert not (face.kind == "virtuous" and face.text.startswith("ACTION"))
        if what is Happening.GROW and "FL-97" in active:
            assert event.cards[0].spec.face.type != "love"

    def _note(self, event, log, groups, guarded):
        game, what = self.game, event.what
        seat = game.seats[event.seat]
        card = event.cards[0] if event.cards else None
        if (what, self.ids.get(card)) in _SPARING:
            self.spared.add(seat)
        if what is Happening.STUN:
            self.sitting_out.add((card.animo, seat.turns + 1))
        if what is Happening.CONFRONT and event.rival != NOBODY:
            victim = game.seats[event.rival]
            assert victim not in self.spared
            assert not (card.spec.face.is_mega and "CT-34" in groups[victim])
            tails = self.ids[card] == "FL-84" and any(e.what is Happening.TAILS for e in log)
            if card.spec.face.text.startswith("ACTION") and victim not in guarded and not tails:
                self.next_turn.setdefault((victim, victim.turns + 1), []).append(self.ids[card])


def _broken(bars, active, face):
    return [id for id in active if id in bars and bars[id](face)]


def _duplicates(seat):
    names = Counter(animo.top.spec.name for animo in seat.group)
    return names - Counter(set(names))
