"""What the front ends need from the operating system. It knows nothing of the game."""
