"""Bot runs that try to break a level."""
