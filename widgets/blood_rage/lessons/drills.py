"""Fresh Blood Rage questions, staged at random and marked by the engine."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Any

from rulebook import RulebookError
from rulebook.blood_rage.model.cards import YGGDRASIL
from rulebook.blood_rage.model.components import AGES, AXES, HORNS, STATS, STEPS, Parts
from rulebook.blood_rage.phases.setting_up import RUINS
from rulebook.core.components import Box
from rulebook_widgets.blood_rage.lessons.staging import WHO_WINS, WOLF, blood_rage, gained, quest_met, settled, sums
from rulebook_widgets.learning.staging import Ask, Attempt, Question, how_many, may, why_not, yes_or_no

PLAYERS = 2


class Scenario:
    """A random map with one province in focus, on which a drill places its armies."""

    def __init__(self, rng: Random, parts: Parts) -> None:
        self.rng, self.parts = rng, parts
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

    def may(self, task: str, move: str, because: str, say: str = "You are Wolf, and it is your turn.") -> Question:
        return Question(position=self.position, say=say, task=task, ask=may(move), because=why_not(move, because))

    def battle(self, task: str, ask: Ask, because: Callable[[Attempt], str]) -> Question:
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
        return Question(
            position=self.position,
            say=say,
            task=task,
            ask=ask,
            show_me=f"play {mine}",
            until=settled,
            all_open=True,
            because=because,
        )


def _story(attempt: Attempt) -> str:
    """What the engine said of Wolf's glory and quests."""
    told = [e for e in attempt.events if e.seat == WOLF and (e.facts.get("glory") or "met" in e.facts)]
    return " ".join(map(str, told))


def _what_paid(attempt: Attempt) -> list[str]:
    """The rules behind Wolf's glory from a battle, the easiest to overlook first."""
    won = any(facts["seat"] == WOLF for facts in attempt.facts("battle.glory"))
    if not won:
        return ["battle.tie" if attempt.citing("battle.tie") else "battle.glory"]
    before, after = (state.clans[WOLF] for state in (attempt.start.state, attempt.state))
    if after.steps[AXES] > before.steps[AXES]:
        return ["pillage.timing", "battle.glory"]
    rewarded = any(facts.get("glory") for facts in attempt.facts("pillage.reward"))
    return ["pillage.reward"] * rewarded + ["battle.glory"]


@blood_rage.drill("winner", "Who wins?", "battle.strength battle.tie")
def _winner(rng: Random, box: Box[Parts]) -> Question:
    scene = Scenario(rng, box.parts)
    return scene.battle("Who wins the battle?", ask=WHO_WINS.by("battle.tie battle.strength"), because=sums)


@blood_rage.drill("spoils", "The spoils", "battle.glory pillage.reward pillage.timing")
def _spoils(rng: Random, box: Box[Parts]) -> Question:
    scene = Scenario(rng, box.parts)
    ask = how_many(gained, (0, *box.parts.tracks[1][:4])).by(_what_paid)
    return scene.battle("How much glory do you gain?", ask=ask, because=lambda a: f"{sums(a)} {_story(a)}")


@blood_rage.drill("invade", "Invading", "invade.cost invade.horns invade.yggdrasil")
def _invade(rng: Random, box: Box[Parts]) -> Question:
    scene = Scenario(rng, box.parts)
    horns = box.parts.tracks[HORNS][0]
    figure = rng.choice(("leader", "warrior", "ship"))
    out = min(rng.choice((1, 2, horns)), box.parts.villages[scene.province])
    scene.position["wolf"] = {"figures": {scene.province: ["warrior"] * out}, "rage": rng.randint(1, 3)}
    place = scene.fjord if figure == "ship" else rng.choice((scene.province, scene.far, YGGDRASIL))
    where = f"the {place} fjord" if place in box.parts.fjords else place
    task = f"May you invade {where} with your {figure}?"
    return scene.may(task, f"invade {figure} {place}", "You can pay, there is room, and your horns allow it.")


@blood_rage.drill("march", "Marching", "march.move march.ships")
def _march(rng: Random, box: Box[Parts]) -> Question:
    scene = Scenario(rng, box.parts)
    to = scene.far
    crowd = min(box.parts.villages[to] - rng.randint(0, 2), box.parts.warriors)
    ships = [("ship", scene.fjord)] * (scene.fjord != scene.province)
    scene.position["wolf"] = {"figures": {scene.province: "leader", **{fjord: ship for ship, fjord in ships}}}
    scene.position["serpent"] = {"figures": {to: ["warrior"] * crowd}, "steps": {"horns": 3}}
    figure, origin = rng.choice([("leader", scene.province)] * 2 + ships)
    because = "A march goes any distance, enemies or not, if a village is empty."
    return scene.may(f"May you march your {figure} to {to}?", f"march {figure} {origin} {to}", because)


@blood_rage.drill("call", "The call to battle", "pillage.call")
def _call(rng: Random, box: Box[Parts]) -> Question:
    scene = Scenario(rng, box.parts)
    places = [rng.choice(scene.near), YGGDRASIL, scene.far]
    scene.position |= {
        "wolf": {"figures": dict.fromkeys(places, "warrior"), "rage": rng.choice((0, 2))},
        "serpent": {"figures": {scene.province: "leader"}},
        "pillage": {"province": scene.province, "by": "Serpent"},
    }
    origin = rng.choice([*places, scene.far])
    because = f"{origin} touches {scene.province}, and joining needs no rage."
    say = f"You are Wolf. Serpent is pillaging {scene.province}."
    return scene.may(f"May your warrior in {origin} join?", f"join warrior {origin}", because, say)


@blood_rage.drill("pillage", "Pillaging", "pillage.start action.no_rage")
def _free_action(rng: Random, box: Box[Parts]) -> Question:
    scene = Scenario(rng, box.parts)
    figures, rage = scene.army(), rng.choice((0, 1, 1))
    scene.position["wolf"] = {"figures": figures, "rage": rage}
    scene.position["pillaged"] = rng.choice([[], [], [scene.province]])
    because = "It is free, the token is face up, and you still have rage."
    question = scene.may(f"May you pillage {scene.province}?", f"pillage {scene.province}", because)
    if not rage:  # the clan is skipped, so the engine has no move of its to refuse
        question["ask"] = question["ask"]._replace(happened="")
        question["because"] = "You have no rage, so you take no action, not even a free one."
    return question


@blood_rage.drill("quest", "The quest phase", "quest.region")
def _quest(rng: Random, box: Box[Parts]) -> Question:
    scene = Scenario(rng, box.parts)
    parts, region = box.parts, box.parts.regions[scene.province]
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
    return Question(
        position=scene.position,
        say=say,
        task="Do you complete it?",
        ask=yes_or_no(quest_met),
        show_me="continue",
        because=_story,
    )


@blood_rage.drill("ragnarok", "Ragnarok", "ragnarok.glory")
def _ragnarok(rng: Random, box: Box[Parts]) -> Question:
    scene = Scenario(rng, box.parts)
    age, figures = rng.randint(1, AGES), {**scene.army(), scene.near[0]: ["warrior"]}
    scene.position |= {"age": age, "phase": "ragnarok", "doom": scene.province, "wolf": {"figures": figures}}
    each = box.parts.ragnarok_glory[age - 1]
    ask = how_many(gained, [each * count for count in range(5)])
    say = f"You are Wolf. It is the Ragnarok of age {age}."
    return Question(
        position=scene.position,
        say=say,
        task="How much glory do you gain?",
        ask=ask,
        show_me="continue",
        because=_story,
    )


@blood_rage.drill("bonus", "The final count", "end.stats")
def _bonus(rng: Random, box: Box[Parts]) -> Question:
    scene = Scenario(rng, box.parts)
    steps = {stat: rng.randint(2, STEPS) for stat in STATS}
    scene.position |= {
        "age": AGES,
        "phase": "valhalla",
        "wolf": {"steps": steps, "glory": 40},
        "serpent": {"glory": 105},
    }
    return Question(
        position=scene.position,
        say="You are Wolf, and the last age is ending.",
        task="How much glory do your stats add?",
        ask=how_many(gained, range(0, 61, 10)),
        show_me="continue",
        because=lambda a: _story(a) or "No stat is far enough along its track.",
    )


DRILLS = (_invade, _march, _free_action, _call, _winner, _spoils, _quest, _ragnarok, _bonus)
