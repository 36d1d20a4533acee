"""What a learner is told when a try ends: what happened, by the engine's account, and what the goal needed."""

from __future__ import annotations

from typing import Any, NamedTuple

from rulebook.core.events import listed
from rulebook.core.steps import Decision
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.attempt import sentences
from rulebook_widgets.learning.goals import lacking
from rulebook_widgets.learning.running import StepRun
from rulebook_widgets.playing.board_panel import as_seen, view_of
from rulebook_widgets.playing.scene import Scene

MOST_EVENTS = 3
"""More would push the board off a phone. The log has the rest."""


class Feedback(NamedTuple):
    lead: str
    words: str
    rule: str | None = None
    """The rule that decided it, where the learner should read that."""


def on_moves(run: StepRun, shown: bool = False) -> Feedback:
    step = run.step
    if run.passed:
        return Feedback("Like this." if shown else "Right.", run.words((step.because, step.well_done)))
    remark = run.words(step.not_quite)
    barred, rule = ("", None) if remark else _way_barred(run)
    needed = sentences([run.spoken(lacking(step.goal, run)), remark or run.spoken(barred)])
    happened = [words for words in _own_moves(run) if words not in needed][-MOST_EVENTS:]
    return Feedback("Legal, but not what we were after.", " ".join([*happened, needed]).strip(), rule)


def on_prediction(run: StepRun, guess: Any) -> Feedback:
    """`guess` is None if the learner asked to be shown."""
    step, right = run.step, run.right_answers()
    assert step.ask is not None
    answer = f"The answer: {listed(sorted(map(str, right)), 'or')}."
    if guess is None or guess in right:
        words = run.words((step.because, step.well_done)) or " ".join(_deciding_events(run))
        return Feedback(answer if guess is None else "Right.", words)
    because = run.words(step.because)
    happened = [words for words in _deciding_events(run) if words not in because]
    rule = next(iter(run.deciding_rules()), None)
    return Feedback(f"Not quite. {answer}", " ".join([f"You chose {guess}.", *happened, because]).strip(), rule)


def _deciding_events(run: StepRun) -> list[str]:
    assert run.step.ask is not None
    if happened := run.words(run.step.ask.happened):
        return [happened]
    rules = run.deciding_rules()
    events = [event for event in run.seen if event.rule in rules]
    chief = sorted(range(len(events)), key=lambda n: rules.index(events[n].rule))[:MOST_EVENTS]
    return [run.spoken(str(events[n])) for n in sorted(chief)]


def _own_moves(run: StepRun) -> list[str]:
    """What the learner's moves did by themselves. If that is nothing, the name of the last."""
    game, all_open = run.game.copy(), run.step.all_open
    did: list[str] = []
    for entry, move in zip(run.moved_from, run.moves, strict=True):
        game.go_to(entry)
        seat = game.to_move or 0
        events = as_seen(game.advance(move, pause=True), seat, all_open)
        did += [run.spoken(str(event)) for event in [e for e in events if e.seat == seat][:2] or events[:1]]
    if did or not run.moves:
        return did
    game.go_to(run.moved_from[-1])
    scene = Scene(view_of(game, seat, all_open), seat, game.legal_moves())
    return [f"You chose “{Kit(game.name).board.label(scene, run.moves[-1])}”."]


def _way_barred(run: StepRun) -> tuple[str, str | None]:
    """If the learner is stopped in mid-turn: why the step's own answer is no longer allowed, and by which rule."""
    game, left = run.game, list(run.step.show_me)
    for made in map(str, run.moves):
        if made in left:
            left.remove(made)
    now = game.engine.machine.steps.get(game.next_step)
    is_its_moment = left and isinstance(now, Decision) and left[0].split()[0] in now.verb_named
    if not (run.may_go_on and is_its_moment):
        return "", None
    if refusal := game.why_not(left[0]):
        return f"It is too late for the move that you needed. {refusal.message}", refusal.rule
    return "What you have left this turn cannot put that right." * (len(run.step.show_me) > 1), None
