"""Entering your own puzzle: reading its clues, inferring its rules and counting what fits."""
