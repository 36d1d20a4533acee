"""Heat's lessons on steps 6 to 9."""

from rulebook_widgets.heat.lessons import drills
from rulebook_widgets.heat.lessons.staging import (
    AT_THE_CORNER,
    CORNERS_CHECKED,
    CROSSES,
    SPINS,
    TURN_ENDS,
    at_least,
    heat,
    owed,
    turn,
)
from rulebook_widgets.learning.staging import (
    Goal,
    all_of,
    any_of,
    happens,
    how_many,
    in_order,
    near,
    needs,
    never,
    played,
    when,
)

LAST = {"adrenaline": [0]}
FREE_CORNER = in_order(CROSSES, never(happens("corner.pay"), (AT_THE_CORNER, "Only the limit or less is free.")))


def _discards(card: str) -> Goal:
    return needs(lambda a: any(facts["card"] == card for facts in a.facts("discard.cards")), f"You kept your {card}.")


SLIPSTREAM = (
    heat.step(
        "slip.take",
        "Step 6: slipstream",
        "slipstream.move",
        turn(21, gear=2),
        say="If you end **beside or right behind** another car, you may move **{parts.slipstream} more spaces**. It is "
        "free and optional, once a turn.",
        task="You are right behind Blue. Slipstream past.",
        before="play 2 3; done",
        goal=played(
            "slipstream", "That leaves you behind Blue. It is allowed, but here the slipstream is free distance."
        ),
        show_me="slipstream",
        hints=("Use the Slipstream button.",),
        well_done="Free spaces, and no heat spent.",
    ),
    heat.step(
        "slip.aim",
        "Aim for it",
        "slipstream.range",
        turn(22, gear=2),
        say="The other car must be in **your space or the very next one**, on either side, once you have reacted. So a "
        "slower play can take you further.",
        task="Without boosting, reach space 24.",
        until=CORNERS_CHECKED,
        goal=all_of(at_least(24), never(played("boost"), "You boosted, and the task is to get there without.")),
        show_me="play 3 4; done; slipstream",
        hints=("Your best cards overshoot Blue. Land beside it, finish reacting, then slipstream.",),
        well_done="That beats your two best cards.",
        not_quite=(
            when(played("stay"), "You turned down a slipstream."),
            when(
                never(any_of(played("stay"), played("slipstream"))),
                "You did not end beside or right behind Blue, so had no slipstream.",
            ),
        ),
    ),
)

CORNERS = (
    heat.step(
        "corner.safe",
        "Step 7: check the corner",
        "corner.safe",
        turn(space=6, gear=2),
        say="A **corner line** is the thick **white** line across the road, by a round sign. If you crossed one this "
        "turn, compare your speed with its **limit**, here {start.race.limits[0]}. The same or lower is free.\n\nThe "
        "numbers beside the road count down to it. The yellow line before it is only for Legends, the automatic cars.",
        task="Get round the corner without paying for it. Play, then finish reacting.",
        until=CORNERS_CHECKED,
        goal=FREE_CORNER,
        show_me="play 3 4; done",
        point_at=("corner",),
        hints=("Matching the limit exactly is safe.",),
        well_done="Over the line and within the limit, so the corner costs nothing.",
        not_quite=when(all_of(played("boost"), CROSSES), "The boost counted as speed."),
    ),
    heat.step(
        "corner.pay",
        "Too fast costs heat",
        "corner.pay",
        turn(space=6, gear=3),
        say="Pay **1 heat for each point** of speed over the limit. It is your whole speed that counts, however little "
        "of the move lies past the line.",
        task="You play 2, 4 and 4. How much heat does the corner cost?",
        ask=how_many(owed, near(3)),
        until=CORNERS_CHECKED,
        show_me="play 2 4 4; done",
        point_at=("corner",),
        hints=("Add up the three cards, and take away the limit on the round sign.",),
        because="That is 1 heat for each point over the limit. Paying is often worth it.",
    ),
    heat.step(
        "corner.speed",
        "What counts as speed",
        "corner.speed",
        turn(14, space=7, gear=2, table=LAST),
        say="Cards, flips, boost and adrenaline are all speed. **A slipstream is not.**\n\nYou played 2 and 2, boosted "
        "for 1 and took adrenaline. Now you will slipstream.",
        task="At what speed is the corner checked?",
        before="play 2 2; boost; flip 1; adrenaline; done",
        ask=how_many(lambda a: a.state.turn.speed, near()),
        until=CORNERS_CHECKED,
        show_me="slipstream",
        point_at=("corner",),
        hints=("Add the cards, the boost and the adrenaline. Does the slipstream add anything?",),
        because="The slipstream is left out, so you are within the limit of {state.race.limits[0]}.",
    ),
    heat.step(
        "corner.spin",
        "Spinning out",
        "corner.spin",
        turn(space=6, gear=3, engine=1),
        say="If you cannot pay in full, pay what you have and **spin out**: go back to the first free space before the "
        "line, take stress into your hand ({parts.spin_stress[0]} in gear 1 or 2, {parts.spin_stress[2]} in gear 3 or "
        "4), and drop to gear 1.",
        task="You have only {start.cars[0].engine} heat. Play 2, 4 and 4 anyway, finish reacting, and watch.",
        until=CORNERS_CHECKED,
        goal=needs(SPINS, (AT_THE_CORNER, "You did not spin: that takes a corner that costs more heat than you have.")),
        show_me="play 2 4 4; done",
        point_at=("engine",),
        hints=("Play 2, 4 and 4, then finish reacting: the corner is checked only after that.",),
        well_done="A turn lost, an empty engine and a worse hand. Count your heat before every corner.",
    ),
    drills.corner_cost,
)

HAND_CARE = (
    heat.step(
        "hand.discard",
        "Step 8: discard",
        "discard.cards discard.stuck cards.memory",
        turn(gear=2, hand="0 1 3 4 4 heat stress"),
        say="You may discard any cards you do not want, **except heat and stress**. Only the top discard shows: nobody "
        "may look through a pile, though anyone may ask about an engine.",
        task="A straight lies ahead. Discard your 0 and your 1, then end your turn.",
        before="play 4 4; done",
        until=TURN_ENDS,
        show_me="discard 0; discard 1; end",
        point_at=("hand",),
        goal=all_of(_discards("0"), _discards("1")),
        hints=("Click the 0 and the 1 in your hand before you end your turn.",),
        well_done="Stress leaves only by being played, and heat only by cooldown.",
    ),
    heat.step(
        "hand.replenish",
        "Step 9: replenish",
        "replenish.draw cards.reshuffle",
        turn(gear=3, engine=3, deck="1"),
        say="Discard your play area, then draw back up to **{start.race.hand} cards**. Whenever you need a card and "
        "your deck is empty, shuffle your discards into a new one. That is how paid heat reaches your hand.",
        task="Your deck is down to one card. End your turn.",
        before="play 2 3 4; done",
        until=TURN_ENDS,
        show_me="end",
        script="draw 1; draw heat; draw heat",
        point_at=("deck", "discards"),
        hints=("There is no need to discard. End your turn, and watch what you draw.",),
        well_done="There is the heat that you paid earlier.",
    ),
)
