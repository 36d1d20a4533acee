"""Blood Rage's notebooks."""

from rulebook_widgets.blood_rage.lessons import age as lessons_age
from rulebook_widgets.blood_rage.lessons import cards as lessons_cards
from rulebook_widgets.blood_rage.lessons import fight as lessons_fight
from rulebook_widgets.blood_rage.lessons import start as lessons_start
from rulebook_widgets.learning.contents import code
from rulebook_widgets.learning.staging import Chapter, Course
from rulebook_widgets.learning.steps import Cell

LOKI_STUDY = (
    Cell(
        "markdown",
        "Loki's cards pay you for dying. Two sensible bots play whole games; seat 0 is Wolf. First, a fair start:",
    ),
    Cell(
        "code",
        "import rulebook\nfrom rulebook_widgets import components\n\n"
        'start = {"game": "blood-rage", "players": 2, "phase": "gifts", "destroyed": "Elvagar Muspelheim Utgard"}\n'
        'study = {"games": 120, "seed": 1, "components": components("blood-rage")}\n'
        'print(rulebook.simulate(start, bots="heuristic", **study))',
    ),
    Cell("markdown", "Now Wolf is given Loki's Domain and Loki's Dragons for nothing, and plays as before."),
    Cell(
        "code",
        'loki = start | {"wolf": {"upgrades": "lokis-domain lokis-dragons"}}\n'
        'print(rulebook.simulate(loki, bots="heuristic", **study))',
    ),
    Cell("markdown", "Last, Wolf has the same cards and courts defeat: it plays its weakest card in every battle."),
    Cell(
        "code",
        'sensible = rulebook.make_bot("heuristic", 1)\n\n\n'
        "def martyr(view, moves):\n"
        '    if view.state.step != "cards":\n'
        "        return sensible(view, moves)\n"
        "    cards = {move: view.state.parts.cards[move.args[0]] for move in moves}\n"
        '    return min(moves, key=lambda move: (cards[move].bonus, "Loki" not in cards[move].name))\n\n\n'
        'print(rulebook.simulate(loki, bots=[martyr, "heuristic"], **study))',
    ),
    Cell(
        "markdown",
        "Compare seat 0's three intervals. The first two show what the cards are worth as a gift; the last two, "
        "whether it pays to lose on purpose. Where two intervals overlap much, these games do not tell them apart: "
        "raise `games` to narrow them.\n\nWith the cards as listed here, Loki is a good consolation and a bad plan: "
        "his upgrades help, but throwing every battle costs far more than they pay. This measures simple bots, and "
        "a person who picks which battles to lose may do better.",
    ),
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
        Chapter(
            "01-map",
            "Set-up and the map",
            "The goal, the provinces, and their doom.",
            lessons_start.MAP,
            [
                Cell("markdown", "When a battle starts, figures in the provinces that touch it may rush in."),
                code('exhibit("blood-rage", "call-to-battle")'),
            ],
        ),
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
            lessons_cards.CLAN_UPGRADES,
            shelf="Go further",
        ),
        Chapter(
            "finer-points",
            "Finer points",
            "Timing, rulings and a variant.",
            lessons_age.FINER_POINTS,
            shelf="Go further",
        ),
        Chapter(
            "which-card", "Which card should I play?", "My card against theirs.", cells=WHICH_CARD, shelf="Explore"
        ),
        Chapter("glory", "Where does glory come from?", "Each clan's glory, age by age.", cells=GLORY, shelf="Explore"),
        Chapter(
            "study", "Does Loki's losing pay?", "A question answered by simulation.", cells=LOKI_STUDY, shelf="Explore"
        ),
    ),
)
