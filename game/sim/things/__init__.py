"""The rules of each kind of thing, one file for each. The kinds are declared in `game.kinds`."""
