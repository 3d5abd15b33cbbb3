"""Codes as NumPy arrays: scoring many at once, and sampling them."""
