"""General drawing machinery, which knows nothing of ducks."""
