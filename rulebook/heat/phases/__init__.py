"""The rules of Heat, one module a phase."""
