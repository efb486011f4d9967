"""The source of assets/fonts."""
