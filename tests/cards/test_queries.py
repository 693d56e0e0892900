import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckbuilder.search import filters
from deckbuilder.search.query import QueryError
from deckbuilder.services import cards

# Numbers in the practice set, read off its card file.
QUERIES = [
    ("pebblit", {1, 2, 3, 4, 9}),
    ("peblit", {1, 2, 3, 4, 9}),
    ("pebblit 2", {2}),
    ("peb ul", {9}),
    ("kitefin lv3", set()),
    ("mega", {45, 46}),
    ("is:mega", {45, 46}),
    ("is:ultra type:hope", {17}),
    ('TYPE:"Holy Spirit" level>=2', {27, 28, 30}),
    ("kind:virt points>=14", {9, 12, 20}),
    ("kind:sinnie points<7", {42, 61}),
    ("cost:LL", {22, 24}),
    ("cost:H-H", {14}),
    ("cost<=1 type:love", {18, 23}),
    ("cost!=2 type:universal", {35, 37}),
    ("fellowship:hope", {6, 7}),
    ("weakness:pebblit", {44}),
    ("book:ruth", {19, 49}),
    ("scripture:law", {3}),
    ('verse:"Romans 12"', {13, 18}),
    ('verse:"Exodus 16:15"', {47}),
    ("verse:john", set()),
    ("Psalm 23:4", {50}),
    ("kitefin or mendowl", {13, 14, 21, 22}),
    ("(kitefin or mendowl) level:2", {14, 22}),
    ("kitefin or mendowl level:2", {13, 14, 22}),
    ("pebblit -level:1", {2, 3}),
    ("pebblit -(level:2 or is:ultra)", {1, 3, 4}),
    ("pebblit and level:3", {3}),
    ("“two by”", {48}),
    ("shepherd’s", {50}),
    ("draw", {10, 12, 31, 45, 47, 54}),
    ("from your deck", {15, 26, 48}),
    ("fetch animo", {26, 48}),
    ('"discard pile"', {2, 21, 49}),
    ("draw 2", set()),
    ("draw kind:story", {47}),
    ("faith", {55}),
    ("ember", {7}),
]


@pytest.mark.parametrize(("query", "numbers"), QUERIES)
def test_query(workspace, query, numbers):
    assert {int(printing.number) for printing in cards.search(workspace, query)} == numbers


@pytest.mark.parametrize(
    ("query", "cause", "part"),
    [
        ("typ:hope", "Did you mean type", "typ"),
        ("a level>=", "needs a value", "level>="),
        ("level:high", "takes a number", "level:high"),
        ("type>2", "not a number", "type>2"),
        ("kind:spell", "Choose", "kind:spell"),
        ("cost:Q", "cost", "cost:Q"),
        ('text:"draw', "not closed", '"draw'),
        ("a (b or c", "not closed", "(b or c"),
        ("a) b", 'no "("', ")"),
        ("type:hope or", "ends too soon", "or"),
        ("type:hope -", "ends too soon", "-"),
        ("()", "Expected", ")"),
    ],
)
def test_a_fault_is_pointed_at(workspace, query, cause, part):
    with pytest.raises(QueryError) as error:
        cards.search(workspace, query)
    assert cause in str(error.value)
    assert query[error.value.start : error.value.end] == part


@pytest.mark.parametrize("query", ["(" * 500 + "a" + ")" * 500, "-" * 900 + "a", "a " * 5000])
def test_limits(workspace, query):
    with pytest.raises(QueryError, match="up to"):
        cards.search(workspace, query)


PIECES = ["(", ")", "-", '"', " ", "or", "and", "cost", "verse", "level", ":", ">=", "2", "H", "é"]


@given(st.text(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_any_text_gives_distinct_results_or_a_place(workspace, query):
    try:
        found = cards.search(workspace, query)
    except QueryError as error:
        assert 0 <= error.start <= error.end <= len(query)
    else:
        assert len({printing.id for printing in found}) == len(found)


def test_sorting_puts_blanks_last(workspace):
    assert cards.search(workspace, "", "-points")[0].name == "Braggoat MEGA+"
    assert cards.search(workspace, "", "points")[0].name == "Lv.1 Zephyrret"
    assert cards.search(workspace, "", "points")[-1].details["points"] is None


@pytest.mark.parametrize(
    ("query", "term", "written"),
    [
        ("", "level:2", "level:2 "),
        ("peb", "level:2", "peb level:2 "),
        ("LEVEL:3 peb", "level:2", "peb level:2 "),
        ("level:1  -is:ultra peb", "is:ultra", "peb is:ultra "),
        ("peb level:2 ", None, "peb "),
        ("level:2", None, ""),
        ("level:3 or peb", "level:2", "(level:3 or peb) level:2 "),
        ('-level:3 "a level:3 or b"', "level:2", '-level:3 "a level:3 or b" level:2 '),
    ],
)
def test_a_filter_writes_the_query(workspace, query, term, written):
    group = [item for item in workspace.game.quick_filters() if item.group == "Level"]
    item = next((item for item in group if item.query == term), None)
    assert filters.with_filter(query, group, item) == written
    assert filters.chosen(written, group) == item


def test_completion(workspace):
    assert cards.Finder(workspace).completions("pebblit -ki") == ["pebblit -kind:"]
    assert cards.Finder(workspace).completions("type:w") == ["type:wisdom", "type:worship"]
    assert cards.Finder(workspace).completions("book:so") == ['book:"song of solomon"']
    assert cards.Finder(workspace).completions("text:") == []


def test_the_command(animo):
    assert len(animo("search", "", "--json").json) == 64
    assert len(animo("search", "-kind:virtuous", "--json").json) == 27
    assert len(animo("search", "pebblit", "--limit", 2, "--json").json) == 2
    fault = animo("search", "pebblit typ:faith")
    assert (fault.code, fault.err.splitlines()[-1]) == (2, " " * 10 + "^^^")


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("lost and found", "RLD-112"),
        ("Paul's", "CT-123"),
        ("Acts 16:31", "CT-1"),
        ("Harmony 1 (L)", "CT-41"),
        ("Shake n' Break", "CT-107"),
        ("fl-s01", "FL-S01"),
        ("armarino lv2", "CT-9"),
        ("Psalm 28:7", "CT-14"),
    ],
)
def test_a_real_card_is_found_first(real_workspace, query, first):
    assert cards.search(real_workspace, query)[0].id == first


def test_quotes_around_one_word_change_nothing(real_workspace):
    found = cards.search(real_workspace, 'text:"discard" -text:"shuffle"')
    assert found == cards.search(real_workspace, "text:discard -text:shuffle")
    texts = [printing.text.lower() for printing in real_workspace.catalogue.printings]
    assert len(found) == sum("discard" in text and "shuffle" not in text for text in texts)
