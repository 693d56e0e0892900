"""Fill a database with every kind of user data, and dump it: `python -m scripts.fill_database`.

Each schema's dump stays in tests/storage/dumps for good, and a test opens every one. So run this
once for each new schema, after adding the new kinds of data here. The cards are invented.
"""

import contextlib
import shlex
import sqlite3
import tempfile
from pathlib import Path

from deckbuilder.cli.app import main
from deckbuilder.model.playtest import PERSON
from deckbuilder.services import decks
from deckbuilder.services.opening import open_workspace
from deckbuilder.services.play import table

DUMPS = Path(__file__).resolve().parents[1] / "tests" / "storage" / "dumps"

_HEADER = (
    "Name|Set|ImageFile|Number|CardType|Level|PowerKind|VirtueScoreOrSinnieDefense|ActivationCost"
)
_KEPT = """
Thistlet 1|AA|a.jpg|1|Virtuous|1|Faith|4|F
Thistlet 2|AA|b.jpg|2|Virtuous|2|Faith|9|FF
Faith|AA|c.jpg|3|Power||Faith||
Odette|AA|d.jpg|4|Truth Seeker||Faith||
"""
_FILES = {
    "first.txt": f"{_HEADER}{_KEPT}Marrowl 1|AA|e.jpg|5|Virtuous|1|Hope|6|HU\n".replace("|", "\t"),
    "update.txt": f"{_HEADER}{_KEPT}Burdock 1|AA|f.jpg|6|Virtuous|1|Faith|5|F\n".replace("|", "\t"),
    "own.csv": "Name,Set,Number,Kind,Level,Type,Points,Cost,Text,Script\n"
    "Ponderowl,HOME,1,Virtuous,1,Wisdom,6,U,ACTION: Draw one.,when activated: draw 1\n"
    "Burdock,HOME,2,Virtuous,1,Faith,5,F,,\n",
    "list.txt": "1 Odette\n3 AA-1\n2 AA-2\n1 AA-5\n1 HOME-1\n1 HOME-2\n9 Faith\n2 Nonesuch\n",
    "box.csv": "Id,Count,Location\nAA-3,10,Shoebox\nAA-5,1,Shoebox\nHOME-2,2,Shoebox\n",
    "bans.toml": 'name = "Club list"\n[[entry]]\ncard = "Lv.2 Thistlet"\nstatus = "restricted"\n',
}
_COMMANDS = """
cards import first.txt
cards add own.csv
banlist install bans.toml
deck import list.txt --name "Zoë's [best]"
deck set "Zoë's [best]" --format casual --notes "For Saturday"
deck tag "Zoë's [best]" AA-1 core early
deck add "Zoë's [best]" AA-2 --zone maybe
deck add "Zoë's [best]" Faith --count 4
deck undo "Zoë's [best]"
deck new Loaner
deck add Loaner Faith --count 3
deck new Binned
deck add Binned AA-1
deck delete Binned
collection import box.csv
collection add AA-1 --count 2 --finish foil --condition LP --location "Blue binder" --price 1.10 --note "From camp"
deck sleeve Loaner
deck lend Loaner --to "The club"
collection wishlist add AA-2 --count 3
collection add AA-4
collection undo
cards import update.txt
cards merge HOME-2
--game janken deck copy Standard Spare
--game janken deck set Spare --owner Mia
--game janken deck name-revision Spare "For camp"
--game janken collection add-deck Spare --location Tin
--game janken collection lend owner:mia --matching --to Jo
--game janken collection mark Tin --not-for-decks
--game janken collection spares --keep 1 --remember
"""


def fill(path: Path) -> None:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, text in _FILES.items():
            Path(name).write_text(text, encoding="utf-8")
        for command in _COMMANDS.strip().splitlines():
            try:
                main(["--db", str(path), *shlex.split(command)])
            except SystemExit as stop:
                if stop.code:
                    raise RuntimeError(f"{command} exited {stop.code}") from None
    with open_workspace(path) as workspace:  # Three cards make no opening hand, so Loaner loses.
        seated = [decks.saved(workspace, name) for name in ("Zoë's [best]", "Loaner")]
        sitting = table.deal(workspace, seated, [PERSON], seed=1, first=0)
        sitting.take_keyboard()
        sitting.make(sitting.view.options[-1].move)


def dump(path: Path) -> Path:
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.execute("UPDATE sheet SET path = 'box.csv'")  # Its folder was a temporary one.
        marks = {
            name: connection.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "user_version")
        }
        lines = [*(f"PRAGMA {name} = {n};" for name, n in marks.items()), *connection.iterdump()]
    target = DUMPS / f"schema-{marks['user_version']}.sql"
    with target.open("x", encoding="utf-8", newline="\n") as file:  # Never over a released one.
        file.write("\n".join(lines) + "\n")
    return target


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        fill(database := Path(temporary) / "filled.db")
        print(f"Wrote {dump(database)}")
