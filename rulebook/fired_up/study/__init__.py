"""For studying the game: its odds, bot, puzzles and referee."""
