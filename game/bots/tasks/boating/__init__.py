"""How bots deal with boats and cannons."""
