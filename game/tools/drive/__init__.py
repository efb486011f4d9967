"""The `drive` command: a script plays the real program, a turn at a time."""
