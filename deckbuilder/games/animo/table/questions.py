"""A card's question in the middle of a move, as a person is asked it."""

import re

from deckbuilder.games.animo.engine.script import Zone
from deckbuilder.games.animo.engine.state import Choice, Purpose
from deckbuilder.games.animo.narration import PLACES, describe
from deckbuilder.games.animo.table import notation
from deckbuilder.games.animo.table.options import keys_like, label, told_apart
from deckbuilder.games.animo.table.position import Position
from deckbuilder.model.playtest import Move, Option

_PROMPTS = {
    Purpose.MOVE: "which card goes from {source} to {target}?",
    Purpose.ARRANGE: "which card comes next, from the top?",
    Purpose.MAKE_ROOM: "the pool is full. Which power makes room for {subject}?",
    Purpose.DISCARD_DOWN: "Your small group is over its limit. Which Animo do you discard?",
    Purpose.HOST: "which Animo takes {subject}?",
    Purpose.SWAP_OUT: "which card do you swap out?",
    Purpose.SWAP_IN: "which card takes the place of {subject}?",
    Purpose.GROW: "which Animo grows?",
    Purpose.GROW_INTO: "what does {subject} grow into?",
    Purpose.STORE: "which power do you store for next turn?",
    Purpose.STUN: "which Animo must rest?",
    Purpose.FLIP: "which Animo is turned face down?",
    Purpose.REVERT: "which Animo goes back to Lv.1?",
    Purpose.AFFLICT_TEXT: "which Animo's action or ability do you block?",
    Purpose.AFFLICT_FELLOWSHIP: "which Animo's fellowship bonus do you block?",
    Purpose.COUNTER: "Do you answer that with a Counter?",
    Purpose.ORDER: "Several cards take effect at once. Which goes first?",
    Purpose.AGREE: "do you want to use it?",
    Purpose.BRANCH: "choose one.",
    Purpose.VICTIM: "whom does {subject} confront?",
    Purpose.FAVOUR: "which opponent?",
}
_ORDERS = {Zone.TOP: " The first picked lies highest.", Zone.BOTTOM: " The last lies lowest."}


def prompt(choice: Choice) -> str:
    effect, asked = choice.effect, _PROMPTS[choice.purpose]
    if effect is None:
        return asked
    step, subject = effect.step, choice.subject.spec.name if choice.subject else ""
    source, target = (PLACES.get(zone, "play") for zone in (step.source, step.target))
    asked = asked.format(subject=subject, source=source, target=target)
    whose = "your " if effect.seat is choice.chooser else "their "
    asked = re.sub("the (?=deck|hand|discard|small|power)", whose, asked)
    if choice.purpose is Purpose.MOVE and step.amount.each > 1:
        asked += _ORDERS.get(step.target, "")
    return f"{effect.card.spec.name}: {asked}"


def answers(position: Position, choice: Choice) -> tuple[Option, ...]:
    game, effect = position.game, choice.effect
    moves = (Move(choice.chooser.number, name) for name in notation.name_answers(choice))
    asking = position.printing(effect.card) if effect else None
    found = []
    for card in choice.cards:
        mixed = any(other.owner != card.owner for other in choice.cards)
        whose = f" ({game.seats[card.owner].roster.name})" * mixed
        text, about = label(game, card) + whose, keys_like(card)
        found.append(Option(next(moves), text, printing=position.printing(card), about=about))
    for steps in choice.branches:
        rule = effect and effect.ability.rule
        text = describe(rule.costs + steps if rule and steps is rule.steps else steps)
        text = f"Yes: {text}" if choice.purpose is Purpose.AGREE else text[:1].upper() + text[1:]
        found.append(Option(next(moves), text, printing=asking))
    found += (Option(next(moves), seat.roster.name, printing=asking) for seat in choice.seats)
    if choice.optional:
        stop = "No more" if effect and effect.moved else "None"
        no = choice.branches or choice.purpose is Purpose.COUNTER
        found.append(Option(next(moves), "No" if no else stop, printing=asking))
    return told_apart(found)
