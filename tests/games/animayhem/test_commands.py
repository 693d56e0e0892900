"""The generic commands, on Ani-Mayhem and beside the other games."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from deckbuilder.services.card_data import updates
from deckbuilder.services.opening import open_workspace
from tests.real_data import shared

DECK = "Practice Picnic"


@pytest.fixture(scope="module")
def three_games(practice_template, tmp_path_factory):
    path = shutil.copy(practice_template, tmp_path_factory.mktemp("games") / "three.db")
    with open_workspace(path, "ani-mayhem") as workspace:
        updates.install(workspace, workspace.game.practice_set())
    return path


@pytest.fixture
def game(run, three_games, tmp_path):
    """Runs a command for a game, on one database that has all three."""
    path = shutil.copy(three_games, tmp_path / "three.db")
    return lambda key, *args: run("--db", path, "--game", key, *args)


@pytest.fixture
def mayhem(game):
    return partial(game, "ani-mayhem")


@pytest.fixture(scope="module")
def real_cards_db(tmp_path_factory):
    path = tmp_path_factory.mktemp("games") / "real.db"
    with open_workspace(path, "ani-mayhem") as workspace:
        updates.import_plugin(workspace, shared("data/ani-mayhem"))
    return path


@pytest.fixture
def real_mayhem(run, real_cards_db, tmp_path):
    path = shutil.copy(real_cards_db, tmp_path / "real.db")
    return partial(run, "--db", path, "--game", "ani-mayhem")


def cards_of(result):
    return sorted((card["zone"], card["id"], card["count"]) for card in result.json["cards"])


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("kind:haven", {"Practice Treehouse"}),
        ("skill:cooking", {"Noodle Knight"}),
        ("skill:police", {"Inspector Mitten", "Toy Badge"}),
        ("requires:mech", {"Windy Racetrack"}),
        ("attack>=5", {"Noodle Knight", "Laundry Dragon", "Giant Wind-up Crab"}),
        ("is:combat-disaster kind:minor-disaster", {"Grumpy Goose", "Dust Bunny Gang"}),
        ("rarity:common is:limited", {"Lucky Sock"}),
    ],
)
def test_search(mayhem, query, names):
    assert {card["name"] for card in mayhem("search", query, "--json").json} == names


def test_a_combat_card_is_found_by_its_first_half(mayhem):
    assert mayhem("cards", "show", "duck", "--json").json["name"] == "Duck / Blush"


def test_cards_go_to_their_zones_and_history_undoes(mayhem):
    mayhem("deck", "new", "New")
    for name in ("Lantern Monk", "Kite Meadow", "Paper Wings", "Grumpy Goose"):
        mayhem("deck", "add", "New", name)
    mayhem("deck", "add", "New", "Scout Sprocket", "--zone", "deck")
    zones = [zone for zone, _, _ in cards_of(mayhem("deck", "show", "New", "--json"))]
    assert zones == ["characters", "deck", "deck", "disasters", "locations"]
    mayhem("deck", "undo", "New")
    assert mayhem("deck", "show", "New", "--json").json["size"] == 4


@pytest.mark.parametrize("format", ["dek", "lackey-txt", "text", "csv", "json"])
def test_every_real_card_keeps_its_zone_through_a_file(real_mayhem, tmp_path, format):
    cards = real_mayhem("search", "", "--json").json
    assert len(cards) == 787
    if format == "lackey-txt":  # It holds only names, so cannot tell the two Gokus apart.
        cards = [card for card in cards if card["name"] != "Goku"]
    lines = [f"1 {card['id']}" for card in cards] + ["Deck:", "2 Bulma", "1 Masaki House"]
    source, exported = tmp_path / "all.txt", tmp_path / f"out.{format.removeprefix('lackey-')}"
    source.write_text("\n".join(lines))
    before = cards_of(real_mayhem("deck", "import", source, "--json"))
    assert len(before) == len(cards) + 2
    assert real_mayhem("deck", "export", "all", "--to", format, "--output", exported).code == 0
    assert cards_of(real_mayhem("deck", "show", exported, "--json")) == before


def test_check_in_both_formats(mayhem, tmp_path):
    assert mayhem("check", DECK).code == 0
    result = mayhem("check", DECK, "--format", "fifth-edition", "--json")
    # Seven Locations want 11 Items, and it has 12.
    assert (result.code, [p["rule"] for p in result.json["problems"]]) == (1, ["items"])
    (path := tmp_path / "deck.txt").write_text("1 Noodle Knight\n1 Qwertyuiop\n")
    assert "unknown-card" in [p["rule"] for p in mayhem("check", path, "--json").json["problems"]]


def test_hand_odds_and_goldfish(mayhem):
    assert len(mayhem("hand", DECK, "--json").json["cards"]) == 7
    odds = mayhem("odds", DECK, "is:limited", "--json").json
    assert odds["probability"] == pytest.approx(7 / 20)
    result = mayhem("goldfish", DECK, "--games", 50, "--jobs", 1, "--set", "turns=4", "--json")
    assert [len(each["by_turn"]) for each in result.json["locations"]] == [4] * 7


def test_the_example_deck_comes_with_the_cards_and_is_legal_and_played_in_full(real_mayhem):
    assert real_mayhem("check", "First Expedition").code == 0
    report = real_mayhem("goldfish", "First Expedition", "--games", 20, "--jobs", 1, "--json").json
    assert (report["items"], report["not_played"]) == (7, [])
    assert report["all"]["rate"] > 0


def test_compare(mayhem):
    options = ("--games", 30, "--seed", 1, "--jobs", 1, "--json")
    same = mayhem("compare", DECK, DECK, *options).json
    assert (same["difference_ci95"], same["faster"]) == ([0, 0], None)
    assert same["a"]["all"] == mayhem("goldfish", DECK, *options).json["all"]
    # Nobody else can climb, so one Location is never scavenged and every game counts as 30.
    mayhem("deck", "remove", DECK, "Scout Sprocket")
    worse = mayhem("compare", f"{DECK}@1", DECK, *options).json
    assert (worse["b"]["clock"], worse["faster"]) == (30, "a")
    assert worse["difference"] == pytest.approx(30 - worse["a"]["clock"])
    mayhem("deck", "new", "Bare")
    mayhem("deck", "add", "Bare", "Lantern Monk")
    assert "no Items" in mayhem("compare", DECK, "Bare").err


def test_analyse(mayhem):
    assert [each["name"] for each in mayhem("analyse", "--json").json] == ["scavenging", "combat"]
    counts = mayhem("analyse", "scavenging", DECK, "--json").json["counts"]
    assert (counts["starting-party"], counts["draw-deck"], counts["never"]) == (3, 4, 0)
    fight = mayhem("analyse", "combat", DECK, "--set", "disaster=grumpy gose", "--set", "fights=9")
    assert "defeats Grumpy Goose" in fight.out
    assert 'Read "grumpy gose"' in fight.err


@pytest.mark.parametrize(
    ("key", "command", "message"),
    [
        ("animo", ["analyse"], "no analyses"),
        ("ani-mayhem", ["analyse", "battle"], "scavenging or combat"),
        ("ani-mayhem", ["analyse", "combat"], "needs a deck"),
        ("ani-mayhem", ["analyse", "combat", DECK, "--set", "foe=x"], 'no parameter "foe"'),
        ("ani-mayhem", ["analyse", "--set", "a=b"], "name of an analysis"),
        ("ani-mayhem", ["deck", "verses", DECK], "no verses"),
        ("ani-mayhem", ["goldfish", DECK, "--second"], "no use for"),
        ("ani-mayhem", ["check", DECK, "--format", "casual"], "classic or fifth-edition"),
        ("ani-mayhem", ["tune", DECK], "cannot be tuned or built"),
        ("janken", ["compare", "Standard", "Standard"], "cannot be compared, tuned or built"),
        ("janken", ["build", "New"], "cannot be compared, tuned or built"),
        ("janken", ["analyse", "battle"], 'needs "you"'),
        ("janken", ["cards", "import", "."], "built in"),
    ],
)
def test_refusals_are_plain(game, key, command, message):
    result = game(key, *command)
    assert (result.code, result.out) == (2, "")
    assert message in result.err


def test_one_database_keeps_the_games_apart(game):
    cards = {"animo": "DEMO-1", "ani-mayhem": "PRACTICE-1", "janken": "R1"}
    for count, (key, card) in enumerate(cards.items(), 1):
        assert game(key, "deck", "new", "Mine").code == 0
        assert game(key, "deck", "add", "Mine", card, "--count", count).code == 0
        assert game(key, "collection", "add", card, "--count", count).code == 0
    for count, (key, card) in enumerate(cards.items(), 1):
        known = {each["id"] for each in game(key, "search", "", "--json").json}
        assert known & set(cards.values()) == {card}
        assert game(key, "deck", "show", "Mine", "--json").json["size"] == count
        held = game(key, "collection", "list", "--json").json["holdings"]
        assert [(each["id"], each["count"]) for each in held] == [(card, count)]
    game("animo", "collection", "undo")
    assert [game(key, "collection", "list", "--json").json["total"] for key in cards] == [0, 2, 3]
    assert game("janken", "deck", "show", DECK).code == 2


@pytest.mark.parametrize("key", ["animo", "janken"])
@pytest.mark.parametrize("format", ["dek", "lackey-txt", "text", "csv", "json"])
def test_another_games_deck_is_refused(game, tmp_path, key, format):
    path = tmp_path / f"deck.{format.removeprefix('lackey-')}"
    game("ani-mayhem", "deck", "export", DECK, "--to", format, "--output", path)
    before = game(key, "deck", "list", "--json").json
    result = game(key, "deck", "import", path)
    assert result.code == 2
    assert "--game" in result.err
    assert game(key, "deck", "list", "--json").json == before


@pytest.mark.parametrize(("key", "plugin"), [("animo", "ani-mayhem"), ("ani-mayhem", "animo")])
def test_another_games_plugin_is_refused(game, key, plugin):
    before = game(key, "search", "", "--json").json
    result = game(key, "cards", "import", shared(f"data/{plugin}"))
    assert (result.code, "another game" in result.err) == (2, True)
    assert game(key, "search", "", "--json").json == before


def test_fetch_from_a_local_server(run, tmp_path):
    site = shutil.copytree(
        shared("data/ani-mayhem"), tmp_path / "site", copy_function=shutil.copyfile
    )
    handler = partial(SimpleHTTPRequestHandler, directory=site)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        base = f"http://127.0.0.1:{server.server_port}"
        listing = site / "updatelist.txt"
        remote = "https://raw.githubusercontent.com/wishmstr/Ani-Mayhem/main"
        listing.write_text(listing.read_text().replace(remote, base))
        assert "https:" not in listing.read_text()
        options = ("--db", tmp_path / "x.db", "--game", "ani-mayhem")
        result = run(*options, "cards", "fetch", "--url", f"{base}/updatelist.txt", "--json")
        server.shutdown()
    assert (result.json["printings"], result.json["warnings"]) == (787, [])
