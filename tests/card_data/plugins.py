"""Small invented plugins."""

POINTS = "VirtueScoreOrSinnieDefense"
COLUMNS = (
    *("Name", "Set", "ImageFile", "Number", "CardType", "Level", "PowerKind", POINTS),
    *("ActivationCost", "AbilityText", "VerseReference"),
)


def animo_row(name, number, points=4, cost="F", verse="John 1:1", **more):
    return {
        "Name": name,
        "Set": "AA",
        "ImageFile": f"{name.replace(' ', '_')}.jpg",
        "Number": str(number),
        "CardType": "Virtuous",
        "Level": name[-1],
        "PowerKind": "Faith",
        POINTS: str(points),
        "ActivationCost": cost,
        "VerseReference": verse,
        **more,
    }


ROWS = [
    animo_row("Thistlet 1", 1),
    animo_row("Thistlet 2", 2, 9, "FFx", "Ruth 1:16"),
    animo_row("Marrowl 1", 3, 6, "HU", "Jude 1:24", PowerKind="Hope"),
]
DECK = (
    '<deck version="0.8"><meta><game>Animo</game></meta><superzone name="Deck">'
    + '<card><name id="Thistlet_1.jpg">Thistlet 1</name><set>AA</set></card>' * 2
    + "</superzone></deck>"
)


def card_file(rows):
    lines = [COLUMNS, *([row.get(column, "") for column in COLUMNS] for row in rows)]
    return "".join("\t".join(line) + "\n" for line in lines)


def write_plugin(folder, rows=ROWS):
    (folder / "sets").mkdir(parents=True, exist_ok=True)
    (folder / "decks").mkdir(exist_ok=True)
    (folder / "sets" / "carddata.txt").write_text(card_file(rows), encoding="utf-8")
    (folder / "decks" / "First_Steps.dek").write_text(DECK, encoding="utf-8")
    return folder
