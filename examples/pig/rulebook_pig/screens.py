"""Pig's board and lesson. What is not here, such as the lab's editor, is Rulebook's plain one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rulebook.authoring import OVER
from rulebook_pig.engine import ROLL, State
from rulebook_widgets.authoring import (
    Board,
    Chapter,
    Course,
    Fact,
    Markup,
    Scene,
    Staging,
    at,
    halo,
    happens,
    may,
    reaches,
    svg,
    tag,
    text,
    when,
)

WIDTH, TOP, ROW, LANE = 600, 170, 46, 360
CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0))


def die(face: int | None) -> list[Markup]:
    """Blank until it is rolled."""
    spots = [] if face is None else [*CORNERS[: face - face % 2], *[(0, 0)] * (face % 2)]
    pips = [tag("circle", cx=26 * x, cy=26 * y, r=9, fill="#222") for x, y in spots] or [text(0, 0, "?", 48, "#777")]
    return [tag("rect", x=-50, y=-50, width=100, height=100, rx=14, fill="#fff"), *pips, halo(-50, -50, 100, 100, 14)]


def lane(scene: Scene[State], seat: int) -> Markup:
    """The score as a solid bar, and the turn total as an outline beyond it."""
    state, is_turn = scene.state, seat == scene.state.turn and scene.state.step != OVER
    score = state.scores[seat]
    safe, hoped = (LANE * min(points / state.goal, 1) for points in (score, score + state.turn_total * is_turn))
    return scene.part(
        f"score {seat}",
        text(-12, 12, f"{'▶ ' * is_turn}{scene.names[seat]}", 16, text_anchor="end"),
        tag("rect", width=LANE, height=24, rx=4, class_="track"),
        tag("rect", width=safe, height=24, rx=4, class_="safe"),
        tag("rect", x=safe, width=hoped - safe, height=24, rx=4, class_="at-risk"),
        text(LANE + 12, 12, f"{score} / {state.goal}", 16, text_anchor="start"),
        halo(0, 0, LANE, 24, 4),
        transform=at(145, TOP + ROW * seat),
    )


def draw(scene: Scene[State]) -> Markup:
    state, height = scene.state, TOP + ROW * len(scene.state.scores) + 6
    face = scene.events[-1].facts.get("face") if scene.events and state.step != "die" else None
    total = [text(0, -34, "Turn total", 16), text(0, 14, state.turn_total, 56), halo(-60, -50, 120, 100)]
    return svg(
        WIDTH,
        height,
        "The Pig table",
        tag("rect", width=WIDTH, height=height, rx=12, class_="felt"),
        scene.plays(ROLL, "Roll the die", die(face), name="die", transform=at(210, 85)),
        scene.part("turn total", total, transform=at(390, 85)),
        (lane(scene, seat) for seat in range(len(state.scores))),
    )


def facts(state: State, names: Sequence[str]) -> Iterator[Fact]:
    yield Fact("Turn total", state.turn_total)
    yield from (Fact("score", score, seat) for seat, score in enumerate(state.scores))


pig = Staging("pig")
STEPS = (
    pig.step(
        "basics.roll",
        "Roll the die",
        "turn.choose roll.add",
        {"turn_total": 0},
        say="On your turn you roll one die, as often as you dare. Each roll adds to your **turn total**.",
        task="Click the die.",
        point_at=("die", "turn total"),
        script="die 5",
        goal=happens("roll.add"),
        show_me="roll",
        hints=("The die is the white square with a question mark.",),
    ),
    pig.step(
        "basics.one",
        "Beware the 1",
        "roll.one",
        {"scores": [30, 24], "turn_total": 14},
        say="A **1** ends your turn and takes its total. Only your score of {start.scores[0]} is safe.",
        task="Push your luck: roll again.",
        script="die 1",
        goal=happens("roll.one", otherwise="That is safe, but roll to see what a 1 does."),
        show_me="roll",
        hints=("Click the die.",),
    ),
    pig.step(
        "basics.first",
        "No sitting out",
        "hold.roll-first",
        {"scores": [60, 24]},
        say="To **hold** is to add your turn total to your score, and pass the die. You must roll at least "
        "once first, and your turn has just begun.",
        task="May you hold now?",
        ask=may("hold"),
        hints=("Have you rolled yet?",),
        because="Nobody may sit a turn out.",
    ),
    pig.step(
        "basics.win",
        "Bank it to win",
        "hold.bank game.win",
        {"scores": [91, 96], "turn_total": 9},
        say="The first to score {start.goal} wins. You have {start.scores[0]}, and {start.turn_total} more at risk.",
        task="Win the game.",
        point_at=("score 0",),
        script="die 1",
        goal=reaches(lambda a: a.state.scores[0], lambda a: a.state.goal, "You have {actual}, and need {wanted}."),
        show_me="hold",
        hints=("A turn total counts only once you hold.",),
        not_quite=when(happens("roll.one"), "The 1 took a turn total that would have won."),
    ),
)

BOARD = Board(draw)
COURSE = Course(
    "Roll as often as you dare, and bank your points before a 1 takes them.",
    [Chapter("01-basics", "Roll or hold", "The whole game in four steps.", STEPS)],
)
