"""Every screen of the coach, the guide and advice at one decision, for the sweeps."""

from rulebook.study import coach
from rulebook_widgets.analysis import advice
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.guided import Guided
from rulebook_widgets.playing.seating import Seats
from tests.screen_kit import acts


def hurry_the_coach(monkeypatch):
    """One deal a slice, and it objects to any move but its own."""
    monkeypatch.setattr(advice, "think_for_a_slice", lambda think, more, *_: more() and think())
    for name, value in {"FEWEST_DEALS": 2, "COSTLY": -9, "BEYOND_NOISE": -9}.items():
        monkeypatch.setattr(coach, name, value)


def coached_screens(game):
    """As the mover sees them, with bots in the other seats."""
    kit, seat = Kit(game.name), game.to_move
    table = Guided(kit, game.setup.box)
    table.sit(game.copy(), Seats(tuple("person" if n == seat else "heuristic" for n in range(game.players)), ()))
    while due := table.due():
        yield str(table._words(table.scene()))
        table.act(f"got_it {due[0].rule}")
    if "why" in acts(table.html()):
        table.act("why")
        yield table.html()
        table.act("close")
    for act in ("advice", "tick", "stop"):
        table.act(act)
    yield table.html()
    last_choice = table.child.moves[-1]
    table.act("close")
    for act in (f"move {last_choice}", "tick", "show_better"):
        table.act(act)
        yield table.html()
