"""Where each half looks, and how the screen is split and joined."""
