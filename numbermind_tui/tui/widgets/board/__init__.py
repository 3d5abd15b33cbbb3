"""The board: played rows, the row being typed, the notes, and the words beside them."""
