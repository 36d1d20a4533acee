"""Keeping work after each action, so that a reload loses nothing. `docs/learning.md` describes the files."""
