"""Every sentence that the game says to a player."""
