"""Line mode: the game as plain lines of input and output, for screen readers and scripts."""
