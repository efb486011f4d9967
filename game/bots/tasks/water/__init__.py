"""How bots deal with moving water."""
