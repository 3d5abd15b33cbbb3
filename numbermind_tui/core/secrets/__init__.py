"""Naming a secret by a number, a date or a challenge code."""
