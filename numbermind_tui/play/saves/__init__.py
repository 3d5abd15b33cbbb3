"""Saves games and settings, and lets play continue when the saves file cannot be used."""
