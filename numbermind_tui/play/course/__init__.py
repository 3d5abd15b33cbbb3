"""The course called Learn: its lessons, their drills, and what to do next."""
