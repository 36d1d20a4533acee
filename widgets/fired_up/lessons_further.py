"""Fired Up's variants, and the rulings that a first game seldom needs."""

from rulebook.fired_up.state import ROUNDS, SUPPLY_DICE_A_ROUND
from rulebook_widgets.fired_up.staging import (
    WINNER,
    anvil_wins_the_mid_bet,
    battles_are_over,
    do,
    fighter,
    how_many,
    last_battle,
    points_of,
    predict,
    stat_of,
    told,
    turn,
    watching,
    which_fighter,
)
from rulebook_widgets.learning.steps import happens, may, yes_or_no

FOUR = ("Anvil", "Blitz", "Cobra", "Dynamo")
BACKED_ANVIL = {"bets": [{"seat": 0, "slot": "mid", "fighter": "Anvil"}], "fighters": {"Blitz": {"stamina": 2}}}

VARIANTS = (
    predict(
        "variants.four",
        "Two or three players",
        "setup.empty_space",
        turn("buff morale", players=3),
        which_fighter(lambda a: a.state.fighters["Dynamo"].facing),
        say="With two or three players, one space stays empty. Our ruling: the fighter beside it looks **past** it, at "
        "the next fighter on its left.",
        task="Whom does Dynamo face at the start?",
        well_done="So every fighter starts with a target.",
        point_at=("arena",),
    ),
    predict(
        "variants.stronger",
        "Two players: stronger fighters",
        "two_players.setup",
        turn("buff morale", players=2),
        stat_of("Blitz", "attack"),
        say="With two players, attack and defence start on the lowest value of the **middle** row. This is not an "
        "option: it always applies at two.",
        task="What attack does Blitz start with?",
        well_done="With more players it would start in the low row.",
        point_at=("Blitz",),
    ),
    do(
        "variants.supply",
        "Two players: the supply",
        "two_players.supply",
        turn("buff sprint", players=2),
        fighter("Cobra", lambda cobra: cobra.cheers),
        "take morale, cheer Cobra",
        say="Each round starts with a shared **supply**: one die of each face. Once a turn, you may use one as if you "
        f"had rolled it, up to {SUPPLY_DICE_A_ROUND} a round.",
        task="You rolled no morale. Cheer Cobra anyway.",
        hints=("Click the supply's thumb, and then spend it like any die.",),
        well_done="That die is gone from the supply until next round.",
        not_quite="Take the supply's morale die, and spend it on Cobra.",
    ),
    predict(
        "variants.powers",
        "Option: fighter powers",
        "option.powers powers.list",
        watching("attack", options={"powers": True}, fighters={"Blitz": {"attack": 3}}),
        how_many(lambda a: a.facts("fired_up.battle.order")[0]["attack"], 5),
        say="Once you know the game, you may agree to use each fighter's **power**. The six here are our stand-ins: "
        "some add a battle die, some help at the morale check, and one restores stamina.\n\nBlitz has "
        "{start.fighters[Blitz].board.power}. {start.fighters[Blitz].board.power_text}",
        task="How many dice does Blitz attack Cobra with?",
        well_done=told("battle.order", "powers.list"),
        point_at=("Blitz",),
    ),
    predict(
        "variants.delayed",
        "Option: reveal bets at the end",
        "option.delayed_reveal bet.closed",
        last_battle("head hand feet", "torso torso", "injuries", options={"delayed_reveal": True}, **BACKED_ANVIL),
        points_of(0),
        until=battles_are_over,
        goal=anvil_wins_the_mid_bet,
        say="For suspense, you may agree to leave all betting cards **face down until the end**, and only mark which "
        "fighter won each bet. Our ruling: a decided bet still takes no more cards.",
        task="Anvil is about to win the mid bet, and you backed it. What do you score now?",
        well_done="Your points come when the game ends.",
        point_at=("mid",),
    ),
)

DICE = (
    predict(
        "fine.no-effect",
        "A die must change something",
        "turn.no_effect",
        turn("target buff", fighters={"Anvil": {"locked": True}}),
        may("lock Anvil"),
        say="Our ruling: you cannot spend a die for no effect, such as buffing past the top of a track, or hastening "
        "or locking a fighter twice.",
        task="You would like to run down Anvil's influence. May you lock it again?",
        well_done="If a die has no use, discard it.",
        point_at=("Anvil",),
    ),
    do(
        "fine.double",
        "What a doubled die buys",
        "die.double_uses",
        turn("target x2 buff", fighters={"Anvil": {"locked": True}}),
        happens("fired_up.die.unlock"),
        "double target, unlock Anvil Cobra",
        say="The video doubles only a thumb. Our ruling: a doubled die is **two icons** of its face, spent at once on "
        "one fighter. They can pay a cost of two, or buy two actions. An icon with no use is lost.",
        task="Unlock Anvil with your one target die.",
        well_done="In the same way, a doubled sprint passes a hastened fighter, and a doubled social multitasks.",
        not_quite="Double the target first.",
    ),
    do(
        "fine.borrowed",
        "A turn without losing a die",
        "turn.borrowed",
        turn("buff", {"stored": 1}),
        lambda a: bool(a.facts("fired_up.turn.spend")) and a.state.seats[0].dice == 1,
        "recall, bet late Anvil, end",
        say="Our ruling: a stored social, or a two-player supply die, counts as the die that your turn must cost. "
        "Neither can be re-rolled, and one that you do not spend goes back.",
        task="End this turn with your last die still in hand.",
        hints=("Use the red token for a bet, then end your turn.",),
        well_done="You get another turn, after seeing what the others do.",
        not_quite="Spend the stored social and nothing else.",
    ),
)

SCORING = (
    predict(
        "fine.speed-tie",
        "Speed breaks ties",
        "highlight.speed_tie highlight.faster",
        watching("start", "favourite", fighters={"Anvil": {"attack": 5, "morale": "high"}, "Blitz": {"attack": 5}}),
        may("score favourite"),
        say="When a card asks for the most or the least of something, **speed** settles a tie. The video does not say "
        "which way. Our ruling: the **faster** standing fighter takes it, for most and for least alike.",
        task="Anvil and Blitz tie on attack, and only Anvil has high morale. Can you score Favourite?",
        well_done="Blitz is faster, so Blitz counts as having the most attack.",
        point_at=("favourite", "Anvil", "Blitz"),
    ),
    predict(
        "fine.moment",
        "What a fight card sees",
        "highlight.moment",
        last_battle("head hand hand", "head head", "fight", hand="payback"),
        may("score payback"),
        say="Our ruling: a fight highlight looks at the roll, and at the fighters as they were **before** it.",
        task="Blitz counter-attacks, and takes its first wound in the same battle. Can you score Payback?",
        well_done="Blitz was not yet wounded when the dice were rolled.",
        point_at=("payback", "battle"),
    ),
    predict(
        "fine.round-two",
        "Bets of rounds two and four",
        "bet.other_rounds",
        last_battle("head hand feet", "torso torso", "injuries", round=2, **BACKED_ANVIL),
        points_of(0),
        until=battles_are_over,
        goal=anvil_wins_the_mid_bet,
        say="The video gives the points for rounds 1 and 3. Those for rounds 2 and 4 are **our guess**, so read them "
        "off your own betting board.",
        task="You alone backed Anvil, in round 2, and it is about to win the mid bet. What do you score?",
        well_done=told("bet.other_rounds"),
        point_at=("mid",),
    ),
    predict(
        "fine.locked-left",
        "Locked on an empty space",
        "cleanup.left cleanup.reshuffle",
        watching("cleanup", fighters={"Anvil": {"facing": "Cobra", "locked": True}, "Cobra": {"stamina": 0}}),
        which_fighter(lambda a: a.state.fighters["Anvil"].facing),
        say="Two rulings for clean-up. If the highlight deck runs out, shuffle its face-up discards into a new one.\n\n"
        "And a fighter whose target fell turns even if it was locked, counting left from **its own** space.",
        task="Whom does Anvil face next round?",
        well_done="Blitz is the closest fighter on Anvil's own left.",
        point_at=("arena",),
    ),
    predict(
        "fine.nobody",
        "Nobody left standing",
        "end.nobody bet.unmet",
        watching(
            "cleanup",
            players=3,
            round=3,
            fighters={name: {"stamina": 0} for name in FOUR},
            bets=[{"seat": 0, "slot": "late", "round": 1, "fighter": "Blitz"}],
            bet_winners={"early": "Cobra", "mid": "Anvil"},
        ),
        yes_or_no(lambda a: a.state.seats[0].score > 0),
        say="Our rulings: if the last two fighters fall together, the game ends with that round. An eliminated fighter "
        "cannot go on to win a bet, and a bet that nobody meets pays nothing.",
        task="You backed Blitz on the late bet, and it was one of the last two. Do you score?",
        well_done=told("bet.unmet"),
        point_at=("late",),
    ),
    predict(
        "fine.tie",
        "A tie on points",
        "end.tie",
        {"step": "cleanup", "round": ROUNDS, "seats": [{"score": score, "hand": ""} for score in (25, 25, 18, 20)]},
        WINNER,
        say="The video names no tiebreak, so by our ruling there is none.",
        task="The game is over, and nobody placed a bet. Who wins?",
        well_done=told("end.tie"),
        point_at=("players",),
    ),
)
