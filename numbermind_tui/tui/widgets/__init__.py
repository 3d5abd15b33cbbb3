"""The game's widgets. Each holds what it shows or edits, and none holds a rule of the game."""
