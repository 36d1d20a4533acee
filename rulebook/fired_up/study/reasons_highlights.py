"""Claims about the mover's highlights: keeping them, working toward them, and scoring them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from rulebook.core.moves import Move
from rulebook.core.reasons import Claim
from rulebook.fired_up.model.components import Highlight, Level, title
from rulebook.fired_up.model.conditions import Clause
from rulebook.fired_up.model.judging import holds, meets
from rulebook.fired_up.model.state import Fighter, State
from rulebook.fired_up.phases.highlights import level_met
from rulebook.fired_up.study.course import INJURIES, Course
from rulebook.fired_up.study.distance import icons_short, icons_short_in
from rulebook.fired_up.study.reasons_arena import Change, single_icons
from rulebook.fired_up.study.reasons_injuries import injury_shift
from rulebook.fired_up.study.standing import (
    chance_to_fall_in,
    is_rolled,
    is_set_up,
    level_chances,
    mean_points,
    points_met,
)
from rulebook.fired_up.study.wording import Facts, about, chances, doing

RULE = "fired_up.highlight.levels"
NOTICEABLE = 0.05
"""In points."""
FAR = 4
"""Icons. A level that is further off than this is not spoken of as coming closer."""
LEFT_TO_BATTLE = 2
"""What an injury that an end card lacks counts as, in icons."""
SLIGHT_RISK = 0.02
GRAVE = 3
"""Points. To throw away this many is a disaster."""
EARNS = "{attacker}'s attack{proviso} would earn it at least {points:point} {chance_percent} of the time"


class Gap(NamedTuple):
    """What one fighter lacks for one level."""

    icons: int
    level: Level
    fighter: Fighter
    lacking: list[Clause]

    @property
    def facts(self) -> Facts:
        name, needs = self.fighter.name, about(self.fighter, self.lacking)
        if needs.startswith("the attack "):  # nothing before it has said whose
            needs = f"{name}'s{needs.removeprefix('the')}"
        return {"points": self.level.points, "star": name, "needs": needs}

    def timing(self, card: Highlight) -> str:
        """Words to follow what it needs. The battles may undo what an end card has already."""
        rest = ", and the rest of it still holds" * (len(self.lacking) < len(self.level.clauses))
        return f" after the battles{rest}" if card.when == "end" else ""


def _gaps(course: Course, card: Highlight) -> dict[tuple[int, str], Gap]:
    """By each level's points and each fighter's name."""
    state, arena, gaps = course.state, course.arena, {}
    for level in card.levels:
        for attack in course.attacks if card.when == "fight" else ():
            unset = [clause for clause in level.clauses if not is_set_up(arena, attack, clause)]
            icons = sum(icons_short_in(state, arena, attack, clause) for clause in unset)
            lacking = [clause for clause in level.clauses if clause in unset or is_rolled(clause)]
            gaps[level.points, attack.attacker.name] = Gap(icons, level, attack.attacker, lacking)
        for name in () if card.when == "fight" else arena.speed_order:
            fighter = arena.fighters[name]
            lacking = [clause for clause in level.clauses if not holds(arena, fighter, clause)]
            icons = sum(
                LEFT_TO_BATTLE if card.when == "end" and c.about in INJURIES else icons_short(state, arena, fighter, c)
                for c in lacking
            )
            gaps[level.points, name] = Gap(icons, level, fighter, lacking)
    return gaps


def _battles(course: Course, card: Highlight) -> dict[str, tuple[float, ...]]:
    """The level chances of each attack to come, by attacker."""
    return {attack.attacker.name: level_chances(course.arena, attack, card) for attack in course.attacks}


def _offer(course: Course, attacker: str, points: int, **odds: float) -> Facts:
    """The facts of `EARNS`."""
    place = [attack.attacker.name for attack in course.attacks].index(attacker)
    sooner, attack = course.attacks[:place], course.attacks[place]
    risk = sum(chance_to_fall_in(course.arena, sooner, one) for one in (attack.attacker, attack.defender))
    proviso = ", if both fighters last until then," * (risk >= SLIGHT_RISK)
    return {"shows": "odds", "attacker": attacker, "points": points, "proviso": proviso} | chances(**odds)


def standing_worth(course: Course, card: Highlight) -> float:
    """As things stand, with no guess at the dice still to be spent."""
    if card.when == "fight":
        return mean_points(card, list(_battles(course, card).values()))
    return points_met(course.arena, card)


def start_points_gained(change: Change) -> int:
    state = change.before.state
    cards = (state.parts.highlights[name] for name in state.seats[state.seat].hand)
    before, after = change.before.arena, change.after.arena
    return sum(points_met(after, card) - points_met(before, card) for card in cards if card.when == "start")


def _new_level(change: Change, card: Highlight) -> Claim:
    before, after = points_met(change.before.arena, card), points_met(change.after.arena, card)
    if card.when == "start":
        gain = "would score your {card} for {points:point}" + " instead of {before}" * bool(before)
        words = gain if after > before else "would cut your {card} from {before:point} to {points}"
        words += ", if the arena then stays as it is."
    else:
        gain = "meets your {card} for {points:point}" + " instead of {before}" * bool(before)
        words = gain if after > before else "cuts your {card} from {before:point} to {points}"
        words += " as things stand, though it is judged after the battles."
    return Claim("highlights", words, {"shows": "level", "before": before, "points": after})


def _new_odds(change: Change, card: Highlight, way: int) -> Claim | None:
    """The attack and level whose chance moved most."""
    before, after, never = _battles(change.before, card), _battles(change.after, card), (0.0,) * len(card.levels)
    shifts = [
        (way * (new - old) * level.points, name, level.points, old, new)
        for name in after
        for level, old, new in zip(card.levels, before.get(name, never), after[name], strict=True)
        if way * (new - old) >= 0.02
    ]
    if not shifts:
        return None
    _, name, points, old, new = max(shifts)
    words = ("helps" if way > 0 else "hurts") + " your {card}; as things stand, " + EARNS
    words += (", up" if way > 0 else ", down") + " from {before_percent}."
    facts = _offer(change.after, name, points, chance=new, before=old)
    return Claim("highlights", words, facts, points_at=(name,))


def _any_likelier(change: Change, card: Highlight) -> bool:
    if card.when != "fight":
        return False
    before = _battles(change.before, card)
    pairs = (zip(before.get(name, new), new, strict=True) for name, new in _battles(change.after, card).items())
    return any(new > old + 1e-9 for each in pairs for old, new in each)


def _closer(change: Change, card: Highlight) -> Claim | None:
    before, have = _gaps(change.before, card), 0 if card.when == "fight" else points_met(change.after.arena, card)
    nearer = [
        gap
        for key, gap in _gaps(change.after, card).items()
        if key in before and 0 < gap.icons < min(before[key].icons, FAR + 1) and gap.level.points > have
    ]
    if not nearer:
        return None
    gap = min(nearer, key=lambda gap: (gap.icons, -gap.level.points))
    words = "is a step toward {points:point} from your {card}; you would get them if {needs}"
    return Claim("highlights", words + gap.timing(card) + ".", {"shows": "step"} | gap.facts)


def _injuries(change: Change, card: Highlight, way: int) -> Claim | None:
    """For an end card that hangs on what the battles do."""
    have = points_met(change.after.arena, card)
    levels = sorted(card.levels, key=lambda level: level.points <= have)
    clause = next((clause for level in levels for clause in level.clauses if clause.about in INJURIES), None)
    if card.when != "end" or clause is None:
        return None
    names = [
        name
        for name in change.after.arena.speed_order
        if way * (change.after.chance_to_last_with(name, clause) - change.before.chance_to_last_with(name, clause))
        >= NOTICEABLE
    ]
    return injury_shift(change, "highlights", "your {card}", clause, names, way) if names else None


def influence_claims(change: Change) -> Iterator[Claim]:
    """One claim for each kept card that the move helps or hurts; or else, that it does nothing for them."""
    state, (cause, facts) = change.before.state, change.cause()
    player, is_idle = state.seats[state.seat], True
    hand = [state.parts.highlights[name] for name in player.hand]
    loss = sum(standing_worth(change.before, card) - standing_worth(change.after, card) for card in hand)
    for card in hand:
        gain = change.after.worth(card, player.dice) - change.before.worth(card, player.dice)
        sure = standing_worth(change.after, card) - standing_worth(change.before, card)
        is_idle = is_idle and sure < 1e-9 and gain < NOTICEABLE / 5 and not _any_likelier(change, card)
        claim, way = None, 1 if (sure if abs(sure) >= NOTICEABLE else gain) > 0 else -1
        if abs(sure) >= NOTICEABLE:
            claim = _new_odds(change, card, way) if card.when == "fight" else _new_level(change, card)
        elif abs(gain) >= NOTICEABLE:
            claim = (_closer(change, card) if way > 0 else None) or _injuries(change, card, way)
        if claim:
            named = facts | {"card": title(card.name)} | dict(claim.facts)
            parts = tuple(dict.fromkeys((card.name, facts["fighter"], *claim.points_at)))
            weight, is_grave = way * max(way * gain, NOTICEABLE), card.when == "start" and min(loss, -sure) >= GRAVE
            yield Claim(claim.kind, f"{cause} {claim.words}", named, weight, parts, RULE, is_grave)
    if is_idle and player.hand:
        words = cause + " adds nothing to what your highlights would score as things stand."
        yield Claim("highlights", words, facts | {"shows": "idle"}, -0.1, ("hand", facts["fighter"]))


def _one_die_away(course: Course, card: Highlight) -> tuple[str, Facts] | None:
    """The single icon that would meet the card for most."""
    offers = ((points_met(change.after.arena, card), change.move) for change in single_icons(course))
    points, move = max(offers, key=lambda offer: offer[0], default=(0, None))
    if not points or move is None:
        return None
    words, facts = doing(move)
    words = f"is one die away: as things stand, {words} would meet it for {{points:point}}"
    words += ", though it is judged after the battles" * (card.when == "end")
    return words, facts | {"shows": "one die", "points": points, "by": str(move)}


def _outlook(course: Course, card: Highlight) -> tuple[str, Facts]:
    """How a card stands, as words that follow its name."""
    if card.when != "fight" and (points := points_met(course.arena, card)):
        later = ", though it is judged after the battles" * (card.when == "end")
        return "is already met for {points:point} as things stand" + later, {"shows": "met", "points": points}
    battles = _battles(course, card) if card.when == "fight" else {}
    offers = [
        (chance * level.points, name, level.points, chance)
        for name, each in battles.items()
        for level, chance in zip(card.levels, each, strict=True)
    ]
    if offers and max(offers)[0] > 0:
        _, name, points, chance = max(offers)
        facts = _offer(course, name, points, chance=chance)
        facts["attacks"] = sum(any(each) for each in battles.values())
        return "as things stand has {attacks:attack} to score in; " + EARNS, facts
    if card.when != "fight" and (found := _one_die_away(course, card)):
        return found
    gaps = [gap for gap in _gaps(course, card).values() if gap.lacking]
    if not gaps:  # an owner's card may pay nothing at the level that is met
        return "is worth up to {most:point}", {"shows": "most", "most": card.levels[-1].points}
    nearest = min(gaps, key=lambda gap: (gap.icons, gap.level.points))
    words = "is not met yet, but would pay {points} of its {most:point} if {needs}"
    words += nearest.timing(card)
    return words, {"shows": "needs", "most": card.levels[-1].points} | nearest.facts


def keep_claims(course: Course, move: Move) -> Iterator[Claim]:
    state = course.state
    for card in (state.parts.highlights[name] for name in move.args):
        (words, facts), worth = _outlook(course, card), course.worth(card, state.seats[state.seat].dice)
        parts = (card.name, facts["attacker"]) if "attacker" in facts else (card.name,)
        words = "It keeps {card}, which " + words + "."
        yield Claim(f"keeps {card.name}", words, facts | {"card": title(card.name)}, worth, parts, RULE)


def _better_battle(course: Course, card: Highlight, points: int) -> Facts | None:
    """The attack to come that is likeliest to beat these points."""
    n = next((n for n, level in enumerate(card.levels) if level.points > points), None)
    offers = [] if n is None else [(each[n], name) for name, each in _battles(course, card).items() if each[n] > 0]
    if n is None or not offers:
        return None
    chance, name = max(offers)
    return _offer(course, name, card.levels[n].points, chance=chance)


def _why_met(state: State, card: Highlight) -> str:
    clauses = card.levels[level_met(state, card) - 1].clauses
    tried = [state.duel[0]] if card.when == "fight" else [state.fighters[name] for name in state.speed_order]
    return about(next(one for one in tried or state.fighters.values() if meets(state, one, clauses)), clauses)


def _no_use_waiting(course: Course, card: Highlight, points: int) -> str:
    if card.when != "fight":
        return "the card cannot be scored later"
    if points == card.levels[-1].points:
        return "that is its best level"
    if not course.attacks:
        return "no attack is left to wait for"
    return "" if _better_battle(course, card, points) else "as things stand no later attack could beat that"


def scoring_claims(course: Course, move: Move, is_mine: bool) -> Iterator[Claim]:
    state, scores = course.state, move.verb == "score"
    hand = [state.parts.highlights[name] for name in (move.args if scores else state.seats[state.seat].hand)]
    on_offer = [card for card in hand if card.when == state.step and level_met(state, card)]
    if not on_offer:
        yield Claim("nothing", "You hold no highlight that can be scored now.", {}, 0, ("hand",), RULE)
    for card in on_offer:
        points = points_met(state, card)
        facts: Facts = {"card": title(card.name), "sure": points}
        if not is_mine:
            words = "{who:'s} {card} scores {sure:point}, because {met}."
            yield Claim("scores", words, facts | {"met": _why_met(state, card)}, points, ("players",), RULE)
            continue
        ending, way = _no_use_waiting(course, card, points), 1 if scores else -1
        words = (
            "It scores {card} for a sure {sure:point}" if scores else "It turns down a sure {sure:point} from {card}"
        )
        words += f", and {ending}." if ending else " in this battle."
        is_lost = not scores and (card.when != "fight" or not course.attacks)
        yield Claim("scores", words, facts | {"ending": ending}, way * points, (card.name,), RULE, is_lost)
        if not ending and (better := _better_battle(course, card, points)):
            words = "It gives up the chance of more from {card}" if scores else "It holds {card} for a better battle"
            words += ", with {attacks:attack} to come; as things stand, " + EARNS + "."
            facts |= better | {"attacks": len(course.attacks)}
            parts, weight = (card.name, better["attacker"]), -way * standing_worth(course, card)
            yield Claim("waits", words, facts, weight, parts, "fired_up.highlight.wait")
