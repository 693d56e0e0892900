import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from deckbuilder.analysis import workers
from deckbuilder.games.animo import report_data
from tests.real_data import shared

pytestmark = pytest.mark.simulates

REPORT_KEYS = {
    *("games", "seed", "target", "clock", "clock_ci95", "win_rate", "deck_out_rate"),
    *("turns", "not_played", "engine", "games_per_second"),
}


def report(animo, deck, *options):
    data = animo("goldfish", deck, "--games", 60, *options, "--json").json
    assert data.keys() >= REPORT_KEYS
    return data | {"games_per_second": 0}


def test_the_seed_alone_decides_the_report(animo, monkeypatch):
    monkeypatch.setattr(workers, "_INLINE_SECONDS", 0)
    alone = report(animo, "Practice Meadow", "--seed", 5, "--jobs", 1)
    assert report(animo, "Practice Meadow", "--seed", 5, "--jobs", 2) == alone
    assert report(animo, "Practice Meadow", "--seed", 6, "--jobs", 1)["turns"] != alone["turns"]


def test_every_starter_plays_with_a_warning_for_two_truth_seekers(real_animo):
    for file in shared("data/animo/decks").glob("*.dek"):
        result = real_animo("goldfish", file, "--games", 20)
        assert result.code == 0
        assert ("not legal (truth-seeker)" in result.err) == ("Percy" not in file.name)


def test_a_hand_is_five_cards_of_the_deck(animo):
    deck = {card["id"] for card in animo("deck", "show", "Practice Meadow", "--json").json["cards"]}
    hand = animo("hand", "Practice Meadow", "--seed", 1, "--json").json["cards"]
    assert len(hand) == 5
    assert all(card["id"] in deck and card["kind"] != "truth-seeker" for card in hand)
    assert animo("hand", "Practice Meadow", "--seed", 1, "--json").json["cards"] == hand


@pytest.mark.parametrize(
    "options",
    [("--games", 0), ("--policy", "best"), ("--seeker", "Faith"), ("--set", "a=1"), ("--jobs", 0)],
)
def test_bad_options(animo, options):
    result = animo("goldfish", "Practice Meadow", *options)
    assert (result.code, result.out) == (2, "")


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="finds the workers through /proc")
def test_ctrl_c_stops_the_workers_without_a_traceback():
    command = [sys.executable, "-m", "deckbuilder", "--demo", "goldfish", "Practice Meadow"]
    command += ["--games", "100000000", "--jobs", "2"]

    def as_in_a_terminal():
        """A shell's background job, which the tests may be, starts with Ctrl-C ignored."""
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(
        command, stderr=subprocess.PIPE, start_new_session=True, preexec_fn=as_in_a_terminal
    ) as process:
        try:
            children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
            while process.poll() is None and len(children.read_text().split()) < 3:
                time.sleep(0.05)
            time.sleep(0.5)
            os.killpg(process.pid, signal.SIGINT)
            # The pipe closes only when every worker has gone too.
            errors = process.communicate(timeout=60)[1]
        finally:
            process.kill()
    assert (process.returncode, errors.strip()) == (130, b"")


def test_the_spread_holds_the_middle_games_and_a_finished_game_keeps_its_score():
    """Of 20 games, 2 end at once with 0 points. The others score 1 to 18, and then 10 more."""
    totals = {
        "score_at_1": [2] + [1] * 18,
        "score_ended_1": [2],
        "score_at_2": [0] * 11 + [1] * 18,
    }
    first, second = report_data._curve(totals, "score", 2)
    assert (report_data._middle(*first), report_data._middle(*second)) == ([1, 16], [11, 26])
    assert second[1][0] == 2
