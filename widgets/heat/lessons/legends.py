"""Heat's lessons on Legends, the automatic rivals."""

from typing import Any

from rulebook_widgets.heat.lessons.staging import (
    HAND,
    HAS_MOVED,
    heat,
    space_of,
    turn,
)
from rulebook_widgets.learning.staging import (
    how_many,
    near,
)


def _legend(space: int, lap: int = 1, bonus: int = 0) -> dict[str, Any]:
    """Blue, a Legend, is about to move by card 4. Red is just behind it, with no cards chosen yet."""
    table = {"options": {"legends": 1, "legend_bonus": bonus}, "waiting": [1, 0], "legend_card": "4"}
    return turn({"space": space, "lap": lap}, space=space - 1, lap=lap, table=table, hand="0 1 2 2 3 3 4")


LEGENDS = (
    heat.step(
        "legends.cars",
        "Racing alone",
        "legends.cars legends.card legends.win",
        {"players": 1, "options": {"legends": 3}, "grid": [1, 2, 3, 0], "phase": "play", "cars": [{"hand": HAND}]},
        say="**Legends** are automatic cars. They move in turn order, block and give slipstreams, and count for who "
        "has adrenaline, but never use it, pay heat, slipstream or spin. If one wins, we count no player as the "
        "winner.\n\n**One card a round** gives each a top speed and a diamond, ◆. Reshuffle when all have been used.",
        task="Play any card, and watch them go.",
        until=HAS_MOVED,
        show_me="play 1",
        point_at=("standings",),
        hints=("Any card will do. The Legends are ahead of you, so they move first.",),
        well_done="Their numbers are in the list of cars.",
    ),
    heat.step(
        "legends.straight",
        "On a straight",
        "legends.approach",
        _legend(14),
        say="Before the next corner's solid **yellow legend line**, a Legend moves its **top speed**. Blue's numbers "
        "are in the list of cars.",
        task="On which space does Blue end?",
        point_at=("standings",),
        ask=how_many(space_of(1), near()).by("legends.approach move.spot"),
        until=HAS_MOVED,
        show_me="play 0",
        hints=("Add Blue's top speed, from the list of cars, to its space.",),
    ),
    heat.step(
        "legends.brake",
        "It brakes for the corner",
        "legends.approach",
        _legend(24),
        say="If top speed would cross the white corner line, it stops instead on the space whose **to corner** number "
        "is its **diamond**.",
        task="On which space does Blue end?",
        point_at=("standings",),
        ask=how_many(space_of(1), near()).by("legends.approach move.spot"),
        until=HAS_MOVED,
        show_me="play 0",
        hints=("Top speed would cross the corner. Find the space whose number to the corner is Blue's diamond.",),
    ),
    heat.step(
        "legends.corner",
        "Through the corner",
        "legends.corner",
        _legend(31),
        say="Past the legend line, it moves the corner's **limit plus its diamond**. That may fall short of the "
        "corner, and it always stops before a second corner line.",
        task="On which space does Blue end?",
        point_at=("corner",),
        ask=how_many(space_of(1), near()).by("legends.corner move.spot"),
        until=HAS_MOVED,
        show_me="play 0",
        hints=("Add the limit on the round sign to Blue's diamond, and count on that far.",),
    ),
    heat.step(
        "legends.finish",
        "Faster Legends",
        "legends.finish legends.bonus",
        _legend(60, lap=2, bonus=2),
        say="For a harder race, add 1 or 2 to every top speed, but not to the diamonds. The list already includes "
        "it.\n\nOur ruling: when the finish comes before the next corner, a Legend moves its top speed.",
        task="On which space does Blue end?",
        point_at=("standings",),
        ask=how_many(space_of(1), near()).by("legends.finish move.spot"),
        until=HAS_MOVED,
        show_me="play 0",
        hints=("Count on Blue's top speed. The space numbers start again from 0 at the finish line.",),
    ),
)
