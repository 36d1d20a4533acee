"""What is typed in the lab's editor is used or refused."""

from copy import deepcopy
from random import Random

import pytest

import rulebook
from rulebook_widgets.fired_up.tools.editor import EDITOR
from rulebook_widgets.ui.forms import value_at
from tests.fired_up.staging import at, turn


def staged(game, values):
    position = EDITOR.position(game.setup, deepcopy(values))
    return rulebook.from_position({"game": "fired-up", "players": game.players, **position}, 0, chance="manual")


def type_in(game, values, field, value):
    value_at(values, field.path[:-1])[field.path[-1]] = value
    EDITOR.make_room(game.setup, values, field)


def edited(game, path, value):
    values = EDITOR.draft(game.view(0))
    type_in(game, values, next(f for f in EDITOR.fields(game.setup, values) if f.path == path), value)
    return staged(game, values)


def test_what_cannot_be_used_is_refused():
    one_down = turn("buff", fighters={"Ember": {"stamina": 0}})
    with pytest.raises(rulebook.RulebookError, match="Yellow has 6 dice, but players get 5"):
        edited(one_down, ("seats", 1, "dice"), 6)
    with pytest.raises(rulebook.RulebookError, match="Ember is not standing"):
        edited(one_down, ("speed_order",), ["Ember"])
    with pytest.raises(rulebook.RulebookError, match="only one speed token"):
        edited(one_down, ("speed_order",), ["Anvil", "Anvil"])
    with pytest.raises(rulebook.RulebookError, match="cannot have scored 1 and hold 2"):
        edited(at(step="end"), ("seats", 0, "scored"), 1)


def test_an_elimination_takes_a_die_and_a_speed_token_away():
    state = edited(at(step="end"), ("fighters", "Cobra", "stamina"), 0).state
    assert state.speed_order == ("Blitz", "Ember", "Dynamo", "Anvil")


@pytest.mark.parametrize("step", ["keep", "roll", "spend", "morale", "end"])
def test_every_field_reads_back_as_typed_or_is_refused(step):
    game = at(players=2, step=step, **({"turn": {"dice": "buff"}} if step == "spend" else {}))
    rng, start, used = Random(1), EDITOR.draft(game.open_view()), 0
    for field in EDITOR.fields(game.setup, start):
        values, old = deepcopy(start), value_at(start, field.path)
        picked = not old if field.kind == "flag" else rng.choice([o for o in field.options if o is not None])
        type_in(game, values, field, [*old[1:], picked] if field.kind == "items" else picked)
        try:
            back = value_at(EDITOR.draft(staged(game, values).open_view()), field.path)
        except rulebook.RulebookError:
            continue
        used += 1
        assert picked in back if field.kind == "items" else back == picked, field.path
    assert used > 40
