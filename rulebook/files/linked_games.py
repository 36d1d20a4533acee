"""What a link to the lab holds: a position, one seat's view of it, or a study."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from rulebook.core.components import without_labels
from rulebook.core.errors import RulebookError
from rulebook.core.game import Game, View
from rulebook.core.positions import read_position
from rulebook.core.record import Entry
from rulebook.core.saving import MAX_ENTRIES, save_text
from rulebook.core.values import Value
from rulebook.files.addresses import Link
from rulebook.files.saves import Saved, read_save

LAB = "lab"
MADE_UP = "Sent without spoilers: hidden cards are made up here."


def position_content(game: Game[Any]) -> dict[str, Any]:
    """Every secret, but neither the past nor the luck to come."""
    return {"position": game.position()} | ({"made_up": True} if game.notice == MADE_UP else {})


def view_content(view: View[Any]) -> dict[str, Any]:
    position, engine = view.to_dict(), view.engine
    if view.seat is None and engine.write(engine.mask(view.state, None)) != engine.write(view.state):
        del position["seen_by"]  # an open view, and not an onlooker's
    return {"position": position}


def study_content(game: Game[Any], entries: Sequence[Entry], notes: Mapping[Entry, str]) -> dict[str, Any]:
    """A save, less what its reader has or works out: our own component values, the log, and plain parents."""
    save, box = json.loads(save_text(game, entries, notes)), game.setup.box
    ours = game.engine.shipped.sections
    save["components"] = {
        name: own
        for name, section in without_labels(box.sections).items()
        if (own := {key: value for key, value in section.items() if value != ours[name].get(key)})
    }
    for number, step in enumerate(save["steps"]):
        step.pop("log", None)
        if step["parent"] == number - 1:
            del step["parent"]
    return {"study": save}


def linked_game(link: Link) -> Saved:
    """What a position leaves hidden is dealt alike for everyone who opens it."""
    if link.page != LAB:
        raise RulebookError("This link holds no position or study. Open it in a browser, or with open_link.")
    content, engine = link.content, link.engine
    stated = content["study" if "study" in content else "position"]
    stated["game"].choice([engine.name], "game")
    if "study" in content:
        return read_save(_whole_save(stated), "The link", lambda _: engine)
    setup, state = read_position(engine, stated, Random(0))
    game = Game.begin(engine, setup, state, 0, manual=True)
    if content.get("made_up", False).flag() or (engine.has_secrets and "seen_by" in stated.raw):
        game.notice = MADE_UP
    return Saved(game, [game.entry], {}, Value(None))


def _whole_save(save: Value) -> str:
    steps = [
        {"parent": number - 1} | {key: value.raw for key, value in step.entries().items()}
        for number, step in enumerate(save["steps"].each(1, MAX_ENTRIES))
    ]
    return json.dumps(save.raw | {"steps": steps})
