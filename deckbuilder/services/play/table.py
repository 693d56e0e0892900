"""Sitting at the table: dealing, moving, taking back, replaying and looking back."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from deckbuilder.analysis.workers import Workers
from deckbuilder.model.deck import Deck
from deckbuilder.model.errors import UserError
from deckbuilder.model.playtest import PERSON, Deal, Lesson, Move, Seat
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import Watch
from deckbuilder.services import saved_games
from deckbuilder.services.play import matches, simulations
from deckbuilder.services.saved_games import SavedGame
from deckbuilder.services.workspace import Workspace

_LESSONS, _SUSPECTS = 3, 8
"""The turns that a review shows, and the moves that it looks at closely to find them."""


def deal(
    workspace: Workspace,
    decks: Sequence[Deck],
    opponents: Sequence[str] = (),
    *,
    seed: int | None = None,
    first: int | None = None,
    seeker: Printing | None = None,
) -> "Sitting":
    """A person has the first deck, and `opponents` says who plays each of the others.

    Unless `first` is given, the seed decides who starts. A lone player does.
    """
    dealer = workspace.game.dealer()
    if len(decks) > dealer.most_seats:
        raise UserError(f"The table has {dealer.most_seats} seats, and that is {len(decks)} decks.")
    if first is not None and not 0 <= first < max(len(decks), 2):
        raise UserError(f"There is no seat {first + 1} to go first.")
    for opponent in opponents:
        simulations.check_policy(workspace, opponent, (*dealer.policies, PERSON))
    decks, notes = matches.seated(workspace, decks)
    dealt = [dealer.cards(deck, None if at else seeker) for at, deck in enumerate(decks)]
    seats = tuple(
        Seat(deck.name, player, deck.key)
        for deck, player in zip(decks, (PERSON, *opponents), strict=True)
    )
    seed = simulations.chosen_seed(seed)
    first = seed % len(seats) if first is None else first
    game = SavedGame(Deal(seats, tuple(cards for cards, _ in dealt), decks[0].format, seed, first))
    return Sitting(workspace, game, notes=(*notes, *(note for _, own in dealt for note in own)))


def resume(workspace: Workspace, name: str) -> "Sitting":
    """A game that is over opens as a replay, as does one that today's rules cannot follow."""
    game = saved_games.load(workspace, name)
    followed = workspace.game.dealer().playtest(game.deal).followed(game.moves)
    if followed < len(game.moves):
        note = (
            f"The rules have changed since this game, and only its first {followed} moves of "
            f"{len(game.moves)} can be shown. The log has all of it."
        )
        return Sitting(workspace, replace(game, moves=game.moves[:followed]), True, (note,))
    sitting = Sitting(workspace, replace(game, log=()))
    return sitting.replay() if sitting.over else sitting


class Sitting:
    """One game, as the people at the keyboard see it. Every change is saved at once."""

    def __init__(
        self,
        workspace: Workspace,
        game: SavedGame,
        replaying: bool = False,
        notes: Sequence[str] = (),
    ) -> None:
        self.game, self.replaying, self.notes = game, replaying, notes
        self.seats = game.deal.seats
        self.people = [at for at, seat in enumerate(self.seats) if seat.player == PERSON]
        self.moves = () if replaying else game.moves
        self._line = game.moves
        """The moves, and after them those that can be made again."""
        self._workspace, self._dealer = workspace, workspace.game.dealer()
        self._playtest = self._dealer.playtest(game.deal)
        self._saved = bool(game.moves)
        self.viewer = self.people[0] if len(self.people) == 1 else None
        """Whose hand is shown. Nobody's is while the keyboard changes hands."""
        self._go_to(self.moves)

    @property
    def over(self) -> bool:
        return self.view.chooser is None

    @property
    def policy(self) -> str | None:
        """The computer player that must move now, if one must."""
        if self.replaying or self.view.chooser is None or self.view.chooser in self.people:
            return None
        return self.seats[self.view.chooser].player

    @property
    def changing_hands(self) -> bool:
        return not self.replaying and self.viewer is None and self.view.chooser in self.people

    @property
    def can_undo(self) -> bool:
        return any(at < len(self.moves) for at in self._stops())

    @property
    def can_redo(self) -> bool:
        return len(self.moves) < len(self._line)

    def take_keyboard(self) -> None:
        self.viewer = self.view.chooser
        self._go_to(self.moves)

    def make(self, move: Move) -> None:
        self._go_to((*self.moves, move))
        self._line = self.moves
        self.save()

    def undo(self) -> None:
        """Take back a person's last decision and all that followed; in a replay, one move."""
        self.skip_to(max((at for at in self._stops() if at < len(self.moves)), default=0))

    def redo(self) -> None:
        later = (at for at in self._stops() if at > len(self.moves))
        self.skip_to(next(later, len(self._line)))

    def next_turn(self) -> None:
        """Redo until the log has another heading."""

        def turns() -> int:
            return sum(not line.startswith(" ") for line in self.view.log)

        before = turns()
        while self.can_redo and turns() == before:
            self.redo()

    def skip_to(self, moves: int) -> None:
        self._go_to(self._line[:moves])
        self.save()

    def think(self, workers: Workers) -> Move:
        """The computer's move, or a hint for a person. It changes nothing, so a thread may ask."""
        *quick, strongest = self._dealer.policies
        if (policy := self.policy) is not None and policy in quick:
            return self._playtest.choose(self.moves, policy)
        [move] = workers.map(self._playtest.choose, [(self.moves, strongest)])
        return move

    def lessons(self, workers: Workers, watch: Watch) -> list[Lesson]:
        """The few turns in which a better move mattered most, in the order that they came."""
        line = self._line
        own = [at for at, move in enumerate(line) if move.seat in self.people]
        done = count(1)

        def judge(places: list[int], thorough: bool) -> list[Lesson]:
            found = []
            tasks = [(line[: at + 1], thorough) for at in places]
            for lesson in workers.map(self._playtest.lesson, tasks):
                watch.step(next(done), len(own) + _SUSPECTS)
                found += [lesson] if lesson else []
            return sorted(found, key=lambda lesson: -lesson.loss)

        suspects = [lesson.moves_before for lesson in judge(own, False)[:_SUSPECTS]]
        worst: dict[tuple[int, int], Lesson] = {}
        for lesson in judge(suspects, True):
            worst.setdefault((lesson.seat, lesson.turn), lesson)
        return sorted([*worst.values()][:_LESSONS], key=lambda lesson: lesson.moves_before)

    def record(self) -> saved_games.Record | None:
        """The viewer's deck's, in a game that adds to it."""
        if self.viewer is None or len(self.seats) == 1 or not self.game.counts:
            return None
        return saved_games.records(self._workspace).get(self.seats[self.viewer].deck_key or 0)

    def replay(self) -> "Sitting":
        return Sitting(self._workspace, replace(self.game, moves=self._line), True)

    def branch(self, moves: int) -> "Sitting":
        """A new game from a moment of this one, which stays as it is."""
        return Sitting(self._workspace, SavedGame(self.game.deal, self._line[:moves], counts=False))

    def deal_again(self) -> "Sitting":
        """The same decks, shuffled anew. The next seat starts."""
        deal = self.game.deal
        first = (deal.first + 1) % len(self.seats) if len(self.seats) > 1 else deal.first
        seed = simulations.chosen_seed(None)
        return Sitting(self._workspace, SavedGame(replace(deal, seed=seed, first=first)))

    def save(self) -> None:
        """A deal that nobody has played from is not worth keeping."""
        self._saved |= any(move.seat in self.people for move in self.moves)
        if self._saved and not self.replaying:
            self.game = replace(self.game, moves=self.moves)
            # With several people, the log that is kept is an onlooker's.
            told = self.view if len(self.people) == 1 else self._playtest.view(self.moves, None)
            saved_games.save(self._workspace, self.game, told)

    def _stops(self) -> list[int]:
        return [at for at, m in enumerate(self._line) if self.replaying or m.seat in self.people]

    def _go_to(self, moves: tuple[Move, ...]) -> None:
        view = self._playtest.view(moves, self.viewer)
        if view.chooser in self.people and view.chooser != self.viewer:
            self.viewer = view.chooser if self.replaying else None
            view = self._playtest.view(moves, self.viewer)
        self.moves, self.view = moves, view
