"""`state.last_battle` and `state.age_end`, which are read from the log."""

from tests.blood_rage.staging import SERPENT, clan, fight, play, stage
from tests.kit import cited


def test_the_last_battle_shows_in_every_view_and_goes_with_an_undo():
    game = fight(clan("tyrs-bash", Gimle="leader"), clan("tyrs-smash-1", Gimle="warrior"))
    for state in (game.state, game.copy().state, game.view(SERPENT).state, game.view(None).state):
        assert [(event.seat, event.facts["total"]) for event in state.last_battle] == [(0, 3 + 2), (1, 1 + 3), (0, 5)]
    view = game.view(None)
    game.undo()
    assert game.state.last_battle == () and len(view.state.last_battle) == 3


def test_the_end_of_an_age_shows_until_the_next_action_phase():
    game = stage(clan(Gimle="leader", quests="alfheim-1"), script="continue", phase="quest", doom="Horgr")
    assert cited(game.state.age_end) == ["blood_rage.quest.region", "blood_rage.quest.reward"]
    play(game, "raise axes")
    assert "blood_rage.ragnarok.destroy" in cited(game.state.age_end)
    assert cited(game.state.age_end)[-2:] == ["blood_rage.age.end", "blood_rage.age.phases"]
    while game.phase == "gifts":
        game.play(game.legal_moves()[0])
    assert game.state.age_end == ()
