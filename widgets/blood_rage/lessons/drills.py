"""Fresh Blood Rage questions, staged at random and marked by the engine."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

from rulebook import RulebookError
from rulebook.blood_rage.cards import YGGDRASIL
from rulebook.blood_rage.components import AGES, HORNS, STATS, STEPS, Parts
from rulebook.blood_rage.engine import ENGINE
from rulebook.blood_rage.opening import RUINS
from rulebook.core.components import Box
from rulebook_widgets.blood_rage.lessons import staging
from rulebook_widgets.blood_rage.lessons.staging import (
    CONTINUE,
    WHO_WINS,
    WOLF,
    gained,
    how_many,
    quest_met,
    settled,
    sums,
)
from rulebook_widgets.learning.attempt import Attempt
from rulebook_widgets.learning.running import solved
from rulebook_widgets.learning.steps import Drill, LessonStep, yes_or_no

PLAYERS = 2
SCENARIOS_TO_TRY = 20


class Scenario:
    """A random map with one province in focus, on which a drill places its armies."""

    def __init__(self, rng: Random, parts: Parts, name: str, teaches: str) -> None:
        self.rng, self.parts, self.name, self.teaches = rng, parts, f"drill.{name}", teaches
        self.province = rng.choice([name for name in parts.outer if parts.villages[name] > 3] or parts.outer)
        self.fjord = parts.reach[self.province][-1]
        self.near = [name for name in parts.neighbours[self.province] if name != YGGDRASIL]
        far = [name for name in parts.outer if name not in (self.province, *self.near)]
        rng.shuffle(far)
        self.far = far[-1]
        self.position: dict[str, Any] = {"players": PLAYERS, "age": 1, "destroyed": far[: RUINS[PLAYERS]]}

    def army(self) -> dict[str, list[str]]:
        """Up to half the villages of the province, and perhaps a ship beside it."""
        count = self.rng.randint(1, max(1, self.parts.villages[self.province] // 2))
        figures = {self.province: self.rng.sample(["leader", *["warrior"] * 4], min(count, 3))}
        if self.fjord != self.province and self.rng.random() < 0.5:
            figures[self.fjord] = ["ship"]
        return figures

    def step(self, title: str, say: str, task: str, **more: Any) -> LessonStep:
        return staging.step(self.name, title, self.teaches, self.position, say=say, task=task, **more)

    def may(
        self, title: str, task: str, move: str, because: str, say: str = "You are Wolf, and it is your turn."
    ) -> LessonStep:
        def why(attempt: Attempt) -> str:
            refusal = attempt.start.why_not(move)
            return refusal.message if refusal else because

        return staging.question(self.name, title, self.teaches, self.position, move, say=say, task=task, well_done=why)

    def battle(self, title: str, task: str, **more: Any) -> LessonStep:
        cards = [self.parts.cards[word] for word in self.parts.decks[1, PLAYERS]]
        simple = [card.id for card in cards if card.kind == "battle" and not card.effect]
        bluffs = [card.id for card in cards if card.kind != "battle"]
        if len(simple + bluffs) < 2:
            raise RulebookError("the first age has too few cards without an effect")
        mine, theirs = self.rng.sample(simple + self.rng.sample(bluffs, min(2, len(bluffs))), 2)
        axes = {"axes": self.rng.randint(1, 3)}
        by = self.rng.choice(("Wolf", "Serpent"))
        self.position |= {
            "wolf": {"figures": self.army(), "hand": mine, "steps": axes},
            "serpent": {"figures": self.army(), "hand": theirs},
            "pillage": {"province": self.province, "by": by, "stage": "cards"},
            "tokens": {self.province: self.rng.choice(self.parts.tokens)},
        }
        say = f"You are Wolf, in a battle for {self.province}. {by} is the pillager, and each clan has one card."
        return self.step(title, say, task, show_me=(f"play {mine}",), until=settled, all_open=True, **more)


def _story(attempt: Attempt) -> str:
    """What the engine said of Wolf's glory and quests."""
    told = [e for e in attempt.events if e.seat == WOLF and (e.facts.get("glory") or "met" in e.facts)]
    return " ".join(map(str, told))


def _winner(scene: Scenario) -> LessonStep:
    return scene.battle("Who wins?", "Who wins the battle?", ask=WHO_WINS, well_done=sums)


def _spoils(scene: Scenario) -> LessonStep:
    ask = how_many(gained, 0, *scene.parts.tracks[1][:4])
    return scene.battle(
        "The spoils", "How much glory do you gain?", ask=ask, well_done=lambda a: f"{sums(a)} {_story(a)}"
    )


def _invade(scene: Scenario) -> LessonStep:
    rng, horns = scene.rng, scene.parts.tracks[HORNS][0]
    figure = rng.choice(("leader", "warrior", "ship"))
    out = min(rng.choice((1, 2, horns)), scene.parts.villages[scene.province])
    scene.position["wolf"] = {"figures": {scene.province: ["warrior"] * out}, "rage": rng.randint(1, 3)}
    place = scene.fjord if figure == "ship" else rng.choice((scene.province, scene.far, YGGDRASIL))
    where = f"the {place} fjord" if place in scene.parts.fjords else place
    task = f"May you invade {where} with your {figure}?"
    return scene.may(
        "Invading", task, f"invade {figure} {place}", "You can pay, there is room, and your horns allow it."
    )


def _march(scene: Scenario) -> LessonStep:
    rng, to = scene.rng, scene.far
    crowd = min(scene.parts.villages[to] - rng.randint(0, 2), scene.parts.warriors)
    ships = [("ship", scene.fjord)] * (scene.fjord != scene.province)
    scene.position["wolf"] = {"figures": {scene.province: "leader", **{fjord: ship for ship, fjord in ships}}}
    scene.position["serpent"] = {"figures": {to: ["warrior"] * crowd}, "steps": {"horns": 3}}
    figure, origin = rng.choice([("leader", scene.province)] * 2 + ships)
    because = "A march goes any distance, enemies or not, if a village is empty."
    return scene.may("Marching", f"May you march your {figure} to {to}?", f"march {figure} {origin} {to}", because)


def _call(scene: Scenario) -> LessonStep:
    rng = scene.rng
    places = [rng.choice(scene.near), YGGDRASIL, scene.far]
    scene.position |= {
        "wolf": {"figures": dict.fromkeys(places, "warrior"), "rage": rng.choice((0, 2))},
        "serpent": {"figures": {scene.province: "leader"}},
        "pillage": {"province": scene.province, "by": "Serpent"},
    }
    origin = rng.choice([*places, scene.far])
    because = f"{origin} touches {scene.province}, and joining needs no rage."
    say = f"You are Wolf. Serpent is pillaging {scene.province}."
    return scene.may(
        "The call to battle", f"May your warrior in {origin} join?", f"join warrior {origin}", because, say
    )


def _free_action(scene: Scenario) -> LessonStep:
    scene.position["wolf"] = {"figures": scene.army(), "rage": scene.rng.choice((0, 1, 1))}
    scene.position["pillaged"] = scene.rng.choice([[], [], [scene.province]])
    because = "It is free, the token is face up, and you still have rage."
    return scene.may("Pillaging", f"May you pillage {scene.province}?", f"pillage {scene.province}", because)


def _quest(scene: Scenario) -> LessonStep:
    parts, region = scene.parts, scene.parts.regions[scene.province]
    quests = [word for word in parts.decks[1, PLAYERS] if parts.cards[word].kind == "quest"]
    if not quests:
        raise RulebookError("the first age has no quest")
    card = max(quests, key=lambda word: parts.cards[word].region == region)
    scene.position |= {
        "phase": "quest",
        "wolf": {"figures": scene.army(), "quests": card},
        "serpent": {"figures": scene.army()},
    }
    say = f"You are Wolf, and have laid the {{parts.cards[{card}]}} quest."
    return scene.step(
        "The quest phase",
        say,
        "Do you complete it?",
        ask=yes_or_no(quest_met),
        show_me=CONTINUE,
        well_done=_story,
    )


def _ragnarok(scene: Scenario) -> LessonStep:
    age, figures = scene.rng.randint(1, AGES), {**scene.army(), scene.near[0]: ["warrior"]}
    scene.position |= {"age": age, "phase": "ragnarok", "doom": scene.province, "wolf": {"figures": figures}}
    each = scene.parts.ragnarok_glory[age - 1]
    ask = how_many(gained, *(each * count for count in range(5)))
    say = f"You are Wolf. It is the Ragnarok of age {age}."
    return scene.step("Ragnarok", say, "How much glory do you gain?", ask=ask, show_me=CONTINUE, well_done=_story)


def _bonus(scene: Scenario) -> LessonStep:
    steps = {stat: scene.rng.randint(2, STEPS) for stat in STATS}
    scene.position |= {
        "age": AGES,
        "phase": "valhalla",
        "wolf": {"steps": steps, "glory": 40},
        "serpent": {"glory": 105},
    }
    return scene.step(
        "The final count", "You are Wolf, and the last age is ending.", "How much glory do your stats add?",
        ask=how_many(gained, *range(0, 61, 10)), show_me=CONTINUE,
        well_done=lambda a: _story(a) or "No stat is far enough along its track.",
    )  # fmt: skip


def _drill(name: str, teaches: str, make: Callable[[Scenario], LessonStep]) -> Drill:
    def staged(rng: Random, box: Box[Any]) -> LessonStep:
        """A question that fits the owner's box or, if none turns up, one made for ours."""
        for _ in range(SCENARIOS_TO_TRY if box.supplied else 0):
            with suppress(RulebookError):
                return solved(ENGINE.name, make(Scenario(rng, box.parts, name, teaches)), box).step
        return make(Scenario(rng, ENGINE.shipped.parts, name, teaches))

    return Drill(f"blood_rage.drill.{name}", tuple(f"blood_rage.{rule}" for rule in teaches.split()), staged)


DRILLS = (
    _drill("invade", "invade.cost invade.horns invade.yggdrasil", _invade),
    _drill("march", "march.move march.ships", _march),
    _drill("pillage", "pillage.start action.no_rage", _free_action),
    _drill("call", "pillage.call", _call),
    _drill("winner", "battle.strength battle.tie", _winner),
    _drill("spoils", "battle.glory pillage.reward pillage.timing", _spoils),
    _drill("quest", "quest.region", _quest),
    _drill("ragnarok", "ragnarok.glory", _ragnarok),
    _drill("bonus", "end.stats", _bonus),
)
