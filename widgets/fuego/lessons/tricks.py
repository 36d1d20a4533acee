"""Fuego's lessons on the goal and on playing a trick."""

from rulebook.fuego.model.cards import DECK
from rulebook.fuego.model.state import SET_ASIDE
from rulebook_widgets.fuego.lessons.drills import WINNER
from rulebook_widgets.fuego.lessons.staging import (
    TRICK_IS_JUDGED,
    TRICKS_RESULT,
    WHO_IS_NEXT,
    WHO_WINS,
    YOU_WIN,
    after,
    fuego,
)
from rulebook_widgets.learning.staging import (
    happens,
    never,
    told,
    when,
)

FIRST_HANDS = [
    "Y2 Y6 B2 B6 G6 G8 R6 R8",
    "Y3 Y8 B3 B8 G3 G2 R3 R2",
    "Y5 Y4 B5 B4 G5 G4 R5 R4",
    "Y1 Y7 B1 B7 G1 G7 R1 R7",
]
# Replies that follow any lead without a token or a match, which later lessons explain.
FIRST_REPLIES = "; ".join(f"play {suit}{value}" for value in (3, 5, 1) for suit in "YBGR")

GOAL = (
    fuego.step(
        "goal.table",
        "Steal their flames",
        "game.goal setup.teams setup.flames",
        {},
        before="white Ash",
        seed=5,
        say="You are **Ash**. Your partner, Cedar, sits opposite; Birch and Elm are the other team.\n\n"
        "Everyone starts with {start.flames[0]} **flames**. Win tricks to steal theirs. One flame is **white**: "
        "it is handed out at random, and whoever gets it plays first.",
        point_at=("flames",),
    ),
    fuego.step(
        "goal.lead",
        "Lead a card",
        "setup.deck setup.values setup.deal setup.tokens trick.turn trick.lead",
        {"hands": FIRST_HANDS, "tokens": ["Y+1", "flame", "G+2", "B+1"]},
        script=FIRST_REPLIES,
        say=lambda a: (
            f"The {len(DECK)} cards come in four suits, plus black Wildfire. Each player is dealt "
            f"{len(a.start.state.hands[0])} and a face-up strike token; {SET_ASIDE} cards stay out, unseen.\n\n"
            "A **trick** is one card from each player, clockwise. The first card sets the **lead suit**.\n\n"
            "The shapes that mark the suits here are ours. At a table, go by colour."
        ),
        task="You have the white flame. Click any card, and watch the trick.",
        until=TRICK_IS_JUDGED,
        show_me="play B6",
        hints=("The leader may play anything.",),
        well_done="That was one trick. The next steps take it apart.",
    ),
    fuego.step(
        "goal.follow",
        "Follow suit",
        "trick.follow win.highest",
        after("Y3 Y1 Y5", "Y2 Y6 B8 G7"),
        say="If you hold the lead suit, you **must** play it. The **highest card of the lead suit** wins.\n\n"
        "A wrong click is safe here: try the blue 8, and you are told why not.",
        task="Win this trick.",
        goal=YOU_WIN,
        show_me="play Y6",
        hints=("Yellow was led, and Elm's card is the best so far.",),
        well_done="You had the highest yellow, so you steal from the opponent on your left.",
    ),
    fuego.step(
        "goal.off-suit",
        "When you cannot follow",
        "trick.off-suit",
        after("G2 G4 G1", "B8 Y7 R3"),
        say="Green was led and you have none, so you may play anything. But only a card of the lead suit can win.",
        task="You are about to play the blue 8. Who wins the trick?",
        ask=WHO_WINS.by("trick.off-suit win.highest"),
        show_me="play B8",
        hints=("Fuego has no trumps.",),
        because="However high your blue is, it is not green.",
    ),
)

WILDFIRE = (
    fuego.step(
        "wildfire.follow",
        "Wildfire can be the lead suit",
        "wildfire.follow trick.no-dodging",
        after("Y3 Y1 Y4", "Y2 W5 B7"),
        say="Black cards are **Wildfire**. You may play one as the lead suit, even when you hold real cards of "
        "that suit.",
        task="Win this trick.",
        goal=YOU_WIN,
        show_me="play W5/Y",
        hints=("Your real yellow is too low.", "Click the Wildfire, then choose its suit."),
        well_done="It competed as a yellow card, with its own number.",
    ),
    fuego.step(
        "wildfire.optional",
        "It is never forced",
        "wildfire.optional wildfire.off-suit",
        after("Y7 Y1 Y3", "W4 B2 G6"),
        say="You have no yellow, and Birch's card is too high to beat. A Wildfire does not count as holding the lead "
        "suit, so you need not play it.\n\nEvery face-up Wildfire **adds a flame** to what the winner steals, whoever "
        "played it.",
        task="Play a card that gives Birch nothing extra.",
        goal=never(
            happens("flames.wildfire"), (told("flames.wildfire"), "That goes to Birch, who was to get nothing extra.")
        ),
        show_me="play B2",
        hints=("Keep the black card in your hand.",),
        well_done="You never have to play a Wildfire just because it is your only way to follow.",
    ),
    fuego.step(
        "wildfire.lead",
        "Leading a Wildfire",
        "wildfire.lead",
        {"hands": ["W5 Y1", "G1 B7", "G2 Y8", "G4 R8"], "white": 0},
        all_open=True,
        say="When you lead a Wildfire, you **name its suit**, and the others must follow that suit. All hands are "
        "open for this step.",
        task="Lead the Wildfire so that it wins.",
        until=TRICK_IS_JUDGED,
        goal=YOU_WIN,
        show_me="play W5/G",
        hints=("Find a suit in which nobody holds anything higher.",),
        well_done="Everyone had to follow with a lower green.",
    ),
)

TOKENS = (
    fuego.step(
        "tokens.number",
        "Raise a number",
        "token.use token.number token.printed-flames token.set",
        after("Y3 B6 Y1", "Y2 G7 R5", tokens=["G+2"]),
        say="As you play a card, you may spend your **strike token** on it. Most have two halves, and you choose "
        "one. The **number** half adds to your card.",
        task="Win this trick.",
        goal=YOU_WIN,
        show_me="play Y2/+2",
        point_at=("token",),
        hints=("Click the token's number, then your yellow card.",),
        well_done="Low cards show the most flames, so raising one pays well.",
        not_quite=when(never(happens("token.number")), "Your token's number would have raised your card."),
    ),
    fuego.step(
        "tokens.suit",
        "Change a suit",
        "token.suit token.real-change",
        after("B5 B1 B4", "B2 G7 R3", tokens=["B+1"]),
        say="The **suit** half turns your card into that suit. Turning it into the lead suit counts as "
        "following, even though you hold a real blue.",
        task="Win this trick.",
        goal=YOU_WIN,
        show_me="play G7/B",
        point_at=("token",),
        hints=("Which of your cards would win if it were blue?",),
        well_done="Your green card became the highest blue.",
    ),
    fuego.step(
        "tokens.flame",
        "Add a flame",
        "token.flame flames.token",
        after("R2 R8 R4", "R1 G7 B3", tokens=["flame"]),
        say="The **flame** token adds one flame to the trick, for **whoever wins it**. Your partner, Cedar, is "
        "winning this one.",
        task="Make the trick pay more.",
        goal=happens("flames.token", otherwise=(told("steal.left"), "No flame token was in the trick to add to that.")),
        show_me="play R1/F",
        point_at=("token",),
        hints=("Your card does not have to win.",),
        well_done="Your card lost, but its flame went into Cedar's haul.",
    ),
)

MATCHES = (
    fuego.step(
        "matches.strike",
        "Strike a match",
        "match.strike match.token",
        after("G2 G5 G7", "B7 R8 Y1"),
        say="Play the **same number** as the latest face-up card and you **strike a match**: both turn face down, "
        "whatever their suits. You also draw a spare strike token, if any is left.",
        task="Elm is winning, and you have no green. Win the trick for your partner.",
        goal=happens("win.highest", by=2, otherwise=(TRICKS_RESULT, "You needed Cedar to win it.")),
        show_me="play B7",
        hints=("Make Elm's card disappear.",),
        well_done="With Elm's card face down, Cedar's was the highest left.",
        not_quite=when(never(happens("match.strike")), "Your number was not Elm's, so Elm's card stayed face up."),
    ),
    fuego.step(
        "matches.gone",
        "Face down means gone",
        "match.gone win.nobody",
        after("Y8 Y3 B3", "R8 G1 B5"),
        say="Cedar and Elm have matched. Treat their cards as if they were **not there**, for the next match too. If "
        "all "
        "four cards end face down, **nobody wins** the trick.",
        task="You are about to play the 8. Who wins the trick?",
        ask=WHO_WINS.by("win.nobody match.strike"),
        show_me="play R8",
        hints=("Which is now the latest face-up card?",),
        because="Your 8 matched Birch's across the gap. With all four cards face down, no flames move.",
    ),
    fuego.step(
        "matches.new-lead",
        "A new lead",
        "match.new-lead",
        {**after("Y4 B4", ""), "hands": ["Y1 G6", "Y8 G2"]},
        all_open=True,
        say="Elm has matched the **lead** card, so there is no lead suit. Your card is a **new lead**: you may "
        "play anything, and Birch must follow it.",
        task="Win this trick.",
        until=TRICK_IS_JUDGED,
        goal=YOU_WIN,
        show_me="play G6",
        hints=("You do not have to play yellow any more.",),
        well_done="Green became the lead suit, so Birch's big yellow was no use.",
    ),
    fuego.step(
        "matches.tie",
        "A tie is not a match",
        "win.tie",
        after("G5 G2 G3", "W5 B1 R6"),
        say="A match is only with the **latest** face-up card. Equal cards further apart both stay up, and if they tie "
        "for highest, the **later** one wins.",
        task="You are about to play the Wildfire 5 as green. Who wins?",
        ask=WHO_WINS,
        show_me="play W5/G",
        hints=("Is the other 5 the latest face-up card? If not, which 5 came later?",),
        because="Your 5 ties with Birch's, and was played later.",
    ),
    fuego.step(
        "matches.limit",
        "One token at most",
        "token.limit",
        after("G2 G5 G7", "B7 R8 Y1", tokens=["flame"]),
        before="play B7; token B+2",
        say="Your match has earned a second strike token, but you may hold only **one**.",
        task="Keep whichever you like.",
        show_me="keep B+2",
        point_at=("token",),
        hints=("Either will do. A number or a suit helps you win a trick; a flame makes one pay more.",),
        well_done="The other is discarded. So spend your token before you strike a match.",
    ),
    fuego.step(
        "matches.next",
        "Who leads after no winner?",
        "next.fourth next.winner",
        {"leader": 0, "trick": "Y8 Y3 B3", "hands": [None, None, None, "R8 G1 B5"], "white": 0},
        all_open=True,
        say="The **winner** of a trick leads the next. If it ends all face down, with no winner, whoever played the "
        "**fourth** card leads.",
        task="Elm plays the 8, turning everything face down. Who leads next?",
        ask=WHO_IS_NEXT,
        script="play R8",
        until=TRICK_IS_JUDGED,
        hints=("Who plays the last card of this trick?",),
        because="Nobody won, and the fourth card was Elm's.",
    ),
    WINNER,
)
