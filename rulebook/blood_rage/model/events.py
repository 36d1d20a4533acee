"""Events that name the seats by clan."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from rulebook.core import events

CLANS = ("Wolf", "Serpent", "Raven", "Bear")
TROOPS = ("leader", "ship", "warrior")


def figure_name(figure: str) -> str:
    """A figure's id as words: "warrior", "Soldier of Hel"."""
    return figure if figure in TROOPS else figure.replace("-", " ").title().replace(" Of ", " of ")


class Event(events.Event):
    """The fact `effect` is always the `Card` whose text caused the event; `figure` is a figure's id."""

    __slots__ = ()
    seat_names = CLANS

    def text(self, names: Sequence[str] = ()) -> str:
        facts = dict(self.facts)
        if "figure" in facts:
            facts["figure"] = figure_name(facts["figure"])
        if "figures" in facts:
            facts["figures"] = tuple(
                figure_name(figure) if count == 1 else events.counted(count, figure)
                for figure, count in Counter(facts["figures"]).items()
            )
        return events.Event.text(Event(self.rule, self.template, self.seat, **facts), names)
