"""The screens, one per file. A screen never imports another: the app chooses what comes next."""
