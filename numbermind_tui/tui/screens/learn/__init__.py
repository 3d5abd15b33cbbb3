"""The course: its list of lessons, and their drills."""
