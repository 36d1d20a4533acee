"""What a game of Blood Rage is made of: its cards, its state, and what holds of them."""
