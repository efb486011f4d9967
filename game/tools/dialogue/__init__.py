"""The `dialogue` commands."""
