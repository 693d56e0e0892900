import pytest

from deckbuilder.games.animayhem.prospects import prospects
from deckbuilder.games.animayhem.requirements import requirement_of
from tests.games.animayhem.helpers import ask, card, deck_of, read, real, real_cards, row


def character(skills="", name="", **cells):
    return row("Character", name, skills=skills, **cells)


def verdict(requirement, *rows, draw=(), elsewhere=()):
    """`elsewhere` are cards that exist and are not in the deck."""
    cards = read(row("Location", requirements=requirement), *rows, *draw, *elsewhere)
    cut = 1 + len(rows)
    (prospect,) = prospects(deck_of(*cards[:cut], draw=cards[cut : cut + len(draw)]))
    return prospect


@pytest.mark.parametrize(
    ("requirement", "party", "met"),
    [
        ("Magic & Tech", ["Magic", "Tech"], True),
        ("Magic & Tech", ["Magic"], False),
        ("Magic & Tech or Pilot", ["Pilot"], True),
        ("Magic or Tech & Pilot", ["Magic"], True),
        ("Magic or Tech & Pilot", ["Pilot"], False),
        ("Tech x2", ["Tech"], False),
        ("Tech x2", ["Tech", "Tech"], True),
        ("Tech x2", ["Tech x2"], True),
        ("Strength 4+", ["Strength x3"], False),
        ("Strength 4+", ["Strength x3", "Strength"], True),
        ("Any Element", ["Water Element"], True),
        ("Any Element", ["Magic"], False),
        ("Fire Element", ["Water Element"], False),
        ("Cooking", ["Cooking -1"], False),
        ("Cooking", ["Cooking -1", "Cooking"], True),
        ("Cooking & Magic", ["Cooking -1, Magic", "Cooking"], False),
        ("Cooking & Magic", ["Cooking -1, Magic", "Cooking x2"], True),
        ("Magic", ["*Any Skill"], True),
        ("Magic & Tech", ["*Any Skill"], False),
    ],
)
def test_skills(requirement, party, met):
    status = verdict(requirement, *map(character, party)).status
    assert status == ("starting-party" if met else "never")


@pytest.mark.parametrize(
    ("requirement", "stat", "scores", "met"),
    [
        ("Movement 3+", "movement", (1, 3), True),
        ("Movement 3+", "movement", (2, 2), False),
        ("Movement 3+", "movement", ("2/5",), False),
        ("Energy > 11", "energy", (6, 6), True),
        ("Energy > 11", "energy", (6, 5), False),
    ],
)
def test_stats(requirement, stat, scores, met):
    status = verdict(requirement, *(character(**{stat: each}) for each in scores)).status
    assert status == ("starting-party" if met else "never")


def test_a_named_character():
    moss, other = character(name="Princess Moss"), character(name="Mossy")
    assert verdict("Tech or Moss", moss).status == "starting-party"
    assert verdict("Tech or Moss", other, elsewhere=[moss]).status == "never"


def test_a_category_of_being_needs_a_character_and_a_thing_may_be_carried():
    gadget = row("Equipment", categories="Robot, Flying, Vehicle")
    assert verdict("Robot", character(), gadget).status == "never"
    assert verdict("Robot", character(categories="Robot")).status == "starting-party"
    assert verdict("Vehicle", character(), gadget).status == "draw-deck"
    cart = row("Equipment", categories="Non-flying Vehicle")
    assert verdict("Non-flying Vehicle", character(), gadget, elsewhere=[cart]).status == "never"


def test_the_draw_deck_names_only_the_cards_needed():
    wings = row("Enhancement", "Wings", instructions="Gives Flying.")
    draw = [character("Pilot"), character("Tech", "Tinker")]
    prospect = verdict("Flying & Tech & Magic", character("Magic"), wings, draw=draw)
    assert (prospect.status, set(prospect.cards)) == ("draw-deck", {"Wings", "Tinker"})


def test_never_says_what_is_short():
    prospect = verdict("Priest x3 & Magic or Chi x5", character("Priest, Magic"))
    assert prospect.detail == "The deck is short of Priest x2"


def test_an_item_is_told_apart_from_the_draw_deck():
    assert verdict("Chi", character(), row("Item", instructions="Gives Chi.")).status == "item"


def test_a_card_gives_nothing_until_its_own_requirement_is_met():
    plane = row("Equipment", instructions="Requires Pilot Skill. Gives Flying.")
    assert verdict("Flying", character(), plane).status == "never"
    assert verdict("Flying", character(), plane, draw=[character("Pilot")]).status == "draw-deck"


def test_a_choice_is_one_skill_and_goes_where_it_helps():
    haven = row("Haven", instructions="Someone may add the Magic or Tech skill.")
    assert verdict("Tech", character(), haven).status == "starting-party"
    assert verdict("Magic & Tech", character(), haven).status == "never"
    assert verdict("Tech", haven).status == "never"
    charm = row("Enhancement", instructions="Gives Magic or Pilot.")
    assert verdict("Magic & Tech", character(), haven, charm).status == "draw-deck"


@pytest.mark.parametrize(
    "requirement", ["Tech or sing a song", "Juggling", "", "Tech x0", "Tech &"]
)
def test_what_cannot_be_parsed_is_not_guessed(requirement):
    assert verdict(requirement, character("Tech")).status == "unparsed"


def test_an_unlabelled_gender_is_not_guessed():
    assert verdict("Female x2", character(), character()).status == "undecided"
    assert verdict("Female x2", character()).status == "never"


def test_text_that_is_not_applied_is_listed():
    key = card("Equipment", "Key", instructions="Scavenge anywhere once.")
    report = ask("scavenging", deck_of(key, card("Enhancement", instructions="Gives Chi skill.")))
    assert report.data["not_played"] == [key.id]
    assert "Key" in report.notes[0]


def test_at_least_90_real_locations_parse():
    locations = [each for each in real_cards() if each.kind == "location"]
    assert sum(requirement_of(each).parsed for each in locations) >= 90


def test_a_real_deck():
    party = real("Akane Tendo", "Ukyo Kuonji", "Princess Sasami", "Shayla-Shayla", "Masaki House")
    expected = {
        "Ukyo's Restaurant": "starting-party",
        "Royal Trees of Jurai": "starting-party",
        "Ifurita's Tomb": "starting-party",
        "Hot Springs House": "starting-party",
        "Spring of Arliman": "starting-party",
        "Genaros Station": "draw-deck",
        "Survival Shot": "never",
        "Campground": "unparsed",
    }
    found = prospects(deck_of(*party, *real("Police Disguise", *expected)))
    assert {each.location.name: each.status for each in found} == expected


@pytest.mark.parametrize(
    ("requirement", "party", "given", "met"),
    [
        # Four Characters can each learn it once, and two of them know it already.
        ("Hunter x4", ["Hunter", "Hunter", "", ""], "Survival Training", True),
        ("Hunter x5", ["Hunter", "Hunter", "", ""], "Survival Training", False),
        ("Pure Heart x2", [""], "Leap of Faith", False),
        ("Chi x3", [""], "Good Deed", True),
        # Everyone's Charm is 3, and only one copy adds to it.
        ("Charm 4+", [""], "Tender Moment", True),
        ("Charm 5+", ["", ""], "Tender Moment", False),
        # Nobody has Energy of their own, and each may hold two gems.
        ("Energy 4+", ["", ""], "Power Gem", True),
        ("Energy 5+", ["", ""], "Power Gem", False),
    ],
)
def test_six_copies_count_only_as_far_as_their_text_allows(requirement, party, given, met):
    cards = read(row("Location", requirements=requirement), *(character(s, charm=3) for s in party))
    (prospect,) = prospects(deck_of(*cards, *real(given) * 6))
    assert (prospect.status != "never") == met


def test_a_gift_to_everyone_counts_for_each_who_qualifies():
    dojo = row("Global Effect", instructions="All of your Characters with the Tech skill gain Chi.")
    party = [character("Tech"), character("Tech"), character()]
    assert verdict("Chi x2", *party, dojo).status == "draw-deck"
    assert verdict("Chi x3", *party, dojo).status == "never"
