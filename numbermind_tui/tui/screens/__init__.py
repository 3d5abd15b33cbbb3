"""The screens. Each turns input into moves, and draws what the play layer holds."""
