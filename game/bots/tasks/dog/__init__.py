"""How bots deal with Dozer."""
