"""Downloads, from a loopback server only."""

import pytest

from deckbuilder.model.errors import Cancelled
from deckbuilder.model.simulation import Watch
from deckbuilder.services.card_data import updates
from deckbuilder.services.cards import pictures
from deckbuilder.services.opening import open_workspace
from importers import download
from tests.card_data.plugins import DECK, ROWS, card_file
from tests.card_data.site import CUT_SHORT, STALL, Redirect, serving


@pytest.fixture
def site(monkeypatch):
    """The pages by path, which a test may change, with the site's address under `url`."""
    with serving(monkeypatch) as (base, pages):
        pages |= {
            "url": f"{base}/updatelist.txt",
            "/updatelist.txt": f"Animo\t01-01-27\nplugins/Animo/big.jpg\t{base}/absent\t1\n"
            f"plugins/Animo/sets/carddata.txt\t{base}/cards\t1\n"
            f"plugins/Animo/decks/First_Steps.dek\t{base}/deck\t1\n"
            f"CardGeneralURLs:\n{base}/images/\n",
            "/cards": card_file(ROWS),
            "/deck": DECK,
        }
        yield pages


def test_fetch_gets_cards_decks_and_the_image_address(site, tmp_path):
    steps = []
    with open_workspace(tmp_path / "a.db") as workspace:
        update = updates.fetch_plugin(workspace, site["url"], Watch(lambda *s: steps.append(s)))
        address = pictures.address(workspace, workspace.catalogue.printings[0])
    assert (update.printings, update.decks) == (3, ("First Steps",))
    assert address == site["url"].replace("updatelist.txt", "images/Thistlet_1.jpg")
    assert steps[-1] == (3, 3)


@pytest.mark.parametrize(
    ("path", "page", "cause"),
    [
        ("/updatelist.txt", None, "404"),
        ("/updatelist.txt", "<html>Sign in</html>", "not a LackeyCCG updatelist"),
        ("/updatelist.txt", "plugins/Animo/bot.jpg\tbot.jpg\t1", "sets/carddata.txt"),
        ("/updatelist.txt", "plugins/A/sets/carddata.txt\tfile:///c.txt\t1", "http or https"),
        ("/deck", None, "404"),
        ("/deck", Redirect("/deck"), "redirects over 5 times"),
        ("/cards", STALL, "did not answer in time"),
        ("/cards", CUT_SHORT, "Could not download"),
        pytest.param("/cards", "x" * 6000, "larger than the limit", id="large"),
    ],
)
def test_a_failed_download_stores_nothing(site, run, tmp_path, monkeypatch, path, page, cause):
    monkeypatch.setattr(download, "SILENCE_SECONDS", 0.2 if page is STALL else 20)
    monkeypatch.setattr(download, "TOTAL_BYTES", 5000)
    site[path] = page
    result = run("--db", tmp_path / "a.db", "cards", "fetch", "--url", site["url"])
    assert result.code == 2
    assert cause in result.err
    assert run("--db", tmp_path / "a.db", "search", "", "--json").json == []


def test_addresses_are_relative_to_where_a_redirect_led(site):
    site["/updatelist.txt"] = Redirect("/new/list.txt")
    site["/new/list.txt"] = "plugins/Animo/sets/carddata.txt\tsets/cards\t1\n"
    site["/new/sets/cards"] = "the cards"
    files = download.download_plugin(site["url"], lambda *step: None)
    assert files.cards == {"carddata.txt": b"the cards"}
    assert files.image_url == site["url"].replace("updatelist.txt", "new/sets/setimages/{set}/")


@pytest.mark.parametrize("proxy", ["http://127.0.0.1:port", "ftp://me:secret@127.0.0.1"])
def test_a_malformed_proxy_is_named(site, run, tmp_path, monkeypatch, proxy):
    monkeypatch.setenv("https_proxy", proxy)
    result = run("--db", tmp_path / "a.db", "cards", "fetch", "--url", site["url"])
    assert (result.code, "HTTPS_PROXY" in result.err, "secret" in result.err) == (2, True, False)


def test_a_download_can_be_cancelled(site, tmp_path):
    with open_workspace(tmp_path / "a.db") as workspace:
        with pytest.raises(Cancelled):
            updates.fetch_plugin(workspace, site["url"], Watch(cancelled=lambda: True))
        assert workspace.catalogue.printings == ()
