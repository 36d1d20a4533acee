"""Fired Up's lessons on set-up, the influence turn and the six die faces."""

from rulebook.fired_up.state import FULL_INFLUENCE, HAND_SIZE, KEPT, MOST_STORED, ROUNDS, dice_pool, fighter_count
from rulebook_widgets.fired_up.staging import (
    QUIET_BETS,
    before_the_check,
    do,
    fighter,
    morale_of,
    predict,
    stat_of,
    told,
    turn,
    which_fighter,
)
from rulebook_widgets.learning.steps import happens

OPENING = {"step": "keep", "seats": [{"hand": "pumped haymaker bruised lockdown"}], "bet_cards": QUIET_BETS}

SETUP = (
    predict(
        "setup.crowd",
        "You are the crowd",
        "round.order setup.arena",
        OPENING,
        which_fighter(lambda a: a.state.fighters["Cobra"].facing),
        say=f"You are **Blue**, and no fighter is yours. For up to {ROUNDS} rounds, the players sway the fighters "
        "with dice, and then watch them battle. You score by **betting** and by making **highlights** come true.\n\n"
        f"Set-up puts {fighter_count(4)} random fighters in the arena ({fighter_count(3)} with two or three players), "
        "each facing left. A fighter attacks the one that it faces.",
        task="Follow the arrow. Whom will Cobra attack?",
        well_done="The small number on each fighter is its speed token, handed out by starting speed.",
        point_at=("arena",),
    ),
    predict(
        "setup.board",
        "A fighter's board",
        "setup.boards setup.fighters",
        OPENING,
        stat_of("Blitz", "defence"),
        say="The red marker is **attack** and the blue one **defence**: how many dice the fighter rolls. Both start "
        f"at their lowest. Morale starts neutral, stamina full, and influence at {FULL_INFLUENCE}. The drops are "
        "empty wound slots.\n\nThese fighters are **our stand-ins**. The printed ones work the same way, with other "
        "names and numbers.",
        task="How many dice does Blitz defend with?",
        well_done="That is the blue marker, on the right of the board.",
        point_at=("Blitz",),
    ),
    do(
        "setup.keep",
        "Keep two highlights",
        "setup.players highlight.keep highlight.cards",
        OPENING,
        happens("fired_up.highlight.keep", by=0),
        "keep haymaker pumped",
        say=f"Everyone gets {dice_pool(4, 0)} influence dice ({dice_pool(5, 0)} with five players), {MOST_STORED} "
        f"social tokens, a betting card for each fighter, and {HAND_SIZE} **highlights**. A highlight scores if what "
        f"it says happens. (Ours are stand-ins.)\n\nEach round you keep {KEPT} to aim for. The others wait for next "
        "round.",
        task="Click any two cards below the arena.",
        well_done="Only those two can score this round. Next, you make them happen.",
    ),
)

TURN = (
    do(
        "turn.buff",
        "Buff a fighter",
        "turn.roll die.buff",
        turn("buff buff", fighters={"Anvil": {"attack": 4}}),
        fighter("Anvil", lambda anvil: anvil.attack >= 5),
        "buff Anvil attack",
        say="Turns go clockwise. On yours, roll all the dice that you have left, and spend some.\n\nA **buff** moves a "
        "fighter's attack or defence up one step. Your card Pumped wants a fighter with a high attack.",
        task="Click a buff die, then raise Anvil's attack.",
        well_done="Anvil now attacks with {state.fighters[Anvil].attack} dice. A spent die is gone for this round.",
        not_quite="That buff went somewhere else.",
        point_at=("Anvil",),
    ),
    do(
        "turn.one-fighter",
        "One fighter a turn",
        "turn.spend turn.one_fighter turn.influence turn.closed",
        turn("buff buff buff", fighters={"Blitz": {"influence": 0}}),
        lambda a: len(a.facts("fired_up.die.buff")) == 2 and bool(a.facts("fired_up.turn.influence")),
        "buff Cobra attack, buff Cobra attack, end",
        say="Spend as many dice as you like, but all on **one fighter**. Afterwards its **influence** drops by 1.\n\n"
        "At 0, like Blitz, it is closed for the round. (Our ruling: even to the player who closed it.) Wrong "
        "clicks are safe here, so try Blitz.",
        task="Spend two buffs, then end your turn.",
        hints=("After the second buff, click End my turn.",),
        well_done="Two dice, but only one step of influence. You will roll your last die again next turn.",
        not_quite="Spend just two, and save the third for a later turn.",
    ),
    do(
        "turn.reroll",
        "One re-roll",
        "turn.reroll",
        turn("buff sprint target", rerolled=False),
        lambda a: [facts["dice"] for facts in a.facts("fired_up.turn.reroll")] == [("sprint", "target")],
        "reroll sprint target",
        script=("roll buff", "roll morale"),
        say="Before you spend anything, you may **re-roll** any of your dice, once.",
        task="You want more buffs. Click Re-roll, pick the two other dice, and roll them.",
        well_done="That roll stands: there is no second re-roll.",
        not_quite="Keep the buff, and re-roll both of the others.",
    ),
    do(
        "turn.discard",
        "Every turn costs a die",
        "turn.discard turn.skip",
        turn("buff buff", seats=[{"hand": "pumped haymaker"}, {"dice": 0}]),
        happens("fired_up.turn.discard", by=0),
        "discard",
        say="You cannot just pass. If you cannot or will not spend a die, **discard** one.\n\nA player with no dice "
        "is skipped. When nobody has any, the influence phase is over.",
        task="Get through this turn without helping any fighter.",
        well_done="No influence marker moved. Yellow has no dice, so Red is next.",
        not_quite="That helped a fighter.",
    ),
)

MORALE = (
    do(
        "morale.thumbs",
        "Cheer or boo",
        "die.morale",
        turn("morale morale buff", fighters={"Cobra": {"boos": 1}}),
        fighter("Cobra", lambda cobra: cobra.cheers > cobra.boos),
        "cheer Cobra, cheer Cobra",
        say="A **morale** die is a thumb up or a thumb down, as you choose. Thumbs pile up beside the fighter, with no "
        "limit. Somebody has booed Cobra.",
        task="Give Cobra more thumbs up than down.",
        well_done="Its morale has not moved yet. Thumbs are counted only when all the dice are spent.",
        not_quite="It takes one cheer to cancel the boo, and another to get ahead.",
        point_at=("Cobra",),
    ),
    predict(
        "morale.check",
        "The morale check",
        "morale.check",
        before_the_check(fighters={"Cobra": {"morale": "high", "cheers": 1, "boos": 2}}),
        morale_of("Cobra"),
        say="All dice are spent. Each fighter's morale now moves by the **difference** between its thumbs up and down.",
        task="Cobra is on high morale, with {start.fighters[Cobra].cheers} up and {start.fighters[Cobra].boos} down. "
        "Where does it end?",
        well_done="One more boo than cheers is one row down.",
        point_at=("Cobra",),
    ),
    predict(
        "morale.cap",
        "Morale is a ceiling",
        "morale.cap",
        before_the_check(fighters={"Cobra": {"attack": 7}}),
        stat_of("Cobra", "attack"),
        say="Buffs may push a marker above the morale row for a while. But at the check, anything **above the dashed "
        "line** drops to the highest number in the morale row.",
        task="Cobra was buffed to {start.fighters[Cobra].attack}, and nobody cheered. What is its attack after the "
        "check?",
        well_done=lambda a: told("morale.cap")(a) + " A strong fighter needs cheers as well as buffs.",
        point_at=("Cobra",),
    ),
)

SPRINT = (
    do(
        "sprint.overtake",
        "Sprint",
        "die.sprint",
        turn("sprint buff"),
        lambda a: a.state.speed_order[0] == "Cobra",
        "sprint Cobra",
        say="Fighters attack in speed order. A **sprint** swaps a fighter's speed token with the next faster one's. "
        "The die stays beside the sprinter, which is now **hastened**.",
        task="Make Cobra the first to attack.",
        well_done="Cobra has the first token, and the bolt shows that it is hastened.",
        not_quite="Cobra has to overtake Blitz.",
        point_at=("speed",),
    ),
    do(
        "sprint.hasten",
        "Hasten, to hold a place",
        "die.hasten die.overtake",
        turn("sprint buff", speed_order="Blitz Cobra Ember Dynamo", fighters={"Ember": {"hastened": True}}),
        fighter("Blitz", lambda blitz: blitz.hastened),
        "hasten Blitz",
        say="Overtaking a hastened fighter costs **two** sprints. Try it: Dynamo is just behind Ember.\n\nSo you may "
        "also spend a sprint only to **hasten** a fighter where it stands.",
        task="Protect Blitz's first place.",
        well_done="Cobra would now need two sprints to get past.",
        not_quite="Blitz can still be overtaken with one sprint.",
    ),
)

TARGET = (
    do(
        "target.rotate",
        "Rotate and lock",
        "die.rotate die.lock",
        turn("target target buff"),
        fighter("Anvil", lambda anvil: anvil.facing == "Cobra" and anvil.locked),
        "rotate Anvil Cobra, lock Anvil",
        say="A **target** die can **rotate** a fighter to face any other. Or it can **lock** a fighter, so that one "
        "target die cannot turn it.",
        task="Turn Anvil to face Cobra, then lock it there.",
        hints=("Click a target die, then Turn on Anvil's board, then Cobra.",),
        well_done="The padlock stays until somebody removes it, or the round ends.",
        not_quite="Turn Anvil first, and lock it second.",
        point_at=("Anvil",),
    ),
    do(
        "target.unlock",
        "Break a lock",
        "die.unlock",
        turn("target target buff", fighters={"Anvil": {"facing": "Cobra", "locked": True}}),
        fighter("Anvil", lambda anvil: anvil.facing != "Cobra"),
        "unlock Anvil Dynamo",
        say="**Two** target dice remove a lock and turn the fighter, in one go.",
        task="Anvil is locked on Cobra. Turn it to anyone else.",
        well_done="That took both dice, and Anvil is left unlocked.",
        not_quite="Anvil still faces Cobra.",
        point_at=("Anvil",),
    ),
)

SOCIAL = (
    do(
        "social.bet",
        "Social: place a bet",
        "bet.place setup.bets bet.cards",
        turn("social buff"),
        happens("fired_up.bet.place", by=0),
        "bet late Blitz",
        say="Set-up deals three bets: early, mid and late. (Ours are stand-ins.) A **social** die puts one of your "
        "fighter cards face down on a bet, in this round's row.",
        task="Click the social die, then a bet, then the fighter that you think will win it.",
        well_done="Only you know whom you backed. Betting influences nobody, so your buff can still go to any fighter.",
        not_quite="No card reached the betting board.",
        point_at=("bets",),
    ),
    do(
        "social.store",
        "Social: store it",
        "die.store",
        turn("social buff"),
        happens("fired_up.die.store", by=0),
        "store",
        say=f"Or **store** a social: the die is spent, and one of your {MOST_STORED} tokens turns red.",
        task="Store your social.",
        well_done="It serves on a later turn of this round, but only if you still have a die to take that turn with.",
        not_quite="Click the social die, then Store it.",
        point_at=("tokens",),
    ),
    do(
        "social.multitask",
        "Social: multitask",
        "die.multitask die.recall",
        turn("", {"stored": 1}) | {"turn": {"dice": "social buff", "rerolled": True, "fighter": "Anvil"}},
        fighter("Cobra", lambda cobra: cobra.cheers),
        "recall, multitask morale, cheer Cobra",
        say="**Two** socials become any face but x2, for **any** fighter, even a second one this turn.\n\nYou have "
        "already influenced Anvil. You have one social die, and one stored on an earlier turn.",
        task="Click your red token to use it. Then multitask, and cheer Cobra.",
        hints=("After the token: click a social, then Multitask, then the morale face.",),
        well_done="When your turn ends, both Anvil and Cobra lose a step of influence.",
        not_quite="Both socials have to become one morale die, for Cobra.",
    ),
)

DOUBLE = (
    do(
        "double.morale",
        "Times two",
        "die.double",
        turn("morale x2 buff", fighters={"Cobra": {"boos": 1}}),
        fighter("Cobra", lambda cobra: cobra.cheers > cobra.boos),
        "double morale, cheer Cobra, cheer Cobra",
        say="An **x2** doubles one other die, or a stored social. It does nothing alone, and a die takes only one.",
        task="Give Cobra more thumbs up than down. Click the x2 first.",
        hints=("Click the x2, then the morale die, then Cheer twice.",),
        well_done="One morale die gave two thumbs. That is all six faces.",
        not_quite="Double the morale die, and give both thumbs to Cobra.",
        point_at=("Cobra",),
    ),
)
