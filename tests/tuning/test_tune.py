import signal
from collections import Counter
from itertools import count

import pytest

from deckbuilder.cli.options import LARGEST_SEED
from deckbuilder.model.errors import Cancelled, UserError
from deckbuilder.model.simulation import Watch
from deckbuilder.services import decks
from deckbuilder.services.collection import sleeves
from deckbuilder.services.decks import verdicts
from deckbuilder.services.tuning import proposals
from tests.tuning.helpers import (
    MEADOW,
    SUNRISE,
    ban,
    card,
    changed,
    control,
    names,
    own,
    own_deck,
    tuned,
)

SEARCH = 6000
either_goal = pytest.mark.parametrize("goal", ["wins", "clock"])


def gained(proposal):
    return names(proposal.deck) - names(proposal.start)


def lost(proposal):
    return names(proposal.start) - names(proposal.deck)


@either_goal
def test_it_finds_the_best_card_for_the_worst_within_its_budget(workspace, planted, goal):
    asked = planted({"Lv.1 Bastiox": 0.6, "Lv.1 Emberwren": -0.6})
    proposal = tuned(workspace, budget=20_000, goal=goal)
    assert (gained(proposal), lost(proposal)) == ({"Lv.1 Bastiox": 3}, {"Lv.1 Emberwren": 3})
    assert sum(len(games) for _, games in asked) < proposal.report.data["games_played"] <= 20_000


def test_a_growth_line_comes_in_together(workspace, planted):
    planted({"Lv.2 Wanderlamb": 1.5})
    proposal = tuned(workspace, swaps=2, budget=SEARCH)
    assert gained(proposal) == {"Lv.1 Wanderlamb": 1, "Lv.2 Wanderlamb": 1}
    assert [swap["step"] for swap in proposal.report.data["swaps"]] == [1, 1]


def test_the_last_of_a_level_takes_the_levels_above_with_it(workspace, planted):
    planted({"Lv.1 Anchorse": -2})
    proposal = tuned(workspace, budget=SEARCH)
    assert lost(proposal) == {"Lv.1 Anchorse": 2, "Lv.2 Anchorse": 1}


def test_no_first_level_is_left_without_its_second(workspace, planted):
    planted({"Lv.2 Anchorse": -3})
    found = False
    for budget in (SEARCH, SEARCH + 1000, 2 * SEARCH):
        gone = lost(tuned(workspace, budget=budget))
        assert gone["Lv.1 Anchorse"] == 2 * gone["Lv.2 Anchorse"]
        found |= gone["Lv.2 Anchorse"] == 1
    assert found, "no search cut the line, so the rule was never put to the test"
    assert "Lv.2 Anchorse" not in lost(tuned(workspace, swaps=2, budget=SEARCH))


def test_with_no_clear_gain_nothing_is_changed(workspace, planted):
    planted({})
    proposal = tuned(workspace, budget=SEARCH)
    assert (proposal.deck, proposal.steps) == (proposal.start, ())
    assert proposal.report.headline.startswith("No swap is clearly better")
    assert proposal.report.data["win_rate_after"] == proposal.report.data["win_rate_before"]


def test_for_wins_the_sinnies_hindrances_and_seeker_are_tuned_too(workspace, planted):
    planted({"Grudgeon": -1, "Tangled Net": -1, "Tabitha": 1})
    freed = tuned(workspace, MEADOW, budget=2 * SEARCH)
    assert lost(freed) == {"Grudgeon": 1, "Tangled Net": 1, "Barnaby": 1}
    assert verdicts.check(workspace, freed.deck).legal
    kept = tuned(workspace, MEADOW, budget=SEARCH, seeker=card(workspace, "Barnaby"))
    assert "Barnaby" not in lost(kept)


def test_it_keeps_to_the_limits_on_copies_and_ultras(workspace, planted):
    planted({"Lv.1 Packmule": 1, "Dawnling ULTRA": 1, "Lv.1 Pebblit": 1})
    proposal = tuned(workspace, swaps=8, budget=2 * SEARCH)
    assert names(proposal.deck)["Lv.1 Packmule"] == names(proposal.deck)["Dawnling ULTRA"] == 3
    assert verdicts.check(workspace, proposal.deck).legal


def test_pins_bans_and_barred_cards_hold_against_any_gain(workspace, planted, tmp_path):
    planted({"Lv.1 Emberwren": -2, "Gleaning": 2, "Lv.1 Packmule": 2, "Lv.1 Bastiox": 2})
    proposal = tuned(
        workspace,
        budget=SEARCH,
        pins=(card(workspace, "Lv.1 Emberwren"), card(workspace, "Gleaning")),
        without=(card(workspace, "Lv.1 Bastiox"),),
        banlist=ban(tmp_path, "Lv.1 Packmule", status="restricted"),
    )
    held = names(proposal.deck)
    assert (held["Lv.1 Emberwren"], held["Gleaning"]) == (3, 1)
    assert (held["Lv.1 Packmule"], held["Lv.1 Bastiox"]) == (1, 0)


def test_what_a_goldfish_cannot_value_stays_unless_unlocked(workspace, planted):
    planted({"Grudgeon": -2, "Tangled Net": -2, "Tabitha": 2})
    kept = tuned(workspace, MEADOW, budget=SEARCH, goal="clock")
    assert not lost(kept).keys() & {"Grudgeon", "Tangled Net", "Barnaby"}
    assert "the Truth Seeker, the Sinnies" in " ".join(kept.report.notes)
    freed = tuned(workspace, MEADOW, budget=2 * SEARCH, goal="clock", unlock=frozenset({"all"}))
    assert lost(freed) == {"Grudgeon": 1, "Tangled Net": 1, "Barnaby": 1}
    assert verdicts.check(workspace, freed.deck).legal


def test_real_cards_that_need_an_opponent_stay(real_workspace, planted):
    planted({"Beautiful Gate": -2, "Tough as Nails": -2, "Lv.2 Floraline": -2})
    proposal = tuned(real_workspace, "CT Draylight Starter", budget=2000, goal="clock")
    assert set(proposal.report.data["kept"]["opponent"]) == {"CT-65", "CT-106", "CT-113"}
    assert not lost(proposal).keys() & {"Beautiful Gate", "Tough as Nails", "Lv.2 Floraline"}


def test_owned_means_free_copies(workspace, planted):
    planted({"Lv.1 Porchpup": 1, "Lv.1 Packmule": 1, "Lv.1 Bastiox": 1, "Gleaning": 1})
    own_deck(workspace, SUNRISE)
    own_deck(workspace, MEADOW)
    sleeves.sleeve(workspace, decks.saved(workspace, MEADOW))
    own(workspace, {"Lv.1 Packmule": 2})
    proposal = tuned(workspace, swaps=6, budget=SEARCH, owned=True)
    assert gained(proposal) == {"Lv.1 Packmule": 2}


def test_each_card_that_is_lacking_gives_way_to_the_best_one_owned(workspace, planted):
    planted({"Lv.1 Emberwren": 2, "Lv.1 Packmule": 1})
    deck = decks.saved(workspace, SUNRISE)
    lacking = {"Lv.1 Emberwren": 1, "Lv.1 Anchorse": 2}
    own(workspace, names(deck) - Counter(lacking))
    own(workspace, {"Lv.1 Packmule": 3, "Lv.1 Bastiox": 3, "Lv.1 Porchpup": 3})
    proposal = tuned(workspace, swaps=0, budget=SEARCH, owned=True)
    assert lost(proposal) == {**lacking, "Lv.2 Anchorse": 1}  # It has nothing left to grow from.
    assert gained(proposal)["Lv.1 Packmule"] == 3
    assert all(step.forced for step in proposal.steps)
    sleeves.sleeve(workspace, proposals.accept(workspace, proposal))


def test_a_box_too_small_to_replace_them_says_what_is_short(workspace, planted):
    planted({})
    own(workspace, names(decks.saved(workspace, SUNRISE)) - Counter({"Lv.1 Emberwren": 2}))
    own(workspace, {"Lv.1 Packmule": 1})
    proposal = tuned(workspace, owned=True)
    assert gained(proposal) == {"Lv.1 Packmule": 1}
    assert [(c["name"], c["count"]) for c in proposal.report.data["missing"]] == [
        ("Lv.1 Emberwren", 1)
    ]
    assert "still short of 1 card" in " ".join(proposal.report.notes)


def test_an_owner_limits_what_comes_in(animo, workspace, planted):
    planted({"Lv.1 Packmule": 1, "Lv.1 Bastiox": 2})
    own_deck(workspace, SUNRISE)
    animo("collection", "add", "Lv.1 Packmule", "--owner", "Mia")
    animo("collection", "add", "Lv.1 Bastiox", "--owner", "Sam")
    options = ("--swaps", 2, "--budget", SEARCH, "--seed", 1, "--jobs", 1, "--json")
    data = animo("tune", SUNRISE, "--owned", "--owner", "mia", "--with-shared", *options).json
    assert [swap["in_name"] for swap in data["swaps"]] == ["Lv.1 Packmule"]


def test_some_swaps_can_be_taken_unless_they_need_the_others(workspace, planted):
    planted({"Lv.1 Packmule": 1})
    changed(workspace, SUNRISE, {"Lv.1 Emberwren": 1})
    proposal = tuned(workspace, budget=SEARCH)
    some = proposals.only(workspace, proposal, {0, 2})
    left_out = proposal.steps[1].move
    assert {(c.printing, c.after - c.before) for c in some.deck.changes_to(proposal.deck)} == {
        (*left_out.out, -1),
        (*left_out.into, 1),
    }
    with pytest.raises(UserError, match=r"need some of the others.*4 Lv\.1 Emberwren"):
        proposals.only(workspace, proposal, {1, 2})


def test_resizing_cuts_no_further_than_the_smallest_legal_deck(workspace, planted):
    size = decks.saved(workspace, SUNRISE).size
    changed(workspace, SUNRISE, {"Faith": 52 - size})
    planted(dict.fromkeys((card.name for card in workspace.catalogue.printings), -0.2))
    assert tuned(workspace, swaps=4, budget=SEARCH, goal="clock").deck.size == 52
    assert tuned(workspace, swaps=4, budget=2 * SEARCH, goal="clock", resize=True).deck.size == 50


def test_gains_are_measured_on_games_that_chose_nothing(animo, workspace, planted):
    asked = planted({"Lv.1 Packmule": 1})
    data = tuned(workspace, budget=SEARCH, goal="clock").report.data
    assert min(seed for seed, _ in asked) > LARGEST_SEED
    fresh = animo("goldfish", SUNRISE, "--seed", 1, "--games", data["games"], "--json").json
    assert data["before"] == fresh["clock"]
    assert sum(swap["gain"] for swap in data["swaps"]) == pytest.approx(
        data["before"] - data["after"]
    )


def test_dead_cards_go_and_the_real_clock_falls(workspace):
    changed(workspace, SUNRISE, {"Faith": -3, "Hope": -2, "Lv.3 Hugglehog": 3, "Lv.3 Zephyrret": 2})
    proposal = tuned(workspace, swaps=4, budget=1500, goal="clock")
    assert lost(proposal)["Lv.3 Hugglehog"] + lost(proposal)["Lv.3 Zephyrret"] >= 2
    assert proposal.report.data["after"] < proposal.report.data["before"]
    assert any("was discarded unused 100% of the time" in step.reason for step in proposal.steps)


@pytest.mark.parametrize(("seeker", "spare"), [(None, "Barnaby"), ("Barnaby", "Tabitha")])
def test_the_spare_truth_seeker_goes_first(workspace, seeker, spare):
    changed(workspace, SUNRISE, {"Barnaby": 1})
    proposal = tuned(workspace, swaps=0, seeker=seeker and card(workspace, seeker))
    assert lost(proposal) == {spare: 1}
    assert f"Dropped the spare Truth Seeker, {spare}" in " ".join(proposal.report.notes)


@pytest.mark.parametrize(
    ("changes", "banned"),
    [
        ({"Lv.1 Emberwren": 2}, ()),
        ({"Hugglehog ULTRA": 2}, ()),
        ({"Tabitha": -1}, ()),
        ({"Faith": -4}, ()),
        ({"Faith": 11}, ()),
        ({}, ("Tabitha", "Grudgeon", "Lv.1 Anchorse")),
    ],
)
def test_an_illegal_deck_is_made_legal(workspace, planted, tmp_path, changes, banned):
    planted({})
    start = changed(workspace, SUNRISE, changes)
    bans = ban(tmp_path, *banned) if banned else None
    assert not verdicts.check(workspace, start, bans).legal
    proposal = tuned(workspace, swaps=4, banlist=bans, goal="clock")
    assert verdicts.check(workspace, proposal.deck, bans).legal
    assert names(proposal.deck, "sinnie").total() == names(start, "sinnie").total()


def test_stopping_keeps_the_swaps_so_far_and_cancelling_gives_nothing(workspace, planted):
    planted({"Lv.1 Packmule": 1})
    news = []
    stop = control(enough=lambda: "Packmule" in str(news[-1:]), suggest=news.append)
    proposal = tuned(workspace, budget=4 * SEARCH, following=stop)
    assert [step.move for step in proposal.steps] == news[-1]
    assert proposal.stopped
    assert gained(proposal)["Lv.1 Packmule"]
    steps = count()
    with pytest.raises(Cancelled):
        tuned(workspace, following=control(watch=Watch(cancelled=lambda: next(steps) > 3)))
    assert decks.saved(workspace, SUNRISE) == proposal.start


def test_stopping_before_any_race_keeps_what_the_scouts_found(workspace, planted):
    asked = planted({"Lv.1 Packmule": 1})
    stop = control(enough=lambda: sum(len(games) for _, games in asked) > 3000)
    proposal = tuned(workspace, budget=100_000, following=stop)
    assert gained(proposal) == {"Lv.1 Packmule": 3}


def test_accepting_refuses_a_deck_that_changed_meanwhile(workspace, planted):
    planted({"Lv.1 Packmule": 1})
    proposal = tuned(workspace, swaps=1, budget=SEARCH)
    edited = changed(workspace, SUNRISE, {"Faith": 1})
    with pytest.raises(UserError, match="has changed since"):
        proposals.accept(workspace, proposal)
    assert decks.saved(workspace, SUNRISE) == edited


def test_the_command_changes_a_deck_only_when_told(animo, workspace, planted):
    planted({"Lv.1 Packmule": 1})
    command = ("tune", SUNRISE, "--swaps", 1, "--budget", SEARCH, "--seed", 1, "--jobs", 1)
    before = decks.saved(workspace, SUNRISE)
    data = animo(*command, "--save", "Faster", "--json").json
    assert isinstance(data["before"], float) and isinstance(data["after"], float)
    [swap] = data["swaps"]
    changes = before.changes_to(decks.saved(workspace, "Faster"))
    assert [change.printing.id for change in changes] == [swap["out"], swap["in"]]
    assert "Nothing was changed" in animo(*command).err
    assert decks.saved(workspace, SUNRISE) == before
    assert animo(*command, "--accept").code == 0
    assert before.changes_to(decks.saved(workspace, SUNRISE)) == changes
    animo("deck", "undo", SUNRISE)
    assert decks.saved(workspace, SUNRISE) == before


def test_ctrl_c_saves_the_best_so_far_beside_the_deck(animo, workspace, planted, monkeypatch):
    planted({"Lv.1 Packmule": 1})

    first = count()

    def interrupt(entrant):
        if not next(first):
            signal.raise_signal(signal.SIGINT)
        return True

    monkeypatch.setattr("deckbuilder.analysis.tuning.tune.convincing", interrupt)
    before = decks.saved(workspace, SUNRISE)
    result = animo("tune", SUNRISE, "--budget", SEARCH, "--seed", 1, "--jobs", 1, "--accept")
    assert result.code == 0
    assert decks.saved(workspace, SUNRISE) == before
    assert names(decks.saved(workspace, f"{SUNRISE} (stopped)"))["Lv.1 Packmule"]


def test_real_wins_rise_and_the_answer_is_the_same_on_any_number_of_cores(
    animo, workspace, monkeypatch
):
    changed(workspace, SUNRISE, {"Faith": -6, "Hope": -4, "Wisdom": 10})
    monkeypatch.setattr("deckbuilder.analysis.workers._INLINE_SECONDS", 0)
    command = ("tune", SUNRISE, "--swaps", 4, "--budget", 1200, "--seed", 5, "--json", "--jobs")
    one = animo(*command, 1).json
    assert one["win_rate_after"] > one["win_rate_before"]
    assert one["gain"] == pytest.approx(one["before"] - one["after"])
    assert sum(swap["win_gain"] for swap in one["swaps"]) == pytest.approx(one["win_gain"])
    assert [rival["deck"] for rival in one["steps"][0]["against"]] == [SUNRISE, MEADOW]
    assert animo(*command, 2).json == one


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--save", MEADOW), "already exists"),
        (("--save", " "), "needs a name"),
        (("--save", "X", "--accept"), "not both"),
        (("--pin", "Lv.1 Packmule"), "to pin"),
        (("--pin", "Gleaning", "--without", "Gleaning"), "cannot be pinned"),
        (("--without", "Faith", "--swaps", 2), "needs 6 changes"),
        (("--unlock", "powers"), 'no group "powers"'),
        (("--seeker", "Faith"), "not a Truth Seeker"),
        (("--goal", "fun"), 'no goal "fun"'),
        (("--goal", "clock", "--against", SUNRISE, "--against", MEADOW), "only one other"),
        (("--take", "1", "--accept"), "needs the --seed"),
        (("--take", "one", "--accept", "--seed", 1), "numbers of rows"),
        (("--owner", "Zed"), 'Nothing belongs to "Zed"'),
        (("--seeker", "Barnaby"), "has no Barnaby"),
    ],
)
def test_bad_requests_are_refused_before_any_game(animo, workspace, planted, options, message):
    asked, before = planted({}), decks.all_decks(workspace)
    result = animo("tune", SUNRISE, *options)
    assert (result.code, asked) == (2, [])
    assert message in result.err
    assert decks.all_decks(workspace) == before
