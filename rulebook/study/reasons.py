"""Why a move is good or bad, in a sentence or two: chosen from its claims, and from what its playouts led to."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from rulebook.core.events import Event, seen_by
from rulebook.core.game import View
from rulebook.core.moves import Move
from rulebook.core.reasons import Claim

MOST_SENTENCES = 2
MINOR = 0.25
"""A second claim is left out if it matters less than this share of the first."""
ALIKE = 0.1
"""Two claims of a kind whose weights differ by less than this share do not set their moves apart."""
COMMON_OPENING = re.compile(r"(It|Its|You|Your|The|A|An|Any|All|Each|Every|If|In|On|With|No|Nobody|[A-Z][a-z-]+ing)\b")


class Reason(NamedTuple):
    words: str
    points_at: tuple[str, ...] = ()


class Contrast(NamedTuple):
    """One move beside another."""

    claims: Sequence[Claim]
    other_claims: Sequence[Claim]
    other: str
    """What to call the other move, such as "the best move"."""
    lead: float
    """How much likelier it is to win than the other; 0 if the playouts cannot tell them apart."""
    is_sure: bool
    """Whether the lead is so far outside the noise that it can be stated with nothing to explain it."""
    trend: Reason | None
    """The feature in which its playouts differ most, in the direction of `lead`."""


def reasons_for(view: View[Any], contrast: Contrast, names: Sequence[str]) -> list[Reason]:
    """What is good about the better move, what the worse one costs, or that the two cannot be told apart."""
    lead, other = contrast.lead, contrast.other
    if lead and (telling := list(_telling(view, contrast, names))):
        return telling[:MOST_SENTENCES]
    if not contrast.is_sure and (warning := _warning(view, contrast, names)):
        return warning
    verdict = f"It is too close to call against {other}."
    if contrast.is_sure:
        games = f"{max(1, round(100 * abs(lead)))} {'more' if lead > 0 else 'fewer'} in 100"
        verdict = f"Played on by bots, it wins about {games} than {other}, though no single cause stands out."
    if (claim := _describing(contrast)) is None:
        return [Reason(verdict)]
    if not _is_among(claim, contrast.other_claims):
        return [said(view, claim, names), Reason(verdict)]
    alike = Reason(f"As with {other}, {_continued(claim.text(view, names))}", claim.points_at)
    return [alike, Reason(verdict if contrast.is_sure else "The two are too close to call.")]


def _telling(view: View[Any], contrast: Contrast, names: Sequence[str]) -> Iterator[Reason]:
    """The reasons in the direction of the lead, plainest first."""
    claims, other_claims, other, lead, _, trend = contrast
    sign = 1 if lead > 0 else -1
    own = _setting_apart(claims, other_claims, sign)
    theirs = _setting_apart(other_claims, claims, -sign)
    yield from (said(view, claim, names) for claim in own if abs(claim.weight) >= MINOR * abs(own[0].weight))
    if theirs and not any(claim.kind == theirs[0].kind for claim in own):
        words = _continued(theirs[0].text(view, names))
        yield Reason(f"{other.capitalize()} does {'worse' if lead > 0 else 'better'}: {words}", theirs[0].points_at)
        trend = trend and trend._replace(words=trend.words.replace(", it ", ", this move ", 1))  # "it" is now the other
    if trend:
        yield trend


def _warning(view: View[Any], contrast: Contrast, names: Sequence[str]) -> list[Reason]:
    """Where one move alone is a plain blunder, "too close to call" would excuse it."""
    own, theirs = ([one for one in each if one.is_disaster] for each in (contrast.claims, contrast.other_claims))
    if bool(own) == bool(theirs):
        return []
    if own:
        caution = f"That is worth avoiding, though the games tried show no clear gap between it and {contrast.other}."
        return [said(view, own[0], names), Reason(caution)]
    words = f"{contrast.other.capitalize()} has a real cost: {_continued(theirs[0].text(view, names))}"
    claim = _describing(contrast)
    return [*([said(view, claim, names)] if claim else []), Reason(words, theirs[0].points_at)]


def _describing(contrast: Contrast) -> Claim | None:
    """What a move does, where nothing explains its place. In a tie each move is given its due, so as to favour none."""
    sign = -1 if contrast.is_sure and contrast.lead < 0 else 1

    def interest(claim: Claim) -> tuple[bool, float, bool]:
        is_own = not _is_among(claim, contrast.other_claims)
        return claim.is_disaster, abs(claim.weight) * (1 if is_own else MINOR), is_own

    fitting = [claim for claim in contrast.claims if sign * claim.weight >= 0 or claim.is_disaster]
    shared = [claim for claim in contrast.claims if _is_among(claim, contrast.other_claims)]
    return max([*fitting, *shared] if fitting or contrast.is_sure else contrast.claims, key=interest, default=None)


def _is_among(claim: Claim, others: Sequence[Claim]) -> bool:
    return any((other.words, other.facts) == (claim.words, claim.facts) for other in others)


def _setting_apart(claims: Sequence[Claim], others: Sequence[Claim], sign: int) -> list[Claim]:
    """The claims for a move (or with a `sign` of -1, against it) that the other move does not equal, greatest first."""

    def edge(claim: Claim) -> float:
        rival = max((sign * other.weight for other in others if other.kind == claim.kind), default=0)
        return 0 if _is_among(claim, others) else sign * claim.weight - rival

    apart = (claim for claim in claims if sign * claim.weight > 0 and edge(claim) > ALIKE * abs(claim.weight))
    return sorted(apart, key=edge, reverse=True)


def _continued(sentence: str) -> str:
    """A sentence as it reads after a colon. A name keeps its capital."""
    return sentence[0].lower() + sentence[1:] if COMMON_OPENING.match(sentence) else sentence


def said(view: View[Any], claim: Claim, names: Sequence[str] = ()) -> Reason:
    return Reason(claim.text(view, names), claim.points_at)


def case_for(view: View[Any], move: Move, names: Sequence[str] = ()) -> list[Reason]:
    """A move on its own, with no playouts: its weightiest claims in favour, or else the mildest of the rest."""
    claims = sorted(view.engine.claims(view, move), key=lambda claim: -claim.weight)
    chosen = [claim for claim in claims if claim.weight > 0 and claim.weight >= MINOR * claims[0].weight] or claims[:1]
    return [said(view, claim, names) for claim in chosen[:MOST_SENTENCES]]


def merits(view: View[Any], move: Move, beside: Move, names: Sequence[str] = ()) -> list[Reason]:
    """Why a move is better than another, with no playouts. It may be nothing, and is never one of its costs."""
    claims, others = (view.engine.claims(view, each) for each in (move, beside))

    def holds_its_own(claim: Claim) -> bool:
        rival = max((other.weight for other in others if other.kind == claim.kind), default=0)
        return claim.weight >= max(rival, 0) and not _is_among(claim, others)

    chosen = _setting_apart(claims, others, 1) or sorted(filter(holds_its_own, claims), key=lambda one: -one.weight)
    return [said(view, claim, names) for claim in chosen[:1]]


def explain(view: View[Any], move: Move, events: Iterable[Event] = (), names: Sequence[str] = ()) -> tuple[str, ...]:
    """Another seat's move, from `view`, which is the watcher's from just before it.

    Where nothing can be claimed, as for a secret move, it is the first of the move's `events` that the watcher saw.
    """
    sentences = [reason.words for reason in case_for(view, move, names)]
    return tuple(sentences or [event.text(names) for event in seen_by(events, view.seat)[:1]])
