"""What is in a boat's way until it is soaked."""
