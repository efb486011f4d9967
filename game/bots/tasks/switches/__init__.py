"""How bots deal with switches and doors."""
