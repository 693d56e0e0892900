"""Pictures, all generated here, from a plugin's folder and from a loopback server."""

import io
import json
from contextlib import nullcontext
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from PIL import Image
from textual.geometry import Size

from deckbuilder.model.errors import Cancelled, UserError
from deckbuilder.model.printing import Printing
from deckbuilder.model.simulation import Watch
from deckbuilder.services.card_data.updates import import_plugin
from deckbuilder.services.cards import pictures
from deckbuilder.services.opening import open_workspace
from deckbuilder.tui.cards import painting, view
from deckbuilder.tui.cards.view import CardTile
from deckbuilder.tui.page import Page
from importers.download import Unreachable
from tests.card_data.plugins import ROWS, animo_row, write_plugin
from tests.card_data.site import CUT_SHORT, serving
from tests.tui.driving import SMALL, playing

RED, BLUE = (200, 0, 0), (0, 0, 200)


def picture(colour, mode="RGB", format="JPEG", size=(50, 70)):
    data = io.BytesIO()
    Image.new("RGB", size, colour).convert(mode).save(data, format)
    return data.getvalue()


def huge():
    data = io.BytesIO()
    Image.new("1", (6000, 6000)).save(data, "PNG")
    return data.getvalue()


def colour_of(image):
    return image.mode, pytest.approx(image.getpixel((5, 5)), abs=6)


def colours(player):
    """Those of the picture's blocks on the screen."""
    segments = (s for line in player.screen._compositor.render_strips() for s in line)
    found = {s.style.color.triplet for s in segments if "▀" in s.text}
    return [tuple(round(part, -2) for part in colour) for colour in found]


@pytest.fixture
def bare(tmp_path):
    """Five cards, and no picture."""
    rows = [*ROWS, animo_row("Quoll 1", 4), animo_row("Vastling 1", 5)]
    with open_workspace(tmp_path / "a.db") as workspace:
        import_plugin(workspace, write_plugin(tmp_path / "plugin", rows))
        yield workspace


@pytest.fixture
def pictured(bare, tmp_path, monkeypatch):
    """In order: CMYK, plain, cut short, missing and huge."""
    monkeypatch.setattr(view, "REST_SECONDS", 0)
    folder = tmp_path / "plugin/sets/SetImages/General"
    folder.mkdir(parents=True)
    (folder / "THISTLET_1.JPG").write_bytes(picture(RED, "CMYK"))
    (folder / "Thistlet_2.jpg").write_bytes(picture(BLUE, "RGBA", "PNG"))
    (folder / "Marrowl_1.jpg").write_bytes(picture(RED)[:400])
    (folder / "Vastling_1.jpg").write_bytes(huge())
    import_plugin(bare, tmp_path / "plugin")
    return bare


def test_only_sound_pictures_are_given_out_and_in_rgb(pictured):
    files = (pictures.find(pictured, p) for p in pictured.catalogue.printings)
    first, second, *others = (file and pictures.load(file) for file in files)
    assert (colour_of(first), colour_of(second)) == (("RGB", RED), ("RGB", BLUE))
    assert others == [None] * 3


def test_tabletop_simulator_gets_a_converted_copy_of_a_cmyk_picture(pictured, run, tmp_path):
    animo = ("--db", pictured.database.path, "deck")
    run(*animo, "add", "First Steps", "AA-2")
    result = run(*animo, "export", "First Steps", "--to", "tts", "--output", tmp_path / "t.json")
    cards = json.loads((tmp_path / "t.json").read_text())["ObjectStates"][0]["ContainedObjects"]
    urls = {c["GMNotes"]: sheet["FaceURL"] for c in cards for sheet in c["CustomDeck"].values()}
    assert urls["AA-2"] == f"{pictured.game.plugin.image_url}Thistlet_2.jpg"
    with Image.open(Path(url2pathname(urlparse(urls["AA-1"]).path))) as converted:
        assert colour_of(converted) == ("RGB", RED)
    assert "Lv.1 Thistlet" in result.err


def test_a_known_cmyk_picture_that_is_not_here_is_named(bare):
    card = Printing("RLD-135", "Quiet Hour", "RLD", "135", "power", "v", image="135.jpg")
    assert "Quiet Hour" in pictures.table_addresses(bare, [card])[1][0]


def test_ani_mayhem_keeps_each_sets_pictures_in_its_folder(tmp_path):
    card = Printing("S1-7", "Someone", "Set_One", "7", "item", "v", image="card007,purple")
    (tmp_path / "Set_One").mkdir()
    (tmp_path / "Set_One/card007.jpg").write_bytes(picture(RED))
    with open_workspace(tmp_path / "a.db", "ani-mayhem") as workspace:
        assert pictures.address(workspace, card).endswith("/sets/setimages/Set_One/card007.jpg")
        workspace.set_setting(pictures.IMAGE_FOLDER, str(tmp_path))
        assert pictures.find(workspace, card) == tmp_path / "Set_One/card007.jpg"


def test_a_download_keeps_what_it_can_and_goes_on_from_there(bare, run, monkeypatch):
    cards, steps = bare.catalogue.printings, []
    with serving(monkeypatch) as (base, pages):
        with pytest.raises(UserError, match=r"No picture could be downloaded.*404"):
            pictures.download(bare, cards, Watch(), base=base)
        pages |= {"/AA/Thistlet_1.jpg": picture(RED, "CMYK"), "/AA/Thistlet_2.jpg": CUT_SHORT}
        base += "/{set}"
        with pytest.raises(Cancelled):
            pictures.download(bare, cards, Watch(cancelled=lambda: True), base=base)
        with pytest.raises(Unreachable):
            pictures.download(bare, cards, Watch(), base=base)
        pages |= {
            "/AA/Thistlet_1.jpg": None,
            "/AA/Thistlet_2.jpg": picture(BLUE),
            "/AA/Marrowl_1.jpg": "<html>Sign in</html>",
            "/AA/Vastling_1.jpg": huge(),
        }
        result = pictures.download(bare, cards, Watch(lambda *s: steps.append(s)), base=base)
        again = run("--db", bare.database.path, "cards", "pictures", "--url", base, "--json").json
    assert (result.downloaded, result.had, steps[-1]) == (1, 1, (4, 4))
    assert (again["downloaded"], again["had"]) == (0, 2)
    for id, cause in {"AA-3": "not a picture", "AA-4": "404", "AA-5": "pixels"}.items():
        assert cause in again["missing"][id]
    with Image.open(pictures.find(bare, cards[0])) as kept:
        assert colour_of(kept) == ("RGB", RED)


async def test_the_catalogue_and_the_deck_show_the_picture_or_else_the_text_card(pictured):
    async with playing(pictured, size=SMALL) as player:
        assert colours(player) == [RED]
        assert "Virtuous · Faith" in player.text
        await player.press("down", "down")
        assert colours(player) == [BLUE]
        for name in ("Lv.1 Marrowl", "Lv.1 Quoll", "Lv.1 Vastling"):
            await player.press("down")
            assert not colours(player)
            assert name in player.screen.card.render_line(0).text
        await player.press("right")
        assert colours(player) == [RED]
        await player.choose("Pictures on or off")
        assert not colours(player)
        await player.press("I")
        assert RED in colours(player)
        assert "Open in the browser" in player.text


async def test_browsing_does_not_wait_for_a_picture(pictured, monkeypatch):
    async with playing(pictured) as player:
        monkeypatch.setattr(view, "REST_SECONDS", 1000)
        await player.press("down", "down", wait=False)
        await player.until(lambda: "─ Lv.2 Thistlet" in player.text)
        assert not colours(player)


async def test_a_tile_is_a_picture_with_a_caption_or_a_text_card_of_the_same_size(pictured):
    cards = pictured.catalogue.printings

    class Tiles(Page):
        def body(self):
            yield from (CardTile(cards[1]), CardTile(cards[2]))

    async with playing(pictured, Tiles(""), size=(80, 40)) as player:
        shown, text = player.screen.query(CardTile)
        assert (shown.has_picture, text.has_picture, text.size) == (True, False, Size(20, 16))
        assert shown.render_line(14).text.strip() == "Lv.2 Thistlet"
        assert shown.render_line(15).text.strip() == "FFx Points 9"
        assert "Lv.1 Marrowl" in text.render_line(1).text
        assert "AA-3" in text.render_line(15).text


async def test_sixels_reach_the_terminal_whole_and_never_over_a_dialog(pictured, monkeypatch):
    def sent():
        return "".join(s.text for line in player.screen._compositor.render_strips() for s in line)

    monkeypatch.setattr(painting, "method", lambda app: "sixel")
    async with playing(pictured) as player:
        assert player.screen.card._painting.overlay.text in sent()
        await player.press("down", "S")
        assert "\x1bP" not in sent()
        await player.press("escape")
        assert sent().count("\x1bP") == 1


@pytest.mark.parametrize(
    ("pieces", "method"),
    [
        (["cat", "\x1b[?62;", "4;22c"], "sixel"),
        (["\x1b_Gi=1;OK\x1b\\", "\x1b[?62;c"], "kitty"),
        (["\x1b[?1;24c"], "blocks"),
    ],
)
def test_the_terminals_whole_answer_is_read_even_after_typed_keys(monkeypatch, pieces, method):
    monkeypatch.setattr("sys.__stdout__", terminal := io.StringIO())
    monkeypatch.setattr(terminal, "isatty", lambda: True)
    monkeypatch.setattr("os.isatty", lambda fd: True)
    monkeypatch.setattr("textual_image._terminal.capture_mode", nullcontext)
    monkeypatch.setattr("textual_image._terminal.get_cell_size", tuple)
    monkeypatch.setattr("textual_image._terminal.read", lambda *_: pieces.pop(0))
    assert (painting.ask_terminal.__wrapped__(), pieces) == (method, [])
