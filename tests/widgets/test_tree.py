from random import Random

import pytest

import rulebook
from benchmarks.lab import grow
from rulebook.study.tree import Study
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.kit import Kit
from rulebook_widgets.testing.clicking import acts, click


def grown(steps):
    lab = Lab(Kit("fuego"), rulebook.new_game("fuego", seed=1))
    grow(lab.study, steps, Random(1))
    return lab


def tree_acts(lab):
    return acts(lab.tree.html(lab.game.entry, lab.scene()))


def test_the_tree_stays_small_and_shows_where_you_are():
    lab, rng = grown(1500), Random(2)
    for number in rng.sample(range(1500), 15):
        lab.act(f"jump {number}")
        assert len(tree_acts(lab)) < 100
        assert f'data-act="jump {number}" aria-current="step"' in lab.html()
    assert lab.html().count("<option") < 20 and not lab.figures()


def test_every_step_can_be_reached_by_unfolding():
    lab = grown(300)
    here, seen, looked, waiting = lab.game.entry, set(), set(), [f"look {len(lab.study.entries) - 1}"]

    def visit(act):
        lab.act(act)
        shown = tree_acts(lab)
        seen.update(int(each.split()[1]) for each in shown if each.startswith("jump"))
        for each in (each for each in shown if each not in looked and not each.startswith("jump")):
            looked.add(each)
            waiting.append(each) if each.startswith("look") else visit(each)

    tree_acts(lab)
    while waiting:
        visit(waiting.pop())
    assert seen == set(range(300)) and lab.game.entry is here


def test_a_run_is_folded_with_its_length_and_a_note_is_found():
    lab = Lab(Kit("fuego"), rulebook.new_game("fuego", seed=1))
    for number in range(2, 22):  # after the start and the deal
        lab.act(f"move {lab.game.legal_moves()[0]}")
        if number == 4:
            lab.act("note", "<b>here")
    assert [act for act in tree_acts(lab) if "jump" in act] == [f"jump {n}" for n in (0, 3, 4, 19, 20, 21)]
    assert "⋯ 14 steps" in lab.html() and "<b>here" not in lab.html()
    click(lab, "unfold 0 5 19")
    assert {f"jump {n}" for n in range(5, 19)} <= set(tree_acts(lab))
    lab.act("noted", "0")
    assert lab.game.entry.depth == 4


@pytest.mark.parametrize("seed", range(3))
def test_redo_follows_the_line_last_visited_after_any_jumps(seed):
    study, rng, taken = Study(rulebook.new_game("fuego", seed=1)), Random(seed), {}
    grow(study, 150, rng)
    for step in rng.choices(study.entries, k=30):
        study.jump(step)
        taken |= {later.parent: later for later in step.line()[1:]}
    fork = rng.choice([step for step in taken if len(study.children[step]) > 1])
    study.jump(fork)
    study.redo()
    assert study.game.entry is taken[fork]
