"""Models the scenery, in a module for each chapter."""
