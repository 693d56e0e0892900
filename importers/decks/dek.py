"""LackeyCCG's `.dek`: XML with one `<card>` for each copy."""

import re
from collections import Counter
from typing import NamedTuple
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl, Locator

from defusedxml import DefusedXmlException, sax

from importers.decks.lines import DeckLine, DeckList, Reading, check_length, check_total
from importers.errors import ReadError

_DECLARATION = re.compile(r"\A(\s*)<\?xml[^>]*\?>")
_BARE_AMPERSAND = re.compile(r"(<!\[CDATA\[.*?(?:\]\]>|\Z))|&(?!#?\w+;)", re.DOTALL)
_META = ("title", "game", "format")


class _Card(NamedTuple):
    zone: str
    name: str
    set: str
    image: str


def read_dek(text: str) -> DeckList:
    # The text is already decoded, whatever it declares. Files made by scripts leave `&` bare.
    text = _BARE_AMPERSAND.sub(lambda found: found[1] or "&amp;", _DECLARATION.sub(r"\1", text))
    deck = _Handler()
    try:
        sax.parseString(text.encode(), deck)
    except DefusedXmlException:
        raise ReadError(
            "The file declares XML entities or links, which no deck needs and are never expanded."
        ) from None
    except SAXParseException as error:
        raise ReadError(
            f"The file is not well-formed XML: {error.getMessage()} at line "
            f"{error.getLineNumber()}. It may have been cut short."
        ) from None
    if not deck.has_zone:
        raise ReadError("The file is XML with no <superzone>, so it is not a LackeyCCG deck.")
    lines = (
        DeckLine(
            deck.first_line[card],
            card.name or card.image,
            count,
            (Reading(card.name, count),),
            zone=card.zone,
            plugin_spelling=True,
            place=card.set,
            image=card.image,
        )
        for card, count in deck.copies.items()
    )
    title, game, format = (deck.meta.get(key, "") for key in _META)
    return DeckList(tuple(lines), title, game, format)


class _Handler(ContentHandler):
    def __init__(self) -> None:
        super().__init__()
        self.meta: dict[str, str] = {}
        self.copies: Counter[_Card] = Counter()
        self.first_line: dict[_Card, int] = {}
        self.has_zone = False
        self._position: Locator | None = None
        self._rooted = False
        self._zone = ""
        self._card: dict[str, str] | None = None
        self._card_line = 0
        self._cards = 0
        self._text: list[str] = []

    def setDocumentLocator(self, locator: Locator) -> None:
        self._position = locator

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        if not self._rooted:
            _check_root(name)
            self._rooted = True
        self._text = []
        if name == "superzone":
            self._zone, self.has_zone = attrs.get("name", "").strip(), True
        elif name == "card":
            self._card = {}
            self._card_line = (self._position and self._position.getLineNumber()) or 0
        elif name == "name" and self._card is not None:
            self._card["image"] = attrs.get("id", "").strip()

    def characters(self, content: str) -> None:
        self._text.append(content)

    def endElement(self, name: str) -> None:
        text, self._text = " ".join("".join(self._text).split()), []
        if name == "superzone":
            self._zone = ""
        elif self._card is None:
            if name in _META:
                self.meta.setdefault(name, text)
        elif name == "card":
            self._add(self._card)
            self._card = None
        else:
            self._card[name] = text

    def _add(self, fields: dict[str, str]) -> None:
        card = _Card(self._zone, *(fields.get(key, "") for key in ("name", "set", "image")))
        if not (card.name or card.image):
            raise ReadError(f"The <card> at line {self._card_line} has no <name>.")
        check_length("".join(card), f"Line {self._card_line}")
        self._cards += 1
        check_total(self._cards)
        self.copies[card] += 1
        self.first_line.setdefault(card, self._card_line)


def _check_root(name: str) -> None:
    if name == "Deck":
        raise ReadError(
            "The file is a Magic Online deck, not a LackeyCCG one, though both are .dek."
        )
    if name != "deck":
        raise ReadError(f"The file is XML that starts with <{name[:40]}>, not a LackeyCCG deck.")
