"""Fired Up's charts for notebooks."""

from rulebook_widgets.fired_up.tools.odds_panel import OddsPanel

EXHIBITS = {"battle-odds": OddsPanel}
