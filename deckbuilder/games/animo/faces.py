"""How an Animo card reads, in full and as a line of a list."""

from deckbuilder.games.animo import cards
from deckbuilder.games.animo.cards import Card, CostSymbol, card_of
from deckbuilder.model.printing import Printing
from deckbuilder.model.views import Badge, CardFace

LIST_COLUMNS = ("Kind", "Cost", "Pts")

_TYPE_COLOURS = {
    "faith": "#d9534f",
    "hope": "#b8860b",
    "love": "#d6559c",
    "spirit": "#3a87d6",
    "wisdom": "#3d9a50",
    "worship": "#1f9a9a",
    "universal": "#9370db",
}
_KIND_BADGES = {
    "sinnie": Badge("X", "#808890", "Sinnie"),
    "story": Badge("T", "#a9793f", "Story"),
    "equipment": Badge("E", "#6c8ca5", "Equipment"),
    "hindrance": Badge("N", "#9c7070", "Hindrance"),
    "special-power": Badge("*", "#9370db", "Special Power"),
}
_SHORT_TYPES = cards.TYPES | {"spirit": "Spirit", "universal": "any"}
COST_LEGEND = (
    *(Badge(cards.LETTERS[type], ink, _SHORT_TYPES[type]) for type, ink in _TYPE_COLOURS.items()),
    Badge("x", "#6b7280", "discard it"),
    Badge("-", "#6b7280", "shuffle it back"),
)
_SHORT_KINDS = {"truth-seeker": "Seeker", "virtuous": "Animo", "special-power": "Power"}
_PAYMENTS = {
    "spend": "{}",
    "discard": "discard {}",
    "shuffle": "shuffle {} back",
    "variable": "{}, as many as the text says",
}


def face(printing: Printing) -> CardFace:
    card = card_of(printing)
    weakness = _title(card.weakness or "")
    bonus = card.discard_bonus or ""
    stats = {
        "Resistance" if card.kind == "sinnie" else "Points": card.printed_points,
        "Fellowship": _fellowship(card),
        "Scripture": _title(card.scripture or ""),
        "Weakness": f"{weakness} ({_title(card.weakness_type)})"
        if card.weakness_type
        else weakness,
        "Consequence": _title(card.consequence or ""),
        "Discard bonus": bonus and f"{_title(bonus)} {card.discard_bonus_count}",
    }
    footnotes = {
        "Attribute": card.attribute,
        "Verse": card.verse,
        "Errata": card.errata,
        "Artist": card.artist,
    }
    return CardFace(
        title=card.name,
        badge=_KIND_BADGES.get(card.kind) or _type_badge(card.type or "universal"),
        subtitle=" · ".join(filter(None, (cards.KINDS[card.kind], _title(card.type or "")))),
        cost=tuple(map(_cost_badge, card.cost)),
        stats=tuple((label, value) for label, value in stats.items() if value),
        text=card.text,
        footnotes=tuple((label, value) for label, value in footnotes.items() if value),
    )


def list_cells(printing: Printing) -> tuple[str, ...]:
    kind = _SHORT_KINDS.get(printing.kind) or cards.KINDS[printing.kind]
    return kind, printing.details["cost"], printing.details["printed_points"]


def _title(word: str) -> str:
    return cards.TYPES.get(word) or word[:1].upper() + word[1:]


def _type_badge(type: str) -> Badge:
    return Badge(cards.LETTERS[type], _TYPE_COLOURS[type], cards.TYPES[type])


def _cost_badge(symbol: CostSymbol) -> Badge:
    power = "any power" if symbol.type == "universal" else cards.TYPES[symbol.type]
    return Badge(str(symbol), _TYPE_COLOURS[symbol.type], _PAYMENTS[symbol.payment].format(power))


def _fellowship(card: Card) -> str:
    if card.fellowship is None:
        return ""
    if card.fellowship == cards.ANY_FELLOWSHIP:
        return f"{card.fellowship_points} points, as the text says"
    return f"{card.fellowship_points} points with {_title(card.fellowship)}"
