"""How bots deal with scenery that comes and goes."""
