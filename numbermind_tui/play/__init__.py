"""What both front ends share: playing, saving, coaching, and every sentence to a player."""
