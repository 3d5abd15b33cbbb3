"""Helping a player get better: deductions, practice and progress."""
