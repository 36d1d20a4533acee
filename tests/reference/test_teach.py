import pytest

import rulebook
from rulebook_widgets import home
from rulebook_widgets.kit import Kit
from rulebook_widgets.reference.teach import TeachPanel
from rulebook_widgets.ui.markup import Markup


def shown(panel, part):
    panel.act(f"show {part}")
    return panel.html().striptags()


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_every_part_shows_its_points_at_every_player_count(game):
    kit = Kit(game)
    panel, rules = TeachPanel(kit, home.box(game)), kit.engine.catalogue.rules
    for place, players in enumerate(kit.engine.players):
        panel.act("set 0", str(place))
        teaching = kit.teaching(rulebook.new_game(game, players).setup)
        script = [point for points in teaching.script.values() for point in points]
        for part, points in (("setup", teaching.checklist), ("script", script)):
            text = shown(panel, part)
            assert all(point.words in text and all(rules[r].text in text for r in point.rules) for point in points)
        text = shown(panel, "missed")
        assert all(rules[rule].text in text for rule in teaching.often_missed)
        panel.act("download")
        name, aid = panel.download
        assert str(players) in name and not any(word in aid for word in ("<script", "href=", "src="))
        assert all(point.words in Markup(aid).striptags() for points in teaching.aid.values() for point in points)


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_every_option_gives_a_page_or_a_message(game):
    for index, field in enumerate(TeachPanel(Kit(game), home.box(game)).fields()):
        for sent in [True] if field.kind == "flag" else map(str, range(len(field.options))):
            panel = TeachPanel(Kit(game), home.box(game))
            panel.act(f"set {index}", sent)
            assert "Step 1 done" in panel.html() or "do not go together" in panel.html()
