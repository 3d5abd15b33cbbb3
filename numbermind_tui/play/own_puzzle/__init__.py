"""Entering a puzzle of one's own: its clues, the rules that they suggest, and what fits them."""
