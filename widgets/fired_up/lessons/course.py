"""Fired Up's notebooks."""

from rulebook_widgets.fired_up.lessons import battle as lessons_battle
from rulebook_widgets.fired_up.lessons import faces as lessons_faces
from rulebook_widgets.fired_up.lessons import fine_battles as lessons_fine_battles
from rulebook_widgets.fired_up.lessons import further as lessons_further
from rulebook_widgets.fired_up.lessons import influence as lessons_influence
from rulebook_widgets.fired_up.lessons import scoring as lessons_scoring
from rulebook_widgets.fired_up.lessons import strategy
from rulebook_widgets.fired_up.lessons import variants as lessons_variants
from rulebook_widgets.learning.contents import code
from rulebook_widgets.learning.staging import Chapter, Course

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
            lessons_variants.VARIANTS,
            shelf="Go further",
        ),
        Chapter(
            "fine-dice",
            "Fine points: dice and battles",
            "Our rulings, where the video is silent.",
            (*lessons_further.DICE, *lessons_fine_battles.FINE_POINTS),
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
            "strategy-highlights",
            "Reading highlights",
            "What to keep, what to aim for, and when to wait.",
            strategy.HIGHLIGHTS,
            shelf="Play well",
        ),
        Chapter("strategy-bets", "Betting well", "Pick a winner, then help it win.", strategy.BETS, shelf="Play well"),
        Chapter(
            "strategy-dice",
            "Making dice count",
            "What to ask of a die, and when to throw it again.",
            strategy.DICE,
            shelf="Play well",
        ),
        Chapter(
            "battle-odds",
            "Battle odds",
            "Exact chances for any attack against any defence.",
            cells=[code('exhibit("fired-up", "battle-odds")')],
            shelf="Explore",
        ),
        Chapter("tour", "A tour of Fired Up", "One round, step by step, in cells to edit.", shelf="Notebooks"),
        Chapter("study-bets", "When does a bet pay?", "Betting forced into each round in turn.", shelf="Notebooks"),
        Chapter("study-rerolls", "What should I re-roll?", "Rules of thumb against the exact odds.", shelf="Notebooks"),
        Chapter("study", "Is a buff better than a cheer?", "One die, under morale's ceiling.", shelf="Notebooks"),
    ),
)
