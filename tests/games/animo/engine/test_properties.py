"""What holds in any game of one to four seats, whatever the decks and the moves.

Each `check_` function plays the game of one seed, so that a longer hunt can call it with more.
"""

import random
from collections import Counter
from dataclasses import replace

import pytest

from deckbuilder.games.animo.engine import copying, moves
from deckbuilder.games.animo.engine.chance import seeded
from deckbuilder.games.animo.engine.listing import legal_moves
from deckbuilder.games.animo.engine.move import Act
from deckbuilder.games.animo.engine.state import Phase, Player
from deckbuilder.games.animo.narration import story
from deckbuilder.games.animo.plan import Plan, plan_of, table_for
from deckbuilder.games.animo.player.default import DefaultPlayer
from deckbuilder.games.animo.player.lookahead import Lookahead
from deckbuilder.games.animo.player.weights import learnt
from deckbuilder.games.animo.practice import practice_set
from deckbuilder.games.animo.reach import Reach
from deckbuilder.model.errors import UserError
from tests.games.animo.decks import random_deck
from tests.games.animo.laws import Bars, check_places
from tests.games.animo.random_scripts import scripted_cards
from tests.games.animo.scenario import BLANK, FAITH, HOPE, made
from tests.real_data import animo_printings

pytestmark = pytest.mark.simulates
NAMES = ("Ann", "Ben", "Cy", "Di")


@pytest.fixture(params=["practice", "real"])
def printings(request):
    return practice_set().printings if request.param == "practice" else animo_printings().values()


def seated(seed, plan_for):
    """One to four seats, or a goldfish against a deck."""
    seats = seed % 5
    plans = [plan_for(seed * 4 + number) for number in range(seats or 2)]
    return plans if seats else [replace(plans[0], against=plans[1].cards)]


def random_plans(printings, seed):
    return seated(seed, lambda number: plan_of(random_deck(printings, number))[0])


class Erratic(Player):
    """The default player, but for a share of moves and answers that are any legal one."""

    def __init__(self, game, seed, share):
        self.default = DefaultPlayer(game, learnt())
        self.chance, self.share = random.Random(seed), share

    def next_move(self, game):
        if self.chance.random() >= self.share or game.current.roster.sparring:
            return self.default.next_move(game)
        options = legal_moves(game)
        weights = [0.2 if move.act in (Act.DISCARD, Act.END_TURN) else 1 for move in options]
        return self.chance.choices(options, weights)[0]

    def choose(self, game, choice):
        if self.chance.random() >= self.share:
            return self.default.choose(game, choice)
        return self.chance.randrange(choice.answers())


def dealt(plans, seed, share=0.0):
    game = table_for(plans)
    player = Erratic(game, seed, share)
    game.players = [player] * len(game.seats)
    game.deal(seeded(seed), seed // 5 % len(game.seats))
    return game, player


def to_the_end(game, player):
    """Each move, for the caller to make. Making an illegal one raises."""
    for _ in range(5000):
        if game.phase is Phase.OVER:
            return
        yield player.next_move(game)
    raise AssertionError("the game did not end")


def check_laws(plans, seed):
    game, player = dealt(plans, seed, (0, 0.3, 1)[seed % 3])
    game.log = []
    for move in to_the_end(game, player):
        moves.make(game, move)
        check_places(game)
    for viewer in (None, 0):
        assert story(game.log, NAMES, viewer)
    if len(game.seats) == 1:
        assert min(game.seats[0].score, 999) <= Reach(plans[0].printings).most_points()


def test_every_card_is_in_one_place_and_every_game_ends(printings):
    for seed in range(15):
        check_laws(random_plans(printings, seed), seed)


def check_bars(seed):
    plans = random_plans(animo_printings().values(), seed)
    game, player = dealt(plans, seed, 0.5)
    bars = Bars(game, [plan.printings for plan in plans] + [plans[0].against])
    for move in to_the_end(game, player):
        bars.make(move)
    return bars.watched


def test_no_bar_is_ever_broken():
    watched = sum((check_bars(seed) for seed in range(30) if seed % 5 != 1), Counter())
    assert len(watched) > 45


def check_scripts(seed):
    """Whether the game could be finished: a script that loops is stopped."""
    try:
        check_laws(seated(seed, lambda n: Plan(*scripted_cards(random.Random(n)))), seed)
    except UserError as error:
        if "loops" not in str(error):
            raise
        return False
    return True


def test_whatever_parses_can_be_played():
    assert sum(map(check_scripts, range(15))) > 10


def check_copies(plans, seed):
    game, player = dealt(plans, seed, 0.3)
    for move, _ in zip(to_the_end(game, player), range(seed * 7 % 90), strict=False):
        moves.make(game, move)
    logs = []
    for each in (copying.clone(game), game):
        each.players = [Erratic(each, seed, 0.1)] * len(each.seats)
        each.log = []
        moves.play_out(each)
        logs.append(story(each.log, NAMES, None))
    assert logs[0] == logs[1]


def test_a_copy_plays_on_alike_and_apart(printings):
    for seed in range(10):
        check_copies(random_plans(printings, seed), seed)


def essence(move):
    cards = (move.card, move.other, *move.cards, *(ability.card for ability in move.abilities))
    return move.act, move.victim, [card and (card.owner, card.slot) for card in cards]


def scrambled(game, seat, seed):
    copy = copying.clone(game)
    copying.scramble(copy, seat.number, seeded(seed))
    return copy


class Doubter(Erratic):
    """Has each answer given twice, with all that its chooser cannot see dealt afresh between."""

    def choose(self, game, choice):
        answer = self.default.choose(game, choice)
        copying.scramble(game, choice.chooser.number, seeded(self.chance.getrandbits(32)))
        assert self.default.choose(game, choice) == answer
        return answer


def check_default_is_blind(plans, seed):
    game, player = dealt(plans, seed)
    game.players = [Doubter(game, seed, 0)] * len(game.seats)
    other = copying.clone(game)
    for move in to_the_end(game, player):
        copying.overwrite(other, game)
        copying.scramble(other, game.current.number, seeded(game.turn))
        assert essence(player.next_move(other)) == essence(move)
        moves.make(game, move)


def test_the_default_player_sees_nothing_hidden(printings):
    for seed in range(5):
        check_default_is_blind(random_plans(printings, seed), seed)


def view(game, seat):
    """All that a person in that seat could tell of where the cards lie."""
    rows = [row for s in game.seats for row in (s.pile.order, s.hand, s.discard, s.pool, s.reserve)]
    return [[card.slot if copying.can_see(seat, card) else None for card in row] for row in rows]


class Thinker(Erratic):
    """Notes what the look-ahead would answer to a move's first question, and what it saw then."""

    def first_answer(self, lookahead, before, move):
        self.lookahead, self.before, self.move, self.found = lookahead, before, move, None
        game = copying.clone(before)
        game.players = [self] * len(game.seats)
        moves.make(game, copying.carried(move, game))
        return self.found

    def choose(self, game, choice):
        if self.found is None:
            seat = choice.chooser.number
            answer = self.lookahead.best_answer(self.before, self.move, [], game, choice)
            self.found = (seat, view(game, seat), [card.slot for card in choice.cards]), answer
        return 0


def check_lookahead_is_blind(plans, seed, steps=8):
    """With so few rollouts its choices are mostly noise, which any leak would change."""
    game, player = dealt(plans, seed)
    lookahead, thinker = Lookahead(game, ((2, 1),)), Thinker(game, seed, 0)
    compared = 0
    for _, step in zip(to_the_end(game, player), range(steps), strict=False):
        other, move = scrambled(game, game.current, step), lookahead.best_move(game)
        assert essence(lookahead.best_move(other)) == essence(move)
        one, two = (thinker.first_answer(lookahead, each, move) for each in (game, other))
        if one and two and one[0] == two[0]:
            compared += 1
            assert one == two
        moves.make(game, move)
    return compared


def test_nor_does_the_lookahead():
    # It has a question on turn 1 that no draw comes before, and few points end the game soon.
    seeker = made("Sage", "Truth Seeker", "Hope", script="before the game: search for 1 power")
    for seed in (1, 2):
        plans = random_plans(practice_set().printings, seed)
        assert check_lookahead_is_blind([replace(p, seeker=seeker, target=15) for p in plans], seed)


def test_scrambling_changes_what_a_seat_cannot_see_and_nothing_else():
    game, _ = dealt(random_plans(practice_set().printings, 3), 3)
    for _ in range(4):
        moves.play_turn(game)
    moves.make(game, legal_moves(game)[0])
    own = game.current
    copies = [scrambled(game, own, seed) for seed in range(20)]
    for seat in game.seats:
        twins = [copy.seats[seat.number] for copy in copies]
        hands = {frozenset(card.slot for card in twin.hand) for twin in twins}
        assert (len(hands) > 1) == (seat is not own and bool(seat.hand))
        assert len({twin.pile.order[-1].slot for twin in twins}) > 5
    for copy in copies:
        check_places(copy)
        assert view(copy, own.number) == view(game, own.number)


def test_decks_that_differ_in_one_slot_share_their_shuffles():
    tables = [dealt([Plan((first, *[BLANK] * 49))], 5)[0] for first in (FAITH, HOPE)]
    orders = [[card.slot for card in game.seats[0].pile.order] for game in tables]
    assert orders[0] == orders[1] != sorted(orders[0])


def test_every_order_is_equally_likely_after_a_look_and_a_shuffle():
    game, orders = table_for([Plan((BLANK,) * 4)]), Counter()
    for number in range(4800):
        game.deal(seeded(0).branch(number), 0)
        pile = game.seats[0].pile
        # The player looks at two, and puts the lower slot on top.
        lower = min(pile.look(2, True, 1), key=lambda card: card.slot)
        pile.take(lower)
        pile.put(lower, 0, 1)
        pile.shuffle_in(pile.draw(False))
        orders[tuple(card.slot for card in pile.order)] += 1
    # Chi-squared with 23 degrees of freedom passes 49.7 once in a thousand times.
    assert len(orders) == 24
    assert sum((count - 200) ** 2 / 200 for count in orders.values()) < 49.7


def test_seeds_of_any_size_and_sign_differ():
    seeds = (0, 1, -1, 2**32, 2**64, 2**64 + 1, -(2**200))
    assert len({seeded(seed).below(0, 2**30) for seed in seeds}) == len(seeds)
