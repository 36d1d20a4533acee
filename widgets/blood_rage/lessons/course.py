"""Blood Rage's notebooks."""

from rulebook_widgets.blood_rage.lessons import age as lessons_age
from rulebook_widgets.blood_rage.lessons import cards as lessons_cards
from rulebook_widgets.blood_rage.lessons import clan_upgrades as lessons_clan_upgrades
from rulebook_widgets.blood_rage.lessons import fight as lessons_fight
from rulebook_widgets.blood_rage.lessons import start as lessons_start
from rulebook_widgets.blood_rage.lessons import strategy as lessons_strategy
from rulebook_widgets.learning.contents import code
from rulebook_widgets.learning.staging import Chapter, Course
from rulebook_widgets.learning.steps import Cell

WHO_CAN_JOIN = (
    Cell("markdown", "When a battle starts, figures in the provinces that touch it may rush in."),
    code('exhibit("blood-rage", "call-to-battle")'),
)
WHICH_CARD = (
    Cell(
        "markdown",
        "You are Wolf in Gimle, with a leader and two warriors against two warriors and a ship. In any game, "
        "**My card against theirs** draws this for your own battle.",
    ),
    code('exhibit("blood-rage", "card-odds")'),
)
GLORY = (
    Cell("markdown", "One game between four sensible bots. In your own game, press **Chart the glory**."),
    code('exhibit("blood-rage", "glory")'),
)

COURSE = Course(
    "Viking clans at the end of the world. Draft the gods' gifts, pillage, and die gloriously.",
    (
        Chapter("01-map", "Set-up and the map", "The goal, the provinces, and their doom.", lessons_start.MAP),
        Chapter("02-gifts", "Gods' gifts", "Each age begins with a draft.", lessons_start.GIFTS),
        Chapter("03-action", "The action phase", "Rage, turns and passing.", lessons_start.ACTION),
        Chapter("04-invade", "Invade", "Getting your figures onto the board.", lessons_start.INVADE),
        Chapter("05-march", "March", "Moving them once they are there.", lessons_start.MARCH),
        Chapter("06-upgrade", "Upgrade", "Monsters and lasting powers.", lessons_start.UPGRADE),
        Chapter("07-pillage", "Pillage", "Rewards, and the call to battle.", lessons_fight.PILLAGE),
        Chapter("08-battle", "A battle, move by move", "Six against seven.", lessons_fight.BATTLE),
        Chapter(
            "09-quests",
            "Quest and discard",
            "The fifth action, and the two phases after the actions.",
            lessons_age.QUESTS,
        ),
        Chapter("10-ragnarok", "Ragnarok and Valhalla", "How an age ends, and the game.", lessons_age.AGE_END),
        Chapter("11-mistakes", "First-game mistakes", "Make them here instead.", lessons_fight.MISTAKES),
        Chapter(
            "battle-cards",
            "Battle cards",
            "Late cards, clashes and tricks.",
            lessons_cards.BATTLE_CARDS,
            shelf="Go further",
        ),
        Chapter(
            "monsters", "Monsters and troops", "What upgraded figures do.", lessons_cards.FIGURES, shelf="Go further"
        ),
        Chapter(
            "clan-upgrades",
            "Clan upgrades",
            "Cards that bend the rules.",
            lessons_clan_upgrades.CLAN_UPGRADES,
            shelf="Go further",
        ),
        Chapter(
            "finer-points",
            "Finer points",
            "Timing, rulings and a variant.",
            lessons_age.FINER_POINTS,
            shelf="Go further",
        ),
        *lessons_strategy.CHAPTERS,
        Chapter("who-can-join", "Who can join a battle?", "What touches what.", cells=WHO_CAN_JOIN, shelf="Explore"),
        Chapter(
            "which-card", "Which card should I play?", "My card against theirs.", cells=WHICH_CARD, shelf="Explore"
        ),
        Chapter("glory", "Where does glory come from?", "Each clan's glory, age by age.", cells=GLORY, shelf="Explore"),
        Chapter("tour", "A tour of Blood Rage", "One age, phase by phase, in cells to edit.", shelf="Notebooks"),
        Chapter(
            "study-draft", "What is a draft pick worth?", "Each pick forced, on the same deals.", shelf="Notebooks"
        ),
        Chapter(
            "study-pillage",
            "How big a lead does a pillage need?",
            "Your lead against an unknown hand.",
            shelf="Notebooks",
        ),
        Chapter("study", "Does Loki's losing pay?", "His cards as a gift, and as a plan.", shelf="Notebooks"),
    ),
)
