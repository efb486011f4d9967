"""How bots deal with things to find."""
