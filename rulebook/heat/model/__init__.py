"""What Heat is played with, and a game of it at one moment."""
