"""Fresh Heat questions, staged at random and marked by the engine."""

from __future__ import annotations

from random import Random
from typing import Any

from rulebook import from_position
from rulebook.core.components import Box
from rulebook.core.events import listed
from rulebook.heat.model.components import GEARS, HEAT, STRESS, Parts
from rulebook.heat.model.tracks import SPOTS
from rulebook_widgets.heat.lessons import staging
from rulebook_widgets.heat.lessons.staging import CORNERS_CHECKED, HAS_MOVED, SPINS, heat, turn
from rulebook_widgets.learning.staging import Ask, Question, how_many, may, near, up_to, why_not, yes_or_no


def _hand(rng: Random, parts: Parts, gear: int, *extras: str) -> tuple[list[str], list[str], int]:
    """A hand, the cards to play from it, and their speed."""
    cards = rng.sample(parts.speed_cards, min(len(parts.speed_cards), max(gear, parts.hand - len(extras))))
    return [*cards, *extras][: parts.hand], sorted(cards[:gear]), sum(parts.speed_values[c] for c in cards[:gear])


def _straight(rng: Random, parts: Parts) -> int:
    """A space just after USA's first corner."""
    return parts.tracks["usa"].corners[0].line + rng.randrange(3)


def _script(box: Box[Parts], position: dict[str, Any], *moves: str) -> str:
    """These moves, less any that the game will not ask for."""
    game, made = from_position({"game": "heat", **position}, 0, components=box), []
    for move in moves:
        if game.why_not(move) is None:
            game.play(move)
            made.append(move)
    return "; ".join(made)


def _at_a_corner(rng: Random, box: Box[Parts], engine: int | None, tow: bool, task: str, ask: Ask) -> Question:
    parts, gear = box.parts, rng.randint(1, 3)
    track = parts.tracks["usa"]
    hand, cards, speed = _hand(rng, parts, gear)
    start = max(0, rng.choice(track.corners[:2]).line - rng.randint(1, speed + tow))
    rivals = [(start + speed + 1) % track.spaces] * tow
    position = turn(*rivals, space=start, gear=gear, hand=hand, engine=engine)
    return Question(
        position=position,
        say=f"You play **{listed(cards)}**" + (", and then **slipstream**." if tow else ", and do not boost."),
        task=task,
        ask=ask,
        show_me=_script(box, position, f"play {' '.join(cards)}", "done", "slipstream"),
        until=CORNERS_CHECKED,
        because="Your speed was {state.turn.speed}. Each point over the limit costs a heat.",
        hints=("Add up your cards, and compare that with the corner's limit. A slipstream adds no speed.",),
    )


@heat.drill("corner", "What does it cost?", "corner.pay corner.speed")
def corner_cost(rng: Random, box: Box[Parts]) -> Question:
    ask = how_many(staging.owed, near(rng.randrange(5))).by("corner.speed corner.pay corner.safe")
    return _at_a_corner(rng, box, None, rng.random() < 0.5, "How much heat do you owe?", ask)


@heat.drill("spin", "Will it hold?", "corner.spin corner.last_heat")
def spin(rng: Random, box: Box[Parts]) -> Question:
    engine = min(rng.randrange(3), box.parts.tracks["usa"].heat)
    ask = yes_or_no(SPINS).by("corner.spin corner.last_heat corner.pay corner.safe")
    return _at_a_corner(rng, box, engine, False, "Do you spin out?", ask)


@heat.drill("landing", "Where do you land?", "move.blocked move.speed")
def landing(rng: Random, box: Box[Parts]) -> Question:
    start, (hand, cards, speed) = _straight(rng, box.parts), _hand(rng, box.parts, 3)
    gaps = rng.choice(((0, 0), (0, 0, 1), (0, 0, 1, 1), (0, 1, 1), (1, 1)))
    return Question(
        position=turn(*(start + speed - gap for gap in gaps), space=start, gear=3, hand=hand),
        say=f"You play **{listed(cards)}**.",
        task="On which space does that move end?",
        ask=how_many(staging.space_of(), near(rng.randrange(4))),
        until=HAS_MOVED,
        show_me=f"play {' '.join(cards)}",
        because="You pass through cars, and fall back only from a full space.",
    )


@heat.drill("order", "The order of the cars", "round.order adrenaline.who")
def order(rng: Random, box: Box[Parts]) -> Question:
    space = rng.randrange(2, box.parts.tracks["usa"].spaces)
    cars = [{"space": space - back, "spot": spot} for back in (0, 2) for spot in SPOTS]
    rng.shuffle(cars)
    adrenaline = rng.random() < 0.5
    ask = staging.colour(lambda a: a.state.adrenaline[0] if adrenaline else a.state.waiting[0])
    rule = "The last car gets adrenaline." if adrenaline else "The leading car moves first."
    return Question(
        position={"players": len(cars), "cars": cars},
        say="A round is about to begin.",
        task="Which car gets adrenaline?" if adrenaline else "Which car moves first?",
        ask=ask.by("adrenaline.who" if adrenaline else "round.order"),
        point_at=("race line",),
        because=f"{rule} In one space, the car on the race line is ahead.",
    )


@heat.drill("shift", "May you shift?", "shift.two shift.range")
def shift(rng: Random, box: Box[Parts]) -> Question:
    old, new = rng.choice([(a, b) for a in GEARS for b in GEARS if abs(a - b) > 1] + [(3, 2), (3, 4)])
    position = staging.shift(space=_straight(rng, box.parts), gear=old, engine=rng.randrange(2), hand=[])
    return Question(
        position=position,
        say=f"You are in gear {old}. Look at your engine.",
        task=f"May you shift to gear {new}?",
        ask=may(f"gear {new}", "shift.one" if abs(new - old) == 1 else "shift.two"),
        because=why_not(f"gear {new}", "One gear is free, and two cost a heat."),
    )


@heat.drill("cool", "How much can you cool?", "react.cooldown adrenaline.who")
def cooldown(rng: Random, box: Box[Parts]) -> Question:
    gear, last, start = rng.randint(1, 3), rng.random() < 0.5, _straight(rng, box.parts)
    hand, cards, _ = _hand(rng, box.parts, gear, *[HEAT] * rng.randint(2, 4))
    table = {"adrenaline": [0] * last}
    return Question(
        position=turn(start + 16 if last else 0, space=start, gear=gear, hand=hand, engine=2, table=table),
        before=f"play {' '.join(cards)}",
        say=f"You are in gear {gear}, and **{'have' if last else 'do not have'} adrenaline**.",
        task="How much heat can you cool this turn?",
        ask=how_many(staging.cooled, up_to(4)).by("react.cooldown"),
        hints=("Count the cooldowns of your gear and of adrenaline, then the heat cards in your hand.",),
        because="Gear 1 gives {parts.cooldown[0]}, gear 2 gives {parts.cooldown[1]} and adrenaline 1 more, but "
        "only for heat that is in your hand.",
    )


@heat.drill("slip", "May you slipstream?", "slipstream.range slipstream.finish")
def slipstream(rng: Random, box: Box[Parts]) -> Question:
    track, (hand, cards, speed) = box.parts.tracks["usa"], _hand(rng, box.parts, 2)
    end = track.spaces - rng.randint(2, 3) if rng.random() < 0.3 else _straight(rng, box.parts) + speed
    rival = {"lap": track.laps, "space": min(track.spaces - 1, end + rng.randint(-1, 2))}
    position = turn(rival, lap=track.laps, space=end - speed, gear=2, hand=hand)
    return Question(
        position=position,
        before=_script(box, position, f"play {' '.join(cards)}", "done"),
        say="It is the last lap. You have moved and reacted.",
        task="May you slipstream?",
        ask=may("slipstream", "slipstream.range"),
        because=why_not("slipstream", "Blue is in your space or the next one."),
    )


@heat.drill("discard", "May you discard it?", "discard.stuck discard.cards")
def discard(rng: Random, box: Box[Parts]) -> Question:
    hand, cards, _ = _hand(rng, box.parts, 1, HEAT, STRESS)
    card = rng.choice((HEAT, STRESS, hand[1]))
    position = turn(space=_straight(rng, box.parts), hand=hand)
    return Question(
        position=position,
        before=_script(box, position, f"play {cards[0]}", "done"),
        say="It is step 8.",
        task=f"May you discard your {card}?",
        ask=may(f"discard {card}", "discard.cards"),
        because=why_not(f"discard {card}", "Anything may go but heat and stress."),
    )


DRILLS = (shift, order, landing, cooldown, slipstream, corner_cost, spin, discard)
