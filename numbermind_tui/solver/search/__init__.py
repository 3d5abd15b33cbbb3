"""Choosing the solver's guess, from a book or by a quick search."""
