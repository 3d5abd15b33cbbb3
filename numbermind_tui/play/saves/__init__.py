"""Keeping games and preferences, whatever happens to the saves file."""
