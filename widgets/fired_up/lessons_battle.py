"""Fired Up's battle course: the learner predicts each result before seeing it."""

from rulebook_widgets.fired_up import drills
from rulebook_widgets.fired_up.staging import (
    battles_are_over,
    fighter,
    last_battle,
    predict,
    result,
    told,
    watching,
    which_fighter,
)
from rulebook_widgets.learning.steps import happens, yes_or_no

BATTLE = (
    predict(
        "battle.order",
        "Who strikes first?",
        "battle.order",
        watching("attack", speed_order="Ember Blitz", fighters={"Ember": {"facing": "Cobra", "attack": 3}}),
        which_fighter(lambda a: a.facts("fired_up.battle.order")[0]["defender"]),
        script=("attack head", "attack hand", "attack feet", "defend head", "defend torso"),
        say="After the morale check, every fighter attacks once, from **fastest to slowest**. Each attacks the "
        "fighter that it faces.",
        task="Who is the first to be attacked?",
        well_done="Ember is the fastest, and faces Cobra. The next steps take a battle apart.",
        point_at=("arena",),
    ),
    predict(
        "battle.hits",
        "Hits and blocks",
        "battle.dice battle.hit battle.block battle.blank",
        last_battle("head hand feet blank", "head torso feet"),
        result("damage"),
        say="The attacker rolls red dice for its attack, the defender blue dice for its defence. Group them by body "
        "part. A blue die **blocks** one red die on the same part. Each red die left is 1 **damage**.\n\nA blank does "
        "nothing. (It is our stand-in for the sixth face: check your dice.)",
        task="Look at the dice below the arena. How much damage does Blitz take?",
        well_done="The head and feet are blocked, but not the hand. The blue torso had nothing to block.",
        point_at=("battle",),
    ),
    predict(
        "battle.wounds",
        "Wounds",
        "battle.wound",
        last_battle("head head torso torso", "head head torso"),
        result("wounds", 3),
        say="**Two or more** red dice on one body part also cause a **wound**, unless every one of them is blocked.",
        task="How many wounds does Blitz take?",
        well_done="The head is fully blocked. One torso die gets through, and that is enough: damage and a wound.",
        point_at=("battle",),
    ),
    predict(
        "battle.specials",
        "Special attacks",
        "battle.special",
        last_battle("special special head hand", "head feet"),
        result("damage"),
        say="The star is a **special attack**. It always deals 1 damage: nothing can block it.",
        task="How much damage does Blitz take?",
        well_done="Both specials land, and so does the hand. A pair of specials is never a wound.",
        point_at=("battle",),
    ),
    predict(
        "battle.counters",
        "Counter-attacks",
        "battle.counter",
        last_battle("head hand torso", "head head head feet feet"),
        result("counters"),
        say="On a body part **that was attacked**, each spare blue die is a **counter-attack**: 1 damage back to the "
        "attacker. Counter-attacks never wound.",
        task="How much damage does Anvil take back?",
        well_done="One blue head blocks, and the others hit back. Nobody attacked the feet, so those do nothing.",
        point_at=("battle",),
    ),
    predict(
        "battle.wilds",
        "Wild defence",
        "battle.wild",
        last_battle("head torso torso special", "torso wild"),
        result("wounds", 2),
        say="The blue shield is **wild**: it defends any body part, but not against a special. Nobody chooses where. "
        "Wilds go first to **stop wounds**, then to stop damage, and last to counter-attack.",
        task="Work out where the wild goes. How many wounds does Blitz take?",
        well_done=lambda a: told("battle.wild")(a) + " The head and the special still deal their damage.",
        point_at=("battle",),
    ),
    predict(
        "battle.falls",
        "Elimination",
        "battle.result battle.eliminated battle.skip",
        last_battle("head head hand", "head hand", fighters={"Blitz": {"stamina": 6, "wounds": 4}}),
        yes_or_no(fighter("Blitz", lambda blitz: blitz.fallen)),
        until=battles_are_over,
        goal=fighter("Blitz", lambda blitz: blitz.fallen),
        say="Damage costs **stamina**, and a wound fills a **wound slot**. With no stamina, or no open slot, a fighter "
        "is **eliminated** at once. The slower ones move up, and anyone still facing it skips their attack.",
        task="Blitz has {start.fighters[Blitz].stamina} stamina. Does this roll eliminate it?",
        well_done="It had stamina to spare, but that wound filled its last slot.",
        point_at=("Blitz", "battle"),
    ),
    drills.ANY_RESULT,
)

PRACTICE = (drills.DAMAGE, drills.WOUNDS, drills.COUNTERS, drills.WILDS)

FINE_POINTS = (
    predict(
        "fine.one-wound",
        "Four of a kind",
        "battle.one_wound",
        last_battle("head head head head", "hand feet"),
        result("wounds", 3),
        say="The video does not show four red dice on one part. Our ruling: a body part gives **one wound at most**, "
        "though two parts can give one each.",
        task="How many wounds does Blitz take?",
        well_done="Every die still deals its damage.",
        point_at=("battle",),
    ),
    predict(
        "fine.together",
        "Both can fall",
        "battle.together bet.tie",
        last_battle("head special blank", "head head", fighters={"Anvil": {"stamina": 1}, "Blitz": {"stamina": 1}}),
        which_fighter(lambda a: a.state.bet_winners["mid"]),
        until=battles_are_over,
        say="Two rulings of ours. An attack and its counter-attacks **land together**, so both fighters can fall. And "
        "if two fighters meet a bet at the same moment, the **faster** wins it.",
        task="Anvil and Blitz are about to eliminate each other. Who wins the mid bet?",
        well_done=told("battle.together", "bet.tie"),
        point_at=("mid", "battle"),
    ),
    predict(
        "fine.skip",
        "Facing an empty space",
        "battle.skip",
        watching(
            "attack", attacked="Cobra Ember Dynamo", fighters={"Anvil": {"facing": "Blitz"}, "Blitz": {"stamina": 0}}
        ),
        yes_or_no(happens("fired_up.battle.order")),
        say="Blitz fell earlier in this battle phase, and Anvil still faces its space.",
        task="Does Anvil attack anyone this round?",
        well_done="It skips its attack, and turns to a new target only at clean-up.",
        point_at=("arena",),
    ),
)
