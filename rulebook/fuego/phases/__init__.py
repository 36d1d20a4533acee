"""The rules of Fuego, one module a phase."""
