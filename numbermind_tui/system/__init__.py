"""Operating-system services for the front ends. This package knows nothing of the game."""
