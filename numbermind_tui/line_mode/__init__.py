"""The same play over plain streams, for screen readers and scripts."""
