"""Models the ducks, their neighbours and the fish."""
