"""Foam, soap bubbles, and what moves or pops them."""
