from random import Random

import pytest

import rulebook
from rulebook.blood_rage import deck, referee_battle
from rulebook_widgets.kit import Kit
from rulebook_widgets.reference.referee import RefereePanel
from tests.blood_rage.staging import clan, fight, stage

KIT = Kit("blood-rage")


def battle(wolf, serpent, **more):
    sides = {"Wolf": {"figures": "leader", **wolf}, "Serpent": {"figures": "warrior warrior", **serpent}}
    return referee_battle("Gimle", sides, **more)


def told(events):
    return " ".join(map(str, events))


def test_after_the_watch_each_new_card_is_asked_for_before_anyone_wins():
    wolf, serpent = {"card": "heimdalls-watch-2"}, {"card": "tyrs-rage-2"}
    events = battle(wolf, serpent)
    assert "wins" not in told(events) and str(events[-1]).startswith("Wolf must choose for its new card")
    wolf["choices"] = "decline"
    assert battle(wolf, serpent)[-1].seat == 1
    assert "Serpent has strength 4" in told(battle(wolf, serpent | {"choices": ["play tyrs-bash"]}))
    with pytest.raises(rulebook.RulebookError, match="its new card"):
        battle(wolf, serpent | {"choices": ["play tyrs-rage-2"]})  # its one copy is discarded


def test_a_second_watch_asks_again_and_late_cards_wait_for_the_last_reveal():
    wolf = {"card": "heimdalls-watch-2", "late": "heimdalls-eye", "choices": "play heimdalls-watch-3; play troll"}
    assert "Wolf has strength 5: leader 3 + Troll 0 + Heimdall's Eye 2." in told(battle(wolf, {}))
    with pytest.raises(rulebook.RulebookError, match="must play a new card"):
        battle(wolf | {"choices": "decline"}, {})


@pytest.mark.parametrize(
    ("wolf", "serpent", "choices"),
    [
        ({"card": "thors-oath"}, {}, ("raise rage", "raise axes", "raise horns")),
        ({"card": "friggas-grace"}, {}, ("raise rage", "raise axes")),
        ({"card": "odins-smite"}, {"upgrades": "friggas-protection"}, ("save", "decline")),
        ({"card": "alfheim-1", "upgrades": "tyrs-wrath"}, {}, ("boost", "decline")),
        ({"card": "tyrs-bash", "upgrades": "tyrs-prowess"}, {}, ("keep tyrs-bash", "decline")),
        ({"card": "odins-tide", "figures": "leader warrior"}, {}, ("spare leader Gimle", "spare warrior Gimle")),
        ({}, {"upgrades": "lokis-blessing"}, ("invade warrior Gimle", "decline")),
        ({"card": "tyrs-bash"}, {"figures": "volur-witch"}, ("flee", "decline")),
    ],
)
def test_no_choice_is_made_for_a_clan(wolf, serpent, choices):
    assert battle(wolf, serpent, token="horns")[-1].facts["choices"] == choices


def test_a_choice_is_used_or_refused():
    assert "Wolf gains 4 glory" in told(battle({"card": "thors-oath", "choices": "raise axes"}, {}, token="rage"))
    assert "Wolf gains 3 glory" in told(battle({"card": "thors-oath", "choices": "Raise Rage"}, {}, token="rage"))
    with pytest.raises(rulebook.RulebookError, match="without this choice"):
        battle({"choices": "save"}, {})


def test_no_token_is_invented():
    events = battle({}, {})
    assert "not given" in told(events) and "raises" not in told(events) and "Wolf gains 3 glory" in told(events)
    assert told(referee_battle("Yggdrasil", {"Wolf": {"figures": "leader"}})).count("raises") == 3


def choose(panel, label, words):
    index, field = next((n, f) for n, f in enumerate(panel.fields()) if f"{f.group} {f.label}".strip() == label)
    panel.on_set(str(index), str(next(n for n, text in enumerate(field.options.values()) if text.startswith(words))))
    return panel.describe().splitlines()[0]


def test_the_form_asks_for_new_cards_then_a_stat_then_the_token():
    panel = RefereePanel(KIT, KIT.engine.shipped)
    assert choose(panel, "Wolf Card", "Heimdall's Watch").startswith("No winner yet. Wolf has a choice")
    assert choose(panel, "Choices Wolf: its new card", "Thor's Oath").startswith("No winner yet. Serpent")
    assert choose(panel, "Choices Serpent: its new card", "no card").startswith("Wolf wins, 6 to 4")
    assert choose(panel, "Choices Wolf: Thor's Oath", "Raise axes").endswith("Choose the pillage token to finish.")
    assert choose(panel, "Pillage token", "axes") == "Wolf wins, 6 to 4, and takes the reward."
    assert "Wolf gains 5 glory" in panel.describe()


def test_the_form_asks_for_a_card_that_is_still_hidden():
    wolf, serpent = clan("tyrs-bash", Gimle="leader"), clan("troll", Gimle="warrior")
    game = stage(wolf, serpent, "pillage Gimle; play tyrs-bash")
    assert RefereePanel(KIT, KIT.engine.shipped, game.view(0)).describe() == "Choose the card played by Serpent."


def test_the_form_does_not_smite_twice():
    game = fight(clan("odins-smite heimdalls-eye", Gimle="leader"), clan("tyrs-bash", Gimle="warrior warrior"))
    assert RefereePanel(KIT, KIT.engine.shipped, game.view(0)).describe().startswith("Wolf wins, 4 to 3")


def test_every_question_of_a_random_battle_can_be_answered_in_the_form():
    rng, cards = Random(1), list(dict.fromkeys(card for age in (1, 2, 3) for card in deck(age)))
    asked = 0
    for _ in range(60):
        panel = RefereePanel(KIT, KIT.engine.shipped)
        panel.values["token"] = "axes"
        played = rng.sample([card.id for card in cards if card.kind != "upgrade"], 2)
        upgrades = rng.sample([card.id for card in cards if card.slot == "clan"], 6)
        for seat, name in enumerate(("Wolf", "Serpent")):
            panel.values[name] |= {"card": played[seat], "upgrades": upgrades[seat::2], "rage": 3}
        while KIT.referee.judge(panel.box, panel.values).waiting:
            index, field = [(n, f) for n, f in enumerate(panel.fields()) if f.group == "Choices"][-1]
            panel.on_set(str(index), str(rng.randrange(1, len(field.options))))
            asked += 1
        assert "glory for the victory" in panel.describe() or "A tie" in panel.describe()
    assert asked > 30
