"""How bots deal with the characters."""
