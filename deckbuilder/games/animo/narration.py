"""A game's events in words, for one seat or for an onlooker who sees everything."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from deckbuilder.games.animo.engine.events import Event, Happening
from deckbuilder.games.animo.engine.pieces import NOBODY, Card
from deckbuilder.games.animo.engine.script import Op, Span, Step, Zone
from deckbuilder.games.animo.engine.specs import Kind
from deckbuilder.model.text import counted, listed

PLACES = {
    Zone.DECK: "the deck",
    Zone.TOP: "the top of the deck",
    Zone.BOTTOM: "the bottom of the deck",
    Zone.LOOK: "the cards looked at",
    Zone.HAND: "the hand",
    Zone.DISCARD: "the discard pile",
    Zone.POOL: "the power pool",
    Zone.GROUP: "the small group",
    Zone.BENEATH: "beneath the Animo",
    Zone.ATTACHED: "the Animo",
    Zone.RESERVE: "beneath the Truth Seeker",
    Zone.PLAY: "play",
    Zone.SPOT: "the Active Sinnie spot",
    Zone.BATTLE: "the battle",
    Zone.EXILE: "outside the game",
    Zone.OPPONENT: "an opponent's Active Sinnie spot",
    Zone.SENDER: "the sender's Active Sinnie spot",
}

# A word that ends in + or * takes "s" or "es" unless its subject is "you".
_LINES = {
    Happening.DRAW: "{who} draw+ {cards}.",
    Happening.DECK_OUT: "{who} must draw {number}, but the deck has run out: {who_} {is} out.",
    Happening.WIN_ON_POINTS: "{who} win+ on points, on turn {number}.",
    Happening.WIN_ON_SINNIES: "{who} win+ by overcoming Sinnies, on turn {number}.",
    Happening.OUTLAST: "{who} win+, as the last one left.",
    Happening.OUT_OF_TURNS: "The game is not won by turn {number}.",
    Happening.POWER: "{who} add+ {cards} to the pool.",
    Happening.SWAP_POWER: "{who} swap+ {cards} into the pool, and discard+ {others}.",
    Happening.PLAY: "{who} play+ {cards}.",
    Happening.GROW: "{who} grow+ {cards} into {others}.",
    Happening.RAPID_GROWTH: "  {who} spend+ {cards} on Rapid Growth.",
    Happening.ATTACH: "{who} attach* {cards} to {others}.",
    Happening.USE: "{who} use+ {cards}.",
    Happening.DISCARD: "{who} discard+ {cards}.",
    Happening.ACTIVATE: "{who} activate+ {cards}{payment}, for {points}.",
    Happening.CONFRONT: (
        "{who} confront+ {rival} with {cards}{stack}. It takes {points} to overcome.{text}"
    ),
    Happening.CONFRONT_NOBODY: "{who} confront+ the absent opponent with {cards}.",
    Happening.HINDER: (
        "{who} attach* {cards} to {others}, which faces {rival}. "
        "It now takes {points} to overcome.{text}"
    ),
    Happening.RECITE: (
        "{who} recite+ the verse of {cards}. The Sinnie now takes {points} to overcome."
    ),
    Happening.MISRECITE: (
        "{who} miss* the verse of {cards}. The Sinnie still takes {points} to overcome."
    ),
    Happening.TAKE_EFFECT: "  {cards} takes effect.",
    Happening.BONUS: "  {who} claim+ the discard bonus of {cards}.",
    Happening.NO_EFFECT: "  {others} stops the consequence of {cards}.",
    Happening.CHANGE_COST: "  {cards} changes the cost.",
    Happening.IMPOSE: "{span}: {step}.",
    Happening.DELAY: "  When {whose} next turn ends: {step}.",
    Happening.HEADS: "The coin shows heads.",
    Happening.TAILS: "The coin shows tails, so nothing happens.",
    Happening.LOOK: "{who} look+ at {cards}.",
    Happening.SHOW: "{who} show+ {cards}.",
    Happening.ARRANGE: "{who} put+ back {cards}, in that order.",
    Happening.SWAP: "{who} swap+ {cards} for {others} from {source}.",
    Happening.STORE: "{who} store+ {cards}, to use twice next turn.",
    Happening.STUN: "{cards} cannot grow or be activated on {whose} next turn.",
    Happening.FLIP: "{cards} is turned face down for as long as {others} stays.",
    Happening.REVERT: "{cards} goes back to being {others}. Its later levels are shuffled in.",
    Happening.AFFLICT_TEXT: "{who} put+ an affliction token on the text of {cards}.",
    Happening.AFFLICT_FELLOWSHIP: "{who} put+ an affliction token on the fellowship of {cards}.",
    Happening.EARN: "{who} score+ {number} at once, for a total of {total}.",
    Happening.LOSE: "{who} lose+ {points}.",
    Happening.GIVE: "{who} give+ {points} to {rival}.",
    Happening.BECOME: "{cards} is worth {number}.",
    Happening.RESCUE: "  {others} sends {cards} to {target}, not the discard pile.",
    Happening.DISMISS: (
        "{who} send+ {cards} back to {target} of its owner. Any Animo battling it are discarded."
    ),
    Happening.FELLOWSHIP: "{cards} has its fellowship bonus, and is worth {number}.",
    Happening.BATTLE: "{who} battle+ {cards}: {points} against {total}, not enough yet.",
    Happening.OVERCOME: "{who} overcome+ {cards}: {points} against {total}.",
    Happening.SCORE: "{who} score+ {number}, for a total of {total}.",
}
_MOVES = {
    Zone.HAND: "{who} take+ {cards}{origin} into the hand.",
    Zone.DISCARD: "{who} discard+ {cards}{origin}.",
    Zone.DECK: "{who} shuffle+ {cards}{origin} into the deck.",
    Zone.EXILE: "{who} put+ {cards}{origin} out of the game.",
    Zone.BENEATH: "{who} put+ {cards}{origin} {target}.",
    Zone.RESERVE: "{who} put+ {cards}{origin} {target}.",
    Zone.PLAY: "{cards} stays in play.",
}
_ALWAYS_TOLD = (Op.MOVE, Op.DRAW, Op.SWAP, Op.GROW, Op.STUN, Op.FLIP, Op.REVERT, Op.AFFLICT)
"""Steps that leave an event whenever they do anything."""
_FATES = ("", " (discarded)", " (shuffled in)")
_SPANS = {
    Span.THIS_TURN: "For the rest of this turn",
    Span.UNTIL_NEXT_TURN: "Until {whose} next turn",
    Span.NEXT_TURN: "On {whose} next turn",
}
_SPELLED_OUT = (
    (" (for a turn|this turn)$", ""),
    ("^bar (\\w+)/(.+)/(\\w+)", r"no \1, \2 or \3"),
    ("^bar", "no"),
    ("(?<=\\w)/(?=[a-z])", " or "),
    ("^no spending (faith|hope|love|spirit|wisdom|worship)$", r"no spending \1 power"),
    ("spend this", "spend its power"),
    ("hold them", "keep it unplayed this turn"),
    ("(?<!the )rest", "do not grow or activate it this turn"),
    ("arrange", "put the rest back in any order"),
    ("offer a return to (\\w+)", r"when it would be discarded, you may put it in the \1"),
    ("this(?! turn)", "this card"),
    ("host", "its Animo"),
    ("from look", "from those"),
    ("from attached", "attached to it"),
    ("to beneath", "under it"),
    ("(from|to) reserve", r"\1 under the Truth Seeker"),
    ("(at|to) (top|bottom)", r"\1 the \2"),
    ("to the (top|bottom)", r"to the \1 of the deck"),
    ("(from|to|in) (deck|hand|pool)", r"\1 the \2"),
    ("(from|to|in) discard", r"\1 the discard pile"),
    ("(from|to|in) (?:the )?group", r"\1 the small group"),
    ("level ", "Lv."),
    ("ultra", "ULTRA"),
    ("mega", "MEGA"),
    ("spirit", "Holy Spirit"),
    *((word, word.title()) for word in ("animo", "sinnie", "sinnies", "story", "equipment")),
    *((word, word.title()) for word in ("faith", "hope", "love", "wisdom", "worship")),
)


def describe(steps: Iterable[Step]) -> str:
    """Steps in a script's own words, with its shorthand spelled out. It starts in lower case."""
    return "; ".join(_spelled_out(step.text) + _lasting(step) for step in steps)


def _spelled_out(text: str) -> str:
    for shorthand, words in _SPELLED_OUT:
        text = re.sub(rf"\b(?:{shorthand})\b", words, text)
    return text


def _lasting(step: Step) -> str:
    if step.op is not Op.IMPOSE:
        return ""
    return " this turn" if step.span is Span.THIS_TURN else " for a turn"


def story(events: Sequence[Event], names: Sequence[str], viewer: int | None) -> list[str]:
    lines = []
    for event, following in zip_longest(events, events[1:]):
        if event.what is Happening.TAKE_EFFECT and following and _came_to_nothing(event, following):
            lines.append(f"    {event.cards[0].spec.name} has no effect this time.")
        elif line := tell(event, names, viewer):
            lines.append(line)
    return lines


def _came_to_nothing(effect: Event, following: Event) -> bool:
    steps = (step for rule in effect.cards[0].spec.rules for step in rule.costs + rule.steps)
    return not following.within and all(step.op in _ALWAYS_TOLD for step in steps)


def _lasting_text(event: Event) -> str:
    """An Instant is told as it happens. Any other text would leave later lines a riddle."""
    if event.what not in (Happening.CONFRONT, Happening.HINDER):
        return ""
    spec = event.cards[0].spec
    text = " ".join(spec.face.text.removeprefix("ABILITY:").split())
    return f" It says: {text}" if spec.stands and text else ""


def tell(event: Event, names: Sequence[str], viewer: int | None) -> str:
    """One line, or nothing for an event that needs no telling. The viewer's seat is "you"."""
    own = event.seat == viewer
    name = names[event.seat]
    whose = "your" if own else f"{_inside(name)}'s"
    if event.what is Happening.TURN:
        return f"Turn {event.number}" if own else f"Turn {event.number}: {name}"
    template = _template(event)
    seen = viewer is None or event.seen_by(viewer)
    words = {
        "who": "You" if own else name,
        "who_": "you" if own else _inside(name),
        "whose": whose,
        "is": "are" if own else "is",
        "text": _lasting_text(event),
        "rival": _rival(event.rival, names, viewer),
        "cards": _names(event.cards, seen),
        "others": _names(event.others, seen),
        "number": event.number,
        "points": counted(event.number, "point"),
        "total": event.total,
        "source": PLACES.get(event.source or Zone.THIS, ""),
        "target": PLACES.get(event.target or Zone.THIS, ""),
        "origin": f" from {PLACES[event.source]}" if event.source in PLACES else "",
        "stack": f", on top of {_names(event.others, True)}" if event.others else "",
        "payment": payment_text(event.others, event.fates),
        "span": _SPANS[event.step.span].format(whose=whose) if event.step else "",
        "step": _spelled_out(event.step.text) if event.step else "",
    }
    verbs = template.replace("+", "" if own else "s").replace("*", "" if own else "es")
    line = verbs.format(**words)
    return f"    {line.lstrip()}" if line and event.within else line and f"  {line}"


def _template(event: Event) -> str:
    if event.what is Happening.MOVE and event.target is not None:
        if event.source is Zone.TOP and not event.within:
            return "The Sinnie charges for that: {who_} discard+ {cards}{origin}."
        if not event.cards:
            return "{who} search* the deck, and take+ nothing."
        if event.target is Zone.GROUP and event.cards[0].spec.kind is Kind.EQUIPMENT:
            return ""  # Attaching it has been told.
        return _MOVES.get(event.target, "{who} move+ {cards}{origin} to {target}.")
    return _LINES.get(event.what, "")


def _inside(name: str) -> str:
    return "the opponent" if name == "The opponent" else name


def _rival(seat: int, names: Sequence[str], viewer: int | None) -> str:
    if seat == NOBODY:
        return "the absent opponent"
    return "you" if seat == viewer else _inside(names[seat])


def _names(cards: Sequence[Card], seen: bool) -> str:
    if not cards:
        return "nothing"
    return listed([card.spec.name for card in cards]) if seen else counted(len(cards), "card")


def payment_text(powers: Sequence[Card], fates: Sequence[int]) -> str:
    """Such as ` with Hope and Faith (discarded)`. The fates are those of `costs.fates`."""
    parts: list[str] = []
    for power, fate in zip(powers, fates, strict=False):
        if fate < len(_FATES):
            parts.append(power.spec.name + _FATES[fate])
        else:
            parts[-1] += " (for two)"
    return f" with {listed(parts)}" if parts else " at no cost"
