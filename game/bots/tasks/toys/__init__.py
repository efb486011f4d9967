"""How bots deal with toys."""
