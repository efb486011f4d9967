"""The screens outside a level."""
