"""The widgets in which a code or its feedback is typed."""
