"""Boards, logs and the play table."""
