"""How bots deal with foam and bubbles."""
