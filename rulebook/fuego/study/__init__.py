"""For studying Fuego: its bot, puzzles and referee."""
