"""Links to whatever is on screen, and a game as one file that replays itself."""
