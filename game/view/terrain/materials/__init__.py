"""How each material of walls and platforms is shaped and painted."""
