"""Fresh Fired Up questions, marked by the engine."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from rulebook.core.components import Box
from rulebook.core.moves import Move
from rulebook.fired_up.model.battle import Battle, line_up
from rulebook.fired_up.model.components import MORALES, ROUNDS, SPACES, STATS, Parts
from rulebook.fired_up.model.events import COLOURS
from rulebook.fired_up.model.state import dice_pool
from rulebook.fired_up.study.casting import Cast, Position
from rulebook_widgets.fired_up.board import clicks
from rulebook_widgets.fired_up.lessons.staging import (
    DICE_NEXT_ROUND,
    FIRST_PLAYER,
    fired_up,
    points_of,
    result,
    stat_of,
    told,
    turn,
    watching,
)
from rulebook_widgets.learning.staging import Attempt, Drill, Question, may, why_not

ROLLS_TO_TRY = 50
QUESTIONS = {
    "damage": "How much damage does {defender} take?",
    "wounds": "How many wounds does {defender} take?",
    "counters": "How much damage does {attacker} take back?",
}
EXPLAINED_BY = {
    "damage": ("battle.wild", "battle.hit", "battle.special", "battle.result"),
    "wounds": ("battle.wild", "battle.wound", "battle.one_wound", "battle.result"),
    "counters": ("battle.wild", "battle.counter", "battle.result"),
}


def _cast(rng: Random, box: Box[Parts]) -> tuple[Cast, list[str]]:
    """Any five fighters, and their order round the arena."""
    arena = rng.sample(box.parts.roster, SPACES)
    return Cast(box, *arena), arena


def _battle(name: str, teaches: str, asks: str, telling: Callable[[Battle], object]) -> Drill:
    """Most rolls are chosen to be `telling`, so that the answer is not nearly always 0."""

    @fired_up.drill(name, "A fresh roll", teaches)
    def drill(rng: Random, box: Box[Parts]) -> Question:
        parts, (cast, arena), any_roll = box.parts, _cast(rng, box), rng.random() < 0.2
        sides = tuple(zip(arena, STATS, (parts.attack_die, parts.defence_die), strict=False))
        for _ in range(ROLLS_TO_TRY):
            attack, defence = (
                rng.choices(faces, k=rng.choice(parts.fighters[who].tracks[stat].values[-4:]))
                for who, stat, faces in sides
            )
            if any_roll or telling(line_up(attack, defence)):
                break
        asked = rng.choice(asks.split())
        return Question(
            position=watching(
                cast, "dice", arena=arena, speed_order=arena[:1], attack_roll=attack, defence_roll=defence
            ),
            ask=result(asked),
            say=f"{arena[0]} attacks {arena[1]}. The dice are below the arena.",
            task=QUESTIONS[asked].format(attacker=arena[0], defender=arena[1]),
            because=told(*EXPLAINED_BY[asked]),
            hints=("Line the dice up by body part. Wilds stop wounds first, and nothing blocks a special.",),
            point_at=("battle",),
        )

    return drill


@fired_up.drill("morale", "The morale check", "morale.cap morale.check")
def _morale(rng: Random, box: Box[Parts]) -> Question:
    (_, arena), stat = _cast(rng, box), rng.choice(STATS)
    name, value = arena[0], rng.choice(box.parts.fighters[arena[0]].tracks[stat].values[-3:])
    stated = {stat: value, "morale": rng.choice(MORALES), "cheers": rng.randrange(4), "boos": rng.randrange(4)}

    def its_check(attempt: Attempt) -> str:
        return " ".join(str(event) for event in attempt.events if event.facts.get("fighter") == name)

    return Question(
        position={"step": "morale", "arena": arena, "fighters": {name: stated}},
        ask=stat_of(name, stat).by(lambda _: ["morale.cap", "morale.check"])._replace(happened=its_check),
        say="{0} is on {morale} morale. Thumbs up: {cheers}. Thumbs down: {boos}.".format(name, **stated),
        task=f"What is its {stat} after the morale check?",
        because=(its_check, "A stat drops to the top of its morale row, and never rises with it."),
        point_at=(name,),
    )


@fired_up.drill("spend", "May you?", "turn.one_fighter turn.influence die.overtake die.unlock")
def _spending(rng: Random, box: Box[Parts]) -> Question:
    cast, arena = _cast(rng, box)
    ahead, name, other = arena[:3]
    verb, face, args = rng.choice(
        (("sprint", "sprint", (name,)), ("unlock", "target", (name, ahead)), ("cheer", "morale", (name,)))
    )
    fighters: dict[str, dict[str, object]] = {
        ahead: {"hastened": rng.random() < 0.7},
        name: {"locked": verb == "unlock", "influence": rng.choice((0, 1, 1, 2, 3))},
    }
    position = turn(
        cast, f"buff {face} {rng.choice((face, 'buff'))}", arena=arena, speed_order=arena, fighters=fighters
    )
    busy = verb == "cheer" and rng.random() < 0.5
    position["turn"] |= {"fighter": other} if busy else {}
    move = Move(verb, args)
    sprint = "die.overtake" if fighters[ahead]["hastened"] else "die.sprint"
    allowed_by = {"sprint": sprint, "unlock": "die.unlock", "cheer": "die.morale"}[verb]
    return Question(
        position=position,
        ask=may(str(move), allowed_by),
        say=f"It is your turn, and you have {f'already spent a die on {other}' if busy else 'spent nothing yet'}.",
        task=f"{clicks.LABELS[verb].format(*args)}: may you do that now?",
        because=why_not(str(move), f"You have the dice for it, and {name} has influence left."),
        point_at=(name, "dice"),
    )


def _blues_bet(attempt: Attempt) -> str:
    return next(str(event) for event in attempt.events if event.seat == 0 and "points" in event.facts)


@fired_up.drill("bet", "A bet pays", "bet.score")
def _bet(rng: Random, box: Box[Parts]) -> Question:
    (cast, arena), order = _cast(rng, box), rng.sample(range(4), 4)
    placed = sorted(rng.choice((1, 1, 3)) for _ in order)  # the rounds whose points the video gives
    backed = [arena[0] if rng.random() < 0.7 else arena[1] for _ in order]
    bets = [{"seat": seat, "slot": "mid", "round": placed[n], "fighter": backed[n]} for n, seat in enumerate(order)]
    # With the delayed reveal, a bet that is already won pays now, whatever the box's card asks for.
    decided: Position = {"bet_winners": {"mid": arena[0]}, "options": {"delayed_reveal": True}}
    position = watching(cast, "cleanup", round=ROUNDS, arena=arena, bets=bets, **decided)
    story = ", ".join(f"{COLOURS[seat]} on {backed[n]} (round {placed[n]})" for n, seat in enumerate(order))
    return Question(
        position=position,
        ask=points_of(0)._replace(happened=_blues_bet),
        all_open=True,
        say=f"{arena[0]} has won the mid bet. Its cards, in the order placed: {story}.",
        task="You are Blue. What do you score?",
        because=_blues_bet,
        point_at=("mid",),
    )


@fired_up.drill("highlight", "Which level?", "highlight.levels")
def _highlight(rng: Random, box: Box[Parts]) -> Question:
    parts, (cast, arena) = box.parts, _cast(rng, box)
    cards = [name for name in parts.deck if parts.highlights[name].when == "fight"] or parts.deck
    for _ in range(ROLLS_TO_TRY):
        card = rng.choice(cards)
        attack = rng.choices(parts.attack_die, k=rng.choice(parts.fighters[arena[0]].tracks["attack"].values[-4:]))
        defence = rng.choices(parts.defence_die, k=rng.choice(parts.fighters[arena[1]].tracks["defence"].values[-4:]))
        position = watching(
            cast, "fight", [card], arena=arena, speed_order=arena[:1], attack_roll=attack, defence_roll=defence
        )
        if (refusal := cast.game(position).why_not(f"score {card}")) is None:
            break
    scores = refusal is None
    return Question(
        position=position,
        ask=points_of(0),
        show_me=f"score {card}" if scores else "",
        until=lambda a: bool(a.moves) or not scores,
        say=f"{arena[0]} has attacked {arena[1]}, and you play your highlight.",
        task="How many points does it score?",
        because=lambda a: refusal.message if refusal else told("highlight.levels")(a) + " Only one level counts.",
        point_at=(card, "battle"),
    )


@fired_up.drill("first", "The next round", "cleanup.first_player")
def _first_player(rng: Random, box: Box[Parts]) -> Question:
    low, first = rng.randrange(2, 9), rng.randrange(4)
    seats = [{"score": low + more, "hand": ""} for more in rng.sample((0, 0, 2, 3, 5), 4)]
    return Question(
        position={"step": "cleanup", "arena": _cast(rng, box)[1], "first_player": first, "seats": seats},
        ask=FIRST_PLAYER,
        say=f"The round is over. {COLOURS[first]} went first, and turns run down the list of players.",
        task="Who goes first next round?",
        because="The fewest points goes first; in a tie, whoever came later in the turn order.",
        point_at=("players",),
    )


@fired_up.drill("dice", "Dice for the next round", "cleanup.dice")
def _dice(rng: Random, box: Box[Parts]) -> Question:
    (cast, arena), players = _cast(rng, box), rng.choice((4, 5))
    fallen = {name: {"stamina": 0} for name in rng.sample(arena, rng.randrange(4))}
    return Question(
        position=watching(cast, "cleanup", players=players, round=2, arena=arena, fighters=fallen),
        ask=DICE_NEXT_ROUND,
        say=f"The round is over. The {players} players began the game with {dice_pool(players, 0)} dice each.",
        task="How many influence dice do you take now?",
        because=told("cleanup.dice"),
    )


DAMAGE = _battle("damage", "battle.hit battle.special", "damage", lambda battle: battle.outcome.damage)
WOUNDS = _battle("wounds", "battle.wound", "wounds", lambda battle: any(line.attacks > 1 for line in battle.lines))
COUNTERS = _battle("counters", "battle.counter", "counters", lambda battle: battle.outcome.counters)
WILDS = _battle("wilds", "battle.wild", "damage wounds counters", lambda battle: battle.wilds)
ANY_RESULT = _battle(
    "battle", "battle.dice", "damage wounds counters", lambda battle: sum(map(bool, battle.outcome)) > 1
)
DRILLS = (
    _spending,
    _morale,
    DAMAGE,
    WOUNDS,
    COUNTERS,
    WILDS,
    _highlight,
    _bet,
    _first_player,
    _dice,
)
