"""What serves game night: referees, rule search, player aids and the static site."""
