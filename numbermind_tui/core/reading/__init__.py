"""Parsers for what people type and paste."""
