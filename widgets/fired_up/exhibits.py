"""Fired Up's charts for notebooks."""

from rulebook_widgets.fired_up.odds_panel import OddsPanel

EXHIBITS = {"battle-odds": OddsPanel}
