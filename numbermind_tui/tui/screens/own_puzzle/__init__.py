"""The parts of the screen on which a player enters a puzzle of their own."""
