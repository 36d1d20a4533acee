"""From a question in a player's words to the rules that answer it."""
