"""The board: the played rows, the row being typed, the notes, and the side panel of text."""
