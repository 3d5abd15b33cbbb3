"""Parts of screens. They take values, draw them, and hold no state."""
