"""The statistics: one screen, with a pane for each tab."""
