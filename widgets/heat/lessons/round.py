"""Heat's first lessons: the goal, and steps 1 to 5."""

from rulebook.core.events import listed
from rulebook_widgets.heat.lessons import drills
from rulebook_widgets.heat.lessons.staging import (
    FASTEST_CARDS,
    HAND,
    HAS_MOVED,
    PLAYS_STRESS,
    colour,
    gear,
    heat,
    in_phase,
    landing,
    shift,
    space_of,
    speed_after,
    turn,
)
from rulebook_widgets.learning.staging import (
    equals,
    how_many,
    near,
    played,
    reaches,
    stays_within,
)

GRID = {"phase": "shift", "cars": [{"hand": "1 2 3 3 4 4 stress"}]}
HAS_SHIFTED = in_phase("play")

GOAL = (
    heat.step(
        "goal.race",
        "First over the line wins",
        "setup.track setup.grid finish.winner",
        GRID,
        say="You drive the **red car, R**. This is {start.race.track.name}, the best track for a first race: the first "
        "car to finish **{start.race.laps} laps** wins.\n\nCars line up on the grid at random. Each **space** has two "
        "spots, for one car each. The strip under the map is the road round your car, enlarged.\n\n"
        "The drawings are our own: your board numbers the spaces only by their count to the next corner.",
        point_at=("close-up",),
    ),
    heat.step(
        "goal.mat",
        "Cards are your speed",
        "setup.cards setup.hand",
        GRID,
        say=lambda a: (
            "You move by playing cards. Your deck is your **speed** cards, your starting upgrades "
            f"({listed(a.state.parts.starting_upgrades)}) and {a.state.race.stress} **stress** cards. You hold "
            f"{a.state.race.hand}, in secret, and start in gear 1.\n\n"
            f"Your **engine** holds {a.state.cars[0].engine} **heat**. You spend it to go faster than is safe."
        ),
        point_at=("engine", "hand"),
    ),
    heat.step(
        "goal.round",
        "A round",
        "round.steps round.order",
        {"players": 3, "cars": [{"space": 18}, {"space": 20, "spot": "outside"}, {"space": 20, "spot": "line"}]},
        say="The nine steps are above the board. Everyone does steps 1 and 2 **together**. Then each car does all of 3 "
        "to 9 in turn, **leader first**.\n\nIn a shared space, the car on the **race line**, the thick white edge, "
        "is ahead.",
        task="Which car will move first?",
        ask=colour(lambda a: a.state.waiting[0]).by("round.order"),
        point_at=("race line",),
        hints=("Find the front space first. Which of its cars is next to the thick white edge?",),
        because="Yellow is in the front space, and next to the white edge.",
    ),
)

GEARS_AND_CARDS = (
    heat.step(
        "gears.one",
        "Step 1: shift gears",
        "shift.one",
        shift(),
        say="Your **gear** is the number of cards you play this round. You may stay in it, or go **up or down one**, "
        "free.",
        task="Shift so that you will play two cards.",
        until=HAS_SHIFTED,
        goal=equals(gear, 2, "You are in gear {actual}, and it takes gear {wanted} to play two cards."),
        show_me="gear 2",
        point_at=("gear",),
        hints=("Click a gear on your mat.",),
        well_done="More cards, more speed.",
    ),
    heat.step(
        "gears.two",
        "Two gears cost a heat",
        "shift.two shift.range",
        shift(),
        say="You may shift **two** gears by paying 1 heat: it goes from your engine to your discards. Gears run from 1 "
        "to 4, and three at once is never allowed.\n\nA wrong click is safe here: try gear 4.",
        task="Get into the highest gear you can.",
        until=HAS_SHIFTED,
        goal=reaches(gear, 3, "You are in gear {actual}. For one heat you could be in gear {wanted}."),
        show_me="gear 3",
        point_at=("engine",),
        hints=("You are in gear 1, and may go up two.",),
        well_done="Your engine is down to {state.cars[0].engine}. With an empty one, you could not have done it.",
    ),
    heat.step(
        "cards.count",
        "Step 2: play cards",
        "play.count play.no_heat",
        turn(gear=3, hand="1 2 2 3 4 4 heat"),
        say="Play **exactly** as many cards as your gear, face down. **Heat cannot be played**: it just takes up room "
        "in your hand.\n\nAs you pick cards, the road lights up where they would take you.",
        task="Go as far as you can: click three cards, then play them.",
        until=HAS_MOVED,
        goal=FASTEST_CARDS,
        show_me="play 3 4 4",
        point_at=("hand",),
        hints=("Take the three highest.",),
        well_done="Speed {state.turn.speed}, so {state.turn.speed} spaces.",
    ),
)

MOVING = (
    heat.step(
        "move.speed",
        "Step 3: reveal and move",
        "move.reveal move.speed move.spot",
        turn(18, 18, 21, gear=2),
        say="On your turn, show your cards and add them up: that is your **speed**. Move exactly that far, straight "
        "through other cars. Take the race line if it is free, and otherwise the other spot.",
        task="Play two cards that land you beside the green car.",
        until=HAS_MOVED,
        goal=equals(landing, space_of(3), "Your cards take you to space {actual}, and Green is on space {wanted}."),
        show_me="play 2 4",
        hints=("Count the spaces from your car to Green.",),
        well_done="Green has the race line, so you are outside it, and count as behind.",
    ),
    heat.step(
        "move.blocked",
        "A full space",
        "move.blocked",
        turn(22, 22, gear=2),
        say="If both spots of the space you reach are taken, you **fall back** to the nearest space with a free spot.",
        task="You play 3 and 4. On which space do you end?",
        ask=how_many(space_of(), near(1, 4)),
        until=HAS_MOVED,
        show_me="play 3 4",
        hints=("Count 7 spaces on. Is there a free spot there?",),
        because="The space you reached was full, so you stop just behind it.",
    ),
    heat.step(
        "move.stress",
        "Stress is a gamble",
        "move.stress move.flip",
        turn(gear=2, hand="1 2 3 3 4 stress stress", deck="1 2 2 3 4 4 0 5 heat stress"),
        say="For each **stress** you play, **flip** cards from your deck until a plain speed card shows, and use that. "
        "Anything else that turns up is discarded, even your 0 and your 5.",
        task="Play a stress and one other card. See the chances on the road first.",
        until=HAS_MOVED,
        goal=PLAYS_STRESS,
        show_me="play 3 stress",
        script="flip 5; flip 2",
        point_at=("stress",),
        hints=("Click a stress card, then a number, then play the two.",),
        well_done="The 5 is an upgrade, so the flip passed over it. Play stress on straights, where it is safe.",
    ),
)

REACTING = (
    heat.step(
        "react.adrenaline",
        "Step 4: adrenaline",
        "adrenaline.who adrenaline.speed",
        turn(24, gear=2, table={"adrenaline": [0]}),
        say="The **last car to move** in a round gets adrenaline; the last two, if five or more started. It may add "
        "**1 speed**, moving one more space, and gets one extra cooldown (coming up).",
        task="You moved last. Take your extra space.",
        before="play 2 3",
        goal=played("adrenaline", "Your adrenaline went unused, so its extra space is lost."),
        show_me="adrenaline",
        point_at=("standings",),
        hints=("Use the Adrenaline button before you finish reacting.",),
        well_done=lambda a: f"Your speed is now {speed_after('adrenaline.speed')(a)}.",
    ),
    heat.step(
        "react.boost",
        "Step 5: boost",
        "react.boost",
        turn(gear=2, hand=HAND),
        say="After moving you may **boost**, once a turn, in any gear: pay 1 heat, flip for a speed card, and move "
        "that much further. It adds to your speed.",
        task="Boost.",
        before="play 3 4",
        goal=played("boost", "You did not boost. It is optional, but try it here."),
        show_me="boost",
        script="flip 3",
        point_at=("engine",),
        hints=("Use the Boost button. Your engine has heat to pay for it.",),
        well_done=lambda a: f"Your speed is now {speed_after('react.boost')(a)}, and the heat is in your discards.",
    ),
    heat.step(
        "react.cool",
        "Step 5: cool down",
        "react.cooldown react.order cards.heat",
        turn(engine=2, hand="1 2 3 4 4 heat heat"),
        say="Heat that you pay is later shuffled into your deck, and clogs your hand. Each **cooldown** puts one heat "
        "from your **hand** back in your engine. Gear 1 gives {parts.cooldown[0]}, gear 2 gives "
        "{parts.cooldown[1]}, and higher gears none. Cool and boost in any order.",
        task="Click the heat in your hand to cool all of it.",
        before="play 4",
        goal=stays_within(
            lambda a: a.state.cars[0].hand.count("heat"),
            0,
            "You still hold {actual} heat, and unused cooldowns are lost.",
        ),
        show_me="cool; cool",
        point_at=("heat", "engine"),
        hints=("Each click cools one heat card, and you hold two.",),
        well_done="Slow corners are the time to cool.",
    ),
    drills.cooldown,
)
