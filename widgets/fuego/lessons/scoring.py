"""Fuego's lessons on flames and rounds, and on the other ways to play."""

from rulebook.fuego.model.state import ROUNDS_TO_WIN, TRICKS
from rulebook_widgets.fuego.lessons.drills import HAUL
from rulebook_widgets.fuego.lessons.staging import (
    FROM_WHOM,
    HOW_MANY,
    TRICKS_RESULT,
    WHO_IS_NEXT,
    WHOSE_ROUND,
    YOU_WIN,
    after,
    fuego,
    theft,
)
from rulebook_widgets.learning.staging import (
    happens,
    in_order,
    needs,
    told,
)

NO_TORCH = "gone " * 7
FULL_TORCH = "B5" + " down" * 6


BEATS_THE_EIGHT = needs(
    lambda a: theft(a)["n"] > a.state.parts.flames["Y8"],
    (told("steal.left"), "Your yellow 4 wins too, and steals {parts.flames[Y4]}."),
)


FLAMES = (
    fuego.step(
        "flames.card",
        "Win as low as you can",
        "flames.card steal.left",
        after("Y3 B6 Y1", "Y4 Y8 G2"),
        say="The winner steals the flames shown on the **winning card**, from the opponent on their **left**. "
        "High cards show few flames, or none.",
        task="Win this trick, for as many flames as you can.",
        goal=in_order(YOU_WIN, BEATS_THE_EIGHT),
        show_me="play Y4",
        hints=("Look at the little flames on your two yellow cards.",),
        well_done="You stole from Birch, on your left, and still have your top card.",
    ),
    fuego.step(
        "flames.bonus",
        "Add up the haul",
        "flames.wildfire flames.face-down",
        after("W1/G G3/F W3/G", "G5 B2 R7", flames=[2, 5, 3, 2]),
        say="Each **face-up** Wildfire and flame token adds one flame, whoever played it. Cedar's card "
        "carried a flame token and Elm's was a Wildfire, but they matched.",
        task="You are about to win with the green 5. How many flames do you steal?",
        ask=HOW_MANY,
        show_me="play G5",
        hints=("Start with the flames on your own card.",),
        because="Your card's flames, plus one for Birch's Wildfire. Face-down cards add nothing.",
    ),
    fuego.step(
        "flames.white",
        "The white flame",
        "steal.white round.tie round.most round.tricks",
        after("Y3 Y1 Y2", "Y6", flames=[2, 4, 3, 3], white=1),
        before="play Y6",
        say=f"After {TRICKS} tricks the team with **more flames** wins the round, and the **white flame** breaks "
        "a tie. You have just won the last trick, and Birch has the white flame.",
        task="Choose what to steal, so that you win the round.",
        goal=needs(lambda a: a.state.rounds == (0,), (told("round"), "It had to go to you and Cedar.")),
        show_me="steal white",
        point_at=("score",),
        hints=("What will the totals be after your theft?",),
        well_done="The white flame is nearly always worth taking.",
    ),
    fuego.step(
        "flames.out",
        "Sudden defeat",
        "round.out steal.limit",
        after("Y1 W2/Y Y3", "Y6 G1 B4", flames=[1, 1, 2, 8]),
        say="When **any one player** runs out of flames, their team loses the round at once, whatever the totals.\n\n"
        "Birch and Elm are far ahead in total, but Birch is down to {start.flames[1]}.",
        task="You are about to win with the yellow 6. Who wins the round?",
        ask=WHOSE_ROUND,
        show_me="play Y6",
        point_at=("flames",),
        hints=("You steal from Birch. What will Birch have left?",),
        because="Elm's flames do not save the team.",
    ),
    fuego.step(
        "flames.rounds",
        "Best of three",
        "round.next round.white-again game.best-of-three",
        after("Y3 Y1 Y2", "Y6", flames=[4, 2, 4, 2]),
        before="play Y6",
        say=f"The first team to win **{ROUNDS_TO_WIN} rounds** wins the game. Between rounds everything is reset, "
        "and the winners choose which of them leads.",
        task="Choose who leads the next round.",
        show_me="white Cedar",
        hints=("Either will do. Whoever you choose gets the white flame as well as the lead.",),
        well_done="The new leader starts with the white flame. That is the whole four-player game.",
    ),
    HAUL,
)

FEWER_PLAYERS = (
    fuego.step(
        "fewer.torch",
        "Three players: the torch",
        "three.setup torch.build torch.play torch.turn-up",
        {
            "players": 3,
            "leader": 1,
            "trick": "B3",
            "hands": ["Y1 Y4 Y7 G2 G6 G8 R1 R4 R7"],
            "torches": [FULL_TORCH],
        },
        say=lambda a: (
            "With three, one player is **solo** against a team of two, and plays twice in every trick. "
            f"That is you: {len(a.start.state.hands[0])} cards in hand and a **torch** of overlapping cards.\n\n"
            "Face-up torch cards count as part of your hand."
        ),
        task="Blue was led. Follow suit.",
        show_me="play B5",
        point_at=("torch",),
        hints=("There is no blue in your hand. Look at your torch.",),
        well_done="It was your only blue, so you had to. The cards that it covered have turned up.",
    ),
    fuego.step(
        "fewer.prizes",
        "Burn through the torch",
        "torch.tokens torch.safe",
        {
            "players": 3,
            "hands": ["Y1 Y4 G2 G6 R1 R7"],
            "torches": ["gone gone gone B6 down down down"],
        },
        say="The torch carries a strike token on its fourth card and a flame on each of its top three. They are "
        "yours when their card **turns up**. Until then they do not count.",
        task="Lead so that you gain flames at once.",
        goal=happens("torch.tokens", otherwise="No torch card turned up, so its flames still lie on face-down cards."),
        show_me="play B6",
        point_at=("torch",),
        hints=("Which card is covering the ones with flames?",),
        well_done="The faster you play through your torch, the sooner you get its flames.",
    ),
    fuego.step(
        "fewer.order",
        "The heat token",
        "three.order three.heat-start",
        {"players": 3, "heat": 2, "hands": ["Y1 Y4 Y7 G2 G6 G8 R1 R4 R7"], "torches": [FULL_TORCH]},
        say="One team player holds the **heat token**: at first the one with the white flame or, if the solo "
        "player has that, whichever the team likes.\n\nThe sides alternate. After a solo lead comes **the heat**, "
        "then solo, then the other. After a team lead: solo, the leader's teammate, solo.",
        task="You lead the yellow 7. Who plays next?",
        ask=WHO_IS_NEXT.by("three.order"),
        show_me="play Y7",
        point_at=("heat",),
        hints=("You are solo. Who has the heat token?",),
        because="You led as the solo player, and Cedar has the heat token.",
    ),
    fuego.step(
        "fewer.steal",
        "Who steals from whom?",
        "three.solo-steals three.team-steals",
        {
            "players": 3,
            "leader": 1,
            "heat": 2,
            "white": 0,
            "trick": "Y3 Y1 Y2",
            "hands": ["Y6 G1 G2"],
            "torches": [NO_TORCH],
        },
        say="A team player who wins a trick steals from the solo player, and **takes the heat token**. The solo player "
        "steals from **whoever has the heat**. That is our ruling, so check it in your rule book.",
        task="You are about to win with the yellow 6. Whom do you steal from?",
        ask=FROM_WHOM,
        show_me="play Y6",
        point_at=("heat",),
        hints=("Look for the heat token, not for who is on your left.",),
        because="Cedar has the heat token.",
    ),
    fuego.step(
        "fewer.two",
        "Two players",
        "two.setup two.order two.steal",
        {
            "players": 2,
            "leader": 1,
            "white": 0,
            "trick": "B3 B1 B4",
            "hands": ["Y1 Y4 Y7 G2 G6 G8 B2 R7"],
            "torches": [FULL_TORCH],
        },
        say="With two, **both** have a hand and a torch. The leader plays the first and third cards, the other "
        "the second and fourth. The winner steals from the opponent, never from their torch.",
        task="Win this trick.",
        goal=YOU_WIN,
        show_me="play B5",
        hints=("You have two blue cards to choose from.",),
        well_done="Everything else is as in the four-player game.",
    ),
    fuego.step(
        "fewer.caliente",
        "Caliente cards",
        "caliente.use caliente.cards",
        after("Y4 Y6 Y5", "Y2 Y8 G1", options={"caliente": "cold-snap"}),
        say="For variety, add a **Caliente** card: one for the whole game, or a new one each round. Each changes "
        "a rule. This one is our own invention, so read yours at the table.",
        task="Read the card, then win the trick.",
        goal=needs(lambda a: theft(a)["seat"] == 0, (TRICKS_RESULT, "The Caliente card says: {start.caliente.text}")),
        show_me="play Y2",
        point_at=("caliente",),
        hints=("Under this card, is it still the highest yellow that wins?",),
        well_done="You know all of Fuego. Now play a game.",
    ),
)
