"""The screens that look back on a game, a puzzle or a match."""
