"""The slow searches that write the opening books. No game imports them."""
