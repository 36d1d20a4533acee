"""Fuego, the trick-taking game by Jason Hager and Darren Reckner (Keymaster Games). Unofficial."""

from rulebook.fuego.study.referee import resolve_trick

__all__ = ["resolve_trick"]
