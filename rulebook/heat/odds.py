"""The odds of `study/odds.py`, under the name that the manual gives them."""

from rulebook.heat.study.odds import Outcome, PlayOdds, boost_odds, flip_odds, play_odds, preview

__all__ = ["Outcome", "PlayOdds", "boost_odds", "flip_odds", "play_odds", "preview"]
