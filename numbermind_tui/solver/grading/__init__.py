"""Grading a player's guess: its skill, its luck and its fault."""
