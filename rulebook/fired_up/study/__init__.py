"""For studying Fired Up: its odds, bot, puzzles and referee."""
