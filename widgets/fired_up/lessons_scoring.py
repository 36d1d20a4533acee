"""Fired Up's lessons on highlights, bets, clean-up and the end."""

from rulebook.fired_up.state import FEWEST_DICE, FULL_INFLUENCE, HAND_SIZE, ROUNDS, dice_pool
from rulebook_widgets.fired_up.staging import (
    DICE_NEXT_ROUND,
    FIRST_PLAYER,
    WINNER,
    anvil_wins_the_mid_bet,
    battles_are_over,
    do,
    last_battle,
    points_of,
    predict,
    told,
    turn,
    watching,
    which_fighter,
)
from rulebook_widgets.learning.steps import any_of, happens, may

SCORES = happens("fired_up.highlight.levels", by=0)
BLITZ_IS_OUT = {"Blitz": {"stamina": 0}, "Anvil": {"facing": "Blitz", "attack": 5, "influence": 0}}
FIVE_BETS = [
    {"seat": seat, "slot": "mid", "round": placed, "fighter": name}
    for seat, (placed, name) in enumerate(((1, "Anvil"), (1, "Anvil"), (1, "Cobra"), (3, "Anvil"), (3, "Anvil")))
]
LETHAL = last_battle(
    "head hand feet", "torso torso", "injuries", players=5, round=3, bets=FIVE_BETS, fighters={"Blitz": {"stamina": 2}}
)

HIGHLIGHTS = (
    do(
        "highlights.timing",
        "Start, fight and end",
        "highlight.timing",
        watching("start", "pumped bruised", fighters={"Anvil": {"attack": 6, "wounds": 1}, "Cobra": {"wounds": 1}}),
        SCORES,
        "score pumped",
        say="A highlight's corner says when to play it. **Start**: just after the morale check. **Fight**: during a "
        "battle that meets it. **End**: after the round's last battle.\n\nThe morale check is just over, and both of "
        "your cards are true.",
        task="Score the one that can be played now.",
        well_done=lambda a: told("highlight.levels")(a) + " Bruised waits until the battles are over.",
        not_quite="A start card's moment has now gone by.",
    ),
    predict(
        "highlights.levels",
        "Levels, and the plus sign",
        "highlight.levels",
        last_battle(
            "head hand blank", "head head feet feet torso", "fight", hand="payback", fighters={"Blitz": {"wounds": 1}}
        ),
        points_of(0),
        show_me=("score payback",),
        until=SCORES,
        goal=lambda a: a.facts("fired_up.highlight.levels")[0]["level"] == 2,
        say="You score **one** level of a card, and discard it. A level with a **+** also needs the level before it. "
        "A level without one stands alone.",
        task="Blitz was already wounded, and has just counter-attacked. What does your Payback score?",
        well_done="Blitz rolled {start.battle.defence_dice} dice, so the + level is met too. Its points replace the "
        "first level's: they do not add up.",
        point_at=("payback", "battle"),
    ),
    do(
        "highlights.wait",
        "Cash in, or wait?",
        "highlight.wait",
        watching(
            "fight",
            "haymaker",
            attacked="Blitz Cobra Ember",
            attack_roll="head hand feet",
            defence_roll="torso blank",
            fighters={"Anvil": {"attack": 6}, "Ember": {"stamina": 12}},
            bet_winners={"early": "Cobra"},
        ),
        lambda a: a.state.seats[0].score > a.game.setup.parts.highlights["haymaker"].levels[0].points,
        "pass, score haymaker",
        until=any_of(SCORES, battles_are_over),
        script=(
            *(f"attack {face}" for face in ("head", "hand", "feet", "special", "blank", "blank")),
            "defend torso",
            "defend blank",
        ),
        say="You may **hold** a fight card and hope for a better battle, at the risk of scoring nothing.\n\nThis "
        "battle meets Haymaker's lowest level. But Anvil attacks next, with {start.fighters[Anvil].attack} dice.",
        task="Take the gamble, and score more than the lowest level.",
        well_done="It paid off this time. A card still in your hand when the round ends is lost.",
        not_quite="Pass on this battle, and score the next one.",
    ),
)

BETS = (
    predict(
        "bets.once",
        "Each card serves once",
        "bet.once",
        turn("social buff", bets=[{"seat": 0, "slot": "early", "fighter": "Blitz"}]),
        may("bet late Blitz"),
        say="You have one betting card for each fighter, for the whole game. Your Blitz card is on the early bet.",
        task="May you also back Blitz on the late bet?",
        well_done="That card is used up, win or lose. You may still back other fighters, on any open bet.",
        point_at=("bets",),
    ),
    predict(
        "bets.first",
        "A bet pays",
        "bet.decide bet.score",
        LETHAL,
        points_of(0),
        until=battles_are_over,
        goal=anvil_wins_the_mid_bet,
        all_open=True,
        say="The early and mid bets are settled **as soon as** a fighter meets them, once a game. A correct card "
        "scores for its **round** (left of the rows) plus its **place** among the correct cards (under "
        "them).\n\nAnvil is about to eliminate Blitz, and so win the mid bet.",
        task="You backed Anvil in round 1, before anyone else. What do you score?",
        well_done=lambda a: next(str(e) for e in a.events if e.rule == "fired_up.bet.score") + " Betting early pays.",
        point_at=("mid",),
    ),
    predict(
        "bets.example",
        "The rest of the pile",
        "bet.score",
        LETHAL,
        points_of(3),
        until=battles_are_over,
        goal=anvil_wins_the_mid_bet,
        all_open=True,
        say="The same bet. In round 1, you and Yellow backed Anvil, and then Red backed Cobra. In round 3, Purple and "
        "then Green backed Anvil.\n\nA wrong card scores nothing, and **takes no place** in the order.",
        task="What does Purple score?",
        well_done=lambda a: (
            "Purple's is the third correct card. In order, the five score "
            + ", ".join(str(seat.score) for seat in a.state.seats)
            + "."
        ),
        point_at=("mid",),
    ),
)

CLEAN_UP = (
    predict(
        "cleanup.arena",
        "Reset the arena",
        "cleanup.rotate cleanup.reset",
        watching("cleanup", fighters=BLITZ_IS_OUT),
        which_fighter(lambda a: a.state.fighters["Anvil"].facing),
        say=f"After the battles, clear away the dice, locks too, and put influence back to {FULL_INFLUENCE}. "
        "Everything else stays, injuries included.\n\nA fighter that faces an empty space turns to the closest "
        "fighter to the **left**, which is clockwise here.",
        task="Whom does Anvil face next round?",
        well_done="Anvil keeps its attack of {state.fighters[Anvil].attack}, too.",
        point_at=("arena",),
    ),
    predict(
        "cleanup.dice",
        "New cards, fewer dice",
        "cleanup.highlights cleanup.dice",
        watching("cleanup", "pumped", fighters={"Blitz": {"stamina": 0}, "Dynamo": {"stamina": 0}}),
        DICE_NEXT_ROUND,
        say="Discard any highlight still in your hand. Pick up those that you set aside, and draw up to "
        f"{HAND_SIZE}.\n\nTake back your dice, **less one for each eliminated fighter**, but never fewer than "
        f"{FEWEST_DICE}.",
        task=lambda a: f"You began the game with {dice_pool(a.game.players, 0)} dice. How many do you get now?",
        well_done=lambda a: told("cleanup.dice")(a) + " Your unscored Pumped is gone.",
    ),
    predict(
        "cleanup.first",
        "The trailing player starts",
        "cleanup.first_player",
        {"step": "cleanup", "seats": [{"score": score, "hand": ""} for score in (7, 2, 2, 5)]},
        FIRST_PLAYER,
        say="The player with the **fewest points** goes first next round. In a tie, it is the one who came **later** "
        "in this round's turn order. You went first this round.",
        task="Who goes first next round?",
        well_done="Yellow and Red tie for last, and Red played after Yellow.",
        point_at=("players",),
    ),
    predict(
        "cleanup.end",
        "The end",
        "end.game bet.late end.winner",
        {
            "step": "cleanup",
            "round": ROUNDS,
            "seats": [{"score": score, "hand": ""} for score in (21, 25, 18, 20)],
            "bet_cards": {"mid": "lethal", "late": "fresh-legs"},
            "bet_winners": {"early": "Cobra", "mid": "Anvil"},
            "bets": [{"seat": 0, "slot": "late", "round": 1, "fighter": "Blitz"}],
            "fighters": {
                "Anvil": {"stamina": 4},
                "Blitz": {"stamina": 9},
                "Cobra": {"stamina": 0},
                "Dynamo": {"stamina": 6},
                "Ember": {"stamina": 3},
            },
        },
        WINNER,
        say=f"The game ends after round {ROUNDS}, or after a round that leaves only one fighter. Then the **late "
        "bet** is paid, and the most points wins.",
        task="Yellow leads, but you backed Blitz on the late bet in round 1. Who wins?",
        well_done=lambda a: (
            told("bet.late", "bet.score", "end.winner")(a)
            + "\n\nThat is the whole game. Only two of you? See **Fewer players, and options** as well."
        ),
        point_at=("late", "players"),
    ),
)
