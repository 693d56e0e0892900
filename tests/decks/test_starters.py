"""The starter decks, whose boxes hold a spare Truth Seeker."""

from dataclasses import replace

from deckbuilder.services import decks
from deckbuilder.services.card_data import updates
from deckbuilder.services.decks import edits, importing
from tests.real_data import shared


def test_a_starter_arrives_legal_but_the_same_list_from_a_user_does_not(real_animo):
    assert [deck["legal"] for deck in real_animo("deck", "list", "--json").json] == [True] * 4
    cards = real_animo("deck", "show", "CT Draylight Starter", "--json").json["cards"]
    assert [card["name"] for card in cards if card["zone"] == "maybe"] == ["Ellie"]
    assert real_animo("check", shared("data/animo/decks/CT_Draylight_Starter.dek")).code == 1


def test_one_stored_with_its_spare_is_mended_by_an_update_unless_it_was_edited(real_workspace):
    workspace, names = real_workspace, ("CT Draylight Starter", "CT Stagnetic Starter")
    for name in names:
        decks.delete(workspace, decks.saved(workspace, name))
        file = shared(f"data/animo/decks/{name.replace(' ', '_')}.dek")
        boxed = replace(importing.read_deck_file(workspace, file).deck, name=name)
        stored = decks.save_new(workspace, boxed, "Came with the cards")
    edits.describe(workspace, stored, notes="Mine now")
    update = updates.import_plugin(workspace, shared("data/animo"))
    assert [workspace.game.is_legal(decks.saved(workspace, name)) for name in names] == [
        True,
        False,
    ]
    assert sum("Moved the spare, Ellie" in warning for warning in update.warnings) == 1
