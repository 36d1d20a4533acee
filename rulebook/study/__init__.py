"""What works on any game: bots, search, simulation, studies and puzzles."""
