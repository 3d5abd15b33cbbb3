"""The screens of a game or a puzzle that is under way."""
