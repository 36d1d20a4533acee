"""Pig, the traditional dice game, for Rulebook."""
