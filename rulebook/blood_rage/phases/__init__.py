"""The rules of Blood Rage, one module a phase."""
