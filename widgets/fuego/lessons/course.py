"""Fuego's notebooks."""

from rulebook_widgets.fuego.lessons import scoring as lessons_scoring
from rulebook_widgets.fuego.lessons import tricks as lessons_tricks
from rulebook_widgets.learning.contents import code
from rulebook_widgets.learning.staging import Chapter, Course
from rulebook_widgets.learning.steps import Cell

WHITE_FLAME_STUDY = (
    Cell("markdown", "Ash, in seat 0, starts with the white flame, and so leads. Sensible bots play every seat."),
    Cell(
        "code",
        "import rulebook\nfrom rulebook_widgets import components\n\n"
        'start = {"game": "fuego", "players": 4, "step": "deal-tokens", "white": 0}\n'
        'study = {"games": 600, "bots": "heuristic", "seed": 1, "components": components("fuego")}\n'
        "leading = rulebook.simulate(start, **study)\nprint(leading)",
    ),
    Cell(
        "markdown",
        "The white flame brings two things: the lead and the tiebreak. To part them, let Ash keep the flame "
        "while Birch leads.",
    ),
    Cell("code", 'following = rulebook.simulate(start | {"leader": 1}, **study)\nprint(following)'),
    Cell("markdown", "So what is the first lead worth to Ash's team?"),
    Cell(
        "code",
        "(low, high), (other_low, other_high) = leading.intervals[0], following.intervals[0]\n"
        'verdict = "helps" if low > other_high else "hurts" if high < other_low else "makes no clear difference to"\n'
        'print(f"Leading {verdict} these bots: {leading.wins[0]} wins against {following.wins[0]}.")',
    ),
    Cell("markdown", "Better players may use the lead differently. More `games` would narrow the intervals."),
)

COURSE = Course(
    "A trick-taking duel of two teams. Win low, cancel cards, and steal their last flame.",
    (
        Chapter(
            "01-goal",
            "The goal, and your first trick",
            "Set-up, leading and following suit.",
            lessons_tricks.GOAL,
        ),
        Chapter("02-wildfire", "Wildfire", "The black cards that can be any suit.", lessons_tricks.WILDFIRE),
        Chapter("03-tokens", "Strike tokens", "Three ways to bend a card.", lessons_tricks.TOKENS),
        Chapter("04-matches", "Striking a match", "Equal cards cancel each other.", lessons_tricks.MATCHES),
        Chapter("05-flames", "Flames and rounds", "What a trick pays, and how to win.", lessons_scoring.FLAMES),
        Chapter(
            "06-fewer-players",
            "Two or three players",
            "Torches, the heat token and Caliente cards.",
            lessons_scoring.FEWER_PLAYERS,
        ),
        Chapter(
            "which-cards-win",
            "Which cards win?",
            "High cards win tricks, but do they win flames?",
            cells=[code('exhibit("fuego", "card-wins")')],
            shelf="Explore",
        ),
        Chapter(
            "study",
            "Is the white flame worth leading for?",
            "A question answered by simulation.",
            cells=WHITE_FLAME_STUDY,
            shelf="Explore",
        ),
    ),
)
