"""Shows what a pair has found: the fish album and the things to wear."""
