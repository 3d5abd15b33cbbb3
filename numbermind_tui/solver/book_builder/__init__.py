"""The slow searches that write the opening books. The game itself never imports this package."""
