import rulebook
from rulebook.fuego.cards import DECK
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.kit import Kit
from tests import screen_kit


class TestScreens(screen_kit.ScreenContract):
    name = "fuego"
    setups = ({"players": 4}, {"players": 3}, {"players": 2, "caliente": "each-round"})


def test_the_editor_makes_room_for_a_card_and_for_a_later_trick():
    position = {"game": "fuego", "hands": ["B1 G1 Y1", "B2 G2 Y2", "B3 G3 Y3", "B4 G4 Y4"]}
    lab = Lab(Kit("fuego"), rulebook.from_position(position, seed=1))
    lab.act("edit")
    index = {field.path: number for number, field in enumerate(lab.child.fields())}
    lab.act(f"set {index['hands', 0]}", str(DECK.index("Y4")))
    lab.act(f"nudge {index['tricks_played',]} 1")
    screen_kit.click(lab, "apply")
    assert lab.game.position()["hands"] == [["Y1", "Y4"], ["G2", "Y2"], ["G3", "Y3"], ["B4", "G4"]]
