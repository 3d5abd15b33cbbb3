"""What can be known about a secret, and how a player notes it down."""
