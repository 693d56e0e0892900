"""Sittings and named revisions."""

from dataclasses import replace
from datetime import timedelta

from deckbuilder.services import decks
from deckbuilder.services.decks import edits, history
from tests.collection.helpers import ANCHORSE, FAITH, PEBBLIT, SINNIE, card
from tests.tui.driving import playing


def built(workspace):
    """Revision 1 is the empty deck, and 2 to 7 each add a card."""
    deck = decks.new(workspace, "Mine")
    for id in (FAITH, FAITH, FAITH, PEBBLIT, ANCHORSE, SINNIE):
        deck = edits.add(workspace, deck, card(workspace, id))
    return deck


def told(revisions):
    return [(sitting.numbers, sitting.description) for sitting in history.sittings(revisions)]


def test_a_sitting_is_one_row_until_a_pause_or_a_name(workspace):
    deck = built(workspace)
    revisions = history.history(workspace, deck)
    assert told(revisions) == [("1", "Created"), ("2-7", "6 edits: 6 in")]
    later = [replace(r, made_at=r.made_at + timedelta(hours=r.number > 4)) for r in revisions]
    assert told(later)[1] == ("2-4", f"3 edits: +3 Faith [{FAITH}]")
    history.name_revision(workspace, deck, "Three cards", 3)
    history.restore(workspace, deck, 1)
    assert [row[0] for row in told(history.history(workspace, deck))] == ["1", "2-3", "4-7", "8"]


def test_a_named_revision_can_be_shown_and_restored(workspace, animo):
    built(workspace)
    assert animo("deck", "name-revision", "Mine", "Spring final", "--revision", "4").code == 0
    for bad in ("spring FINAL", "12", "a@b"):
        assert animo("deck", "name-revision", "Mine", bad).code == 2
    assert animo("deck", "show", "Mine@spring final", "--json").json["size"] == 3
    assert '"Spring final"' in animo("deck", "history", "Mine").out
    assert animo("deck", "restore", "Mine", "Spring final", "--json").json["size"] == 3
    listed = animo("deck", "history", "Mine", "--json").json
    assert [revision["sitting"] for revision in listed] == [1, 2, 2, 2, 3, 3, 3, 4]
    assert animo("deck", "restore", "Mine", "Autumn").code == 2


async def test_a_sitting_unfolds_and_any_state_can_be_named_and_restored(workspace):
    built(workspace)
    async with playing(workspace) as player:
        await player.press("down", "d", "home", "enter", "h")
        assert "[+] 6 edits: 6 in" in player.text
        await player.press("enter", "down", "down", "f2")
        await player.type("[b]No Sinnie")
        await player.press("enter")
        assert "“[b]No Sinnie”" in player.text
        await player.press("R")
        assert decks.saved(workspace, "Mine").size == 5
