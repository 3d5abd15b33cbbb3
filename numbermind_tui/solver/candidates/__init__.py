"""The secrets that fit the clues: counted, sampled and listed."""
