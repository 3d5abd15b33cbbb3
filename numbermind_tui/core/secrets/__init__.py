"""Getting a secret from a number, a date or a challenge code."""
