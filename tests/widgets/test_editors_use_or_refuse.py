"""Whatever is entered in the lab's editor is in the position that it gives, or the position is refused."""

from random import Random

import pytest

import rulebook
from rulebook.core.game import View
from rulebook.fuego.model.cards import DECK
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.kit import Kit
from rulebook_widgets.reference.referee import RefereePanel
from rulebook_widgets.ui.forms import value_at
from tests.kit import random_play


def editor_of(game):
    lab = Lab(Kit(game.engine.name), game)
    lab.act("edit")
    return lab.child


def read_back(editor):
    """The form's values for the position that it gives, or None if that is refused."""
    try:
        state = editor.study.stage(editor.position())
    except rulebook.RulebookError:
        return None
    return editor.kit.editor.draft(View(editor.kit.engine, editor.setup, None, state))


def place_of(editor, *path):
    return next(index for index, field in enumerate(editor.fields()) if field.path == path)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("name", ["fuego", "blood-rage"])
def test_any_entry_is_used_or_refused(name, players):
    rng, used = Random(players), 0
    moments = [moment.copy() for moment in random_play(rulebook.new_game(name, players, seed=1), rng)]
    for _ in range(150):
        editor = editor_of(rng.choice(moments))
        index, field = rng.choice(list(enumerate(editor.fields())))
        place, entered = rng.choice(list(enumerate(field.options)))
        editor.on_set(str(index), str(place))
        if entered in ("?", None) or (values := read_back(editor)) is None:
            continue
        used += 1
        found = value_at(values, field.path)
        if field.kind == "items":
            assert entered in found, (field.path, entered)
            assert set(value_at(editor.values, field.path)) - {"?"} <= set(found), field.path
        else:
            assert found == entered, field.path
    assert used > 30


def test_a_card_that_is_in_the_trick_is_refused_in_a_hand():
    editor = editor_of(rulebook.from_position({"game": "fuego", "trick": "Y5"}, seed=1))
    editor.on_set(str(place_of(editor, "hands", 1)), str(DECK.index("Y5")))
    assert "only one yellow 5" in editor.html()


def test_a_monster_leaves_with_its_card():
    editor = editor_of(rulebook.from_position({"game": "blood-rage", "wolf": {"figures": {"Gimle": "troll leader"}}}))
    editor.on_remove(f"{place_of(editor, 'wolf', 'upgrades')} 0")
    wolf = read_back(editor)["wolf"]
    assert (wolf["upgrades"], wolf["figures"]) == ([], [("leader", "Gimle")])


def test_fuegos_referee_asks_for_the_cards_not_yet_played():
    game = rulebook.from_position({"game": "fuego", "trick": "Y5 Y7"}, seed=1)
    referee = RefereePanel(Kit("fuego"), game.setup.box, game.view(2))
    assert referee.describe() == "No winner yet. Choose the 3rd and 4th card."
    for slot, card in ((2, "Y8"), (3, "B1")):
        referee.on_set(str(place_of(referee, "cards", slot, "card")), str(DECK.index(card)))
    assert referee.describe().startswith("The 3rd card wins")
