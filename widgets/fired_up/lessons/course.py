"""Fired Up's notebooks."""

from rulebook_widgets.fired_up.lessons import battle as lessons_battle
from rulebook_widgets.fired_up.lessons import faces as lessons_faces
from rulebook_widgets.fired_up.lessons import further as lessons_further
from rulebook_widgets.fired_up.lessons import influence as lessons_influence
from rulebook_widgets.fired_up.lessons import scoring as lessons_scoring
from rulebook_widgets.learning.contents import code
from rulebook_widgets.learning.staging import Chapter, Course
from rulebook_widgets.learning.steps import Cell

STUDY_CODE = """from statistics import mean, stdev

import rulebook
from rulebook_widgets import components

box = components("fired-up")
parts = rulebook.new_game("fired-up", components=box).setup.parts
fighter = parts.roster[0]
track = parts.fighters[fighter].tracks["attack"]
bottom, top = track.rows[1][0], track.rows[1][-1]  # the ends of the neutral row


def damage(game):
    return {"damage": game.state.fighters[fighter].damage_dealt}


def compare(attack, boos=0, games=200):
    buff, cheer = {"attack": track.after(attack)}, {"cheers": 1}
    for name, die in {"nothing": {}, "a buff": buff, "a cheer": cheer, "both": buff | cheer}.items():
        board = {"attack": attack, "boos": boos} | die
        start = {"game": "fired-up", "players": 2, "round": 4, "step": "morale", "fighters": {fighter: board}}
        results = rulebook.simulate(start, games, seed=1, measure=damage, components=box)
        dealt = [row["damage"] for row in results.rows]
        print(f"{name:8} {mean(dealt):.2f} ± {1.96 * stdev(dealt) / games**0.5:.2f} damage")


compare(bottom)"""
BUFF_OR_CHEER = (
    Cell(
        "markdown",
        "You want the box's first fighter to hit hard. Each line plays the last round many times, and gives its "
        "average damage with a 95% interval. It rests on the fighter and dice values in use, which are stand-ins "
        "unless you have entered your own.\n\nFirst, it has **room left in its morale row**.",
    ),
    Cell("code", STUDY_CODE),
    Cell("markdown", "A cheer adds no dice, so alone it changes nothing. Now it is at the **top of its row**."),
    Cell("code", "compare(top)"),
    Cell("markdown", "The morale check takes a lone buff away: it needs the cheer. Last, it has also **been booed**."),
    Cell("code", "compare(top, boos=1)"),
    Cell(
        "markdown",
        "Here the cheer saves dice that it already has. So buff while the row has room, and cheer when the ceiling "
        "is in the way.\n\nLines that match exactly are the same dice on the same seed. Where two intervals overlap, "
        "raise `games` before trusting the gap. This measures one round's damage, not who wins the game.",
    ),
)

COURSE = Course(
    "You are the crowd at an arena fight. Sway the fighters with dice, and bet on what happens.",
    (
        Chapter(
            "01-setup", "The goal, and set-up", "The arena, a fighter's board and your cards.", lessons_influence.SETUP
        ),
        Chapter("02-buff", "Your turn, and the buff", "Roll, re-roll and spend.", lessons_influence.TURN),
        Chapter("03-morale", "Morale, and the morale check", "Cheers, boos and the ceiling.", lessons_faces.MORALE),
        Chapter("04-sprint", "Sprint", "Who attacks first.", lessons_faces.SPRINT),
        Chapter("05-target", "Target", "Who attacks whom.", lessons_faces.TARGET),
        Chapter(
            "06-social",
            "Social and x2",
            "Bet, store, multitask and double.",
            lessons_faces.SOCIAL,
        ),
        Chapter("07-battle", "Battles", "Predict damage, wounds and counter-attacks.", lessons_battle.BATTLE),
        Chapter("08-highlights", "Highlights", "When to play them, and for how much.", lessons_scoring.HIGHLIGHTS),
        Chapter("09-bets", "Bets", "Early and right pays best.", lessons_scoring.BETS),
        Chapter("10-clean-up", "Clean-up, and the end", "What resets, and who wins.", lessons_scoring.CLEAN_UP),
        Chapter(
            "battle-practice",
            "Battle practice",
            "Fresh rolls without end: click **Another one**.",
            lessons_battle.PRACTICE,
            shelf="Go further",
        ),
        Chapter(
            "variants",
            "Fewer players, and options",
            "Two-player rules, powers and the delayed reveal.",
            lessons_further.VARIANTS,
            shelf="Go further",
        ),
        Chapter(
            "fine-dice",
            "Fine points: dice and battles",
            "Our rulings, where the video is silent.",
            (*lessons_further.DICE, *lessons_battle.FINE_POINTS),
            shelf="Go further",
        ),
        Chapter(
            "fine-scoring",
            "Fine points: scoring",
            "Ties, timing and odd endings.",
            lessons_further.SCORING,
            shelf="Go further",
        ),
        Chapter(
            "battle-odds",
            "Battle odds",
            "Exact chances for any attack against any defence.",
            cells=[code('exhibit("fired-up", "battle-odds")')],
            shelf="Explore",
        ),
        Chapter(
            "study",
            "Is a buff better than a cheer?",
            "A question answered by simulation.",
            cells=BUFF_OR_CHEER,
            shelf="Explore",
        ),
    ),
)
