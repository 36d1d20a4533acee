"""How a move shifts the damage that a highlight or a bet hangs on."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.core.reasons import Claim
from rulebook.fired_up.model.conditions import Clause
from rulebook.fired_up.study.reasons_arena import Change
from rulebook.fired_up.study.standing import expected_damage
from rulebook.fired_up.study.wishes import FEATS

NOTICEABLE_DAMAGE = 0.15


def wanted_damage(clause: Clause) -> tuple[bool, int]:
    """For a clause about injuries: whether it turns on damage dealt rather than taken; and 1 if more helps, else -1."""
    return clause.about in FEATS, 1 if clause.wants_more != (clause.about == "stamina") else -1


def injury_shift(
    change: Change, kind: str, stake: str, clause: Clause, names: Sequence[str], way: int, are_rivals: bool = False
) -> Claim | None:
    """Of these fighters, the one whose expected damage moved most for the `stake`, or with a `way` of -1 against it."""
    dealt, more = wanted_damage(clause)
    more *= -1 if are_rivals else 1
    pairs = {
        name: (expected_damage(change.before.arena, name, dealt), expected_damage(change.after.arena, name, dealt))
        for name in names
    }
    shift, name = max((way * more * (after - before), name) for name, (before, after) in pairs.items())
    if shift < NOTICEABLE_DAMAGE or clause.about == "counters_made" or clause.subject == "target":
        return None
    words = f"{'helps' if way > 0 else 'hurts'} {stake}; as things stand, {'its rival ' * are_rivals}{{subject}} would "
    words += "deal" if dealt else "take"
    facts = {"shows": "damage", "subject": name, "dealt": dealt, "before": pairs[name][0], "after": pairs[name][1]}
    return Claim(kind, words + " {after:.1f} damage this round on average, instead of {before:.1f}.", facts, 0, (name,))
