"""The lessons, packaged so that `rulebook lab` can copy them."""
