"""LackeyCCG's `.dek`: XML with one `<card>` for each copy."""

import re
from dataclasses import replace
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, XMLParser

from importers.decks.lines import DeckLine, DeckList, Reading, check_length, check_total
from importers.errors import ReadError

_DECLARATION = re.compile(r"\A(\s*)<\?xml[^>]*\?>")
_BARE_AMPERSAND = re.compile(r"(<!\[CDATA\[.*?(?:\]\]>|\Z))|&(?!#?\w+;)", re.DOTALL)


def read_dek(text: str) -> DeckList:
    deck = _parsed(text)
    if deck.tag == "Deck":
        raise ReadError(
            "The file is a Magic Online deck, not a LackeyCCG one, though both are .dek."
        )
    if deck.tag != "deck":
        raise ReadError(
            f"The file is XML that starts with <{deck.tag[:40]}>, not a LackeyCCG deck."
        )
    if not (zones := deck.findall("superzone")):
        raise ReadError("The file is XML with no <superzone>, so it is not a LackeyCCG deck.")
    check_total(len(cards := deck.findall(".//card")))
    zone_of = {card: zone.get("name", "").strip() for zone in zones for card in zone.iter("card")}
    alike: dict[DeckLine, list[int]] = {}
    for card in cards:
        alike.setdefault(_line(card, zone_of.get(card, "")), []).append(int(card.attrib["line"]))
    lines = (
        replace(
            line, number=at[0], count=len(at), readings=(Reading(line.readings[0].card, len(at)),)
        )
        for line, at in alike.items()
    )
    title, game, format = (_text(deck.find(f".//{tag}")) for tag in ("title", "game", "format"))
    return DeckList(tuple(lines), title, game, format)


def _parsed(text: str) -> Element:
    """Each element gains its `line` as an attribute."""

    def numbered(tag: str, attributes: dict[str, str]) -> Element:
        return Element(tag, attributes, line=str(parser.parser.CurrentLineNumber))

    # The text is already decoded, whatever it declares. Files made by scripts leave `&` bare.
    text = _BARE_AMPERSAND.sub(lambda found: found[1] or "&amp;", _DECLARATION.sub(r"\1", text))
    parser: Any = XMLParser(target=TreeBuilder(numbered))
    try:
        parser.feed(text)
        root: Element = parser.close()
    except DefusedXmlException:
        raise ReadError(
            "The file declares XML entities or links, which no deck needs and are never expanded."
        ) from None
    except ParseError as error:
        fault = f"{str(error).partition(':')[0]} at line {error.position[0]}"
        raise ReadError(
            f"The file is not well-formed XML: {fault}. It may have been cut short."
        ) from None
    return root


def _line(card: Element, zone: str) -> DeckLine:
    """One copy, with no number, so that copies are equal."""
    named, set = card.find("name"), _text(card.find("set"))
    name, image = _text(named), "" if named is None else named.get("id", "").strip()
    if not (name or image):
        raise ReadError(f"The <card> at line {card.get('line')} has no <name>.")
    check_length(zone + name + set + image, f"Line {card.get('line')}")
    line = DeckLine(0, name or image, 1, (Reading(name),), plugin_spelling=True)
    return replace(line, zone=zone, place=set, image=image)


def _text(element: Element | None) -> str:
    return "" if element is None else " ".join((element.text or "").split())
