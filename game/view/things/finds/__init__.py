"""What is there to be found off the main path."""
