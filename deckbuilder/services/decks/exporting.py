"""Writing a deck in each format, and saying what the format could not hold."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from pathlib import Path

from deckbuilder.model.card_data import Plugin
from deckbuilder.model.deck import MAYBE, Deck, Entry
from deckbuilder.model.errors import Unsupported, UserError
from deckbuilder.model.game import Game
from deckbuilder.model.text import counted, fold, listed
from deckbuilder.services.cards import pictures
from deckbuilder.services.decks import overview, records, tournament, verdicts
from deckbuilder.services.owned import ownership
from deckbuilder.services.workspace import Workspace
from exports.deck_csv import write_deck_table
from exports.deck_lackey import write_dek, write_lackey_text
from exports.deck_records import DeckCard, DeckRecord
from exports.deck_tabletop import write_tabletop
from exports.deck_text import write_markdown, write_text
from exports.json_document import write_json

_MOST_NAMES = 8
_SPELLINGS = {".text": ".txt", ".markdown": ".md"}
_FOREIGN = ".doc .docx .htm .html .jpeg .jpg .ods .odt .png .rtf .tsv .xls .xml .zip"
"""Extensions that promise something which no format here is."""

Rendered = tuple[bytes, tuple[str, ...]]
"""A file's content, and notes for the user."""


@dataclass(frozen=True, slots=True)
class Options:
    paper: str = "letter"
    banlist: Path | None = None
    """This and the day, player and event are for the deck sheet."""
    day: date | None = None
    player: str = ""
    event: str = ""
    missing: bool = False
    """Make proxies only of the copies that the collection cannot supply."""


@dataclass(frozen=True, slots=True)
class Format:
    title: str
    extension: str
    write: Callable[[Workspace, Deck, Options], Rendered]
    loses: tuple[str, ...] = ()
    """The parts of a deck, as `_parts` names them, that it has no place for."""

    @property
    def is_text(self) -> bool:
        return self.extension not in (".pdf", ".xlsx")


def format_named(to: str) -> Format:
    if (format := FORMATS.get(fold(to))) is None:
        raise UserError(f'A deck cannot be exported to "{to}". Choose {listed(FORMATS, "or")}.')
    return format


def format_for(path: Path | str) -> str:
    """The first format that a file's name stands for. A name that says nothing gives text."""
    if (extension := _extension(path)) in _FOREIGN.split():
        choices = listed(dict.fromkeys(format.extension for format in FORMATS.values()), "or")
        raise UserError(f"A deck cannot be saved as {extension}. End the name in {choices}.")
    return next((to for to, format in FORMATS.items() if format.extension == extension), "text")


def require_extension(path: Path | str, wanted: str, what: str) -> None:
    """Refuse a name that says another format, since no program would open the file."""
    known = {*_FOREIGN.split(), *(format.extension for format in FORMATS.values())}
    if (extension := _extension(path)) in known - {wanted}:
        raise UserError(f"{what} would be a {wanted} file, but the name ends in {extension}.")


def render(workspace: Workspace, deck: Deck, to: str, options: Options | None = None) -> Rendered:
    format = format_named(to)
    data, notes = format.write(workspace, deck, options or Options())
    parts = _parts(workspace.game, deck)
    if lost := [parts[part] for part in format.loses if part in parts]:
        notes = (f"This format cannot hold {listed(lost, 'or')}.", *notes)
    return data, notes


def export(
    workspace: Workspace,
    deck: Deck,
    to: str,
    path: Path | str,
    force: bool = False,
    options: Options | None = None,
) -> tuple[str, ...]:
    """Write the file, or standard output for `-`, and return the notes."""
    format = format_named(to)
    require_extension(path, format.extension, format.title.removesuffix(" (PDF)"))
    data, notes = render(workspace, deck, to, options)
    workspace.write_file(path, data, force)
    return notes


def _extension(path: Path | str) -> str:
    suffix = Path(path).suffix.lower()
    return _SPELLINGS.get(suffix, suffix)


def _parts(game: Game, deck: Deck) -> dict[str, str]:
    """The parts that this deck has beyond its cards, each as a note would name it."""
    aside = sum(entry.count for entry in deck.entries if entry.zone == MAYBE)
    aside += sum(line.count for line in deck.unknown if line.zone == MAYBE)
    unknown = sum(line.zone != MAYBE for line in deck.unknown)
    parts = {
        "name": (True, "the deck's name"),
        "format": (deck.format != game.formats[0], f"the {deck.format} format"),
        "maybeboard": (aside, f"the maybeboard ({counted(aside, 'card')})"),
        "unknown": (unknown, counted(unknown, "unknown line")),
        "tags": (any(entry.tags for entry in deck.entries), "the tags"),
        "notes": (deck.notes, "the notes"),
    }
    return {part: words for part, (present, words) in parts.items() if present}


def _text(
    write: Callable[[DeckRecord], bytes], workspace: Workspace, deck: Deck, options: Options
) -> Rendered:
    return write(records.by_group(workspace.game, deck)), ()


def _table(suffix: str, workspace: Workspace, deck: Deck, options: Options) -> Rendered:
    _require_cards(deck, deck.entries or deck.unknown)
    return write_deck_table(records.by_group(workspace.game, deck), suffix), ()


def _json(workspace: Workspace, deck: Deck, options: Options) -> Rendered:
    document = {"name": deck.name, "game": workspace.game.key, **deck.to_json()}
    for written, line in zip(document["unknown"], deck.unknown, strict=True):
        written["zone"] = line.zone
    return write_json(document), ()


def _dek(workspace: Workspace, deck: Deck, options: Options) -> Rendered:
    _plugin(workspace.game)
    record = records.by_plugin_zone(workspace.game, deck, records.plugin_card)
    return write_dek(record), _not_in_plugin(deck)


def _lackey_text(workspace: Workspace, deck: Deck, options: Options) -> Rendered:
    _plugin(workspace.game)
    record = records.by_plugin_zone(workspace.game, deck, records.plugin_card)
    _require_cards(deck, list(record.cards))
    notes, names = _not_in_plugin(deck), workspace.catalogue.names
    shared = []
    for entry in deck.counted:
        name = records.plugin_card(entry).name
        named = names.exact(name)
        spelled = [p for p in named if fold(p.plugin_name) == fold(name)] or named
        if [p.id for p in spelled] not in ([entry.printing.id], []):
            shared.append(entry)
    if shared:
        notes += (
            f"This format gives only names, so another printing may be loaded for "
            f"{_named(shared)}. The dek format keeps each printing.",
        )
    return write_lackey_text(record), notes


def _tabletop(workspace: Workspace, deck: Deck, options: Options) -> Rendered:
    game, plugin = workspace.game, _plugin(workspace.game)
    _require_cards(deck, deck.counted)
    images, notes = pictures.table_addresses(workspace, [e.printing for e in deck.counted])
    pictured = tuple(entry for entry in deck.counted if images[entry.printing.id])
    if not pictured:
        raise Unsupported(
            f"Tabletop Simulator needs the address of each card's image, and no card of "
            f"{deck.name} has one. Export it to proxies instead."
        )

    def card(entry: Entry) -> DeckCard:
        return replace(records.card_record(entry), image=images[entry.printing.id])

    record = records.by_plugin_zone(game, replace(deck, entries=pictured, unknown=()), card)
    piles = tuple(section for section in record.sections if section.cards)
    data = write_tabletop(replace(record, sections=piles), plugin.back_url)
    if blank := [entry for entry in deck.counted if entry not in pictured]:
        notes.append(f"Left out for want of an image: {_named(blank)}.")
    return data, tuple(notes)


def _sheet(workspace: Workspace, deck: Deck, options: Options) -> Rendered:
    deck, day = tournament.in_sleeves(workspace, deck), options.day or date.today()
    verdict = verdicts.check(workspace, deck, options.banlist, day)
    sheet = tournament.Sheet(deck, verdict, options.player or deck.owner)
    pdf = tournament.draw(workspace.game, [sheet], day, options.event, options.paper)
    warning = () if verdict.legal else (f"{deck.name} is not legal, and the sheet says so.",)
    return pdf.data, (*warning, *pdf.notes)


def _proxies(workspace: Workspace, deck: Deck, options: Options) -> Rendered:
    from exports.proxies import Proxy, write_proxies

    _require_cards(deck, deck.counted)
    entries = _missing(workspace, deck) if options.missing else deck.counted
    proxies = []
    for group in overview.grouped(workspace.game, replace(deck, entries=entries)):
        for entry in group.entries:
            face = workspace.game.face(entry.printing)
            proxy = Proxy(
                face.title,
                entry.printing.id,
                face.badge.text,
                face.subtitle,
                tuple(symbol.text for symbol in face.cost),
                # A mark on a symbol is this program's notation, which the real card does not use.
                (*{s.text: s.meaning for s in face.cost if len(s.text) > 1}.items(), *face.stats),
                face.text,
                face.footnotes,
            )
            proxies += [proxy] * entry.count
    return write_proxies(deck.name, proxies, options.paper)


def _missing(workspace: Workspace, deck: Deck) -> tuple[Entry, ...]:
    if (stock := ownership.deck_stock(workspace, deck)) is None:
        return deck.counted
    short, entries = stock.lacking, []
    for entry in deck.counted:
        if count := min(entry.count, short[entry.printing.version]):
            short[entry.printing.version] -= count
            entries.append(replace(entry, count=count))
    if not entries:
        raise UserError(f"No card of {deck.name} is missing, so it needs no proxies.")
    return tuple(entries)


def _plugin(game: Game) -> Plugin:
    if game.plugin is None:
        raise Unsupported(f"{game.title} has no LackeyCCG plugin, which this format needs.")
    return game.plugin


def _require_cards(deck: Deck, written: object) -> None:
    if not written:
        raise UserError(f"{deck.name} has no cards to write in this format.")


def _not_in_plugin(deck: Deck) -> tuple[str, ...]:
    lacking = [e for e in deck.counted if e.printing.origin != "plugin" or e.printing.retired]
    return (f"LackeyCCG's plugin does not have {_named(lacking)}.",) if lacking else ()


def _named(entries: Iterable[Entry]) -> str:
    return listed(dict.fromkeys(entry.printing.name for entry in entries), most=_MOST_NAMES)


_EXTRAS = ("maybeboard", "tags", "notes")
FORMATS: Mapping[str, Format] = {
    "text": Format("Plain text", ".txt", partial(_text, write_text)),
    "dek": Format("LackeyCCG deck", ".dek", _dek, _EXTRAS),
    "lackey-txt": Format("LackeyCCG text", ".txt", _lackey_text, ("name", "format", *_EXTRAS)),
    "csv": Format("Spreadsheet (CSV)", ".csv", partial(_table, ".csv"), ("notes",)),
    "xlsx": Format("Spreadsheet (Excel)", ".xlsx", partial(_table, ".xlsx"), ("notes",)),
    "json": Format("JSON", ".json", _json),
    "markdown": Format("Markdown", ".md", partial(_text, write_markdown)),
    "tts": Format("Tabletop Simulator object", ".json", _tabletop, ("unknown", *_EXTRAS)),
    "sheet": Format("Tournament deck sheet (PDF)", ".pdf", _sheet, ("maybeboard",)),
    "proxies": Format("Playtest proxies (PDF)", ".pdf", _proxies, ("maybeboard", "unknown")),
}
