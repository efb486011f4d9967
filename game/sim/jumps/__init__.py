"""How high and how far a duck jumps, found by running its own move. Bots, `check` and `--debug` all ask here."""
