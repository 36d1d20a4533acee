"""Heat's notebooks."""

from collections.abc import Sequence

from rulebook_widgets.heat.lessons import corners as lessons_corners
from rulebook_widgets.heat.lessons import finish as lessons_finish
from rulebook_widgets.heat.lessons import further as lessons_further
from rulebook_widgets.heat.lessons import garage as lessons_garage
from rulebook_widgets.heat.lessons import legends as lessons_legends
from rulebook_widgets.heat.lessons import modules as lessons_modules
from rulebook_widgets.heat.lessons import round as lessons_round
from rulebook_widgets.heat.lessons import strategy as lessons_strategy
from rulebook_widgets.learning.contents import code
from rulebook_widgets.learning.staging import Chapter, Course, Drill, LessonStep


def _further(slug: str, title: str, summary: str, steps: Sequence[LessonStep | Drill]) -> Chapter:
    return Chapter(slug, title, summary, steps, shelf="Go further")


def _play_well(name: str, title: str, summary: str, steps: Sequence[LessonStep]) -> Chapter:
    return Chapter(f"strategy-{name}", title, summary, steps, shelf="Play well")


def _exhibit(slug: str, title: str, summary: str) -> Chapter:
    return Chapter(slug, title, summary, cells=[code(f'exhibit("heat", "{slug}")')], shelf="Explore")


COURSE = Course(
    "A 1960s motor race. Pick a gear, play your cards, and spend your engine's heat on the corners.",
    (
        Chapter("01-goal", "The race", "The goal, the set-up and a round.", lessons_round.GOAL),
        Chapter("02-gears", "Gears and cards", "Steps 1 and 2.", lessons_round.GEARS_AND_CARDS),
        Chapter("03-moving", "Moving", "Step 3: speed, traffic and stress.", lessons_round.MOVING),
        Chapter("04-reacting", "Adrenaline, boost and cooldown", "Steps 4 and 5.", lessons_round.REACTING),
        Chapter("05-slipstream", "Slipstream", "Step 6: free spaces.", lessons_corners.SLIPSTREAM),
        Chapter("06-corners", "Corners", "Step 7: limits, heat and spinning out.", lessons_corners.CORNERS),
        Chapter("07-hand", "Discard and replenish", "Steps 8 and 9.", lessons_corners.HAND_CARE),
        Chapter("08-finish", "The finish", "Who wins, and what changes at the line.", lessons_finish.FINISH),
        Chapter("09-mistakes", "Mistakes of first games", "Make them here instead.", lessons_finish.MISTAKES),
        _further("10-traffic", "Finer points: the track", "Traffic, spins and the last lap.", lessons_further.TRAFFIC),
        _further("11-cards", "Finer points: the cards", "Clutter, reshuffles and handicaps.", lessons_further.CARDS),
        _further("12-legends", "Legends", "Automatic rivals, for racing alone.", lessons_legends.LEGENDS),
        _further("13-garage", "The Garage", "Draft upgrades, and pay for them.", lessons_garage.DRAFT),
        _further("14-symbols", "More upgrade symbols", "The ones that you may choose to use.", lessons_garage.SYMBOLS),
        _further("15-weather", "Weather and road", "Tiles, tokens and sectors.", lessons_modules.WEATHER),
        _further("16-championship", "The Championship", "Seasons, sponsors and press.", lessons_modules.CHAMPIONSHIP),
        _further("17-tournament", "The Tournament", "Shifting in secret.", lessons_modules.TOURNAMENT),
        _play_well("budget", "A heat budget", "What heat buys, and when to spend it.", lessons_strategy.BUDGET),
        _play_well("approach", "Setting up a corner", "The turn before it decides.", lessons_strategy.APPROACH),
        _play_well("hand", "A clean hand", "When to play stress, and when to cool.", lessons_strategy.CLEAN_HAND),
        Chapter(
            "first-race",
            "A first race: one lap",
            "You against a bot and two Legends. **New game** changes the track and adds modules.",
            cells=[code('play("heat", players=2, legends=2, laps=1)')],
            shelf="Play",
        ),
        _exhibit("heat-cycle", "Where does heat go?", "From engine to discards to deck to hand, and back."),
        _exhibit("tracks", "The four tracks", "Their corners and limits, to know before you sit down."),
        _exhibit("race", "A race in charts", "Places and engines, round by round."),
        _exhibit("season", "A season in charts", "The standings of a Championship."),
        Chapter("tour", "A tour of Heat", "One round, step by step, in cells to edit.", shelf="Notebooks"),
        Chapter(
            "study-heat-budget",
            "What is the heat budget for a lap?",
            "Where heat goes, and what it buys.",
            shelf="Notebooks",
        ),
        Chapter("study-habits", "Which habit costs the most?", "Six beginners' habits, timed.", shelf="Notebooks"),
        Chapter("study", "What is pole position worth?", "Equal bots race from a fixed grid.", shelf="Notebooks"),
    ),
)
