"""For code: the link to anything, and a game's replay file."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook import Game, RulebookError, Study, View
from rulebook.core.disk import PathLike, check_writable, write_text
from rulebook.core.errors import quoted
from rulebook.core.values import Value
from rulebook.files.linked_games import LAB, position_content, study_content, view_content
from rulebook_widgets.sharing.offers import link_of


def link_to(thing: Game[Any] | View[Any] | Study) -> str:
    """The address that opens a game's position, a whole study, or a view with none of its secrets.

    With no site published, it is text for `open_link` and the lab. A study that is too long for a link raises.
    """
    if isinstance(thing, Study):
        return link_of(thing.game.engine, LAB, study_content(thing.game, thing.entries, thing.notes))
    if not isinstance(thing, Game | View):
        raise RulebookError(f"Expected a game, a view or a study, not {quoted(thing)}.")
    return link_of(thing.engine, LAB, position_content(thing) if isinstance(thing, Game) else view_content(thing))


def save_replay(game: Game[Any], path: PathLike, seat: int | None = None, names: Sequence[str] = ()) -> None:
    """Write one HTML file that replays a game with no Python. It shows every hand, or only what `seat` could see."""
    from rulebook_widgets.sharing.replay_file import ReplayFile

    if not isinstance(game, Game):
        raise RulebookError(f"Expected a game to replay, such as rulebook.load gives, not {quoted(game)}.")
    check_writable(path)
    called = [name.text(40) for name in Value(names, ("names",)).each(most=game.players)]
    file = ReplayFile(game, called, game.view(seat).seat)
    while not file.is_drawn:
        file.draw_next()
    write_text(path, file.text())
