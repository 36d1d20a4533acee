"""For each kind of claim, a check of its facts against the engine. `state` is the true state, before `move`."""

from itertools import product

from pytest import approx

from rulebook.core.moves import Move
from rulebook.fired_up.engine import MACHINE
from rulebook.fired_up.model.components import MORALES, title
from rulebook.fired_up.model.judging import STATS, holds
from rulebook.fired_up.model.state import FACES, Bet, Turn
from rulebook.fired_up.model.strength import dice_counts
from rulebook.fired_up.phases import bets, faces
from rulebook.fired_up.study.wording import about
from tests.fired_up import playing_out as engine
from tests.fired_up.playing_out import after, left_alone

CHECKS = {}


def checks(*kinds):
    """A kind is a claim's, and then what it `shows`."""

    def register(check):
        CHECKS.update(dict.fromkeys(kinds, check))
        return check

    return register


def kind_of(claim):
    kind = claim.kind.split()[0] if claim.kind.startswith("keeps") else claim.kind
    return f"{kind}: {claim.facts['shows']}" if "shows" in claim.facts else kind


class Case:
    def __init__(self, state, move, claim):
        self.state, self.move, self.claim, self.facts = state, move, claim, claim.facts
        self.seat, self.moved = state.to_move, after(state, move)
        self.before = left_alone(state)
        self.arena = left_alone(self.moved) if move.verb in faces.FACE_OF else self.before
        self.hand = [state.parts.highlights[name] for name in state.seats[self.seat].hand]
        self.card = next((card for card in self.hand if title(card.name) == self.facts.get("card")), None)
        self.way = 1 if claim.weight > 0 else -1

    def changes(self, measure, new="after"):
        assert (self.facts["before"], self.facts[new]) == approx((measure(self.before), measure(self.arena)))
        return self.facts[new] - self.facts["before"]

    def holding(self, seat_dice):
        """The state after the move, as if the mover had just rolled these dice."""
        state = self.moved.copy()
        state.step, state.seat, state.to_move, state.turn = "spend", self.seat, self.seat, Turn(seat_dice)
        for fighter in state.fighters.values():
            fighter.influence = 3
        return state


@checks("highlights: level")
def _level(case):
    assert case.way * case.changes(lambda arena: engine.points(arena, case.card), "points") > 0
    assert ("after the battles" in case.claim.words) == (case.card.when == "end")


@checks("highlights: odds", "keeps: odds", "waits: odds")
def _odds(case):
    facts = case.facts

    def chance(arena):
        return engine.chance_to_earn(arena, facts["attacker"], case.card, facts["points"])

    assert facts["attacker"] in engine.attackers(case.arena)
    assert facts["chance"] == approx(chance(case.arena))
    attackers, least = engine.attackers(case.arena), case.card.levels[0].points
    if case.claim.kind.startswith("keeps"):
        attackers = [name for name in attackers if engine.chance_to_earn(case.arena, name, case.card, least)]
    assert facts.get("attacks", 0) in (0, len(attackers))
    assert facts["points"] > facts.get("sure", 0)
    if "before" in facts:
        assert case.way * case.changes(chance, "chance") > 0


@checks("highlights: step", "keeps: needs")
def _needs(case):
    """It names all that the level lacks, and nothing that already holds."""
    level = next(level for level in case.card.levels if level.points == case.facts["points"])
    star, lacking = case.arena.fighters[case.facts["star"]], []
    for clause in level.clauses:
        if clause.about in ("attack_dice", "defence_dice"):
            is_met = holds(next(engine.battles(case.arena, star.name))[0], star, clause)
        else:
            is_met = holds(case.arena, star, clause)
        lacking += [clause] * (not is_met)
    assert lacking and case.facts["needs"] == about(star, lacking)
    assert case.card.when == "fight" or engine.points(case.arena, case.card) < level.points
    assert ("still holds" in case.claim.words) == (case.card.when == "end" and lacking != list(level.clauses))


@checks("highlights: damage", "bets: damage")
def _damage(case):
    assert case.changes(lambda arena: engine.damage(arena, case.facts["subject"], case.facts["dealt"]))
    assert ("would deal" in case.claim.words) == case.facts["dealt"]


def _gains(case):
    """What the move adds to each card, for a holder who scores it at the best moment."""

    def worth(arena, card):
        later = 0
        for name in reversed(engine.attackers(arena)) if card.when == "fight" else ():
            later = sum(p * max(later, engine.points(fought, card)) for fought, p in engine.battles(arena, name))
        return later if card.when == "fight" else engine.points(arena, card)

    return [worth(case.arena, card) - worth(case.before, card) for card in case.hand]


@checks("highlights: idle")
def _idle(case):
    assert max(_gains(case)) <= 1e-9


@checks("highlights: no use")
def _no_use(case):
    """Any icon that adds half a point to a card must also do some harm."""
    for move in (move for move in MACHINE.moves(case.moved) if faces.FACE_OF.get(move.verb) == case.facts["face"]):
        gains = _gains(Case(case.moved, move, case.claim))
        has_bets = any(bet.seat == case.seat for bet in case.state.bets)
        assert max(gains) < 0.5 or min(gains) < 0 or has_bets


@checks("keeps: one die")
def _one_die(case):
    verb, *args = case.facts["by"].split()
    rolled, move = case.holding((faces.FACE_OF[verb],)), Move(verb, tuple(args))
    assert move in MACHINE.moves(rolled) and not engine.points(case.arena, case.card)
    assert engine.points(left_alone(after(rolled, move)), case.card) == case.facts["points"]


@checks("keeps: met")
def _met(case):
    assert case.card.name in case.move.args and engine.points(case.arena, case.card) == case.facts["points"]


@checks("scores")
def _scores(case):
    card = next(card for card in case.hand if title(card.name) == case.facts["card"])
    scored = after(case.state, Move("score", (card.name,)))
    assert scored.seats[case.seat].score - case.state.seats[case.seat].score == case.facts["sure"]
    if case.facts.get("ending") and card.when == "fight":
        better = case.facts["sure"] + 1
        assert not any(engine.chance_to_earn(case.arena, name, card, better) for name in engine.attackers(case.arena))


@checks("nothing")
def _nothing(case):
    assert MACHINE.moves(case.state) == [Move("pass")]


@checks("bets: attack")
def _bet_attack(case):
    facts = case.facts

    def chance(arena):
        return engine.chance_to_win(arena, facts["attacker"], facts["slot"], facts["winner"])

    assert facts["chance"] == approx(chance(case.arena))
    if "before" in facts:
        assert case.way * case.changes(chance, "chance") > 0
    else:
        assert (facts["winner"] == facts["pick"]) == (case.way > 0)


@checks("bets: leads", "bets: trails")
def _race(case):
    arena, facts = case.arena, case.facts
    measure = {
        "target": lambda name: arena.fighters[arena.fighters[name].facing].stamina,
        "place": lambda name: arena.speed_order.index(name) + 1,
        "dealing": lambda name: round(engine.damage(arena, name, True), 1),
        "taking": lambda name: round(engine.damage(arena, name, False), 1),
    }.get(facts["by"], lambda name: STATS[facts["by"]](arena, arena.fighters[name]))
    assert (facts["value"], facts["theirs"]) == (measure(facts["pick"]), measure(facts["rival"]))
    best = min if any(word in case.claim.words for word in ("less", "fewer", "earlier")) else max
    assert (best(map(measure, arena.speed_order)) == facts["value"]) == (facts["shows"] == "leads")


@checks("bets: fallen")
def _fallen(case):
    assert case.state.fighters[case.move.args[1]].fallen


@checks("bets: leader")
def _leader(case):
    def wins(arena):
        bets.settle_at_end(arena, [])
        return arena.bet_winners.get("late") == case.facts["pick"]

    assert wins(case.arena) - wins(case.before) == case.way


@checks("bets: place")
def _place(case):
    assert case.way * case.changes(lambda arena: arena.speed_order.index(case.facts["pick"]) + 1) < 0


@checks("bets: stat")
def _stat(case):
    assert case.way * case.changes(lambda arena: arena.fighters[case.facts["pick"]].stat(case.facts["stat"])) > 0


@checks("pays")
def _pays(case):
    """Pay the bet out with no rival's earlier card right, and with one of each rival's."""
    (slot, name), paid = case.move.args, []
    for rivals in ((), {bet.seat for bet in case.state.bets if bet.slot == slot} - {case.seat}):
        state = case.state.copy()
        state.bets = (*(Bet(seat, slot, 1, name) for seat in rivals), case.moved.bets[-1])
        state.bet_winners = {slot: name}
        bets.pay_out(state, slot, [])
        paid.append(state.seats[case.seat].score - case.state.seats[case.seat].score)
    assert [case.facts["most"], case.facts["least"]] == paid


@checks("card")
def _card(case):
    assert case.facts["pick"] not in case.moved.betting_cards(case.seat)


@checks("buff", "capped", "unused")
def _buff(case):
    (name, stat), facts = case.move.args, case.facts
    assert case.moved.fighters[name].stat(stat) == facts["value"]
    assert case.arena.fighters[name].stat(stat) == facts.get("cap", facts["value"])
    if case.claim.kind == "buff":
        case.changes(lambda arena: engine.damage(arena, name, stat == "attack"))
    elif case.claim.kind == "unused":
        assert all(case.arena.fighters[other].facing != name for other in case.arena.speed_order)
    else:
        assert facts["cap"] < facts["value"]


@checks("morale", "same morale")
def _morale(case):
    name, facts = case.move.args[0], case.facts
    was, will = case.before.fighters[name].morale, case.arena.fighters[name].morale
    assert MORALES[will] == facts["morale"] and (was == will) == (case.claim.kind == "same morale")
    if "stat" in facts:
        case.changes(lambda arena: arena.fighters[name].stat(facts["stat"]))
    for verb, way in (("lifts", 1), ("drops", -1)):
        assert verb not in case.claim.words or way * (will - case.state.fighters[name].morale) > 0


@checks("overtakes")
def _overtakes(case):
    order, name = case.arena.speed_order, case.move.args[0]
    assert order[case.facts["place"] - 1 :][:2] == (name, case.facts["passed"]) and case.arena.fighters[name].hastened


@checks("hastens", "hastens last")
def _hastens(case):
    behind = case.arena.speed_order[case.arena.speed_order.index(case.move.args[0]) + 1 :]
    assert bool(behind) == (case.claim.kind == "hastens")
    for icons in (1, 2) if behind else ():
        assert (Move("sprint", behind[:1]) in MACHINE.moves(case.holding(("sprint",) * icons))) == (icons == 2)


@checks("locks")
def _locks(case):
    assert case.arena.fighters[case.move.args[0]].facing == case.facts["target"]
    for icons in (1, 2) if len(case.arena.speed_order) > 2 else ():
        moves = MACHINE.moves(case.holding(("target",) * icons))
        assert any(m.verb in ("rotate", "unlock") and m.args[0] == case.move.args[0] for m in moves) == (icons == 2)


@checks("turns")
def _turns(case):
    attacker, defender = (case.arena.fighters[name] for name in case.move.args)
    assert dice_counts(case.arena, attacker, defender) == (case.facts["attack"], case.facts["defence"])
    mean = sum(p * fought.battle.outcome.damage for fought, p in engine.battles(case.arena, attacker.name))
    assert case.facts["damage"] == approx(mean)


@checks("closes")
def _closes(case):
    assert case.arena.fighters[case.move.args[0]].influence == 0 < case.before.fighters[case.move.args[0]].influence


@checks("re-roll", "seeks", "keeps")
def _reroll(case):
    face, kept = case.facts.get("face", "buff"), case.moved.turn.dice
    assert case.facts.get("kept", kept) == kept
    if "face" in case.facts:
        assert (face in kept) == ("chance" not in case.facts)
        rolled = case.state.copy()
        rolled.turn = Turn((face,))
        assert case.facts["use"] in map(str, MACHINE.moves(rolled))
    if "chance" in case.facts:
        rolls = list(product(FACES, repeat=len(case.move.args)))
        assert case.facts["chance"] == approx(sum(face in roll for roll in rolls) / len(rolls))


@checks("saves", "stores")
def _saves(case):
    was, now = case.state.seats[case.seat], case.moved.seats[case.seat]
    assert case.facts["dice"] == now.dice
    assert now.stored > was.stored if case.move.verb == "store" else was.dice - now.dice == (case.move.verb != "end")


@checks("unspent")
def _unspent(case):
    assert case.facts["use"] in map(str, MACHINE.moves(case.state))


@checks("highlights: use", "bets: use")
def _use(case):
    assert case.facts["use"] in map(str, MACHINE.moves(case.moved))


@checks("readies")
def _readies(case):
    turn, face, verb = case.moved.turn, case.facts["face"], case.move.verb
    if verb in ("double", "multitask"):
        assert (turn.held, turn.held_icons) == (face, 1 + (verb == "double"))
    else:
        assert turn.ready(face) == case.state.turn.ready(face) + 1
        assert case.moved.seats[case.seat].dice == case.state.seats[case.seat].dice
        assert verb == "recall" or case.facts["nth"] == ("first", "last")[case.state.seats[case.seat].supply_used]
