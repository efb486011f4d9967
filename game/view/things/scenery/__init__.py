"""What has a place in the tub and little to do."""
