"""The legal moves, as a person is offered them; and why a card has no better one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from deckbuilder.games.animo.cards import TYPES
from deckbuilder.games.animo.engine import (
    bars,
    copying,
    costs,
    moves,
    refusals,
    sinnies,
    triggers,
    turns,
)
from deckbuilder.games.animo.engine.listing import legal_moves, plays
from deckbuilder.games.animo.engine.move import END_TURN, Act, Move
from deckbuilder.games.animo.engine.pieces import NOBODY, Card
from deckbuilder.games.animo.engine.script import Zone
from deckbuilder.games.animo.engine.specs import Kind
from deckbuilder.games.animo.engine.state import Choice, Game, Phase, Player
from deckbuilder.games.animo.narration import describe, payment_text
from deckbuilder.games.animo.table import notation
from deckbuilder.games.animo.table.position import Position
from deckbuilder.games.animo.table.zones import cost_words, key_of
from deckbuilder.model import playtest
from deckbuilder.model.playtest import Option, Recital
from deckbuilder.model.text import listed

_ORDER = (
    *(Act.POWER, Act.PLACE, Act.GROW, Act.ATTACH, Act.STORY, Act.USE, Act.RECITE, Act.CONFRONT),
    *(Act.DISCARD, Act.ACTIVATE, Act.END_TURN),
)
"""A good order to play in."""
_SETUP_OVER = "activating an Animo ends the setup phase"
_ADVICE = {
    Act.POWER: "The pool is full.",
    Act.GROW: "It is new, so growing spends a power.",
    Act.DISCARD: "Next turn you draw back up to 5.",
    Act.ACTIVATE: "Which powers pay?",
}


def offered_moves(game: Game) -> list[Move]:
    """Of the ways to pay for an Animo, the first ones tie up the least that is of other use."""
    tops = [animo.top for animo in game.current.group]

    def order(move: Move) -> tuple[int, ...]:
        if move.act is not Act.ACTIVATE or move.card is None:
            return (_ORDER.index(move.act),)
        providers = sum(power in tops for power in move.cards)
        special = sum(power.spec.kind is Kind.SPECIAL_POWER for power in move.cards)
        return _ORDER.index(move.act), tops.index(move.card), providers, not move.abilities, special

    return sorted(legal_moves(game), key=order)


def options(position: Position, offered: Sequence[Move]) -> tuple[Option, ...]:
    return told_apart([_option(position, move) for move in offered])


def most_like(offered: Sequence[Move], wanted: Move) -> Move:
    """The offered move that stands for a player's, which may name other copies of the cards."""
    goal = _traits(wanted)
    return max(offered, key=lambda move: [a == b for a, b in zip(_traits(move), goal, strict=True)])


def label(game: Game, card: Card) -> str:
    """A card's name, with what tells it from others of that name."""
    spec, marks = card.spec, []
    if card.zone is Zone.GROUP and card.animo is not None:
        tops = [animo.top for animo in game.seats[card.animo.seat].group]
        if sum(top.spec.name == spec.name for top in tops) > 1:
            marks.append(f"place {tops.index(card) + 1}")
    elif card.zone is Zone.POOL and not card.uses:
        marks.append("spent")
    elif card.zone is Zone.ATTACHED and card.animo is not None:
        marks.append(f"on {card.animo.top.spec.name}")
    return f"{spec.name} ({', '.join(marks)})" if marks else spec.name


def keys_like(card: Card) -> frozenset[int]:
    """The keys of the copies that a move of this card stands for."""
    return frozenset(key_of(copy) for copy in card.version.cards if copy.is_like(card))


def told_apart(found: list[Option]) -> tuple[Option, ...]:
    """Options that read the same get a mark: the card's id, or a number."""
    alike: dict[str, list[int]] = {}
    for place, option in enumerate(found):
        alike.setdefault(str(option), []).append(place)
    for places in (places for places in alike.values() if len(places) > 1):
        ids = [printing.id for place in places if (printing := found[place].printing)]
        numbers = [f"way {number + 1}" for number in range(len(places))]
        marks = ids if len(set(ids)) == len(places) else numbers
        for place, mark in zip(places, marks, strict=True):
            found[place] = replace(found[place], detail=f"{found[place].detail} ({mark})".strip())
    return tuple(found)


def why_not(game: Game, offered: Sequence[Move]) -> dict[Card, str]:
    """For each card before the current seat that cannot be played, used or weakened."""
    seat = game.current
    usable = [m.card for m in offered if m.card and m.act not in (Act.USE, Act.RECITE)]
    reasons = {}
    for card in (*seat.hand, *(animo.top for animo in seat.group)):
        if not any(card.is_like(other) for other in usable):
            in_hand = card.zone is Zone.HAND
            reason = _why_not_play(game, card) if in_hand else _why_not_activate(game, card)
            reasons[card] = f"It cannot be {'played' if in_hand else 'activated'}: {reason}."
    for ability in seat.standing:
        used = any(ability in move.abilities for move in offered)
        if ability.trigger.bit & triggers.USED and not used and ability.card not in reasons:
            reason = refusals.of_use(game, seat, ability)
            reasons[ability.card] = f"Its ability cannot be used: {reason}."
    if seat.sinnies and not seat.weakened and not any(m.act is Act.RECITE for m in offered):
        sinnie = seat.sinnies[-1].top
        reasons[sinnie] = f"It cannot be weakened: {_why_not_weaken(game, sinnie)}."
    return reasons


def _why_not_weaken(game: Game, sinnie: Card) -> str:
    seat, card = game.current, sinnie.spec.face
    if game.phase is Phase.SCORING:
        return _SETUP_OVER
    if seat.turn.recited:
        return "you may try one verse a turn"
    if any(sinnies.weakens(game, seat, animo.top, sinnie) for animo in seat.group):
        return "each verse may be tried only once a game"
    if not card.weakness:
        return "it has no weakness"
    weakness = TYPES.get(card.weakness) or card.weakness[:1].upper() + card.weakness[1:]
    weakness += f" ({TYPES[card.weakness_type]})" if card.weakness_type else ""
    return f"its weakness is {weakness}, and your small group has no such Animo"


def _why_not_play(game: Game, card: Card) -> str:
    if game.phase is Phase.SCORING:
        return _SETUP_OVER
    ways, spec = list(plays(game, card)), card.spec
    if not ways:
        lacking = "no Sinnie is in play" if spec.kind is Kind.HINDRANCE else "you have no Animo"
        return f"{lacking} to attach it to"
    if spec.level > 1 and ways[0].act is Act.PLACE:
        return f"it grows from a Lv.{spec.level - 1} {spec.line} in your small group"
    growths = [way for way in ways if way.act is Act.GROW]
    return refusals.refusal(game, growths[-1] if growths else ways[0])


def _why_not_activate(game: Game, top: Card) -> str:
    seat, animo = game.current, top.animo
    if animo is None or not bars.may_activate(game, seat, animo):
        return refusals.refusal(game, Move(Act.ACTIVATE, top))
    cost = cost_words(costs.cost_of(game, seat, animo, []))
    unspent = [power.spec.name for power in costs.sources(game, seat, True) if power is not top]
    return f"it costs {cost}, and you can spend {listed(unspent) or 'nothing'}"


def _option(position: Position, move: Move) -> Option:
    game = position.game
    named = playtest.Move(game.current.number, notation.name_move(move))
    card = move.cards[0] if move.act is Act.DISCARD else move.card
    if card is None:
        return Option(named, "End the turn", _outcome(game), ends_turn=True)
    about = keys_like(card) | (keys_like(move.other) if move.other else frozenset())
    option = Option(named, *_words(game, move, label(game, card)), position.printing(card), about)
    if move.act is not Act.RECITE:
        return replace(option, advice=_ADVICE.get(move.act, ""))
    reference = position.printing(card).details.get("verse") or f"the verse of {card.spec.name}"
    failed = named._replace(name=notation.name_move(Move(Act.MISRECITE, card)))
    detail, about = f"by reciting {reference}", about | {key_of(game.current.sinnies[-1].top)}
    return replace(option, detail=detail, about=about, recital=Recital(reference, failed))


def _words(game: Game, move: Move, card: str) -> tuple[str, str]:
    """An option's label and its detail."""
    other = label(game, move.other) if move.other else ""
    match move.act:
        case Act.POWER if other:
            return f"Swap {card} into the pool", f"for {other}"
        case Act.POWER:
            return f"Add {card} to the pool", ""
        case Act.GROW:
            rapid = f"spending {move.cards[0].spec.name}" if move.cards else ""
            return f"Grow {other} into {card}", rapid
        case Act.ATTACH:
            return f"Attach {card}", f"to {other}{_faced_by(game, move.other)}"
        case Act.USE:
            rule = move.abilities[0].rule
            return f"Use {card}:", describe(rule.costs + rule.steps)
        case Act.RECITE:
            return f"Weaken {game.current.sinnies[-1].top.spec.name}", ""
        case Act.CONFRONT if len(game.seats) > 2:
            return f"Send {card}", f"to confront {game.seats[move.victim].roster.name}"
        case Act.CONFRONT:
            return (
                f"Confront {'nobody' if move.victim == NOBODY else 'the opponent'} with {card}",
                "",
            )
        case Act.DISCARD:
            return "Discard", card
        case Act.ACTIVATE:
            return f"Activate {card}", _payment(game, move)
    return f"Play {card}", ""


def _faced_by(game: Game, host: Card | None) -> str:
    for seat in game.seats:
        if any(sinnie.top is host for sinnie in seat.sinnies):
            if seat is game.current:
                return ", which you face"
            return f", which {seat.roster.name} faces" * (len(game.seats) > 2)
    return ""


def _payment(game: Game, move: Move) -> str:
    assert move.card and move.card.animo
    cost = costs.cost_of(game, game.current, move.card.animo, move.abilities)
    paid = payment_text(move.cards, costs.fates(cost, move.cards)).strip()
    helpers = listed(ability.card.spec.name for ability in move.abilities)
    return f"{paid}, using {helpers}" if helpers else paid


class _FirstAnswer(Player):
    def choose(self, game: Game, choice: Choice) -> int:
        return 0


def _outcome(game: Game) -> str:
    """What ending the turn now would bring."""
    ended = copying.clone(game)
    ended.players = [_FirstAnswer()] * len(game.seats)
    ended.has_counters = False  # The answer must not depend on a hidden hand.
    moves.make(ended, END_TURN)
    before, after = game.current, ended.seats[game.current.number]
    if ended.winner == before.number:
        return "and win"
    points = after.score - before.score
    gains = ["overcome the Sinnie"] * (after.overcome > before.overcome)
    gains += ["battle the Sinnie"] * (len(after.battling) > len(before.battling))
    gains += [f"score {points}"] * (points > 0)
    short = turns.draw_due(ended, after, len(after.hand)) > after.pile.size()
    gains += ["run out of cards"] * short
    return f"and {', '.join(gains)}" if gains else ""


def _traits(move: Move) -> tuple[object, ...]:
    """All that tells moves apart, the weightiest first."""

    def state(card: Card | None) -> object:
        return card and (card.version, card.zone, card.animo, card.uses)

    rules, cards = [ability.rule for ability in move.abilities], list(map(state, move.cards))
    return move.act, state(move.card), state(move.other), move.victim, rules, Counter(cards), cards
