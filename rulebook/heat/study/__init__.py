"""For studying Heat: its odds, bot, puzzles and referee."""
