"""A rule's example, played out: the table before, what happens, and the table after."""

from __future__ import annotations

from typing import Any, NamedTuple

from rulebook import CHANCE, Game, IllegalMove, RulebookError, from_position
from rulebook.core.catalogue import Rule
from rulebook.core.components import Box
from rulebook.core.moves import read_move
from rulebook.core.record import Entry
from rulebook.core.scripts import demonstrates, play_script
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.playing.words import speaker


class Line(NamedTuple):
    words: str
    rule: str
    """Empty for a player's move."""


class Played(NamedTuple):
    before: Scene[Any] | None
    """None when no player moves, so that one picture tells it all."""
    lines: list[Line]
    after: Scene[Any]
    is_ours: bool
    """Whether the owner's values had to be left out, as the example does not work with them."""


def play_example(kit: Kit, rule: Rule, box: Box[Any]) -> Played:
    try:
        played, is_shown = _play(kit, rule, box)
        if not box.supplied or not rule.example.moves or is_shown:
            return played
    except RulebookError:
        if not box.supplied:
            raise
    return _play(kit, rule, kit.engine.shipped)[0]._replace(is_ours=True)


def _play(kit: Kit, rule: Rule, box: Box[Any]) -> tuple[Played, bool]:
    """With whether it demonstrates the rule."""
    components = box if box.supplied and "components" not in rule.example.position else None
    game = from_position(rule.example.position, seed=0, components=components, chance="manual")
    refused, say = [], speaker(kit.engine, game.setup.box)
    try:
        play_script(game, rule.example.moves)
    except IllegalMove as error:
        if error.rule != rule.id:
            raise
        refused = [Line(f"Not allowed: {say(error.message)}", error.rule)]
    steps = game.entry.line()[1:]
    decisions = [step for step in steps if step.seat not in (None, CHANCE)]
    is_dealt_first = decisions and not any(e.rule == rule.id for s in steps[: decisions[0].depth - 1] for e in s.events)
    told = steps[decisions[0].depth - 1 :] if is_dealt_first else steps
    lines = [Line(say(str(event)), event.rule) for step in told for event in step.events if rule.example.moves]
    seats = [*(step.seat for step in decisions), *[game.to_move] * bool(refused or not decisions)]
    me = max(seats[-1] or 0, 0)
    before = _at(game, decisions[0].parent).open_view() if decisions else None
    latest = [event for step in steps[decisions[-1].depth - 1 :] for event in step.events] if decisions else []
    after = Scene(game.open_view(), me, events=latest, before=before)
    if refused:
        lines.append(Line(_attempt(kit, after, rule.example.moves[-1]), ""))
    played = Played(Scene(before, me) if before else None, lines + refused, after, False)
    return played, demonstrates(game, rule, rule.id if refused else None)


def _at(game: Game[Any], step: Entry | None) -> Game[Any]:
    earlier = game.copy()
    earlier.go_to(step or game.entry)
    return earlier


def _attempt(kit: Kit, scene: Scene[Any], notation: str) -> str:
    engine = kit.engine
    move = read_move(notation, engine.machine.grammar, engine.words(scene.state))
    return f"{scene.names[scene.me]} tries this: {kit.board.label(scene, move)}."
