"""How bots deal with the harbour's toys."""
