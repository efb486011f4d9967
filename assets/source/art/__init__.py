"""Holds the toy models, and bakes them into assets/art. Lengths are map px; x is forward, y left and z up."""
