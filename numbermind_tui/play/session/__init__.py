"""Setting a game up, playing it, and choosing what comes next."""
