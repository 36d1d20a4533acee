"""Lessons, quizzes, puzzles and the start page."""
