"""One module for each kind of drill. Each makes its own positions and judges its own answers."""
